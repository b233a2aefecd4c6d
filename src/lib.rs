//! Solvers for two grid puzzles, and a reader for the files that they come in.
//!
//! - [`flip`]: the fewest presses that turn a black and white board one colour, or into a picture.
//!   A [`flip::Game`] describes any such puzzle, with its own holes and switches.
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

// Parts of the engines, such as the masks in hexadecimal, have no caller but the window.
#![cfg_attr(
    not(feature = "window"),
    expect(
        dead_code,
        unused_imports,
        reason = "the full build checks for unused code"
    )
)]

mod cancel;
mod cli;
mod export;
mod files;
pub mod flip;
mod grid;
mod judge;
mod language;
mod level;
pub mod numbers;
mod picture;
mod puzzles;
#[cfg(feature = "window")]
mod search;
#[cfg(unix)]
mod signals;
pub mod text;
#[cfg(feature = "window")]
mod window;

use std::path::PathBuf;
use std::process::ExitCode;

pub use grid::{Cell, Size};
// For the window's tests. Not part of the supported interface.
#[cfg(feature = "window")]
#[doc(hidden)]
pub use window::{App, Launch};

/// The whole program, for the binary. Not part of the supported interface.
#[doc(hidden)]
pub fn run() -> ExitCode {
    let arguments = cli::Arguments::read();
    match &arguments.command {
        Some(command) => cli::run(command),
        None => open_window(arguments.file),
    }
}

#[cfg(feature = "window")]
fn open_window(file: Option<PathBuf>) -> ExitCode {
    match window::open_window(file) {
        Ok(()) => ExitCode::SUCCESS,
        #[cfg(windows)]
        Err(reason) if window::console::is_gone() => {
            window::console::show_error(&reason);
            ExitCode::from(cli::status::BAD_INPUT)
        }
        Err(reason) => cli::fail(reason),
    }
}

#[cfg(not(feature = "window"))]
fn open_window(_file: Option<PathBuf>) -> ExitCode {
    cli::fail(language::say!("no-window-in-build"))
}
