//! The result of a test, with its failures made ready to show.

use crate::cancel::{Cancel, Cancelled};
use crate::flip;
use crate::grid::{Cell, Size};
use crate::judge::problems::Reply;
use crate::judge::tester::{self, BoardKind, Failure, Plan, Program, Progress, Report, Sample};
use crate::picture::Look;
use crate::puzzles::{Answer, Case};
use crate::window::document::cleared;
use crate::window::playback::Route;
use crate::window::work::Reporter;

/// A longer list than the largest board has cells is a runaway loop, and not worth playing.
const MOST_OWN_PRESSES: usize = Size::MAX_SIDE * Size::MAX_SIDE;

#[derive(Debug)]
pub(crate) struct Findings {
    pub plan: Plan,
    pub report: Report,
    /// The simplest failure, and then the simplest of each other kind of board.
    failures: Vec<ShownFailure>,
    shown: usize,
}

/// A board that the program got wrong. It is shown without being part of any document.
#[derive(Debug)]
pub(crate) struct ShownFailure {
    pub run: Failure,
    /// The board's place in the run's input, counted from 0.
    pub index: usize,
    is_from_a_judge: bool,
    pub case: Case,
    pub answer: Answer,
    pub kind: BoardKind,
    /// Only a Flip board with a solution has these.
    right_presses: Option<Route>,
    /// Only a program that prints its presses has these.
    own_presses: Option<Route>,
    pub watched: Presses,
}

/// The program's own presses, or the right ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Presses {
    Own,
    Right,
}

impl Findings {
    /// Runs the test, which may take long.
    pub fn find(
        program: &Program,
        plan: Plan,
        cancel: &Cancel,
        reporter: &Reporter<Progress>,
    ) -> Result<Self, tester::Error> {
        let report = tester::run(program, &plan, cancel, |progress| {
            reporter.report_or_cancel(progress.clone(), cancel);
        })?;
        let mut failures = Vec::new();
        if let Some(run) = &report.simplest {
            let simplest = ShownFailure::new(run, run.blamed()[0], &plan, cancel)?;
            for (&kind, blame) in &report.simplest_of_kind {
                if kind != simplest.kind {
                    failures.push(ShownFailure::new(&blame.run, blame.index, &plan, cancel)?);
                }
            }
            failures.insert(0, simplest);
        }
        Ok(Self {
            plan,
            report,
            failures,
            shown: 0,
        })
    }

    /// `None` if the program is right.
    pub fn shown(&self) -> Option<&ShownFailure> {
        self.failures.get(self.shown)
    }

    pub fn shown_mut(&mut self) -> Option<&mut ShownFailure> {
        self.failures.get_mut(self.shown)
    }

    pub fn shows_simplest(&self) -> bool {
        self.shown == 0
    }

    pub fn show_simplest(&mut self) {
        self.shown = 0;
    }

    pub fn show_kind(&mut self, kind: BoardKind) {
        let place = self.failures.iter().position(|other| other.kind == kind);
        self.shown = place.unwrap_or(self.shown);
    }

    /// Whether the test was of the tab's size and rules, and this case has others.
    pub fn has_other_rules_than(&self, case: Case) -> bool {
        !self.plan.problem.has_judge() && cleared(self.plan.like) != cleared(case)
    }

    /// Shrinking tries boards that the table does not count.
    pub fn is_in_table(&self, kind: BoardKind) -> bool {
        let mut rows = self.report.table.rows.iter();
        rows.any(|row| row.failed > 0 && row.kind == kind)
    }
}

impl ShownFailure {
    /// A judge's board is not the tab's. As discs, it matches the words of the verdict.
    pub fn look(&self, tabs_look: Look) -> Look {
        if self.is_from_a_judge {
            Look::Discs
        } else {
            tabs_look
        }
    }

    fn new(run: &Failure, index: usize, plan: &Plan, cancel: &Cancel) -> Result<Self, Cancelled> {
        let sample = Sample::new(run.cases[index], cancel)?;
        let mut failure = Self {
            is_from_a_judge: plan.problem.has_judge(),
            run: run.clone(),
            index,
            case: sample.case,
            answer: sample.answer,
            kind: sample.kind,
            right_presses: None,
            own_presses: None,
            watched: Presses::Right,
        };
        let Case::Flip(board, goal) = sample.case else {
            return Ok(failure);
        };
        // Where the right answer lists presses, the board plays those and no others as short.
        let right = match plan.problem.output.reply(&sample.case, sample.answer) {
            Reply::Presses(presses) => Some(presses),
            Reply::Answer(_) => flip::solve(&board, goal).map(|solution| solution.presses),
        };
        failure.right_presses = right.map(|presses| Route::new(board, presses));
        if let Some(presses) = own_presses(run, index) {
            failure.own_presses = Some(Route::new(board, presses.to_vec()));
            failure.watched = Presses::Own;
        }
        Ok(failure)
    }

    pub fn route(&self, presses: Presses) -> Option<&Route> {
        match presses {
            Presses::Own => self.own_presses.as_ref(),
            Presses::Right => self.right_presses.as_ref(),
        }
    }

    pub fn watched_route_mut(&mut self) -> Option<&mut Route> {
        match self.watched {
            Presses::Own => self.own_presses.as_mut(),
            Presses::Right => self.right_presses.as_mut(),
        }
    }
}

fn own_presses(run: &Failure, index: usize) -> Option<&[Cell]> {
    let presses = run.judgement.as_ref()?.cases[index].wrong_presses()?;
    (presses.len() <= MOST_OWN_PRESSES).then_some(presses)
}
