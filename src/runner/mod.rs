//! Compiling and running somebody's program. It knows nothing of puzzles.

mod program;

pub(crate) use program::{Ending, Error, Program, SOURCE_EXTENSIONS};
