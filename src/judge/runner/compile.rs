//! Turning a file into a command line, with the compilers on the `PATH`.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{fs, io};

use super::process::{self, Limits, RunEnd};
use super::{Error, java};
use crate::cancel::Cancel;
use crate::files;

/// The extensions of the source files that can be compiled.
pub(crate) const SOURCE_EXTENSIONS: [&str; 7] = ["c", "cpp", "cc", "cxx", "py", "java", "rs"];

const C: &[&str] = &["cc", "gcc", "clang"];
const CPP: &[&str] = &["c++", "g++", "clang++"];
const RUST: &[&str] = &["rustc"];
const JAVA: &[&str] = &["javac"];
/// On Windows, `python3` is often only a link to the store.
const PYTHON: &[&str] = if cfg!(windows) {
    &["py", "python", "python3"]
} else {
    &["python3", "python"]
};
/// The exit status of such a link when Python is not installed.
const STORE_LINK_STATUS: i32 = 9009;
/// Windows has no separate library for mathematics.
const C_LIBRARIES: &[&str] = if cfg!(windows) { &[] } else { &["-lm"] };

const LIMITS: Limits = Limits {
    time: Duration::from_secs(120),
    output_bytes: 4 << 20,
    error_bytes: 4 << 20,
};

pub(super) struct CommandLine {
    pub name: OsString,
    pub arguments: Vec<OsString>,
}

/// Compiles the file into `folder` if it is source code. The result works from any folder.
pub(super) fn compile(path: &Path, folder: &Path, cancel: &Cancel) -> Result<CommandLine, Error> {
    let name = files::shown(path);
    let unreadable = |error: io::Error| Error::Unreadable {
        name: name.clone(),
        error: error.into(),
    };
    let metadata = fs::metadata(path).map_err(unreadable)?;
    let file = std::path::absolute(path).map_err(unreadable)?;
    if !metadata.is_file() {
        return Err(Error::UnknownFile { name });
    }
    let job = Job {
        name,
        file,
        folder,
        cancel,
    };
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    match extension.to_str() {
        // Naming the language lets an extension in capitals pass.
        Some("c") => job.native(C, &["-O2", "-x", "c"], C_LIBRARIES),
        Some("cpp" | "cc" | "cxx") => job.native(CPP, &["-O2", "-x", "c++"], &[]),
        // A file's name, such as `my flip.rs`, need not be a crate's name.
        Some("rs") => job.native(RUST, &["-O", "--edition=2021", "--crate-name=main"], &[]),
        Some("py") => job.python(),
        Some("java") => job.java(),
        _ if is_executable(path, &metadata) => Ok(CommandLine {
            name: job.file.into(),
            arguments: Vec::new(),
        }),
        _ => Err(Error::UnknownFile { name: job.name }),
    }
}

#[cfg(unix)]
fn is_executable(_path: &Path, metadata: &fs::Metadata) -> bool {
    std::os::unix::fs::MetadataExt::mode(metadata) & 0o111 != 0
}

#[cfg(not(unix))]
fn is_executable(path: &Path, _metadata: &fs::Metadata) -> bool {
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    matches!(extension.to_str(), Some("exe" | "com" | "bat" | "cmd"))
}

struct Job<'a> {
    name: String,
    file: PathBuf,
    folder: &'a Path,
    cancel: &'a Cancel,
}

impl Job<'_> {
    fn native(
        &self,
        compilers: &'static [&'static str],
        options: &[&str],
        libraries: &[&str],
    ) -> Result<CommandLine, Error> {
        let executable = self.folder.join(format!("program{EXE_SUFFIX}"));
        self.run_compiler(compilers, |command| {
            command.args(options).arg(&self.file).args(libraries);
            command.arg("-o").arg(&executable);
        })?;
        Ok(CommandLine {
            name: executable.into(),
            arguments: Vec::new(),
        })
    }

    /// Compiling finds a syntax error once, instead of as a crash on every board.
    fn python(&self) -> Result<CommandLine, Error> {
        let interpreter = self.run_compiler(PYTHON, |command| {
            command.args(["-m", "py_compile"]).arg(&self.file);
            command.env("PYTHONPYCACHEPREFIX", self.folder);
        })?;
        Ok(CommandLine {
            name: interpreter.into(),
            // With -B, Python leaves no cache beside the modules that the file imports.
            arguments: vec!["-B".into(), self.file.clone().into()],
        })
    }

    fn java(&self) -> Result<CommandLine, Error> {
        let source = fs::read(&self.file).map_err(|error| Error::Unreadable {
            name: self.name.clone(),
            error: error.into(),
        })?;
        let names = java::names(&String::from_utf8_lossy(&source));
        let file_class = names.public_class.unwrap_or_else(|| "Main".to_owned());
        let copy = self.folder.join(format!("{file_class}.java"));
        fs::write(&copy, source)?;
        self.run_compiler(JAVA, |command| {
            command.arg("-J-XX:-UsePerfData");
            command.arg("-d").arg(self.folder).arg(&copy);
        })?;

        let mut class = names.main_class.unwrap_or(file_class);
        if let Some(package) = names.package {
            class = format!("{package}.{class}");
        }
        Ok(CommandLine {
            name: "java".into(),
            arguments: vec![
                // Otherwise a run that is ended leaves a file of statistics behind.
                "-XX:-UsePerfData".into(),
                "-cp".into(),
                self.folder.into(),
                class.into(),
            ],
        })
    }

    /// Runs the first of the compilers that exists, and returns its name.
    fn run_compiler(
        &self,
        compilers: &'static [&'static str],
        add_arguments: impl Fn(&mut Command),
    ) -> Result<&'static str, Error> {
        for &compiler in compilers {
            let mut command = Command::new(compiler);
            add_arguments(&mut command);
            command.current_dir(self.folder);
            // A compiler that is ended cannot remove its own temporary files.
            for variable in ["TMPDIR", "TMP", "TEMP"] {
                command.env(variable, self.folder);
            }
            let run = match process::run(command, &[], LIMITS, self.cancel) {
                Err(Error::NotStarted { error, .. }) if error.kind == io::ErrorKind::NotFound => {
                    continue;
                }
                result => result?,
            };
            let name = self.name.clone();
            return match run.end {
                RunEnd::Finished => Ok(compiler),
                RunEnd::Status(STORE_LINK_STATUS) => continue,
                RunEnd::TimedOut(limit) => Err(Error::CompilerTimedOut { name, limit }),
                _ => {
                    let printed = [run.errors, run.output].concat();
                    let words = String::from_utf8_lossy(&printed).into_owned();
                    Err(Error::NotCompiled { name, words })
                }
            };
        }
        Err(Error::NoCompiler { tried: compilers })
    }
}
