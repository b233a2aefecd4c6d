//! Reading source code, just well enough to tell code from comments and literals.

/// The marks that open and close a comment or a literal. A longer mark comes before its own start.
pub(super) type Marks = &'static [(&'static str, &'static str)];

pub(super) const MARKS_LIKE_C: Marks = &[
    ("//", "\n"),
    ("/*", "*/"),
    ("\"\"\"", "\"\"\""),
    ("\"", "\""),
    ("'", "'"),
];
pub(super) const PYTHON_MARKS: Marks = &[
    ("#", "\n"),
    ("\"\"\"", "\"\"\""),
    ("'''", "'''"),
    ("\"", "\""),
    ("'", "'"),
];

const TYPOGRAPHIC_QUOTES: [&str; 4] = ["‘", "’", "“", "”"];
const HTML_ENTITIES: [&str; 10] = [
    "&lt;", "&gt;", "&amp;", "&quot;", "&apos;", "&nbsp;", "&#39;", "&#039;", "&#x27;", "&#34;",
];
/// The non-breaking space, and spaces of other widths.
const UNUSUAL_SPACES: [&str; 5] = ["\u{a0}", "\u{2002}", "\u{2003}", "\u{200b}", "\u{3000}"];

/// What a web page or an editor does to code. Lines count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Damage {
    TypographicQuote { line: usize, text: &'static str },
    HtmlEntity { line: usize, text: &'static str },
    UnusualSpace { line: usize },
    Utf16,
}

/// The first damage of each kind. Comments and literals may hold anything.
pub(super) fn damage(source: &str, marks: Marks) -> Vec<Damage> {
    let code = without_comments_and_literals(source, marks);
    let mut damage = Vec::new();
    if let Some((line, text)) = first_of(&TYPOGRAPHIC_QUOTES, &code) {
        damage.push(Damage::TypographicQuote { line, text });
    }
    if let Some((line, text)) = first_of(&HTML_ENTITIES, &code) {
        damage.push(Damage::HtmlEntity { line, text });
    }
    if let Some((line, _)) = first_of(&UNUSUAL_SPACES, &code) {
        damage.push(Damage::UnusualSpace { line });
    }
    damage
}

fn first_of(texts: &[&'static str], code: &str) -> Option<(usize, &'static str)> {
    for (index, line) in code.lines().enumerate() {
        if let Some(text) = texts.iter().find(|&text| line.contains(text)) {
            return Some((index + 1, text));
        }
    }
    None
}

/// All that is left stays on its line.
pub(super) fn without_comments_and_literals(source: &str, marks: Marks) -> String {
    // Without these escapes, every quotation mark opens or closes a literal.
    let plain = source
        .replace("\\\\", "")
        .replace("\\\"", " ")
        .replace("\\'", " ");
    let mut rest = plain.as_str();
    let mut code = String::new();
    while let Some(letter) = rest.chars().next() {
        let mark = marks.iter().find(|(opening, _)| rest.starts_with(opening));
        // The `#` of an HTML entity starts no comment.
        let is_in_entity = letter == '#' && code.ends_with('&');
        match mark {
            Some((opening, closing)) if !is_in_entity => {
                let after = match rest[opening.len()..].split_once(closing) {
                    Some((_, after)) => after,
                    None => "",
                };
                let skipped = &rest[..rest.len() - after.len()];
                code.push(' ');
                code.extend(skipped.matches('\n'));
                rest = after;
            }
            _ => {
                code.push(letter);
                rest = &rest[letter.len_utf8()..];
            }
        }
    }
    code
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn damage_counts_only_in_code() {
        let sound = "/* “one”\n &lt; */ puts(\"‘two’\"); // &amp;\n";
        assert_eq!(damage(sound, MARKS_LIKE_C), []);
        let quote = Damage::TypographicQuote {
            line: 3, text: "‘"
        };
        assert_eq!(damage(&format!("{sound}c = ‘b‘;"), MARKS_LIKE_C), [quote]);
        let entity = Damage::HtmlEntity {
            line: 2,
            text: "&#39;",
        };
        assert_eq!(damage("# “one”\nc = &#39;b&#39;", PYTHON_MARKS), [entity]);
    }
}
