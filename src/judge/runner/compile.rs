//! Turning a file into a command line, as a judge would, with the compilers on the `PATH`.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, fs, io};

use encoding_rs::{Encoding, UTF_8};

use super::languages::Language;
use super::process::{self, Limits, Run, RunEnd};
use super::source::Damage;
use super::{Build, BuildNotice, Error, STACK_BYTES, java, source};
use crate::cancel::Cancel;
use crate::{files, text};

/// The versions of a language to try, newest first, each with its name and its option.
type Standards = [(&'static str, &'static str); 3];

const C_STANDARDS: Standards = [
    ("C17", "-std=gnu17"),
    ("C99", "-std=gnu99"),
    ("C89", "-std=gnu89"),
];
const CPP_STANDARDS: Standards = [
    ("C++17", "-std=gnu++17"),
    ("C++11", "-std=gnu++11"),
    ("C++98", "-std=gnu++98"),
];
/// Old compilers brought these in with other headers, so old programs often do not ask for them.
const OLD_CPP_HEADERS: [&str; 4] = ["cstdio", "cstdlib", "cstring", "climits"];

/// The warnings that can explain a crash or a wrong answer, without those that seldom do.
const WARNINGS: [&str; 8] = [
    "-Wreturn-type",
    "-Wmain",
    "-Wuninitialized",
    "-Warray-bounds",
    "-Wformat",
    "-Wsequence-point",
    "-Wno-unused-result",
    "-Wno-deprecated-declarations",
];
const MOST_WARNINGS: usize = 5;
const SANITIZERS: [&str; 3] = [
    "-g",
    "-fsanitize=address,undefined",
    "-fno-sanitize-recover=all",
];

const JAVA_OPTIONS: [&str; 5] = [
    "-DONLINE_JUDGE=true",
    // Otherwise garbage piles up, and counts against the memory limit.
    "-XX:+UseSerialGC",
    "-Xmn16m",
    // The name of an exception comes first, so a long trace would push it out of view.
    "-XX:MaxJavaStackTraceDepth=8",
    // Otherwise a run that is ended leaves a file of statistics behind.
    "-XX:-UsePerfData",
];

const LIMITS: Limits = Limits {
    time: Duration::from_secs(120),
    memory_mib: u32::MAX,
    output_bytes: 4 << 20,
    error_bytes: 4 << 20,
};

/// How to start a program, and what came up while it was compiled.
#[derive(Default)]
pub(super) struct Compiled {
    pub name: OsString,
    pub arguments: Vec<OsString>,
    pub notices: Vec<BuildNotice>,
    pub warnings: Vec<String>,
}

/// The language of a source file, or `None` for an executable. Any other file is refused.
pub(super) fn identify(path: &Path) -> Result<Option<Language>, Error> {
    let metadata = fs::metadata(path).map_err(|error| unreadable(path, error))?;
    let language = Language::of_file(path);
    if metadata.is_file() && (language.is_some() || is_executable(path, &metadata)) {
        return Ok(language);
    }
    Err(Error::UnknownFile {
        name: files::shown(path),
    })
}

/// Compiles the file into `folder` if it is source code. The result works from any folder.
pub(super) fn compile(
    path: &Path,
    language: Option<Language>,
    build: &Build,
    folder: &Path,
    cancel: &Cancel,
) -> Result<Compiled, Error> {
    let file = std::path::absolute(path).map_err(|error| unreadable(path, error))?;
    let Some(language) = language else {
        return Ok(Compiled {
            name: file.into(),
            ..Compiled::default()
        });
    };
    let bytes = fs::read(path).map_err(|error| unreadable(path, error))?;
    let job = Job {
        // The folder is temporary, so it would mean nothing to the user.
        name: files::shown(path.strip_prefix(folder).unwrap_or(path)),
        file,
        source: &text::decode(&bytes).text,
        is_utf_16: Encoding::for_bom(&bytes).is_some_and(|(marked, _)| marked != UTF_8),
        language,
        build,
        folder,
        cancel,
    };
    match language {
        Language::C => job.c_or_cpp("c", C_STANDARDS, &[]),
        Language::Cpp => job.c_or_cpp("c++", CPP_STANDARDS, &OLD_CPP_HEADERS),
        Language::Python => job.python(),
        Language::Java => job.java(),
        Language::Rust => job.rust(),
    }
}

