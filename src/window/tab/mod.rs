//! One tab: a document, all that follows from it, and the modes that show it. The same type serves
//! both puzzles.

mod commands;
mod edits;
mod state;
#[cfg(test)]
mod tests;

pub use commands::{Outcome, TabCommand};
pub use state::Tab;
