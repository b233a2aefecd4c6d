//! "New puzzle": what it is asked to make, and its form.

mod dialog;

pub(crate) use dialog::{NewPuzzleForm, levels_ui};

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

// SEAM: delete all below. Import these from `puzzles`, and call
// `puzzles::generate(like, Some(difficulty), rng, cancel)`.
pub(crate) use crate::puzzles::{Difficulty, has_level};
#[cfg(test)]
pub(crate) mod recipe {
    pub(crate) use crate::puzzles::Exact;
}

impl Difficulty {
    pub(crate) fn generate(
        self,
        like: crate::puzzles::Case,
        rng: &mut impl rand::Rng,
        cancel: &crate::cancel::Cancel,
    ) -> Result<Result<crate::puzzles::Case, super::message::Message>, crate::cancel::Cancelled>
    {
        match crate::puzzles::generate(like, Some(self), rng, cancel) {
            Err(crate::puzzles::GenerateError::Cancelled) => Err(crate::cancel::Cancelled),
            made => Ok(made.map_err(super::message::Message::NoNumberPuzzle)),
        }
    }
}
