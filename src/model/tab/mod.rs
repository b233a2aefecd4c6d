//! One tab. The same type serves both puzzles.

mod board;
mod commands;
mod edits;
mod state;
mod subjects;
#[cfg(test)]
mod tests;

pub(crate) use state::Tab;
pub(crate) use subjects::Motif;
