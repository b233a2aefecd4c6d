//! `quadrille solve`.

use std::io::{self, IsTerminal, Write};

use super::arguments::Solve;
use super::progress::Progress;
use super::{Failure, is_stdin, json, read_puzzles, tell};
use crate::cancel::Cancel;

pub(super) fn run(solve: &Solve, out: &mut impl Write) -> Result<(), Failure> {
    if is_stdin(&solve.file) && io::stdin().is_terminal() {
        tell(
            "type or paste the boards, then end the input (Ctrl+D, or Ctrl+Z and Enter on Windows)",
        );
    }
    let puzzles = read_puzzles(&solve.file, &solve.reading.options())?;
    let on_screen = io::stdout().is_terminal();
    let progress = Progress::start("Solving", puzzles.count());
    for (index, case) in puzzles.cases().enumerate() {
        if solve.json {
            json::write(out, index, &case)?;
        } else {
            write!(
                out,
                "{}",
                case.answer(&Cancel::NEVER).printed(puzzles.kind(), index)
            )?;
        }
        if on_screen {
            progress.make_way(|| out.flush())?;
        }
        progress.advance();
    }
    Ok(())
}
