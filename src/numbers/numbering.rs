//! Which numbers a board may hold.

use crate::grid::Size;

/// No clue, and neither end of a range, lies further from 0 than this.
pub(crate) const LARGEST_CLUE: i32 = 9999;
/// No stated sum lies further from 0 than this: six of the largest clues.
pub(crate) const LARGEST_SUM: i32 = 6 * LARGEST_CLUE;

/// Which numbers a [`Square`](super::Square) may hold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Numbering {
    /// One each of 1 to *n*².
    #[default]
    Usual,
    /// One each of *n*² evenly spaced whole numbers. On 3×3, 3 to 27 goes in threes.
    Range {
        /// The smallest number.
        first: i32,
        /// The largest number.
        last: i32,
    },
    /// Any whole numbers, which may repeat. The sums alone decide.
    Any {
        /// The common sum, if the puzzle states it.
        sum: Option<i32>,
    },
}

/// Why a numbering does not suit a size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NumberingError {
    /// An end of the range, or the sum, is further from 0 than `limit`.
    TooLarge { limit: i32 },
    /// The range does not rise from its first number to its last.
    Backwards { first: i32, last: i32 },
    /// The range does not divide evenly among the cells.
    Uneven { first: i32, last: i32, size: Size },
}

impl Numbering {
    /// Whether a board of this size can have these numbers.
    pub(crate) fn check(self, size: Size) -> Result<(), NumberingError> {
        match self {
            Self::Usual | Self::Any { sum: None } => Ok(()),
            Self::Any { sum: Some(sum) } => check_limit(sum, LARGEST_SUM),
            Self::Range { first, last } => {
                check_limit(first, LARGEST_CLUE)?;
                check_limit(last, LARGEST_CLUE)?;
                if last <= first {
                    return Err(NumberingError::Backwards { first, last });
                }
                if (last - first) % gaps(size) != 0 {
                    return Err(NumberingError::Uneven { first, last, size });
                }
                Ok(())
            }
        }
    }

    /// The numbers for a size that passes [`Self::check`]. Any numbers have no range.
    pub(super) fn range(self, size: Size) -> Option<NumberRange> {
        let (first, step) = match self {
            Self::Usual => (1, 1),
            Self::Range { first, last } => (first, (last - first) / gaps(size)),
            Self::Any { .. } => return None,
        };
        Some(NumberRange { first, step, size })
    }
}

fn check_limit(number: i32, limit: i32) -> Result<(), NumberingError> {
    if (-limit..=limit).contains(&number) {
        Ok(())
    } else {
        Err(NumberingError::TooLarge { limit })
    }
}

/// How many steps lead from a board's smallest number to its largest.
fn gaps(size: Size) -> i32 {
    size.area() as i32 - 1
}

/// Evenly spaced numbers, one for each cell of a board.
///
/// A number's *rank* is its place among them, counted from 1. Lines have equal sums exactly when
/// their ranks do, so the engine for 1 to *n*² serves every range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct NumberRange {
    pub first: i32,
    pub step: i32,
    size: Size,
}

impl NumberRange {
    pub fn last(self) -> i32 {
        self.first + gaps(self.size) * self.step
    }

    pub(super) fn number(self, rank: u8) -> i32 {
        self.first + (i32::from(rank) - 1) * self.step
    }

    pub fn holds(self, number: i32) -> bool {
        self.rank(number).is_some()
    }

    /// `None` if the range does not hold the number.
    pub(super) fn rank(self, number: i32) -> Option<u8> {
        if number < self.first || number > self.last() {
            return None;
        }
        let distance = number - self.first;
        // Division is slow enough to show on a long file, and most ranges need none.
        if self.step == 1 {
            return Some((distance + 1) as u8);
        }
        if distance % self.step != 0 {
            return None;
        }
        Some((distance / self.step + 1) as u8)
    }

    /// In ascending order.
    pub fn numbers(self) -> impl Iterator<Item = i32> {
        (1..=self.size.area() as u8).map(move |rank| self.number(rank))
    }

    /// The sum of every line of a solution: a row's share of the total.
    pub fn line_sum(self) -> i32 {
        self.size.rows() as i32 * (self.first + self.last()) / 2
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn three() -> Size {
        Size::new(3, 3).unwrap()
    }

    #[test]
    fn a_range_in_threes_ranks_only_its_own_numbers() {
        let numbering = Numbering::Range { first: 3, last: 27 };
        let range = numbering.range(three()).unwrap();
        let ranks = [0, 3, 4, 6, 27, 30].map(|number| range.rank(number));
        assert_eq!(ranks, [None, Some(1), None, Some(2), Some(9), None]);
        assert_eq!(range.line_sum(), range.numbers().sum::<i32>() / 3);
    }

    #[test]
    fn a_range_must_rise_and_divide_evenly() {
        let check = |first, last| Numbering::Range { first, last }.check(three());
        assert_eq!(check(-4, 4), Ok(()));
        assert!(matches!(check(1, 10), Err(NumberingError::Uneven { .. })));
        assert!(matches!(check(9, 1), Err(NumberingError::Backwards { .. })));
        assert!(matches!(
            check(i32::MIN, i32::MAX),
            Err(NumberingError::TooLarge { .. })
        ));
    }
}
