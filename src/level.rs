//! What the two engines' generators share: the scale of levels, and the reasons for making no board.

use crate::cancel::Cancelled;
use crate::grid::Size;

/// A puzzle's grade. Levels sort from easy to hard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Level {
    Easy,
    Medium,
    Hard,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// The level as options spell it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }
}

/// Why no board was made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum GenerateError {
    Cancelled,
    /// No Flip board of this size needs more than `most` presses.
    TooManyPresses {
        size: Size,
        presses: usize,
        most: usize,
    },
    /// The search gave up. The hardest board that it met needs `most` presses.
    PressesNotFound {
        size: Size,
        presses: usize,
        most: usize,
    },
    /// The board has fewer cells than that.
    TooManyClues {
        size: Size,
        clues: usize,
    },
    /// With any numbers, one solution takes at least `fewest` clues.
    TooFewClues {
        size: Size,
        fewest: usize,
    },
    /// The search gave up. Every board with one solution that it met has `fewest` clues or more.
    CluesNotFound {
        size: Size,
        clues: usize,
        fewest: usize,
    },
    /// The centre of a 3×3 magic square is a third of its sum, which this sum does not have.
    SumNeedsFractions {
        sum: i32,
    },
    /// The sum takes numbers that are too large to be clues.
    SumTooLarge {
        size: Size,
        sum: i32,
    },
    /// No number board under these rules needs steps of that level.
    NoSuchLevel {
        size: Size,
        level: Level,
    },
    /// The search for a number board of this level gave up.
    LevelNotFound {
        size: Size,
        level: Level,
    },
}

impl From<Cancelled> for GenerateError {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}
