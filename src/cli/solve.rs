//! `quadrille solve`.

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use super::arguments::SolveArguments;
use super::streams::{self, Stdout, progress_bar};
use super::words::{Activity, Failure};
use super::{input, json};
use crate::puzzles::Puzzles;

pub(super) fn run(arguments: &SolveArguments) -> Result<ExitCode, Failure> {
    input::prompt_if_typed(&arguments.file);
    let puzzles = input::read_puzzles_to_solve(&arguments.file, &arguments.reading.options())?;
    streams::print(|out| write_answers(out, &puzzles, arguments))?;
    Ok(ExitCode::SUCCESS)
}

fn write_answers(
    out: &mut Stdout,
    puzzles: &Puzzles,
    arguments: &SolveArguments,
) -> io::Result<()> {
    let is_on_screen = io::stdout().is_terminal();
    let progress = progress_bar(Activity::Solving, puzzles.count());
    for (index, case) in puzzles.cases().enumerate() {
        if arguments.json {
            json::write(out, index, &case)?;
        } else {
            let answer = case.answer();
            write!(out, "{}", answer.printed(puzzles.kind(), index))?;
        }
        // Someone who is watching sees each answer as soon as it is known.
        if is_on_screen {
            progress.suspend(|| out.flush())?;
        }
        progress.inc(1);
    }
    Ok(())
}
