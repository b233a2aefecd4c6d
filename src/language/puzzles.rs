//! The parts of both puzzles and the engines' outcomes, in words.

use super::say;
use crate::grid::column_letter;
use crate::numbers::Line;

/// "row 2", "column C" or a diagonal, as it stands inside a sentence.
pub(crate) fn line(line: Line) -> String {
    match line {
        Line::Row(row) => say!("line-row", row = row + 1),
        Line::Column(column) => say!("line-column", column = column_letter(column.into())),
        Line::Falling => say!("line-falling"),
        Line::Rising => say!("line-rising"),
    }
}
