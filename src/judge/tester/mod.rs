//! Testing a program: finding the simplest board that breaks it.
//!
//! [`run`] picks boards (`choose`), runs the program on them (`pool`, `trial`), decides which of
//! them fail (`findings`), tries one file as long as a judge's (`full_run`), makes the simplest
//! failure simpler (`shrink`), and says what the failures have in common (`shared`).

mod choose;
mod example;
mod findings;
mod flip_boards;
mod full_run;
mod plan;
mod pool;
mod report;
mod sample;
mod shared;
mod shrink;
mod trial;
pub(crate) mod words;

pub(crate) use super::problems::Form;
pub(crate) use super::runner::{Build, Program};
pub(crate) use plan::{
    Boards, MOST_CELLS_FOR_ALL, Plan, USUAL_COUNT, USUAL_MEMORY_MIB, USUAL_SEED, USUAL_TIME_LIMIT,
};
pub(crate) use report::{
    BoardKind, Coverage, Error, Failure, LineEnds, Progress, Report, Row, Shared, Stage, Table,
    Verdict,
};
pub(crate) use sample::Sample;
pub(crate) use trial::Texts;

use std::ops::ControlFlow;
use std::time::Instant;

use super::runner::Prepared;
use crate::cancel::Cancel;
use crate::puzzles::Case;
use findings::Findings;
use pool::Pool;
use trial::LineEnd;

/// So many right runs of one board, and of several, are repeated with Windows line ends.
const CRLF_BOARDS: usize = 20;
const CRLF_FILES: usize = 4;

/// Compiles the program and tests it. `on_progress` is called on this thread, at each stage and
/// about ten times a second. On return, no process and no temporary file is left.
pub(crate) fn run(
    program: &Program,
    plan: &Plan,
    stop: &Cancel,
    mut on_progress: impl FnMut(&Progress),
) -> Result<Report, Error> {
    choose::check(plan)?;
    on_progress(&Progress::default());
    let prepared = Prepared::new(program, &plan.build, stop)?;
    let report = test(&prepared, plan, stop, &mut on_progress)?;
    // A file's own symbols need not be those that the program was written for.
    if report.simplest.is_some()
        && let Some(usual) = plan.with_usual_pieces()
    {
        let mut other = test(&prepared, &usual, stop, &mut on_progress)?;
        let passed = |report: &Report| report.table.tried() - report.table.failed();
        if passed(&other) > passed(&report) {
            other.has_replaced_symbols = true;
            return Ok(other);
        }
    }
    Ok(report)
}

fn test(
    program: &Prepared,
    plan: &Plan,
    stop: &Cancel,
    on_progress: &mut dyn FnMut(&Progress),
) -> Result<Report, Error> {
    let mut pool = Pool {
        program,
        plan,
        stop,
        progress: Progress::default(),
        on_progress,
        last_shown: Instant::now(),
    };

    pool.enter(Stage::Choosing);
    let choice = choose::choose(plan, stop)?;
    let files = choose::files(plan, &choice.samples);

    pool.progress.table = findings::empty_table(&choice.samples);
    pool.enter(Stage::Running);
    let mut findings = findings::gather(&mut pool, &files)?;
    let full_file = full_run::file(plan, &choice.samples);
    full_run::try_file(&mut pool, &mut findings, &full_file)?;

    findings.failed.sort_by_key(Sample::complexity);
    let mut failing: Vec<Case> = findings.failed.iter().map(|sample| sample.case).collect();
    let simplest = simplest_failure(&mut pool, &mut findings, &mut failing)?;
    let line_ends = try_line_ends(&mut pool, &findings.right_files)?;

    let coverage = if findings.has_given_up {
        Coverage::GaveUp {
            timeouts: findings.timeouts,
        }
    } else if choice.coverage == Coverage::All && !full_file.is_empty() {
        let longest = full_file.len();
        Coverage::AllInFiles { longest }
    } else {
        choice.coverage
    };
    let table = pool.progress.table;
    let mostly_fails = 2 * table.failed() > table.tried();
    let shared = shared::find(&findings);
    let of_kinds = findings.simplest_of_kind.into_iter();
    Ok(Report {
        table,
        simplest,
        simplest_of_kind: of_kinds.map(|(kind, (_, blame))| (kind, blame)).collect(),
        failing,
        shared,
        slowest: findings.slowest,
        peak_memory: findings.peak_memory,
        build_notices: program.notices().to_vec(),
        warnings: program.warnings().to_vec(),
        line_ends,
        coverage,
        remark: findings.remark,
        has_replaced_symbols: false,
        likely_problem: if mostly_fails {
            plan.similar_problem()
        } else {
            None
        },
    })
}

/// Shrinks the simplest failure, and puts its boards at the start of `failing`.
fn simplest_failure(
    pool: &mut Pool,
    findings: &mut Findings,
    failing: &mut Vec<Case>,
) -> Result<Option<Failure>, Error> {
    let Some(found) = findings.simplest.take() else {
        return Ok(None);
    };
    pool.enter(Stage::Shrinking);
    let before = found.failure.cases.clone();
    let tried = [findings.passed.as_slice(), &findings.failed].concat();
    let shrunk = shrink::shrink(pool, found, &tried)?;
    // What the failures share must hold for these runs too.
    findings.passed.extend(shrunk.passed);
    findings.failed.extend(shrunk.failed);

    let failure = *shrunk.simplest.failure;
    // A simpler board takes the place of the one that it was made from.
    if let [original] = before.as_slice()
        && let Some(place) = failing.iter().position(|case| case == original)
    {
        failing.remove(place);
    } else {
        failing.retain(|case| !failure.cases.contains(case));
    }
    failing.splice(..0, failure.cases.iter().copied());
    Ok(Some(failure))
}

fn try_line_ends(pool: &mut Pool, right_files: &[&[Sample]]) -> Result<LineEnds, Error> {
    let alone = right_files.iter().filter(|file| file.len() == 1);
    let several = right_files.iter().filter(|file| file.len() > 1);
    let mut files: Vec<&[Sample]> = Vec::new();
    files.extend(alone.take(CRLF_BOARDS));
    files.extend(several.take(CRLF_FILES));
    if files.is_empty() {
        return Ok(LineEnds::Untried);
    }
    pool.enter(Stage::LineEnds);
    let mut line_ends = LineEnds::Same;
    pool.run(&files, LineEnd::CrLf, |_, trial, _| {
        if trial.failure.is_none() {
            return ControlFlow::Continue(());
        }
        line_ends = LineEnds::Differ;
        ControlFlow::Break(())
    })?;
    Ok(line_ends)
}
