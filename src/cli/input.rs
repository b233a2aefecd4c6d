//! Reading the files that a command names. The name `-` means standard input.

use std::io::{self, IsTerminal};
use std::path::Path;

use super::streams::tell;
use super::variant::ReadingArguments;
use super::words::{self, Failure};
use crate::files;
use crate::judge::problems::{Input, Pieces, Problem};
use crate::language::say;
use crate::puzzles::{Case, Kind, Puzzles};
use crate::text::reader::{self, Options, Reading};
use crate::text::{decode, first_with_other_rules};

/// The cases of a file, and the problem that they are for.
pub(super) struct Task {
    pub problem: Problem,
    pub input: Input,
}

/// Reads a puzzle file or a judge's input, and passes the reader's notices on to the user.
pub(super) fn read_task(path: &Path, arguments: &ReadingArguments) -> Result<Task, Failure> {
    read_with_advice(path, arguments, |_| {})
}

/// As [`read_task`], but first names the options for a board that only other rules solve.
pub(super) fn read_task_to_solve(
    path: &Path,
    arguments: &ReadingArguments,
) -> Result<Task, Failure> {
    read_with_advice(path, arguments, |puzzles| {
        if let Some((index, Case::Numbers(square, rules), other)) = first_with_other_rules(puzzles)
        {
            let notice = words::other_rules(index, &square, rules, other);
            tell(say!("command-notice", name = name(path), notice = notice));
        }
    })
}

fn read_with_advice(
    path: &Path,
    arguments: &ReadingArguments,
    advise: impl FnOnce(&Puzzles),
) -> Result<Task, Failure> {
    let judges_problem = arguments.judges_problem()?;
    let bytes = read_bytes(path)?;
    if let Some(problem) = judges_problem {
        let input = read_judges_input(path, &bytes, problem)?;
        return Ok(Task { problem, input });
    }
    let reading = read_puzzles(path, &bytes, &arguments.options())?;
    advise(&reading.puzzles);
    tell_notices(path, &reading);
    Ok(Task {
        problem: Problem::of_puzzle(reading.puzzles.kind()),
        input: Input::new(reading.puzzles.cases().collect()),
    })
}

/// The cases to test a program with. For the Flip Game, the problem gets the file's own symbols.
pub(super) fn read_task_to_test(
    path: &Path,
    mut problem: Problem,
    options: &Options,
) -> Result<Task, Failure> {
    let bytes = read_bytes(path)?;
    if problem.has_judge() {
        let input = match read_judges_input(path, &bytes, problem) {
            Ok(input) => input,
            Err(failure) => saved_boards(&bytes, &problem).ok_or(failure)?,
        };
        return Ok(Task { problem, input });
    }
    let reading = read_puzzles(path, &bytes, options)?;
    tell_notices(path, &reading);
    let cases: Vec<Case> = reading.puzzles.cases().collect();
    if problem.puzzle() == Kind::Flip
        && let Some(pieces) = Pieces::of_text(&decode(&bytes).text, &cases)
    {
        problem.input.pieces = pieces;
    }
    let input = Input::new(cases);
    Ok(Task { problem, input })
}

/// The problem's boards in the clean form, which `--save` writes.
fn saved_boards(bytes: &[u8], problem: &Problem) -> Option<Input> {
    let reading = reader::read(bytes, &Options::default()).ok()?;
    let cases: Vec<Case> = reading.puzzles.cases().collect();
    if !reading.notices.is_empty() || !cases.iter().all(|case| problem.allows(case)) {
        return None;
    }
    Some(Input::new(cases))
}

fn read_judges_input(path: &Path, bytes: &[u8], problem: Problem) -> Result<Input, Failure> {
    problem.read(bytes).map_err(|misread| Failure::Misread {
        name: name(path),
        problem: Box::new(problem),
        misread,
    })
}

fn read_puzzles(path: &Path, bytes: &[u8], options: &Options) -> Result<Reading, Failure> {
    reader::read(bytes, options).map_err(|refusal| Failure::Refused {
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
