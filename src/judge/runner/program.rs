//! What the user wants run, and why it may not run.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use crate::cancel::Cancelled;
use crate::files::SystemError;

/// The extensions of the source files that can be compiled.
pub(crate) const SOURCE_EXTENSIONS: [&str; 7] = ["c", "cpp", "cc", "cxx", "py", "java", "rs"];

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
    Stopped,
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
        Self::Stopped
    }
}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        Self::System(error.into())
    }
}

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    /// With exit status 0.
    Finished,
    /// With this other exit status.
    Status(i32),
    /// By this signal, which Quadrille did not send.
    #[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has signals"))]
    Signal(i32),
    /// It was still running at this time limit.
    TimedOut(Duration),
    /// It printed more than this many bytes.
    OutputLimit(usize),
}
