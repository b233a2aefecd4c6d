//! What documents, examples and rules are called.

use crate::files;
use crate::flip::Goal;
use crate::grid::Size;
use crate::language::say;
use crate::numbers::{Numbering, Square};
use crate::picture::Look;
use crate::puzzles::Kind;
use crate::window::document::{Example, Name, Preset};

pub fn tab_name(kind: Kind) -> String {
    match kind {
        Kind::Flip => say!("tab-flip"),
        Kind::Numbers => say!("tab-numbers"),
    }
}

pub fn document_name(name: &Name) -> String {
    match name {
        Name::File(path) => files::name(path),
        Name::Example(which) => example(*which).title,
        Name::Generated => say!("name-generated"),
        Name::Pasted => say!("name-pasted"),
        Name::FailingBoards => say!("name-failing-boards"),
        Name::Other(name) => name.clone(),
    }
}

pub struct ExampleName {
    pub title: String,
    /// Its answer, which only the menu shows.
    pub detail: String,
}

pub fn example(example: Example) -> ExampleName {
    let presses = |count: usize| say!("press-count", count = count);
    let solutions = |count: usize| say!("solution-count", count = count);
    let (title, detail) = match example {
        Example::FlipSample => (say!("example-sample"), presses(4)),
        Example::FlipLesson => (say!("example-flip-lesson"), presses(3)),
        Example::FlipHardest => (say!("example-flip-hardest"), presses(6)),
        Example::FlipImpossible => (say!("example-flip-impossible"), String::new()),
        Example::FlipMany => (say!("example-flip-many"), String::new()),
        Example::LightsOut => (say!("example-lights-out"), presses(15)),
        Example::FlipWrap => (say!("example-flip-wrap"), presses(4)),
        Example::FlipRowColumn => (say!("example-flip-row-column"), presses(5)),
        Example::FlipLargest => (say!("example-flip-largest"), presses(224)),
        Example::NumberSample => (say!("example-sample"), solutions(2)),
        Example::NumberLesson => (say!("example-numbers-lesson"), String::new()),
        Example::NumberHardest => (say!("example-numbers-hardest"), String::new()),
        Example::NumberImpossible => (say!("example-numbers-impossible"), String::new()),
        Example::NumberMany => (say!("example-numbers-many"), String::new()),
        Example::Durer => (say!("example-durer"), solutions(1)),
        Example::NumberRange => (say!("example-numbers-range"), solutions(1)),
        Example::AnyNumbers => (say!("example-numbers-any"), solutions(1)),
        Example::NumberFive => (say!("example-numbers-five"), solutions(1)),
        Example::NumberSix => (say!("example-numbers-six"), solutions(1)),
    };
    ExampleName { title, detail }
}

pub fn preset(preset: Preset) -> String {
    match preset {
        Preset::FlipGame => say!("preset-flip-game"),
        Preset::LightsOut => say!("preset-lights-out"),
        Preset::MiniLightsOut => say!("preset-mini-lights-out"),
        Preset::Refrigerator => say!("preset-refrigerator"),
        Preset::NumberBoard => say!("preset-number-board"),
        Preset::MagicSquare(side) => say!("preset-magic-square", side = side),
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
    }
}

/// Such as "2 to 10" or "any numbers".
pub fn numbering(numbering: Numbering, size: Size) -> String {
    let range = Square::empty(size, numbering).and_then(|board| board.range());
    match (numbering, range) {
        (_, Some(range)) if range.step > 1 => say!(
            "numbering-steps",
            first = range.first,
            last = range.last(),
            step = range.step
        ),
        (Numbering::Range { first, last }, _) => {
            say!("numbering-range", first = first, last = last)
        }
        (Numbering::Usual, _) => say!("numbering-range", first = 1, last = size.area()),
        (Numbering::Any { sum: Some(sum) }, _) => say!("numbering-sum", sum = sum),
        (Numbering::Any { sum: None }, _) => say!("numbering-any"),
    }
}
