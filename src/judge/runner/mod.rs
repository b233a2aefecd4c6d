//! Compiling and running somebody's program. It knows nothing of puzzles.
//!
//! No shell is involved. This is no sandbox: the program can do all that the user can.

mod capture;
mod compile;
mod java;
mod prepared;
mod process;
mod program;
#[cfg(unix)]
mod unix;
#[cfg(not(unix))]
mod windows;

pub(crate) use prepared::Prepared;
pub(crate) use process::Limits;
pub(crate) use program::{Ending, Error, Program, SOURCE_EXTENSIONS};
