//! The command line.

mod arguments;
mod check;
mod export;
mod generate;
mod input;
mod json;
mod solve;
mod streams;
mod test;
mod values;
mod variant;
mod words;

use std::fmt::Display;
use std::process::ExitCode;

pub(crate) use arguments::{Arguments, Command};

/// The exit statuses other than success. Scripts depend on them.
pub(crate) mod status {
    /// `check` or `test` found that a program is wrong.
    pub(super) const WRONG_PROGRAM: u8 = 1;
    pub(crate) const BAD_INPUT: u8 = 2;
}

pub(crate) fn run(command: &Command) -> ExitCode {
    let result = match command {
        Command::Solve(arguments) => solve::run(arguments),
        Command::Check(arguments) => check::run(arguments),
        Command::Generate(arguments) => generate::run(arguments),
        Command::Test(arguments) => test::run(arguments),
        Command::Export(arguments) => export::run(arguments),
    };
    match result {
        Ok(status) => status,
        Err(failure) => fail(words::failure(&failure)),
    }
}

/// Says why the program cannot go on, and gives the exit status for that.
pub(crate) fn fail(reason: impl Display) -> ExitCode {
    streams::tell(reason);
    ExitCode::from(status::BAD_INPUT)
}
