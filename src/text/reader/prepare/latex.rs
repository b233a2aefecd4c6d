//! The step that turns a LaTeX matrix or table into a bracketed list.
//!
//! `\begin` and `\end` become brackets, `\\` a slash, and `&` a separator. Styling goes, and
//! any other command with an argument is refused.

use crate::text::reader::source::CELL_END;
use crate::text::reader::{Cause, Refusal, Source, Span};

/// More of a command's name than a message needs.
const LONGEST_NAME: usize = 40;

/// Commands whose argument is no cell.
const WITH_ARGUMENT: [&[u8]; 11] = [
    b"rowcolor",
    b"cmidrule",
    b"hhline",
    b"cline",
    b"phantom",
    b"hphantom",
    b"hspace",
    b"vspace",
    b"color",
    b"cellcolor",
    b"textcolor",
];

/// Commands that only change how a cell looks, with spaces between them. So do all that start
/// with `text` or `math`.
const STYLING: &str = "bf bfseries it itshape rm sf tt em emph bm boldsymbol pmb underline \
    boxed fbox framebox mbox hbox makebox makecell ensuremath num circled operatorname \
    displaystyle scriptstyle tiny scriptsize footnotesize small normalsize large huge centering";

pub(super) fn to_list(source: &mut Source) -> Result<(), Refusal> {
    let text = source.get(source.whole());
    if !text.contains(&b'\\') || !text.contains(&b'&') {
        return Ok(());
    }
    let mut rewriter = Rewriter {
        has_dark_shapes: has(text, b"\\blacksquare") || has(text, b"\\bullet"),
        has_environment: has(text, b"\\begin"),
        in_matrix: false,
        unknown: None,
    };
    let lines: Vec<Span> = source.lines().collect();
    for line in lines {
        rewriter.rewrite_line(source.get_mut(line));
        if let Some(UnknownCommand {
            to_line_end,
            length,
        }) = rewriter.unknown
        {
            let place = line.skip(line.len() - to_line_end).part(0..length);
            let name: String = source.original(place.skip(1)).take(LONGEST_NAME).collect();
            return Err(Refusal::at(source, place, Cause::UnknownCommand { name }));
        }
    }
    Ok(())
}

struct Rewriter {
    /// Beside a dark shape, `\square` is a white piece. Otherwise it is an empty cell.
    has_dark_shapes: bool,
    has_environment: bool,
    in_matrix: bool,
    /// The first command that may change the value of its argument.
    unknown: Option<UnknownCommand>,
}

#[derive(Clone, Copy)]
struct UnknownCommand {
    /// The characters from its backslash to the end of its line.
    to_line_end: usize,
    length: usize,
}

impl Rewriter {
    fn rewrite_line(&mut self, line: &mut [u8]) {
        let is_bare_row = !self.has_environment && line.contains(&b'&');
        let holds_cells = self.in_matrix || is_bare_row || matrix_start(line).is_some();
        if !holds_cells {
            if matches!(line.trim_ascii_start(), [b'\\' | b'$' | b'%', ..]) {
                line.fill(b' ');
            }
            return;
        }
        let mut at = 0;
        while at < line.len() {
            let rest = &mut line[at..];
            at += if self.in_matrix || is_bare_row {
                self.rewrite_next(rest)
            } else {
                self.open_matrix(rest)
            };
        }
    }

    /// Blanks all up to the first cell of the next matrix, and tells how long that is.
    fn open_matrix(&mut self, text: &mut [u8]) -> usize {
        let Some(length) = matrix_start(text) else {
            text.fill(b' ');
            return text.len();
        };
        self.in_matrix = true;
        replace(text, length, b"[")
    }

    /// Rewrites the command or character that starts the text, and tells its length.
    fn rewrite_next(&mut self, text: &mut [u8]) -> usize {
        match *text {
            [b'&', ..] => replace(text, 1, &[CELL_END]),
            [b'$' | b'{' | b'}' | b'~', ..] => replace(text, 1, b""),
            [b'%', ..] => replace(text, text.len(), b""),
            [b'\\', b'\\', ..] => replace(text, after_group(text, 2, b'[', b']'), b"/"),
            [b'\\', b'_' | b'#', ..] => replace(text, 1, b""),
            [b'\\', letter, ..] if letter.is_ascii_alphabetic() => self.rewrite_command(text),
            [b'\\', _, ..] => replace(text, 2, b""),
            _ => 1,
        }
    }

