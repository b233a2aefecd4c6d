//! Starting a test, following it and stopping it.

use std::time::Duration;

use super::findings::{Findings, ShownFailure};
use super::{Candidate, TestChoices, TestCommand, TestOptions};
use crate::grid::Cell;
use crate::judge::tester::{self, Progress, Texts};
use crate::judge::{Problem, Remark};
use crate::puzzles::{Case, Kind, Puzzles};
use crate::window::document::{Cases, Content, Name};
use crate::window::messages::Status;
use crate::window::modes::{Context, Effect, Errand, Mode, ModeState};
use crate::window::playback::{Playback, Transport};
use crate::window::work::{Effort, Task, Worker, WorkerFailure};

/// How long stopping waits for the program to be ended and its files removed. That takes some
/// milliseconds, so this matters only if the system hangs.
const PATIENCE: Duration = Duration::from_secs(3);
/// The sample of a board with no more cells is made within the frame.
const FEW_CELLS: usize = 16;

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
pub(crate) struct ProgramTest {
    puzzle: Kind,
    /// The tab's Check my output follows these too.
    pub choices: TestChoices,
    /// What the program reads and must print for one simple board.
    sample: Task<Result<Texts, tester::Error>>,
    program: Option<Candidate>,
    state: TestState,
    worker: Option<Worker<Result<Findings, tester::Error>, Progress>>,
    /// Kept until [`Self::poll`] returns it.
    worker_failure: Option<WorkerFailure>,
}

impl ProgramTest {
    pub(crate) fn new(puzzle: Kind) -> Self {
        Self {
            puzzle,
            choices: TestChoices::default(),
            sample: Task::NotAsked,
            program: None,
            state: TestState::NotRun,
            worker: None,
            worker_failure: None,
        }
    }

    pub fn problem(&self) -> Problem {
        self.choices.problem(self.puzzle)
    }

    pub fn options(&self) -> TestOptions {
        self.choices.options(&self.problem())
    }

    pub fn sample(&self) -> Option<&Result<Texts, tester::Error>> {
        self.sample.get()
    }

    pub fn program(&self) -> Option<&Candidate> {
        self.program.as_ref()
    }

    pub fn state(&self) -> &TestState {
        &self.state
    }

    pub fn is_running(&self) -> bool {
        self.worker.is_some()
    }

    fn findings(&self) -> Option<&Findings> {
        match &self.state {
            TestState::Finished(findings) => Some(findings),
            _ => None,
        }
    }

    fn findings_mut(&mut self) -> Option<&mut Findings> {
        match &mut self.state {
            TestState::Finished(findings) => Some(findings),
            _ => None,
        }
    }

    fn shown_failure(&self) -> Option<&ShownFailure> {
        self.findings()?.shown()
    }

    /// The word for an impossible board that would make the shown failure right, unless it is
    /// expected already. A judge's own word cannot be changed.
    pub fn suggested_word(&self) -> Option<&str> {
        if self.problem().has_judge() {
            return None;
        }
        for remark in &self.shown_failure()?.run.judgement.as_ref()?.remarks {
            if let Remark::OtherImpossibleWord { word } = remark
                && word != self.options().judging().impossible_word()
            {
                return Some(word);
            }
        }
        None
    }

    pub fn allows(&self, command: TestCommand) -> bool {
        match command {
            TestCommand::Problem(_) | TestCommand::Choose | TestCommand::BackToStart => true,
            TestCommand::Language(_) => matches!(self.program, Some(Candidate::Pasted { .. })),
            TestCommand::TakeSuggestedWord => self.suggested_word().is_some(),
            TestCommand::Run => self.program.is_some(),
            TestCommand::Stop => self.is_running(),
            TestCommand::ShowSimplest
            | TestCommand::ShowRow(_)
            | TestCommand::Watch(_)
            | TestCommand::CopyInput
            | TestCommand::OpenFailing => self.shown_failure().is_some(),
        }
    }

