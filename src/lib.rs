//! Solvers for two grid puzzles, and a reader for the files that they come in.
//!
//! - [`flip`]: the fewest presses that turn a black and white board one colour.
//! - [`numbers`]: the smallest way to complete a grid so that all rows and columns have one sum.
//! - [`text`]: reading and writing both.
//!
//! ```
//! use quadrille::text::{self, Options, Puzzles};
//!
//! let reading = text::read(b"bwwb\nbbwb\nbwwb\nbwww\n", &Options::default())?;
//! let Puzzles::Flip { goal, boards } = reading.puzzles else { panic!("not a Flip board") };
//! let solution = quadrille::flip::solve(&boards[0], goal).expect("this board is solvable");
//! assert_eq!(solution.presses.len(), 4);
//! # Ok::<(), text::ReadError>(())
//! ```

mod cancel;
mod cli;
mod files;
pub mod flip;
mod grid;
mod judge;
mod model;
pub mod numbers;
mod puzzles;
pub mod text;
mod ui;
mod words;

use std::process::ExitCode;

pub use grid::{Cell, Size};
// For the window's tests. Not part of the supported interface.
#[doc(hidden)]
pub use ui::{App, Launch};

/// The whole program, for the binary. Not part of the supported interface.
#[doc(hidden)]
pub fn run() -> ExitCode {
    let arguments = cli::Arguments::read();
    match &arguments.command {
        Some(command) => cli::run(command),
        None => ui::open_window(arguments.file).map_or_else(cli::fail, |()| ExitCode::SUCCESS),
    }
}
