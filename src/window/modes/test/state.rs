//! Starting a test, following it and stopping it.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::failure::ShownFailure;
use super::options::Amount;
use crate::cancel::Cancel;
use crate::judge;
use crate::judge::Remark;
use crate::judge::tester;
use crate::judge::tester::{Form, Plan, Program, Progress, Report};
use crate::puzzles::Case;
use crate::window::document::Content;
use crate::window::document::cleared;
use crate::window::playback::Playback;
use crate::window::work::{Reporter, Worker, WorkerFailure};

/// How long stopping waits for the program to be ended and its files removed. That takes some
/// milliseconds, so this matters only if the system hangs.
const PATIENCE: Duration = Duration::from_secs(3);

#[derive(Debug)]
pub(crate) enum TestState {
    NotRun,
    Running(Progress),
    /// With how far it had come.
    Stopped(Progress),
    /// The program could not be compiled or started.
    NotTested(tester::Error),
    Finished(Box<Findings>),
}

#[derive(Debug)]
pub(crate) struct Findings {
    pub report: Report,
    failure: Option<ShownFailure>,
    /// A case with the size and rules that were tested.
    like: Case,
    pub judging: judge::Options,
}

impl Findings {
    /// Whether the test was of this case's size and rules.
    pub fn is_about(&self, case: Case) -> bool {
        cleared(self.like) == cleared(case)
    }

    /// Whether the table has no failure of the simplest failure's kind. Shrinking tries boards
    /// that the table does not count.
    pub fn is_simplest_outside_table(&self) -> bool {
        let Some(failure) = &self.failure else {
            return false;
        };
        let rows = &self.report.table.rows;
        !rows
            .iter()
            .any(|row| row.failed > 0 && failure.is_of_kind(row.kind))
    }
}

type Outcome = Result<Findings, tester::Error>;

#[derive(Debug)]
pub(crate) struct ProgramTest {
    program: Option<PathBuf>,
    pub(crate) amount: Amount,
    pub time_limit: Duration,
    pub form: Form,
    /// The tab's Check my output follows these too.
    pub judging: judge::Options,
    state: TestState,
    worker: Option<Worker<Outcome, Progress>>,
    /// Kept until [`Self::poll`] returns it.
    worker_failure: Option<WorkerFailure>,
}

impl ProgramTest {
    pub(crate) fn new(like: Case) -> Self {
        let usual = Plan::new(like);
        Self {
            program: None,
            amount: Amount::USUAL,
            time_limit: usual.time_limit,
            form: usual.form,
            judging: usual.judging,
            state: TestState::NotRun,
            worker: None,
            worker_failure: None,
        }
    }

    pub fn program(&self) -> Option<&Path> {
        self.program.as_deref()
    }

    /// The chosen amount, or the usual one while the size has too many boards to try them all.
    pub fn amount(&self, like: Case) -> Amount {
        if Amount::offered(like).contains(&self.amount) {
            self.amount
        } else {
            Amount::USUAL
        }
    }

    pub fn state(&self) -> &TestState {
        &self.state
    }

    pub fn is_running(&self) -> bool {
        self.worker.is_some()
    }

    pub fn report(&self) -> Option<&Report> {
        match &self.state {
            TestState::Finished(findings) => Some(&findings.report),
            _ => None,
        }
    }

    pub fn shown_failure(&self) -> Option<&ShownFailure> {
        match &self.state {
            TestState::Finished(findings) => findings.failure.as_ref(),
            _ => None,
        }
    }

    /// The word for an impossible board that would make the simplest failure right, unless the
    /// judge has it already.
    pub fn suggested_word(&self) -> Option<&str> {
        let failure = self.report()?.simplest.as_ref()?;
        for remark in &failure.judgement.as_ref()?.remarks {
            if let Remark::OtherImpossibleWord { word } = remark
                && word != self.judging.impossible_word()
            {
                return Some(word);
            }
        }
        None
    }

    pub(crate) fn set_impossible_word(&mut self, word: &str) {
        // The usual word is kept as `None`, so that going back to it counts as no change.
        if word == judge::Options::default().impossible_word() {
            self.judging.impossible = None;
        } else {
            self.judging.impossible = Some(word.to_owned());
        }
    }

    pub(crate) fn take_suggested_word(&mut self) {
        if let Some(word) = self.suggested_word() {
            self.judging.impossible = Some(word.to_owned());
        }
    }

    /// Does nothing if there is no playback.
    pub(crate) fn change_playback(&mut self, change: impl FnOnce(&mut Playback)) {
        if let TestState::Finished(findings) = &mut self.state
            && let Some(failure) = &mut findings.failure
            && let Some((_, playback)) = &mut failure.presses
        {
            change(playback);
        }
    }

    /// Only notes the path. The file is not even read until the user asks for a run.
    pub(crate) fn choose(&mut self, path: PathBuf) {
        self.stop();
        self.program = Some(path);
        if !self.is_running() {
            self.state = TestState::NotRun;
        }
    }

    /// Tests with the size and rules of the document.
    pub(crate) fn run(&mut self, content: &Content) {
        self.stop();
        // A test that has not ended yet must stay in view, and be awaited at closing.
        if self.is_running() {
            return;
        }
        let Some(path) = &self.program else {
            return;
        };
        let program = Program::File(path.clone());
        let plan = Plan {
            boards: self.amount(content.case()).boards(content),
            form: self.form,
            time_limit: self.time_limit,
            judging: self.judging.clone(),
            ..Plan::new(content.case())
        };
        self.state = TestState::Running(Progress::default());
        self.worker = Some(Worker::start(move |cancel, reporter| {
            Ok(find(&program, &plan, cancel, reporter))
        }));
    }

    /// Returns once the program has been ended and its temporary files are gone.
    pub(crate) fn stop(&mut self) {
        if let Some(worker) = &self.worker {
            worker.ask_to_stop();
            self.collect(PATIENCE);
        }
    }

    /// Takes in progress and the result. A failure is returned once.
    pub(crate) fn poll(&mut self) -> Result<(), WorkerFailure> {
        self.collect(Duration::ZERO);
        match self.worker_failure.take() {
            Some(failure) => Err(failure),
            None => Ok(()),
        }
    }

    fn collect(&mut self, patience: Duration) {
        let (Some(worker), TestState::Running(progress)) = (&self.worker, &mut self.state) else {
            return;
        };
        let result = worker.result_within(patience);
        if let Some(latest) = worker.progress().last() {
            *progress = latest;
        }
        let Some(result) = result else {
            return;
        };
        self.state = match result {
            Ok(Ok(findings)) => TestState::Finished(Box::new(findings)),
            Ok(Err(tester::Error::Stopped)) => TestState::Stopped(progress.clone()),
            Ok(Err(error)) => TestState::NotTested(error),
            Err(failure) => {
                self.worker_failure = Some(failure);
                TestState::Stopped(progress.clone())
            }
        };
        self.worker = None;
    }
}

impl Drop for ProgramTest {
    fn drop(&mut self) {
        self.stop();
    }
}

fn find(program: &Program, plan: &Plan, cancel: &Cancel, reporter: &Reporter<Progress>) -> Outcome {
    let report = tester::run(program, plan, cancel, |progress| {
        reporter.report_or_cancel(progress.clone(), cancel);
    })?;
    let failure = match &report.simplest {
        Some(simplest) => Some(ShownFailure::of(simplest, cancel)?),
        None => None,
    };
    Ok(Findings {
        report,
        failure,
        like: plan.like,
        judging: plan.judging.clone(),
    })
}