    pub fn apply(&mut self, command: TestCommand, context: Context) -> Option<Effect> {
        match command {
            TestCommand::Problem(name) => self.choose_problem(name, context.content),
            TestCommand::Choose => return Some(Effect::Errand(Errand::ChooseProgram)),
            TestCommand::Language(chosen) => {
                if let Some(Candidate::Pasted { language, .. }) = &mut self.program {
                    *language = chosen;
                }
                self.go_to_start();
            }
            TestCommand::TakeSuggestedWord => {
                let mut options = self.options();
                options.impossible_word = Some(self.suggested_word()?.to_owned());
                self.set_options(options, context.content);
            }
            TestCommand::Run => self.run(context.content),
            TestCommand::Stop => self.stop(),
            TestCommand::BackToStart => self.go_to_start(),
            TestCommand::ShowSimplest => self.findings_mut()?.show_simplest(),
            TestCommand::ShowRow(kind) => self.findings_mut()?.show_kind(kind),
            TestCommand::Watch(presses) => {
                self.change_playback(&|playback| playback.apply(Transport::First));
                self.findings_mut()?.shown_mut()?.watched = presses;
            }
            TestCommand::CopyInput => {
                let input = self.shown_failure()?.run.input.clone();
                return Some(Effect::Errand(Errand::Copy(input, Status::CopiedInput)));
            }
            TestCommand::OpenFailing => {
                let puzzles = Puzzles::from_cases(&self.findings()?.report.failing)?;
                let mut content = Content::ready_made(Cases::of(&puzzles), Name::FailingBoards);
                content.inherit_look(context.content);
                return Some(Effect::Errand(Errand::Open(content)));
            }
        }
        None
    }

    pub fn choose_program(&mut self, program: Candidate) {
        self.go_to_start();
        self.program = Some(program);
    }

    pub fn choose_problem(&mut self, name: &str, content: &Content) {
        self.go_to_start();
        self.choices.problem = name.to_owned();
        self.make_sample(content);
    }

    /// For the chosen problem only.
    pub fn set_options(&mut self, options: TestOptions, content: &Content) {
        let has_other_form = options.form != self.options().form;
        let name = self.problem().name.to_owned();
        self.choices.options.insert(name, options);
        if has_other_form {
            self.make_sample(content);
        }
    }

    fn make_sample(&mut self, content: &Content) {
        let plan = self.choices.plan(content);
        let effort = if plan.problem.has_judge() || plan.like.size().area() <= FEW_CELLS {
            Effort::Slight
        } else {
            Effort::Unbounded
        };
        self.sample = Task::start(effort, move |cancel| Ok(plan.example(cancel)));
    }

    fn go_to_start(&mut self) {
        self.stop();
        // A test that has not ended yet must stay in view, and be awaited at closing.
        if !self.is_running() {
            self.state = TestState::NotRun;
        }
    }

    fn run(&mut self, content: &Content) {
        self.go_to_start();
        if self.is_running() {
            return;
        }
        let Some(program) = self.program.as_ref().map(Candidate::to_program) else {
            return;
        };
        let plan = self.choices.plan(content);
        self.state = TestState::Running(Progress::default());
        self.worker = Some(Worker::start(move |cancel, reporter| {
            Ok(Findings::find(&program, plan, cancel, reporter))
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
    fn start(&mut self, context: Context) -> Option<Cell> {
        self.make_sample(context.content);
        None
    }

    fn leave(&mut self) {
        self.sample = Task::NotAsked;
    }

    /// It first stops a program that is running.
    fn go_back(&mut self) -> Option<Effect> {
        if self.is_running() {
            self.stop();
            return None;
        }
        Some(Effect::Enter(Mode::SetUp))
    }

    fn playback(&self, _context: Context) -> Option<Playback> {
        let failure = self.shown_failure()?;
        Some(failure.route(failure.watched)?.playback)
    }

    fn change_playback(&mut self, change: &dyn Fn(&mut Playback)) {
        if let Some(failure) = self.findings_mut().and_then(Findings::shown_mut)
            && let Some(route) = failure.watched_route_mut()
        {
            change(&mut route.playback);
        }
    }

    fn poll(&mut self) -> Result<Option<Cell>, WorkerFailure> {
        self.sample.poll()?;
        self.collect(Duration::ZERO);
        match self.worker_failure.take() {
            Some(failure) => Err(failure),
            None => Ok(None),
        }
    }

    fn is_working(&self) -> bool {
        self.is_running() || self.sample.is_running()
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
