//! A document and all that follows from it, kept in step.

use rand::rngs::ChaCha8Rng;

use super::typing::{Typed, Typing};
use crate::flip::Colour;
use crate::grid::Cell;
use crate::puzzles::Case;
use crate::window::analysis::{Analysis, Answers};
use crate::window::checking::Check;
use crate::window::document::{BringBack, Change, Content, Document, DocumentId, Misfit, Origin};
use crate::window::modes::search::{Lesson, LessonChoice};
use crate::window::modes::test::ProgramTest;
use crate::window::modes::try_it::attempt::{Attempt, EarlierAttempts};
use crate::window::modes::{Mode, View};
use crate::window::playback::{Playback, Route};
use crate::window::work::WorkerFailure;

#[derive(Debug)]
pub(crate) struct Tab {
    pub(super) document: Document,
    pub(crate) bring_back: BringBack,
    /// What other documents have replaced, until the session has decided whether to keep it.
    pub(crate) awaiting_keep_decision: Vec<Content>,
    pub(super) answers: Answers,
    pub(super) check: Option<Check>,
    pub(super) shows_only_impossible: bool,
    pub(super) lesson_choice: LessonChoice,
    pub(crate) test: ProgramTest,

    // These belong to the selected case.
    pub(super) analysis: Analysis,
    pub(super) view: View,
    pub(super) attempt: Attempt,
    pub(super) earlier_attempts: EarlierAttempts,

    pub(super) cursor: Cell,
    pub(super) typing: Typing,
    /// Why the latest edit was not made, until the session has told the user.
    pub(crate) misfit: Option<Misfit>,
    /// The colour that a drag paints.
    pub(super) stroke: Option<Colour>,
    /// For Scramble.
    pub(super) rng: ChaCha8Rng,
}

impl Tab {
    pub(crate) fn new(content: Content, kept: Vec<Content>, rng: ChaCha8Rng) -> Self {
        Self {
            bring_back: BringBack::new(kept),
            awaiting_keep_decision: Vec::new(),
            answers: Answers::new(content.cases.len()),
            check: None,
            shows_only_impossible: false,
            lesson_choice: LessonChoice::usual(content.cases.kind()),
            test: ProgramTest::new(content.case()),
            analysis: Analysis::start(content.case(), Cell::default()),
            view: View::Puzzle,
            attempt: Attempt::new(content.case()),
            earlier_attempts: EarlierAttempts::default(),
            cursor: Cell::default(),
            typing: Typing::default(),
            misfit: None,
            stroke: None,
            rng,
            document: Document::new(content),
        }
    }

    pub fn content(&self) -> &Content {
        self.document.content()
    }

    /// The selected case, as it was set up.
    pub fn case(&self) -> Case {
        self.content().case()
    }

    /// The entries of Bring back, oldest first.
    pub fn kept(&self) -> &[Content] {
        self.bring_back.entries()
    }

    pub fn answers(&self) -> &Answers {
        &self.answers
    }

    pub fn analysis(&self) -> &Analysis {
        &self.analysis
    }

    pub fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    pub fn lesson(&self) -> Option<&Lesson> {
        match &self.view {
            View::Search(lesson) => Some(lesson),
            _ => None,
        }
    }

    /// The test of a program, while the Test mode is shown.
    pub fn shown_test(&self) -> Option<&ProgramTest> {
        (self.mode() == Mode::Test).then_some(&self.test)
    }

    pub fn mode(&self) -> Mode {
        self.view.mode()
    }

    pub fn cursor(&self) -> Cell {
        self.cursor
    }

    /// What was just typed, if it is not in the cell.
    pub fn typed(&self) -> Option<&Typed> {
        self.typing.left_over()
    }

    pub fn shows_only_impossible(&self) -> bool {
        self.shows_only_impossible
    }

    /// The check of a program's output. Only Set up shows it, since it gives solutions away.
    pub fn check(&self) -> Option<&Check> {
        let check = self.check.as_ref()?;
        let is_on = check.document == self.content().origin.id && self.mode() == Mode::SetUp;
        is_on.then_some(check)
    }

    /// The presses that are marked on a Flip board, and how far they have been played.
    pub fn route(&self) -> Option<(&Route, Playback)> {
        match &self.view {
            View::Puzzle => self.analysis.route().map(|route| (route, route.playback())),
            View::Solution(route, playback) | View::ShowMe(route, playback) => {
                Some((route, *playback))
            }
            View::Test => self.test.shown_failure()?.route(),
            View::Attempt | View::Search(_) => None,
        }
    }

    /// The clock of the transport bar, if there is anything to play.
    pub fn playback(&self) -> Option<Playback> {
        let playback = match &self.view {
            View::Search(lesson) => lesson.position()?.playback,
            _ => self.route().map(|(_, playback)| playback)?,
        };
        (playback.length() > 0).then_some(playback)
    }

    pub fn is_working(&self) -> bool {
        let is_searching = self.lesson().is_some_and(Lesson::is_working);
        is_searching
            || self.analysis.is_working()
            || self.answers.is_working()
            || self.attempt.is_working()
            || self.test.is_running()
    }

