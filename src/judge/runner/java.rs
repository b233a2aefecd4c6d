//! Finding the names in a Java source file. `javac` wants the file to be named after its public
//! class, while contestants keep `public class Main` in a file of any name.

use super::source::{MARKS_LIKE_C, without_comments_and_literals};

#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Names {
    pub package: Option<String>,
    pub public_class: Option<String>,
    /// The outermost class around the method `main`.
    pub main_class: Option<String>,
}

pub(super) fn names(source: &str) -> Names {
    let code = without_comments_and_literals(source, MARKS_LIKE_C);
    let spaced = code.replace('{', " { ").replace('}', " } ");
    let is_separator = |letter: char| letter.is_whitespace() || "();<".contains(letter);
    let pieces = spaced.split(is_separator);
    let words: Vec<&str> = pieces.filter(|word| !word.is_empty()).collect();

    let mut names = Names::default();
    let mut depth = 0;
    let mut is_public = false;
    let mut class = None;
    for pair in words.windows(2) {
        match (pair[0], pair[1]) {
            ("{", _) => {
                depth += 1;
                is_public = false;
            }
            ("}", _) => depth -= 1,
            ("package", name) if depth == 0 => names.package = Some(name.to_owned()),
            ("public", _) if depth == 0 => is_public = true,
            ("class", name) if depth == 0 && is_identifier(name) => {
                class = Some(name.to_owned());
                if is_public {
                    names.public_class = class.clone();
                }
            }
            ("void", "main") if depth == 1 => names.main_class = class.clone(),
            _ => {}
        }
    }
    names
}

/// The name becomes a file's name, so it must not hold a path.
fn is_identifier(name: &str) -> bool {
    name.chars()
        .all(|letter| letter.is_alphanumeric() || "_$".contains(letter))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_found_past_comments_literals_and_other_classes() {
        let source = r#"package poj.flip; // public class Old {
            class Helper { char open = '{'; String quote = "\"{"; public class Inner {} }
            public final class Main{ public static void main(String[] arguments) {} }"#;
        let found = names(source);
        assert_eq!(found.package.as_deref(), Some("poj.flip"));
        assert_eq!(found.public_class.as_deref(), Some("Main"));
        assert_eq!(found.main_class.as_deref(), Some("Main"));
    }
}
