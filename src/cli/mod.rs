//! The command line.

mod arguments;
mod check;
mod generate;
mod json;
mod progress;
mod solve;

use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::process::ExitCode;

use unicode_width::UnicodeWidthStr;

pub(crate) use arguments::{Arguments, Command};

use crate::files;
use crate::text::{self, Excerpt, Options, Puzzles, ReadError};

const WRONG_ANSWER: u8 = 1;
const BAD_INPUT: u8 = 2;

#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("{name}: {error}{}", error.excerpt().map(marked_line).unwrap_or_default())]
    Refused { name: String, error: ReadError },
    #[error("{0}")]
    Usage(String),
    #[error("cannot write the output: {}", files::reason(.0))]
    Output(#[from] io::Error),
}

pub(crate) fn run(command: &Command) -> ExitCode {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let mut status = ExitCode::SUCCESS;
    let result = match command {
        Command::Solve(solve) => solve::run(solve, &mut out),
        Command::Generate(generate) => generate::run(generate, &mut out),
        Command::Check(check) => check::judge(check).and_then(|report| {
            if !report.is_right {
                status = WRONG_ANSWER.into();
            }
            Ok(out.write_all(report.text.as_bytes())?)
        }),
    };
    match result.and_then(|()| Ok(out.flush()?)) {
        Ok(()) => status,
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => status,
        Err(failure) => fail(failure),
    }
}

/// Says why the program cannot go on, and gives the exit status for that.
pub(crate) fn fail(reason: impl std::fmt::Display) -> ExitCode {
    tell(reason);
    BAD_INPUT.into()
}

/// Writes to standard error. If that is closed too, there is nobody left to tell.
fn tell(message: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "quadrille: {message}");
}

/// Reads a file, or standard input for `-`, and parses it.
fn read<T>(path: &Path, parse: impl FnOnce(&[u8]) -> Result<T, ReadError>) -> Result<T, Failure> {
    let bytes = if is_stdin(path) {
        files::read_stream(io::stdin().lock())
    } else {
        files::read(path)
    };
    bytes
        .and_then(|bytes| parse(&bytes))
        .map_err(|error| Failure::Refused {
            name: name(path),
            error,
        })
}

fn read_puzzles(path: &Path, options: &Options) -> Result<Puzzles, Failure> {
    let reading = read(path, |bytes| text::read(bytes, options))?;
    reading
        .notices
        .iter()
        .for_each(|notice| tell(format_args!("{}: notice: {notice}", name(path))));
    Ok(reading.puzzles)
}

fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

fn name(path: &Path) -> String {
    if is_stdin(path) {
        "standard input".into()
    } else {
        files::shown(path)
    }
}

fn marked_line(
    Excerpt {
        line,
        before,
        marked,
        after,
        ..
    }: &Excerpt,
) -> String {
    let (margin, indent) = (
        " ".repeat(line.to_string().len()),
        " ".repeat(before.width()),
    );
    format!(
        "\n  {line} | {before}{marked}{after}\n  {margin} | {indent}{}",
        "^".repeat(marked.width().max(1))
    )
}
