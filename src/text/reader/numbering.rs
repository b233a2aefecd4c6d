//! A numbering as files and options state it: `2..10` or `any`, and perhaps a sum.

use crate::grid::Size;
use crate::numbers::{Numbering, NumberingError, Square};

/// Why a numbering, a sum and a size do not go together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum UnfitNumbers {
    /// The range or the sum is faulty by itself, or on this size.
    Numbering(NumberingError),
    /// The range gives every line another sum than the stated one.
    OtherSum {
        stated: i32,
        needed: i32,
        size: Size,
    },
}

/// Reads `A..B`, `A to B` or `any`. Whether the range suits a board is left to [`fit_numbering`].
pub(crate) fn parse_numbering(text: &str) -> Option<Numbering> {
    if text.trim().eq_ignore_ascii_case("any") {
        return Some(Numbering::Any { sum: None });
    }
    let (first, last) = text.split_once("..").or_else(|| text.split_once(" to "))?;
    Some(Numbering::Range {
        first: first.trim().parse().ok()?,
        last: last.trim().parse().ok()?,
    })
}

/// The numbering as [`parse_numbering`] reads it, without its sum. The usual one has no name.
pub(crate) fn numbering_name(numbering: Numbering) -> Option<String> {
    match numbering {
        Numbering::Usual => None,
        Numbering::Range { first, last } => Some(format!("{first}..{last}")),
        Numbering::Any { .. } => Some("any".to_owned()),
    }
}

/// The numbering that these rules give a board of this size. A sum alone implies any numbers.
pub(crate) fn fit_numbering(
    numbering: Option<Numbering>,
    sum: Option<i32>,
    size: Size,
) -> Result<Numbering, UnfitNumbers> {
    let numbering = combine(numbering, sum);
    numbering.check(size).map_err(UnfitNumbers::Numbering)?;
    let needed = Square::empty(size, numbering).and_then(|square| square.stated_sum());
    if let Some(stated) = sum
        && let Some(needed) = needed
        && stated != needed
    {
        return Err(UnfitNumbers::OtherSum {
            stated,
            needed,
            size,
        });
    }
    Ok(numbering)
}

fn combine(numbering: Option<Numbering>, sum: Option<i32>) -> Numbering {
    match (numbering, sum) {
        (None | Some(Numbering::Any { .. }), Some(_)) => Numbering::Any { sum },
        (Some(numbering), _) => numbering,
        (None, None) => Numbering::Usual,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fit(text: &str, sum: Option<i32>) -> Result<Numbering, UnfitNumbers> {
        fit_numbering(parse_numbering(text), sum, Size::new(3, 3).unwrap())
    }

    #[test]
    fn a_range_may_have_signs_and_spaces() {
        let range = Some(Numbering::Range { first: -4, last: 4 });
        assert_eq!(parse_numbering("-4..4"), range);
        assert_eq!(parse_numbering("-4 to +4"), range);
        assert_eq!(parse_numbering("4"), None);
        assert_eq!(parse_numbering("1...9"), None);
    }

    #[test]
    fn a_sum_alone_implies_any_numbers() {
        assert_eq!(fit("", Some(-3)), Ok(Numbering::Any { sum: Some(-3) }));
        assert_eq!(fit("", None), Ok(Numbering::Usual));
    }

    #[test]
    fn a_range_must_divide_evenly_and_agree_with_the_sum() {
        assert!(fit("2..10", Some(18)).is_ok());
        assert!(matches!(
            fit("2..10", Some(15)),
            Err(UnfitNumbers::OtherSum { needed: 18, .. })
        ));
        assert!(matches!(
            fit("1..10", None),
            Err(UnfitNumbers::Numbering(_))
        ));
    }
}
