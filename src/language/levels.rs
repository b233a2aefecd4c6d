//! Easy, medium and hard, in words.

use super::{puzzles, say};
use crate::numbers::LevelError;

/// Why the generator made no number board of a level.
pub(crate) fn not_generated(error: &LevelError) -> String {
    match error {
        LevelError::NoSuchLevel { size, level } => {
            say!("level-none", size = *size, level = level.name())
        }
        LevelError::NoSolution(error) => puzzles::numbers_not_generated(error),
        LevelError::NotFound { size, level } => {
            say!("level-not-found", size = *size, level = level.name())
        }
    }
}

/// "Easy", "Medium" or "Hard".
pub(crate) fn name(level: crate::level::Level) -> String {
    say!("level-name", level = level.name())
}
