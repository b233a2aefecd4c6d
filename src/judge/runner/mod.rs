//! Compiling and running somebody's program. It knows nothing of puzzles.
//!
//! No shell is involved. This is no sandbox: the program can do all that the user can.

mod capture;
mod compile;
mod java;
mod process;
#[cfg(unix)]
mod unix;
#[cfg(not(unix))]
mod windows;

pub(crate) use compile::SOURCE_EXTENSIONS;
pub(crate) use process::{Limits, RunEnd};

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use tempfile::TempDir;

use crate::cancel::{Cancel, Cancelled};
use crate::files::SystemError;
use compile::{CommandLine, compile};
use process::Run;

/// What the user wants run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Program {
    /// A source file if it has one of [`SOURCE_EXTENSIONS`], and otherwise an executable.
    File(PathBuf),
    /// Run as given, with no shell.
    Command {
        name: OsString,
        arguments: Vec<OsString>,
    },
}

/// Why a program was not run to its end. A `name` is as it is shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Error {
    Cancelled,
    /// The file is missing or cannot be read.
    Unreadable {
        name: String,
        error: SystemError,
    },
    /// The file is neither source code nor an executable.
    UnknownFile {
        name: String,
    },
    /// None of these compilers is on the `PATH`.
    NoCompiler {
        tried: &'static [&'static str],
    },
    /// `words` is what the compiler printed. It is not escaped.
    NotCompiled {
        name: String,
        words: String,
    },
    CompilerTimedOut {
        name: String,
        limit: Duration,
    },
    NotStarted {
        name: String,
        error: SystemError,
    },
    /// The system refused a temporary folder, a thread or a pipe.
    System(SystemError),
}

impl From<Cancelled> for Error {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        Self::System(error.into())
    }
}

/// A program that is ready to run many times. Dropping it removes its temporary files.
pub(crate) struct Prepared {
    line: CommandLine,
    /// Where a file is compiled and run. A command has none: its arguments may be relative paths,
    /// so it runs in the user's folder.
    folder: Option<TempDir>,
}

impl Prepared {
    pub fn new(program: &Program, cancel: &Cancel) -> Result<Self, Error> {
        match program {
            Program::File(path) => {
                let folder = tempfile::Builder::new()
                    .prefix("quadrille-test-")
                    .tempdir()?;
                Ok(Self {
                    line: compile(path, folder.path(), cancel)?,
                    folder: Some(folder),
                })
            }
            Program::Command { name, arguments } => Ok(Self {
                line: CommandLine {
                    name: name.clone(),
                    arguments: arguments.clone(),
                },
                folder: None,
            }),
        }
    }

    pub fn run(&self, input: &[u8], limits: Limits, cancel: &Cancel) -> Result<Run, Error> {
        let mut command = Command::new(&self.line.name);
        command.args(&self.line.arguments);
        if let Some(folder) = &self.folder {
            command.current_dir(folder.path());
        }
        process::run(command, input, limits, cancel)
    }
}
