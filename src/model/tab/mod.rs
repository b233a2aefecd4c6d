//! One tab. The same type serves both puzzles.

mod board;
mod commands;
mod edits;
mod state;
#[cfg(test)]
mod tests;

pub(crate) use state::Tab;
