//! Trying the chosen boards, and deciding which of them fail.

use std::collections::{BTreeMap, HashSet};
use std::ops::ControlFlow;
use std::time::Duration;

use super::pool::Pool;
use super::report::{Blame, BoardKind, Error, Failure, Row, Table};
use super::sample::{Complexity, Sample, complexity};
use super::trial::{LineEnd, Trial};
use crate::judge::Remark;

/// After so many timeouts, more runs would cost much time and tell little.
const MOST_TIMEOUTS: usize = 5;

/// A failure with the boards that it was run on.
pub(super) struct Found {
    pub file: Vec<Sample>,
    pub failure: Box<Failure>,
}

#[derive(Default)]
pub(super) struct Findings<'a> {
    pub passed: Vec<Sample>,
    pub failed: Vec<Sample>,
    pub right_files: Vec<&'a [Sample]>,
    pub simplest: Option<Found>,
    pub simplest_of_kind: BTreeMap<BoardKind, (Complexity, Blame)>,
    pub fails_alone: bool,
    /// Whether a file of boards that are right alone failed, other than by a wrong later answer.
    pub fails_as_a_whole: bool,
    /// Whether a board that is right alone was wrong in a file.
    pub depends_on_others: bool,
    pub has_printed: bool,
    /// Hashes of the different outputs, and of the different right answers.
    outputs: HashSet<u64>,
    right_answers: HashSet<u64>,
    pub slowest: Duration,
    pub peak_memory: Option<u64>,
    pub remark: Option<Remark>,
    pub timeouts: usize,
    pub has_given_up: bool,
}

pub(super) fn empty_table(samples: &[Sample]) -> Table {
    let mut totals = BTreeMap::new();
    for sample in samples {
        *totals.entry(sample.kind).or_insert(0) += 1;
    }
    let mut rows = Vec::new();
    for (kind, total) in totals {
        rows.push(Row {
            kind,
            total,
            tried: 0,
            failed: 0,
        });
    }
    Table { rows }
}

/// Runs every file. A crash or a timeout does not say which board caused it, so the boards of a
/// failed file are then run alone.
pub(super) fn gather<'a>(pool: &mut Pool, files: &[&'a [Sample]]) -> Result<Findings<'a>, Error> {
    let mut findings = Findings::default();
    let mut suspects = Vec::new();
    pool.run(files, LineEnd::Lf, |index, trial, table| {
        let file = files[index];
        findings.note(&trial);
        match trial.failure {
            Some(failure) if file.len() > 1 => suspects.push((file, failure)),
            Some(failure) => findings.add_failure_alone(file[0], failure, table),
            None => {
                findings.right_files.push(file);
                for &sample in file {
                    findings.count(sample, false, table);
                }
            }
        }
        go_on_below(MOST_TIMEOUTS, findings.timeouts)
    })?;

    for (file, failure) in suspects {
        // The boards of the first suspects are needed even if the limit was reached above.
        if findings.timeouts >= 2 * MOST_TIMEOUTS {
            break;
        }
        examine(pool, &mut findings, file, failure)?;
    }
    let table = &pool.progress.table;
    findings.has_given_up = table.tried() < table.total();
    Ok(findings)
}

/// Runs each board of a failed file alone. Those that are right alone are judged by a run of
/// a file that holds only them.
fn examine(
    pool: &mut Pool,
    findings: &mut Findings,
    file: &[Sample],
    failure: Box<Failure>,
) -> Result<(), Error> {
    let alone: Vec<&[Sample]> = file.chunks(1).collect();
    let mut right_alone = Vec::new();
    pool.run(&alone, LineEnd::Lf, |index, trial, table| {
        findings.note(&trial);
        match trial.failure {
            Some(own) => findings.add_failure_alone(file[index], own, table),
            None => right_alone.push(file[index]),
        }
        go_on_below(2 * MOST_TIMEOUTS, findings.timeouts)
    })?;

    for index in failure.wrong_cases() {
        let wrong_case = file[index].case;
        if right_alone.iter().any(|right| right.case == wrong_case) {
            findings.depends_on_others = true;
        }
    }
    let mut failure_together = None;
    if right_alone.len() == file.len() {
        failure_together = Some(failure);
    } else if right_alone.len() > 1 {
        pool.run(&[right_alone.as_slice()], LineEnd::Lf, |_, trial, _| {
            findings.note(&trial);
            failure_together = trial.failure;
            ControlFlow::Continue(())
        })?;
    }
    // The places in `right_alone` of the boards that count as failed.
    let mut blamed = Vec::new();
    if let Some(failure) = failure_together {
        blamed = findings.add_failure_together(&right_alone, failure);
    }
    for (index, sample) in right_alone.into_iter().enumerate() {
        let has_failed = blamed.binary_search(&index).is_ok();
        findings.count(sample, has_failed, &mut pool.progress.table);
    }
    Ok(())
}

fn go_on_below(limit: usize, timeouts: usize) -> ControlFlow<()> {
    if timeouts < limit {
        ControlFlow::Continue(())
    } else {
        ControlFlow::Break(())
    }
}

impl Findings<'_> {
    /// Two right answers could get the same output from an ordinary mistake.
    pub fn always_prints_the_same(&self) -> bool {
        self.has_printed && self.outputs.len() == 1 && self.right_answers.len() > 2
    }

    pub fn note(&mut self, trial: &Trial) {
        self.outputs.insert(trial.output_hash);
        self.right_answers.insert(trial.expected_hash);
        self.peak_memory = self.peak_memory.max(trial.peak_memory);
        self.slowest = self.slowest.max(trial.time);
        self.has_printed |= trial.has_printed;
        if trial.has_timed_out() {
            self.timeouts += 1;
        }
        if self.remark.is_none() {
            self.remark = trial.remark.clone();
        }
    }

    fn add_failure_alone(&mut self, sample: Sample, failure: Box<Failure>, table: &mut Table) {
        self.fails_alone = true;
        self.count(sample, true, table);
        self.offer(&[sample], failure);
    }

    /// For a failed file whose boards are right in other runs. Gives the places of those to blame.
    pub fn add_failure_together(&mut self, file: &[Sample], failure: Box<Failure>) -> Vec<usize> {
        let wrong = failure.wrong_cases();
        self.depends_on_others = true;
        // No earlier case can have spoiled the first one, and a crash names no case at all.
        if wrong.is_empty() || wrong[0] == 0 {
            self.fails_as_a_whole = true;
        }
        let blamed = failure.blamed();
        self.offer(file, failure);
        blamed
    }

    fn count(&mut self, sample: Sample, has_failed: bool, table: &mut Table) {
        if has_failed {
            self.failed.push(sample);
        } else {
            self.passed.push(sample);
        }
        for row in &mut table.rows {
            if row.kind == sample.kind {
                row.tried += 1;
                row.failed += usize::from(has_failed);
            }
        }
    }

    /// Keeps the failure if it is the simplest so far: of all, or for a kind of board.
    fn offer(&mut self, file: &[Sample], failure: Box<Failure>) {
        for index in failure.blamed() {
            let kind = file[index].kind;
            let known = self.simplest_of_kind.get(&kind);
            if known.is_none_or(|(known, _)| complexity(file) < *known) {
                let run = Failure::clone(&failure);
                let entry = (complexity(file), Blame { run, index });
                self.simplest_of_kind.insert(kind, entry);
            }
        }
        if let Some(simplest) = &self.simplest
            && complexity(&simplest.file) <= complexity(file)
        {
            return;
        }
        self.simplest = Some(Found {
            file: file.to_vec(),
            failure,
        });
    }
}