fn unreadable(path: &Path, error: io::Error) -> Error {
    Error::Unreadable {
        name: files::shown(path),
        error: error.into(),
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
    source: &'a str,
    is_utf_16: bool,
    language: Language,
    build: &'a Build,
    folder: &'a Path,
    cancel: &'a Cancel,
}

impl Job<'_> {
    /// If no standard will do, the errors are those of the newest.
    fn c_or_cpp(
        &self,
        language: &str,
        standards: Standards,
        old_headers: &[&str],
    ) -> Result<Compiled, Error> {
        let [(usual, option), older @ ..] = standards;
        let refusal = match self.c_or_cpp_as(language, option, &[]) {
            Err(refusal @ Error::NotCompiled { .. }) if !self.has_flag("-std=") => refusal,
            result => return result,
        };
        for (used, option) in older {
            match self.c_or_cpp_as(language, option, old_headers) {
                Ok(mut compiled) => {
                    compiled
                        .notices
                        .push(BuildNotice::OlderStandard { usual, used });
                    return Ok(compiled);
                }
                Err(Error::NotCompiled { .. }) => {}
                Err(error) => return Err(error),
            }
        }
        Err(refusal)
    }

    fn c_or_cpp_as(
        &self,
        language: &str,
        standard: &str,
        headers: &[&str],
    ) -> Result<Compiled, Error> {
        let executable = self.folder.join(format!("program{EXE_SUFFIX}"));
        let printed = self.run_compiler(|command| {
            command.args(["-O2", "-DONLINE_JUDGE", standard]);
            command.args(WARNINGS).args(stack_for_linker());
            if self.build.sanitize {
                command.args(SANITIZERS);
            }
            for header in headers {
                command.args(["-include", header]);
            }
            // Naming the language lets an extension in capitals pass.
            command.args(["-x", language]).arg(&self.file);
            // Windows has no separate library for mathematics.
            if !cfg!(windows) {
                command.arg("-lm");
            }
            command.args(self.flags()).arg("-o").arg(&executable);
        })?;
        // In any language of the compiler, a warning ends with its option, as in `[-Wmain]`.
        let is_warning = |line: &&str| line.contains(" [-W") && line.ends_with(']');
        let warnings = printed.lines().filter(is_warning).take(MOST_WARNINGS);
        Ok(Compiled {
            name: executable.into(),
            warnings: warnings.map(str::to_owned).collect(),
            ..Compiled::default()
        })
    }

    fn rust(&self) -> Result<Compiled, Error> {
        let executable = self.folder.join(format!("program{EXE_SUFFIX}"));
        self.run_compiler(|command| {
            // A file's name, such as `my flip.rs`, need not be a crate's name.
            command.args(["-O", "--crate-name=main", "--cfg=ONLINE_JUDGE"]);
            if !self.has_flag("--edition") {
                command.arg("--edition=2021");
            }
            if cfg!(target_env = "msvc") {
                command.arg(format!("-Clink-arg=/STACK:{STACK_BYTES}"));
            } else if let Some(option) = stack_for_linker() {
                command.arg(format!("-Clink-arg={option}"));
            }
            command.arg(&self.file).args(self.flags());
            command.arg("-o").arg(&executable);
        })?;
        Ok(Compiled {
            name: executable.into(),
            ..Compiled::default()
        })
    }

    /// Compiling finds a syntax error once, instead of as a crash on every board.
    fn python(&self) -> Result<Compiled, Error> {
        let interpreter = self.find_python()?;
        let mut command = Command::new(&interpreter);
        command.args(["-m", "py_compile"]).arg(&self.file);
        command.env("PYTHONPYCACHEPREFIX", self.folder);
        command.current_dir(self.folder);
        self.printed_by(self.run(command)?)?;
        Ok(Compiled {
            name: interpreter.into(),
            // With -B, Python leaves no cache beside the modules that the file imports.
            arguments: vec!["-B".into(), self.file.clone().into()],
            ..Compiled::default()
        })
    }

    /// What is on the `PATH` may be only a launcher, with or without a Python behind it. So each is
    /// asked where the interpreter itself is.
    fn find_python(&self) -> Result<String, Error> {
        let tried = self.language.compilers();
        for name in tried {
            let mut command = Command::new(name);
            command.args(["-c", "import sys; print(sys.executable)"]);
            command.env("PYTHONIOENCODING", "utf-8");
            command.current_dir(self.folder);
            match self.run(command) {
                Ok(run) if run.end == RunEnd::Finished => {
                    return Ok(String::from_utf8_lossy(&run.output).trim().to_owned());
                }
                Ok(_) | Err(Error::NotStarted { .. }) => {}
                Err(error) => return Err(error),
            }
        }
        Err(Error::NoCompiler { tried })
    }

    fn java(&self) -> Result<Compiled, Error> {
        let names = java::names(self.source);
        let file_class = names.public_class.unwrap_or_else(|| "Main".to_owned());
        let copy = format!("{file_class}.java");
        fs::write(self.folder.join(&copy), self.source)?;
        self.run_compiler(|command| {
            command.current_dir(self.folder);
            command.args(["-J-XX:-UsePerfData", "-encoding", "UTF-8", "-d", "."]);
            command.args(self.flags()).arg(&copy);
        })?;

        let mut class = names.main_class.unwrap_or(file_class);
        if let Some(package) = names.package {
            class = format!("{package}.{class}");
        }
        let mut arguments = JAVA_OPTIONS.map(OsString::from).to_vec();
        arguments.push(format!("-Xss{STACK_BYTES}").into());
        arguments.extend(["-cp".into(), self.folder.into(), class.into()]);
        Ok(Compiled {
            name: java_beside_compiler()
                .unwrap_or_else(|| "java".into())
                .into(),
            arguments,
            ..Compiled::default()
        })
    }

    fn flags(&self) -> impl Iterator<Item = &str> {
        self.build.flags.split_whitespace()
    }

    fn has_flag(&self, start: &str) -> bool {
        self.flags().any(|flag| flag.starts_with(start))
    }

    /// Runs the first of the language's compilers that exists, and returns what it printed.
    fn run_compiler(&self, add_arguments: impl Fn(&mut Command)) -> Result<String, Error> {
        let tried = self.language.compilers();
        for compiler in tried {
            let mut command = Command::new(compiler);
            add_arguments(&mut command);
            match self.run(command) {
                Err(Error::NotStarted { error, .. }) if error.kind == io::ErrorKind::NotFound => {}
                result => return self.printed_by(result?),
            }
        }
        Err(Error::NoCompiler { tried })
    }

    fn run(&self, mut command: Command) -> Result<Run, Error> {
        // A compiler that is ended cannot remove its own temporary files.
        for variable in ["TMPDIR", "TMP", "TEMP"] {
            command.env(variable, self.folder);
        }
        process::run(command, &[], LIMITS, self.cancel)
    }

    /// The words of a compiler that succeeded. They name the file without its folder.
    fn printed_by(&self, run: Run) -> Result<String, Error> {
        let printed = [run.errors, run.output].concat();
        let path = self.file.to_string_lossy();
        let words = text::decode(&printed)
            .text
            .replace(&*path, &files::name(&self.file));
        let name = self.name.clone();
        let marks = match self.language {
            Language::Python => source::PYTHON_MARKS,
            _ => source::MARKS_LIKE_C,
        };
        match run.end {
            RunEnd::Finished => Ok(words),
            RunEnd::TimedOut(limit) => Err(Error::CompilerTimedOut { name, limit }),
            // The compiler's words would only list the bytes. Java is compiled from a UTF-8 copy.
            _ if self.is_utf_16 && self.language != Language::Java => Err(Error::NotCompiled {
                name,
                damage: vec![Damage::Utf16],
                words: String::new(),
            }),
            _ => Err(Error::NotCompiled {
                name,
                damage: source::damage(self.source, marks),
                words,
            }),
        }
    }
}

/// On Windows and macOS, the size of the stack is part of the executable.
fn stack_for_linker() -> Option<String> {
    if cfg!(windows) {
        Some(format!("-Wl,--stack={STACK_BYTES}"))
    } else if cfg!(target_os = "macos") {
        Some(format!("-Wl,-stack_size,{STACK_BYTES:#x}"))
    } else {
        None
    }
}

/// The first `java` on the `PATH` may be too old for what `javac` writes.
fn java_beside_compiler() -> Option<PathBuf> {
    let has_compiler = |folder: &PathBuf| folder.join(format!("javac{EXE_SUFFIX}")).is_file();
    let folder = env::split_paths(&env::var_os("PATH")?).find(has_compiler)?;
    let java = folder.join(format!("java{EXE_SUFFIX}"));
    java.is_file().then_some(java)
}
