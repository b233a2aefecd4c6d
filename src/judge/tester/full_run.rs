//! One run on as many boards as a judge sends at once. It shows a label that breaks at case 10, and
//! a program that is quick enough for a few boards only.

use std::ops::ControlFlow;

use super::findings::Findings;
use super::plan::{Boards, Plan};
use super::pool::Pool;
use super::report::Error;
use super::sample::Sample;
use super::trial::LineEnd;

const MOST_BOARDS: usize = 100;

/// Boards from all over the choice. There are none if a run reads one board, or gets given ones.
pub(super) fn file(plan: &Plan, samples: &[Sample]) -> Vec<Sample> {
    let length = MOST_BOARDS
        .min(plan.input_form().capacity())
        .min(samples.len());
    if length == 1 || matches!(plan.boards, Boards::Given(_)) {
        return Vec::new();
    }
    let places = (0..length).map(|index| index * samples.len() / length);
    places.map(|place| samples[place]).collect()
}

/// Runs the file, unless a shorter one has failed already.
pub(super) fn try_file(
    pool: &mut Pool,
    findings: &mut Findings,
    file: &[Sample],
) -> Result<(), Error> {
    if file.is_empty() || findings.simplest.is_some() {
        return Ok(());
    }
    let mut failure = None;
    pool.run(&[file], LineEnd::Lf, |_, trial, _| {
        findings.note(&trial);
        failure = trial.failure;
        ControlFlow::Continue(())
    })?;
    let Some(failure) = failure else {
        return Ok(());
    };

    let blamed = findings.add_failure_together(file, failure);
    // The file's length may be to blame, rather than something left over from an earlier case.
    findings.fails_as_a_whole = true;
    // Each of these boards has been counted as right, in a shorter file.
    for sample in blamed.into_iter().map(|index| &file[index]) {
        findings.passed.retain(|passed| passed.case != sample.case);
        findings.failed.push(*sample);
        for row in &mut pool.progress.table.rows {
            row.failed += usize::from(row.kind == sample.kind);
        }
    }
    Ok(())
}
