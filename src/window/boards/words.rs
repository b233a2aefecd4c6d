//! What the puzzles, their looks and their goals are called.

use crate::flip::{Goal, Press};
use crate::language::say;
use crate::picture::Look;
use crate::puzzles::Kind;

pub fn tab_name(kind: Kind) -> String {
    match kind {
        Kind::Flip => say!("tab-flip"),
        Kind::Numbers => say!("tab-numbers"),
    }
}

/// What a message's `$look` chooses by.
pub fn look_key(look: Look) -> &'static str {
    match look {
        Look::Discs => "discs",
        Look::Lights => "lights",
    }
}

/// What a message's `$goal` chooses by.
pub fn goal_key(goal: Goal, look: Look) -> &'static str {
    match (look, goal) {
        (Look::Discs, Goal::Either) => "either",
        (Look::Discs, Goal::White) => "white",
        (Look::Discs, Goal::Black) => "black",
        (Look::Lights, Goal::Either) => "same",
        (Look::Lights, Goal::White) => "off",
        (Look::Lights, Goal::Black) => "on",
        (_, Goal::Picture(_)) => "picture",
    }
}

/// What a proof counts: the black pieces where the goal may be all white, and otherwise the pieces
/// that differ from the goal.
pub fn counted_key(goal: Goal, look: Look) -> &'static str {
    match goal {
        Goal::Either | Goal::White => look_key(look),
        Goal::Black | Goal::Picture(_) => "differing",
    }
}

pub fn press_name(press: Press) -> String {
    match press {
        Press::Neighbours => say!("press-neighbours"),
        Press::Wrap => say!("press-wrap"),
        Press::RowColumn => say!("press-row-column"),
        Press::Pattern(_) => say!("press-pattern"),
    }
}

pub fn press_description(press: Press) -> String {
    match press {
        Press::Neighbours => say!("press-neighbours-tip"),
        Press::Wrap => say!("press-wrap-tip"),
        Press::RowColumn => say!("press-row-column-tip"),
        Press::Pattern(_) => say!("press-pattern-tip"),
    }
}
