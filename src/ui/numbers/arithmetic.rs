//! Sums and differences, as hints write them.

use crate::numbers::reasoning::numbers_in;
use crate::numbers::{Line, Square};
use crate::words::signed;

/// "27 − 12 − 8"
pub fn still_needed(board: &Square, line: Line, sum: i32) -> String {
    let mut terms = vec![signed(sum)];
    terms.extend(numbers_in(board, line).map(operand));
    terms.join(" − ")
}

/// "12 + 7 + 8 = 27"
pub fn addition(board: &Square, line: Line) -> String {
    let terms: Vec<String> = numbers_in(board, line).map(operand).collect();
    let total: i32 = numbers_in(board, line).sum();
    format!("{} = {}", terms.join(" + "), signed(total))
}

/// A negative number needs brackets beside another sign.
pub fn operand(number: impl Into<i64>) -> String {
    match number.into() {
        negative @ ..0 => format!("({})", signed(negative)),
        number => signed(number),
    }
}
