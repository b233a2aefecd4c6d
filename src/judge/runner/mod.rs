//! Compiling and running somebody's program. It knows nothing of puzzles.
//!
//! No shell is involved. This is no sandbox: the program can do all that the user can.

mod capture;
mod compile;
mod java;
mod languages;
#[cfg(unix)]
mod memory;
mod process;
mod source;
#[cfg(unix)]
mod unix;
#[cfg(not(unix))]
mod windows;

pub(crate) use languages::{Language, SOURCE_EXTENSIONS};
pub(crate) use process::{Limits, RunEnd};
pub(crate) use source::Damage;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use tempfile::TempDir;

use crate::cancel::{Cancel, Cancelled};
use crate::files::SystemError;
use compile::{Compiled, compile, identify};
use process::Run;

/// As much as most judges give.
const STACK_BYTES: u64 = 256 << 20;

/// What the user wants run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Program {
    /// A source file if it has one of [`SOURCE_EXTENSIONS`], and otherwise an executable.
    File(PathBuf),
    /// Source code that is in no file.
    Text { source: String, language: Language },
    /// Run as given, with no shell.
    Command {
        name: OsString,
        arguments: Vec<OsString>,
    },
}

impl Program {
    /// Refuses a file that is missing, or is no program.
    pub fn check(&self) -> Result<(), Error> {
        self.language()?;
        Ok(())
    }

    /// `None` if there is nothing to compile.
    fn language(&self) -> Result<Option<Language>, Error> {
        match self {
            Self::File(path) => identify(path),
            Self::Text { language, .. } => Ok(Some(*language)),
            Self::Command { .. } => Ok(None),
        }
    }
}

/// What the user adds to the usual way of compiling.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Build {
    /// More options for the compiler, with spaces between them.
    pub flags: String,
    /// Whether C and C++ get the address and undefined-behaviour sanitizers.
    pub sanitize: bool,
}

/// A way in which the program was not built as the user would expect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BuildNotice {
    OlderStandard {
        usual: &'static str,
        used: &'static str,
    },
    OtherLanguage {
        stated: Language,
        used: Language,
    },
    FlagsUnused,
    NotSanitized,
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
        damage: Vec<Damage>,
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
    compiled: Compiled,
    /// Where a file is compiled and run. A command has none: its arguments may be relative paths,
    /// so it runs in the user's folder.
    folder: Option<TempDir>,
}

impl Prepared {
    pub fn new(program: &Program, build: &Build, cancel: &Cancel) -> Result<Self, Error> {
        #[cfg(target_os = "linux")]
        unix::set_stack_of_children(STACK_BYTES)?;
        let language = program.language()?;
        let mut prepared = match program {
            Program::File(path) => Self::compile(path, language, build, new_folder()?, cancel)?,
            Program::Text { source, language } => Self::of_text(source, *language, build, cancel)?,
            Program::Command { name, arguments } => Self {
                compiled: Compiled {
                    name: name.clone(),
                    arguments: arguments.clone(),
                    ..Compiled::default()
                },
                folder: None,
            },
        };
        let notices = &mut prepared.compiled.notices;
        if !build.flags.trim().is_empty() && matches!(language, None | Some(Language::Python)) {
            notices.push(BuildNotice::FlagsUnused);
        }
        if build.sanitize && !matches!(language, Some(Language::C | Language::Cpp)) {
            notices.push(BuildNotice::NotSanitized);
        }
        Ok(prepared)
    }

    /// No file name says whether a text is C or C++, so it may be either. If it is neither, the
    /// errors are those of the stated language.
    fn of_text(
        source: &str,
        stated: Language,
        build: &Build,
        cancel: &Cancel,
    ) -> Result<Self, Error> {
        let compile_as = |language: Language| {
            let folder = new_folder()?;
            let path = folder.path().join(language.name_for_text());
            std::fs::write(&path, source)?;
            Self::compile(&path, Some(language), build, folder, cancel)
        };
        let used = match stated {
            Language::C => Language::Cpp,
            Language::Cpp => Language::C,
            _ => return compile_as(stated),
        };
        let refusal = match compile_as(stated) {
            Err(refusal @ Error::NotCompiled { .. }) => refusal,
            result => return result,
        };
        let mut prepared = match compile_as(used) {
            Err(Error::NotCompiled { .. } | Error::NoCompiler { .. }) => return Err(refusal),
            result => result?,
        };
        let notice = BuildNotice::OtherLanguage { stated, used };
        prepared.compiled.notices.insert(0, notice);
        Ok(prepared)
    }

    fn compile(
        path: &Path,
        language: Option<Language>,
        build: &Build,
        folder: TempDir,
        cancel: &Cancel,
    ) -> Result<Self, Error> {
        Ok(Self {
            compiled: compile(path, language, build, folder.path(), cancel)?,
            folder: Some(folder),
        })
    }

    pub fn notices(&self) -> &[BuildNotice] {
        &self.compiled.notices
    }

    /// The compiler's first warnings, a line each. They are not escaped.
    pub fn warnings(&self) -> &[String] {
        &self.compiled.warnings
    }

    pub fn run(&self, input: &[u8], limits: Limits, cancel: &Cancel) -> Result<Run, Error> {
        let mut command = Command::new(&self.compiled.name);
        command.args(&self.compiled.arguments);
        if let Some(folder) = &self.folder {
            command.current_dir(folder.path());
        }
        // However a program got its sanitizers, no judge minds memory that is never freed.
        command.env("LSAN_OPTIONS", "detect_leaks=0");
        process::run(command, input, limits, cancel)
    }
}

fn new_folder() -> std::io::Result<TempDir> {
    tempfile::Builder::new().prefix("quadrille-test-").tempdir()
}
