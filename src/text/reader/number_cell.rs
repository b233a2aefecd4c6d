//! What one word of a number board says.

use super::word;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum NumberCell {
    /// Left out, or marked by something other than a number.
    Empty,
    /// Empty, and marked by this number, which is 0 or -1.
    EmptyByNumber(i32),
    Clue(i32),
}

impl NumberCell {
    #[inline]
    pub fn parse(text: &[u8]) -> Option<Self> {
        let number = match *text {
            [] => return Some(Self::Empty),
            // The usual cells are spelled out because a long file has a million of them.
            [b'-', b'1'] => Some(-1),
            [ones @ b'0'..=b'9'] => Some(i32::from(ones - b'0')),
            [tens @ b'0'..=b'9', ones @ b'0'..=b'9'] => {
                Some(i32::from(10 * (tens - b'0') + (ones - b'0')))
            }
            _ => word::number(text),
        };
        match number {
            Some(number) => Some(Self::from_number(number)),
            None if word::empty_mark(text).is_some() => Some(Self::Empty),
            None => None,
        }
    }

    pub fn from_number(number: i32) -> Self {
        match number {
            0 | -1 => Self::EmptyByNumber(number),
            _ => Self::Clue(number),
        }
    }
}
