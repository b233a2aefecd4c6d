//! Sums and differences, as hints write them.

use crate::numbers::reasoning::numbers_in;
use crate::numbers::{Line, Square};

/// "27 − 12 − 8"
pub fn still_needed(board: &Square, line: Line, sum: i32) -> String {
    let mut terms = vec![shown(sum)];
    terms.extend(numbers_in(board, line).map(operand));
    terms.join(" − ")
}

/// "12 + 7 + 8 = 27"
pub fn addition(board: &Square, line: Line) -> String {
    let terms: Vec<String> = numbers_in(board, line).map(operand).collect();
    let total: i32 = numbers_in(board, line).sum();
    format!("{} = {}", terms.join(" + "), shown(total))
}

/// A number as the board shows it, with a true minus sign.
pub fn shown(number: impl Into<i64>) -> String {
    number.into().to_string().replace('-', "−")
}

/// A negative number needs brackets beside another sign.
pub fn operand(number: impl Into<i64>) -> String {
    match number.into() {
        negative @ ..0 => format!("({})", shown(negative)),
        number => shown(number),
    }
}
