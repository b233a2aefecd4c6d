//! The step that blanks MATLAB's `%` comments and `...` continuations after the rows of a matrix.

use super::source::{Source, Span};

pub(super) fn simplify(source: &mut Source) {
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
    fn comments_and_continuations_are_no_cells() {
        for text in [
            "A = [1 2; ...\n 3 4];  % clues",
            "A = [1 2  % top [row]\n3 4]",
        ] {
            assert_eq!(rows_after(text, simplify), ["1,2", "3,4"], "{text}");
        }
    }

    #[test]
    fn a_percent_sign_among_cells_stays() {
        assert_eq!(rows_after("[1 % 3]", simplify), ["1,%,3"]);
    }
}
