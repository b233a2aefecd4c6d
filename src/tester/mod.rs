//! Testing a program: finding the simplest board that breaks it.

mod plan;
mod report;

pub(crate) use crate::runner::Program;
pub(crate) use plan::{Boards, Form, MOST_CELLS_FOR_ALL, Plan, USUAL_COUNT, USUAL_SEED};
pub(crate) use report::{
    BoardKind, Coverage, Error, Failure, LineEnds, Progress, Report, Row, Shared, Stage, Table,
    Verdict,
};

use crate::cancel::Cancel;

/// Compiles the program and tests it. `on_progress` is called on this thread, at each stage and
/// about ten times a second. On return, no process and no temporary file is left.
pub(crate) fn run(
    _program: &Program,
    _plan: &Plan,
    _stop: &Cancel,
    _on_progress: impl FnMut(&Progress),
) -> Result<Report, Error> {
    Err(Error::NoBoards)
}
