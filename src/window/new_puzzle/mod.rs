//! "New puzzle": what it is asked to make, and its form.

mod dialog;

pub(crate) use dialog::{NewPuzzleForm, levels_ui};

use crate::puzzles::Difficulty;

/// New puzzles of the selected board's size, under the document's rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Recipe {
    pub difficulty: Difficulty,
    pub placement: Placement,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Placement {
    /// One puzzle takes the selected case's place.
    Fill,
    /// So many are added after it.
    Add(usize),
}
