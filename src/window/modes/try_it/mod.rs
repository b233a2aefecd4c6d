//! The Try it mode.

pub(crate) mod attempt;
pub(crate) mod hints;
