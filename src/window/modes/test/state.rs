//! Starting a test, following it and stopping it.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::{Amount, TestCommand};
use crate::cancel::{Cancel, Cancelled};
use crate::flip;
use crate::grid::Cell;
use crate::judge::tester::{
    self, BoardKind, Failure, Form, Plan, Program, Progress, Report, Sample,
};
use crate::judge::{self, Remark};
use crate::puzzles::{Answer, Case, Puzzles};
use crate::window::document::{Cases, Content, Name, cleared};
use crate::window::messages::Status;
use crate::window::modes::{Context, Effect, Errand, Mode, ModeState};
use crate::window::playback::{Playback, Route};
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
            .any(|row| row.failed > 0 && failure.kind == row.kind)
    }
}

type Outcome = Result<Findings, tester::Error>;

#[derive(Debug)]
pub(crate) struct ProgramTest {
    program: Option<PathBuf>,
    amount: Amount,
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

    pub fn allows(&self, command: TestCommand) -> bool {
        match command {
            TestCommand::Choose => true,
            TestCommand::Amount(_)
            | TestCommand::TimeLimit(_)
            | TestCommand::Form(_)
            | TestCommand::ImpossibleWord(_)
            | TestCommand::AnySolution(_)
            | TestCommand::Strict(_) => !self.is_running(),
            TestCommand::TakeSuggestedWord => self.suggested_word().is_some(),
            TestCommand::Run => self.program.is_some(),
            TestCommand::Stop => self.is_running(),
            TestCommand::CopyInput | TestCommand::OpenFailing => self.shown_failure().is_some(),
        }
    }

    pub fn apply(&mut self, command: TestCommand, context: Context) -> Option<Effect> {
        match command {
            TestCommand::Amount(amount) => self.amount = amount,
            TestCommand::TimeLimit(limit) => self.time_limit = limit,
            TestCommand::Form(form) => self.form = form,
            // The usual word is kept as `None`, so that going back to it counts as no change.
            TestCommand::ImpossibleWord(word)
                if word == judge::Options::default().impossible_word() =>
            {
                self.judging.impossible = None;
            }
            TestCommand::ImpossibleWord(word) => self.judging.impossible = Some(word.to_owned()),
            TestCommand::TakeSuggestedWord => {
                self.judging.impossible = Some(self.suggested_word()?.to_owned());
            }
            TestCommand::AnySolution(is_on) => self.judging.any_solution = is_on,
            TestCommand::Strict(is_on) => self.judging.strict = is_on,
            TestCommand::Run => self.run(context.content),
            TestCommand::Stop => self.stop(),
            TestCommand::Choose => return Some(Effect::Errand(Errand::ChooseProgram)),
            TestCommand::CopyInput => {
                let input = self.report()?.simplest.as_ref()?.input.clone();
                return Some(Effect::Errand(Errand::Copy(input, Status::CopiedInput)));
            }
            TestCommand::OpenFailing => {
                let puzzles = Puzzles::from_cases(&self.report()?.failing)?;
                let mut content = Content::ready_made(Cases::of(&puzzles), Name::FailingBoards);
                content.inherit_look(context.content);
                return Some(Effect::Errand(Errand::Open(content)));
            }
        }
        None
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
    fn run(&mut self, content: &Content) {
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
    fn stop(&mut self) {
        if let Some(worker) = &self.worker {
            worker.ask_to_stop();
            self.collect(PATIENCE);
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
            Ok(Err(tester::Error::Cancelled)) => TestState::Stopped(progress.clone()),
            Ok(Err(error)) => TestState::NotTested(error),
            Err(failure) => {
                self.worker_failure = Some(failure);
                TestState::Stopped(progress.clone())
            }
        };
        self.worker = None;
    }
}

impl ModeState for ProgramTest {
    /// It first stops a program that is running.
    fn go_back(&mut self) -> Option<Effect> {
        if self.is_running() {
            self.stop();
            return None;
        }
        Some(Effect::Enter(Mode::SetUp))
    }

    fn playback(&self, _context: Context) -> Option<Playback> {
        Some(self.shown_failure()?.route.as_ref()?.playback)
    }

    fn change_playback(&mut self, change: &dyn Fn(&mut Playback)) {
        if let TestState::Finished(findings) = &mut self.state
            && let Some(failure) = &mut findings.failure
            && let Some(route) = &mut failure.route
        {
            change(&mut route.playback);
        }
    }

    fn poll(&mut self) -> Result<Option<Cell>, WorkerFailure> {
        self.collect(Duration::ZERO);
        match self.worker_failure.take() {
            Some(failure) => Err(failure),
            None => Ok(None),
        }
    }

    fn is_working(&self) -> bool {
        self.is_running()
    }

    fn close(&mut self) {
        self.stop();
    }

    fn shown_case(&self, _context: Context) -> Option<Case> {
        Some(self.shown_failure()?.case)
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

/// The board of the simplest failure. It is shown without being part of any document.
#[derive(Debug)]
pub(crate) struct ShownFailure {
    pub case: Case,
    /// Its place in the run's input, counted from 0.
    pub index: usize,
    pub answer: Answer,
    kind: BoardKind,
    /// Only a Flip board with a solution has presses to play.
    pub route: Option<Route>,
}

impl ShownFailure {
    /// Takes the first case that was judged wrong. A run that crashed or timed out is not judged,
    /// and then it takes the last.
    fn of(failure: &Failure, cancel: &Cancel) -> Result<Self, Cancelled> {
        let mut index = failure.cases.len() - 1;
        if let Some(judgement) = &failure.judgement
            && let Some(&first) = judgement.wrong_cases().first()
        {
            index = first;
        }
        let case = failure.cases[index];
        let mut route = None;
        if let Case::Flip(board, goal) = case
            && let Some(solution) = flip::solve(&board, goal)
        {
            route = Some(Route::new(board, solution.presses));
        }
        let sample = Sample::new(case, cancel)?;
        Ok(Self {
            case,
            index,
            answer: sample.answer,
            kind: sample.kind,
            route,
        })
    }
}
