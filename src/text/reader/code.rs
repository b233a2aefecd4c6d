//! The step that blanks what a programming language puts around a list.

use super::markup::is_opening_bracket;
use super::source::Source;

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

pub(super) fn simplify(source: &mut Source) {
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
            assert_eq!(rows_after(text, simplify), ["1,2", "3,4"], "{text}");
        }
    }
}
