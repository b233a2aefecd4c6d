//! Sums and differences, as hints write them.

use crate::language::quoting::signed;
use crate::numbers::{Line, Square};

/// With this many characters, one more number still fits a row of the narrowest side panel.
const LONGEST_GROUP: usize = 22;

/// "27 − 12 − 8"
pub fn still_needed(board: &Square, line: Line, sum: i32) -> String {
    let mut terms = vec![signed(sum)];
    terms.extend(line.numbers(board).map(operand));
    terms.join(" − ")
}

/// "12 + 7 + 8 = 27"
pub fn addition(board: &Square, line: Line) -> String {
    let terms: Vec<String> = line.numbers(board).map(operand).collect();
    let total: i32 = line.sum(board);
    format!("{} = {}", terms.join(" + "), signed(total))
}

/// A negative number needs brackets beside another sign.
pub fn operand(number: impl Into<i64>) -> String {
    match number.into() {
        negative @ ..0 => format!("({})", signed(negative)),
        number => signed(number),
    }
}

/// "17 + 2 × 23 − 14 = 49": the totals of the lines so far, each counted as often as its weight.
pub fn weighted_total(board: &Square, weights: &[(Line, i64)]) -> String {
    let mut added = Vec::new();
    let mut subtracted = Vec::new();
    let mut total = 0;
    for &(line, weight) in weights {
        let sum = line.sum(board);
        total += weight * i64::from(sum);
        let term = match weight.abs() {
            1 => operand(sum),
            times => format!("{times} × {}", operand(sum)),
        };
        if weight > 0 {
            added.push(term);
        } else {
            subtracted.push(term);
        }
    }
    let mut terms = vec![added.join(" + ")];
    terms.extend(subtracted);
    format!("{} = {}", terms.join(" − "), signed(total))
}

/// The text with no-break spaces in its arithmetic, so that a row does not end in the middle of
/// it. Arithmetic that is too long for one row can still break.
pub fn kept_together(text: &str) -> String {
    let is_sign = |word: &str| matches!(word, "+" | "−" | "×" | "÷" | "=");
    let mut groups: Vec<String> = Vec::new();
    let mut follows_sign = false;
    for word in text.split(' ') {
        let is_arithmetic = follows_sign || is_sign(word);
        match groups.last_mut() {
            Some(group) if is_arithmetic && group.chars().count() < LONGEST_GROUP => {
                group.push('\u{a0}');
                group.push_str(word);
            }
            _ => groups.push(word.to_owned()),
        }
        follows_sign = is_sign(word);
    }
    groups.join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_arithmetic_is_kept_together() {
        let text = kept_together("Row 3 needs 27 − 12 − 8. So it is 7.");
        let shown = text.replace('\u{a0}', "~");
        assert_eq!(shown, "Row 3 needs 27~−~12~−~8. So it is 7.");
    }
}
