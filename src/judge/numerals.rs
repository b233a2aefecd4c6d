//! Reading one number as a judge would.

use crate::numbers::NumberRange;

/// A number of the range, or with no range any whole number within ±[`i32::MAX`].
pub(super) fn cell_number(text: &[u8], range: Option<NumberRange>) -> Option<i32> {
    let number = match text.strip_prefix(b"-") {
        Some(digits) => -i32::try_from(whole_number(digits)?).ok()?,
        None => i32::try_from(whole_number(text)?).ok()?,
    };
    match range {
        Some(range) if range.rank(number).is_none() => None,
        _ => Some(number),
    }
}

/// Digits only: the reader takes `5.0` for 5, but a judge does not.
pub(super) fn whole_number(text: &[u8]) -> Option<usize> {
    if !text.iter().all(u8::is_ascii_digit) {
        return None;
    }
    str::from_utf8(text).ok()?.parse().ok()
}
