//! What documents, examples and presets are called.

use super::{Example, Name, Preset};
use crate::files;
use crate::language::say;

pub fn document_name(name: &Name) -> String {
    match name {
        Name::File(path) => files::name(path),
        Name::Example(which) => example(*which).0,
        Name::Generated => say!("name-generated"),
        Name::Pasted => say!("name-pasted"),
        Name::FailingBoards => say!("name-failing-boards"),
        Name::Other(name) => name.clone(),
    }
}

/// Its title, and its answer, which only the menu shows.
pub fn example(example: Example) -> (String, String) {
    let presses = |count: usize| say!("press-count", count = count);
    let solutions = |count: usize| say!("solution-count", count = count);
    match example {
        Example::FlipSample => (say!("example-sample"), presses(4)),
        Example::FlipLesson => (say!("example-flip-lesson"), presses(3)),
        Example::FlipHardest => (say!("example-flip-hardest"), presses(6)),
        Example::FlipImpossible => (say!("example-flip-impossible"), String::new()),
        Example::FlipMany => (say!("example-flip-many"), String::new()),
        Example::LightsOut => (say!("example-lights-out"), presses(15)),
        Example::FlipWrap => (say!("example-flip-wrap"), presses(4)),
        Example::FlipRowColumn => (say!("example-flip-row-column"), presses(5)),
        Example::FlipRing => (say!("example-flip-ring"), presses(3)),
        Example::FlipHoles => (say!("example-flip-holes"), presses(5)),
        Example::FlipPanel => (say!("example-flip-panel"), presses(3)),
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
    }
}

pub fn preset(preset: Preset) -> String {
    match preset {
        Preset::FlipGame => say!("preset-flip-game"),
        Preset::LightsOut => say!("preset-lights-out"),
        Preset::LightsOn => say!("preset-lights-on"),
        Preset::MiniLightsOut => say!("preset-mini-lights-out"),
        Preset::Refrigerator => say!("preset-refrigerator"),
        Preset::NumberBoard => say!("preset-number-board"),
        Preset::MagicSquare(side) => say!("preset-magic-square", side = side),
    }
}
