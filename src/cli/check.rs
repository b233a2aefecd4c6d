//! `quadrille check`.

use super::arguments::Check;
use super::progress::Progress;
use super::{Failure, is_stdin, name, read, read_puzzles, tell};
use crate::cancel::Cancel;
use crate::judge::{self, Output};
use crate::words::{counted, grouped};

pub(super) struct Report {
    pub text: String,
    pub is_right: bool,
}

/// Judges every case before anything is printed, so that a closed pipe cannot hide a wrong answer
/// from the exit status.
pub(super) fn judge(check: &Check) -> Result<Report, Failure> {
    if is_stdin(&check.input) && is_stdin(&check.output) {
        return Err(Failure::Usage(
            "only one of INPUT and OUTPUT can be standard input".into(),
        ));
    }
    let puzzles = read_puzzles(&check.input, &check.reading.options())?;
    let output = read(&check.output, |bytes| Output::read(bytes, puzzles.cases()))?;

    let progress = Progress::start("Checking", puzzles.count());
    let (mut lines, mut first_misprint) = (Vec::new(), None);
    for (index, (case, given)) in puzzles.cases().zip(&output.answers).enumerate() {
        let right = case.answer(&Cancel::NEVER);
        let misprint = || judge::misprint(&right.printed(puzzles.kind(), index).to_string(), given);
        let mut fault = judge::fault(&case, &right, &given.claim);
        if fault.is_none() && check.strict {
            fault = misprint();
        } else if fault.is_none() {
            first_misprint = first_misprint.or_else(misprint);
        }
        lines.extend(fault.map(|fault| format!("Case {}: {fault}", index + 1)));
        progress.advance();
    }
    drop(progress);
    if let Some(doubt) = &output.doubt {
        tell(format_args!("{}: notice: {doubt}", name(&check.output)));
    }
    if let Some(misprint) = first_misprint {
        tell(format_args!(
            "{}: notice: {misprint}. With --strict, that is wrong.",
            name(&check.output)
        ));
    }

    let (wrong, cases) = (lines.len(), counted(puzzles.count(), "case"));
    let is_right = wrong == 0 && output.leftover.is_none();
    lines.extend(output.leftover);
    lines.push(match wrong {
        0 if is_right => format!("Right: {} of {cases}.", grouped(puzzles.count())),
        0 => "Wrong: the answers are right, but there is more output.".into(),
        _ => format!("Wrong: {} of {cases}.", grouped(wrong)),
    });
    Ok(Report {
        text: lines.join("\n") + "\n",
        is_right,
    })
}
