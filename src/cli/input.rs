//! Reading the files that a command names. The name `-` means standard input.

use std::io::{self, IsTerminal};
use std::path::Path;

use super::streams::tell;
use super::words::{self, Failure};
use crate::files;
use crate::language::say;
use crate::puzzles::{Case, Puzzles};
use crate::text::first_with_other_rules;
use crate::text::reader::{self, Options, Reading};

/// Reads a puzzle file, and passes the reader's notices on to the user.
pub(super) fn read_puzzles(path: &Path, options: &Options) -> Result<Puzzles, Failure> {
    let reading = read(path, options)?;
    tell_notices(path, &reading);
    Ok(reading.puzzles)
}

/// As [`read_puzzles`], but first names the options for a board that only other rules solve.
pub(super) fn read_puzzles_to_solve(path: &Path, options: &Options) -> Result<Puzzles, Failure> {
    let reading = read(path, options)?;
    if let Some((index, Case::Numbers(square, rules), other)) =
        first_with_other_rules(&reading.puzzles)
    {
        let notice = words::other_rules(index, &square, rules, other);
        tell(say!("command-notice", name = name(path), notice = notice));
    }
    tell_notices(path, &reading);
    Ok(reading.puzzles)
}

fn read(path: &Path, options: &Options) -> Result<Reading, Failure> {
    let bytes = read_bytes(path)?;
    reader::read(&bytes, options).map_err(|refusal| Failure::Refused {
        name: name(path),
        refusal,
    })
}

fn tell_notices(path: &Path, reading: &Reading) {
    for notice in &reading.notices {
        let notice = reader::words::notice(notice);
        tell(say!("command-notice", name = name(path), notice = notice));
    }
}

/// Tells someone who has to type the puzzle that the program is waiting for it.
pub(super) fn prompt_if_typed(path: &Path) {
    if is_stdin(path) && io::stdin().is_terminal() {
        tell(say!("command-typing-prompt"));
    }
}

pub(super) fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// The input's name in messages.
pub(super) fn name(path: &Path) -> String {
    if is_stdin(path) {
        say!("command-standard-input")
    } else {
        files::shown(path)
    }
}

pub(super) fn read_bytes(path: &Path) -> Result<Vec<u8>, Failure> {
    let result = if is_stdin(path) {
        files::read_stream(io::stdin().lock())
    } else {
        files::read(path)
    };
    result.map_err(|failure| Failure::Unreadable {
        name: name(path),
        failure,
    })
}
