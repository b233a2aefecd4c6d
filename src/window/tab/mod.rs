//! One tab. The same type serves both puzzles.

mod board;
mod commands;
mod edits;
mod state;
#[cfg(test)]
mod tests;
mod typing;

pub(crate) use typing::Typed;

pub(crate) use super::exporting::Motif;
pub(crate) use state::Tab;
