//! The step that blanks what a programming language puts around a list.

use crate::text::reader::lines::markup::is_opening_bracket;
use crate::text::reader::{Source, Span};

/// Functions that make a list, in lower case and without their module.
const CONSTRUCTORS: [&[u8]; 14] = [
    b"array",
    b"asarray",
    b"matrix",
    b"tensor",
    b"vec!",
    b"of",
    b"aslist",
    b"listof",
    b"arrayof",
    b"intarrayof",
    b"matrixform",
    b"grid",
    b"dataframe",
    b"mat",
];

/// Blanks the calls that make a list, and NumPy's `dtype` argument.
pub(super) fn blank_constructors(source: &mut Source) {
    let text = source.get_mut(source.whole());
    if !b"([{".iter().any(|bracket| text.contains(bracket)) {
        return;
    }
    for at in 0..text.len() {
        if is_opening_bracket(text[at]) {
            blank_constructor(text, at);
        } else if text[at..].starts_with(b"dtype=") {
            let is_in_argument = |byte: &&u8| !b")\n\r".contains(byte);
            let length = text[at..].iter().take_while(is_in_argument).count();
            text[at..at + length].fill(b' ');
        }
    }
}

/// Blanks the `np.array` or `new int` before the bracket.
fn blank_constructor(text: &mut [u8], bracket: usize) {
    let is_in_name = |byte: &&u8| byte.is_ascii_alphabetic() || b".!".contains(byte);
    let length = text[..bracket].iter().rev().take_while(is_in_name).count();
    let start = bracket - length;
    let last_part = text[start..bracket].rsplit(|&byte| byte == b'.').next();
    if last_part.is_some_and(|name| CONSTRUCTORS.contains(&name)) {
        text[start..bracket].fill(b' ');
    } else if text[..start].ends_with(b"new ") && text[bracket..].starts_with(b"[]") {
        text[start - b"new ".len()..bracket].fill(b' ');
    }
}

/// Blanks MATLAB's `%` comments and `...` continuations after the rows of a matrix.
pub(super) fn blank_line_endings(source: &mut Source) {
    if !source.get(source.whole()).contains(&b'[') {
        return;
    }
    let lines: Vec<Span> = source.lines().collect();
    let mut in_matrix = false;
    for line in lines {
        let text = source.get_mut(line);
        if in_matrix || text.contains(&b'[') {
            blank_comment(text);
            blank_continuation(text);
        }
        if let Some(&bracket) = text.iter().rfind(|byte| b"[]".contains(byte)) {
            in_matrix = bracket == b'[';
        }
    }
}

/// A comment follows numbers and has a word. Any other `%` may be a piece or a typo.
fn blank_comment(line: &mut [u8]) {
    let Some(start) = line.iter().position(|&byte| byte == b'%') else {
        return;
    };
    let (code, comment) = line.split_at_mut(start);
    let is_apart = matches!(code.last(), Some(b' ' | b'\t' | b';' | b']'));
    let follows_cells = code.iter().any(u8::is_ascii_digit) || code.contains(&b']');
    let is_letters = |pair: &[u8]| pair.iter().all(u8::is_ascii_alphabetic);
    if is_apart && follows_cells && comment.windows(2).any(is_letters) {
        comment.fill(b' ');
    }
}

/// Only after a semicolon is the end of the line also the end of a row.
fn blank_continuation(line: &mut [u8]) {
    let Some(code) = line.trim_ascii_end().strip_suffix(b"...") else {
        return;
    };
    let has_cells = code.iter().any(u8::is_ascii_digit);
    if has_cells && code.trim_ascii_end().ends_with(b";") {
        let start = code.len();
        line[start..].fill(b' ');
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::reader::testing::rows_after;

    #[test]
    fn only_the_list_is_left() {
        for text in [
            "array([[1, 2],\n       [3, 4]], dtype=int8)",
            "int[][] a = new int[][]{new int[]{1, 2}, {3, 4}};",
            "let a = vec![vec![1, 2], vec![3, 4]];",
            "List.of(List.of(1, 2), List.of(3, 4))",
            "Out[1]= MatrixForm[{{1, 2}, {3, 4}}]",
        ] {
            assert_eq!(
                rows_after(text, blank_constructors),
                ["1,2", "3,4"],
                "{text}"
            );
        }
    }

    #[test]
    fn comments_and_continuations_are_no_cells() {
        for text in [
            "A = [1 2; ...\n 3 4];  % clues",
            "A = [1 2  % top [row]\n3 4]",
        ] {
            assert_eq!(
                rows_after(text, blank_line_endings),
                ["1,2", "3,4"],
                "{text}"
            );
        }
    }

    #[test]
    fn a_percent_sign_among_cells_stays() {
        assert_eq!(rows_after("[1 % 3]", blank_line_endings), ["1,%,3"]);
    }
}