    /// Moves playback and typing on by some time.
    pub(crate) fn advance(&mut self, seconds: f64, speed: f32) {
        self.typing.wait(seconds);
        self.change_playback(|playback| playback.advance(seconds, speed));
    }

    /// Does nothing if there is no playback.
    pub(super) fn change_playback(&mut self, change: impl FnOnce(&mut Playback)) {
        match self.view {
            View::Test => self.test.change_playback(change),
            _ => self.view.change_playback(change),
        }
    }

    /// Collects finished work, and returns what has failed.
    pub(crate) fn poll(&mut self) -> Vec<WorkerFailure> {
        let mut failures = Vec::new();
        if let Err(failure) = self.analysis.poll() {
            failures.push(failure);
        }
        let selected_answer = self.analysis.answer();
        if let Err(failure) = self
            .answers
            .update(self.document.content(), selected_answer)
        {
            failures.push(failure);
        }
        if let View::Search(lesson) = &mut self.view
            && let Err(failure) = lesson.poll()
        {
            failures.push(failure);
        }
        if let Err(failure) = self.test.poll() {
            failures.push(failure);
        }
        match self.attempt.poll() {
            Ok(Some(cell)) => self.move_cursor(cell),
            Ok(None) => {}
            Err(failure) => failures.push(failure),
        }
        failures
    }

    pub(crate) fn origin_mut(&mut self, id: DocumentId) -> Option<&mut Origin> {
        self.document.origin_mut(id)
    }

    /// Opens another document, as one undo step.
    pub(crate) fn replace(&mut self, content: Content) {
        self.shows_only_impossible = false;
        self.typing.end();
        self.leave_test_mode();
        self.change_document(|document| Some(document.replace(content)));
    }

    /// The Test mode does not show the document, so whatever is about the document leaves it.
    pub(super) fn leave_test_mode(&mut self) {
        if self.mode() == Mode::Test {
            self.set_mode(Mode::SetUp);
        }
    }

    /// As [`Self::replace`], but the selection and the check carry over.
    pub(crate) fn reload(&mut self, mut content: Content) {
        content.select(self.content().selected());
        if let Some(check) = &mut self.check
            && check.document == self.document.content().origin.id
        {
            check.document = content.origin.id;
        }
        self.replace(content);
    }

    /// Replaces a run of cases, as one undo step.
    pub(crate) fn splice(&mut self, range: std::ops::Range<usize>, cases: Vec<Case>) {
        // The filter could hide the new cases.
        if !cases.is_empty() {
            self.shows_only_impossible = false;
        }
        self.change_document(|document| Some(document.splice(range, cases)));
    }

    /// Shows the check, at its first wrong case.
    pub(crate) fn start_check(&mut self, check: Check) {
        self.set_mode(Mode::SetUp);
        self.shows_only_impossible = false;
        if let Some(&first) = check.wrong.first()
            && check.is_about(self.content())
        {
            self.select(first);
        }
        self.check = Some(check);
    }

    /// Also ends any playback.
    pub(crate) fn set_mode(&mut self, mode: Mode) {
        if mode != self.mode() {
            self.attempt.forget_hint();
        }
        self.view = match mode {
            Mode::SetUp => View::Puzzle,
            Mode::TryIt => View::Attempt,
            Mode::Search => View::Search(Box::new(Lesson::start(self.case(), self.lesson_choice))),
            Mode::Test => View::Test,
        };
    }

    /// Clues are locked in an attempt, so the cursor should not start on one.
    pub(crate) fn move_cursor_off_clues(&mut self) {
        if let Case::Numbers(clues, _) = self.case()
            && self.mode() == Mode::TryIt
            && clues.get(self.cursor).is_some()
            && let Some(cell) = clues.empty_cells().next()
        {
            self.move_cursor(cell);
        }
    }

    pub(super) fn move_cursor(&mut self, cell: Cell) {
        self.cursor = self.case().size().clamp(cell);
        self.analysis.follow_cursor(self.cursor);
    }

    pub(super) fn select(&mut self, index: usize) {
        let selected = self.content().selected();
        if index == selected {
            return;
        }
        self.leave_test_mode();
        self.answers.leave(selected);
        self.earlier_attempts.keep(selected, &self.attempt);
        self.document.select(index);
        self.take_up_selected_case();
    }

    /// Every change of the document goes through here, so nothing else can fall out of step.
    pub(super) fn change_document(&mut self, change: impl FnOnce(&mut Document) -> Option<Change>) {
        let selected = self.content().selected();
        let Some(Change {
            splice,
            previous_document,
        }) = change(&mut self.document)
        else {
            return;
        };
        self.awaiting_keep_decision.extend(previous_document);
        self.answers.follow(&splice);
        self.earlier_attempts.keep(selected, &self.attempt);
        self.earlier_attempts.follow(&splice);
        self.take_up_selected_case();
    }

    fn take_up_selected_case(&mut self) {
        let case = self.case();
        self.cursor = case.size().clamp(self.cursor);
        self.analysis = Analysis::start(case, self.cursor);
        self.attempt = self.earlier_attempts.take(self.content().selected(), case);
        self.set_mode(self.mode());
        self.move_cursor_off_clues();
    }
}