    fn rewrite_command(&mut self, text: &mut [u8]) -> usize {
        let letters = text[1..]
            .iter()
            .take_while(|byte| byte.is_ascii_alphabetic());
        let length = 1 + letters.count();
        let with_argument = after_group(text, length, b'{', b'}');
        match &text[1..length] {
            b"end" => {
                self.in_matrix = false;
                replace(text, with_argument, b"/]")
            }
            name if WITH_ARGUMENT.contains(&name) => replace(text, with_argument, b""),
            b"hline" | b"toprule" | b"midrule" | b"bottomrule" | b"quad" | b"qquad" => {
                replace(text, length, b"")
            }
            // With no argument, a command such as `\textbullet` is a symbol.
            name if is_styling(name) && starts_with_argument(&text[length..]) => {
                replace(text, length, b"")
            }
            _ if starts_with_argument(&text[length..]) => {
                let to_line_end = text.len();
                self.unknown.get_or_insert(UnknownCommand {
                    to_line_end,
                    length,
                });
                length
            }
            b"square" | b"box" | b"cdot" | b"ast" | b"star" | b"times" if !self.has_dark_shapes => {
                replace(text, length, b"_")
            }
            // The name stays as a word, to be read as a symbol or refused at its place.
            _ => replace(text, 1, b""),
        }
    }
}

fn is_styling(name: &[u8]) -> bool {
    let is_listed = STYLING.split(' ').any(|own| own.as_bytes() == name);
    is_listed || name.starts_with(b"text") || name.starts_with(b"math")
}

fn starts_with_argument(text: &[u8]) -> bool {
    matches!(text.trim_ascii_start(), [b'{' | b'[' | b'0'..=b'9', ..])
}

/// Where the cells start after the first `\begin` of a matrix or a table.
fn matrix_start(text: &[u8]) -> Option<usize> {
    const BEGIN: &[u8] = b"\\begin";
    for start in 0..text.len() {
        if !text[start..].starts_with(BEGIN) {
            continue;
        }
        let name_start = start + BEGIN.len();
        let name_end = after_group(text, name_start, b'{', b'}');
        let name = &text[name_start..name_end];
        let after_position = after_group(text, name_end, b'[', b']');
        if has(name, b"matrix") {
            return Some(after_position);
        }
        if has(name, b"array") || has(name, b"tabular") {
            return Some(after_group(text, after_position, b'{', b'}'));
        }
    }
    None
}

/// The place after the group that opens at `start`; `start` itself if none does.
fn after_group(text: &[u8], start: usize, open: u8, close: u8) -> usize {
    /// An argument is short. The limit keeps a line of unclosed groups from taking long.
    const LONGEST_GROUP: usize = 200;

    if text.get(start) != Some(&open) {
        return start;
    }
    let mut depth = 0;
    for (offset, &byte) in text[start..].iter().enumerate().take(LONGEST_GROUP) {
        if byte == open {
            depth += 1;
        } else if byte == close {
            depth -= 1;
        }
        if depth == 0 {
            return start + offset + 1;
        }
    }
    start
}

/// Replaces the first `length` bytes by `new` and spaces, and gives `length` back.
fn replace(text: &mut [u8], length: usize, new: &[u8]) -> usize {
    text[..length].fill(b' ');
    text[..new.len()].copy_from_slice(new);
    length
}

fn has(text: &[u8], part: &[u8]) -> bool {
    text.windows(part.len()).any(|window| window == part)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::reader::testing::rows_after;

    #[test]
    fn every_environment_gives_the_same_rows() {
        for text in [
            r"$A = \begin{bmatrix} 1 & 2 \\ & 4 \end{bmatrix}$.",
            "\\[\n\\left(\\begin{array}{|c|c|}\\hline\n1&2\\\\[2pt]\n&\\mathbf{4}\\\\\n\\end{array}\n\\right)\\]",
            "\\begin{center}\n\\begin{tabular}{*{2}{c}}\n$1$ & 2 \\\\ \\cline{1-2} % note\n\\phantom{0} & 4\n\\end{tabular}",
            "1 & 2 \\\\\n & 4",
        ] {
            assert_eq!(
                rows_after(text, |source| to_list(source).unwrap()),
                ["1,2", ",4"],
                "{text}"
            );
        }
    }

    #[test]
    fn a_square_is_an_empty_cell_and_so_is_nothing_before_the_end_of_a_row() {
        let text = r"\begin{matrix} \square & \\ & \end{matrix}";
        assert_eq!(
            rows_after(text, |source| to_list(source).unwrap()),
            ["_,", ","]
        );
    }
}
