//! What a user can do about a notice or a refusal: a flag in a command, a button in the window.

use super::notice::Notice;
use super::refusal::Cause;
use super::symbol::Symbol;
use crate::flip::{Colour, Goal};

/// An option with which the same text is read in another way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Remedy {
    /// Take this symbol, which was read as white, as black.
    SwapColours { black: Symbol },
    /// Play to this goal, which is one colour.
    Goal(Goal),
    /// Allow any whole numbers.
    AnyNumbers,
}

impl Notice {
    pub fn remedy(&self) -> Option<Remedy> {
        match *self {
            Self::Symbols { white, .. } => Some(Remedy::SwapColours { black: white }),
            Self::OneSymbol {
                symbol,
                colour: Colour::White,
            } => Some(Remedy::SwapColours { black: symbol }),
            Self::GoalMatters { goal } => Some(Remedy::Goal(goal)),
            Self::NumberAsEmptyMark { .. } => Some(Remedy::AnyNumbers),
            _ => None,
        }
    }
}

impl Cause {
    pub fn remedy(&self) -> Option<Remedy> {
        match self {
            Self::ClueNotUsual { .. }
            | Self::ClueOutsideRange { .. }
            | Self::TwoEmptyMarks { has_number: true } => Some(Remedy::AnyNumbers),
            _ => None,
        }
    }
}
