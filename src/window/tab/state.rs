//! A document and all that follows from it, kept in step.

use std::ops::Range;

use rand::rngs::ChaCha8Rng;

use super::commands::Outcome;
use crate::grid::Cell;
use crate::picture::Look;
use crate::puzzles::Case;
use crate::window::analysis::{Analysis, Answers};
use crate::window::checking::Check;
use crate::window::document::{Cases, Change, Content, Document, DocumentId, Name, Origin, Splice};
use crate::window::modes::test::ProgramTest;
use crate::window::modes::typing::{Typed, Typing};
use crate::window::modes::{Context, Mode, ModeState, Modes, Shows};
use crate::window::playback::Playback;
use crate::window::work::WorkerFailure;

#[derive(Debug)]
pub struct Tab {
    pub(super) document: Document,
    pub(super) answers: Answers,
    /// What the engines say about the selected case.
    pub(super) analysis: Analysis,
    pub(super) modes: Modes,
    pub(super) check: Option<Check>,
    pub(super) shows_only_impossible: bool,
    pub(super) cursor: Cell,
    pub(super) typing: Typing,
    /// For Scramble.
    pub(super) rng: ChaCha8Rng,
}

impl Tab {
    pub fn new(content: Content, rng: ChaCha8Rng) -> Self {
        Self {
            answers: Answers::new(content.cases.len()),
            analysis: Analysis::start(content.case(), Cell::default()),
            modes: Modes::new(content.case(), content.selected()),
            document: Document::new(content),
            check: None,
            shows_only_impossible: false,
            cursor: Cell::default(),
            typing: Typing::default(),
            rng,
        }
    }

    pub fn content(&self) -> &Content {
        self.document.content()
    }

    /// The selected case, as it was set up.
    pub fn case(&self) -> Case {
        self.content().case()
    }

    pub fn answers(&self) -> &Answers {
        &self.answers
    }

    pub fn analysis(&self) -> &Analysis {
        &self.analysis
    }

    pub fn modes(&self) -> &Modes {
        &self.modes
    }

    pub fn mode(&self) -> Mode {
        self.modes.shown
    }

    pub fn mode_state(&self) -> &dyn ModeState {
        self.modes.state(self.mode())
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

    /// The board that the mode shows, if it shows one.
    pub fn shown_case(&self) -> Option<Case> {
        self.mode_state().shown_case(self.context())
    }

    /// The clock of the transport bar, if there is anything to play.
    pub fn playback(&self) -> Option<Playback> {
        let playback = self.mode_state().playback(self.context())?;
        (playback.length() > 0).then_some(playback)
    }

    pub fn is_working(&self) -> bool {
        let is_mode_working = Mode::ALL
            .iter()
            .any(|&mode| self.modes.state(mode).is_working());
        is_mode_working || self.analysis.is_working() || self.answers.is_working()
    }

    /// Moves playback and typing on by some time.
    pub fn advance(&mut self, seconds: f64, speed: f32) {
        self.typing.wait(seconds);
        let mode = self.modes.state_mut(self.mode());
        mode.change_playback(&|playback| playback.advance(seconds, speed));
    }

    /// Collects finished work, and returns what has failed.
    pub fn poll(&mut self) -> Vec<WorkerFailure> {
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
        for &mode in Mode::ALL {
            match self.modes.state_mut(mode).poll() {
                Ok(Some(cell)) => self.move_cursor(cell),
                Ok(None) => {}
                Err(failure) => failures.push(failure),
            }
        }
        failures
    }

    /// Ends whatever must not outlive the window.
    pub fn close(&mut self) {
        for &mode in Mode::ALL {
            self.modes.state_mut(mode).close();
        }
    }

    /// For what reaches Test from outside the mode, such as a program.
    pub fn change_test(&mut self, change: impl FnOnce(&mut ProgramTest, &Content)) {
        change(&mut self.modes.test, self.document.content());
    }

    /// The origin of this document, whether it is open or in the undo history.
    pub fn origin_mut(&mut self, id: DocumentId) -> Option<&mut Origin> {
        self.document.origin_mut(id)
    }

    /// Opens another document, as one undo step.
    pub fn replace(&mut self, content: Content) -> Outcome {
        self.shows_only_impossible = false;
        self.typing.end();
        self.show_document();
        self.change_document(|document| Some(document.replace(content)))
    }

    /// As [`Self::replace`], with cases that the program has made.
    pub fn replace_with_ready_made(&mut self, cases: Cases, name: Name, look: Look) -> Outcome {
        let mut content = Content::ready_made(cases, name);
        content.look = look;
        self.replace(content)
    }

    /// As [`Self::replace`], but the selection and the check carry over.
    pub fn reload(&mut self, mut content: Content) -> Outcome {
        content.select(self.content().selected());
        if let Some(check) = &mut self.check
            && check.document == self.document.content().origin.id
        {
            check.document = content.origin.id;
        }
        self.replace(content)
    }

    /// Replaces a run of cases, as one undo step.
    pub fn splice(&mut self, range: Range<usize>, cases: Vec<Case>) {
        // The filter could hide the new cases.
        if !cases.is_empty() {
            self.shows_only_impossible = false;
        }
        let change = self.document.splice(range, cases);
        self.follow_splice(&change.splice);
    }

    /// Shows the check, at its first wrong case.
    pub fn start_check(&mut self, check: Check) {
        self.enter(Mode::SetUp);
        self.shows_only_impossible = false;
        if let Some(&first) = check.wrong.first()
            && check.is_about(self.content())
        {
            self.select(first);
        }
        self.check = Some(check);
    }

    /// Shows the mode from its start, so entering the mode that is shown ends its playback.
    pub fn enter(&mut self, mode: Mode) {
        if mode != self.mode() {
            self.modes.state_mut(self.mode()).leave();
            self.modes.shown = mode;
        }
        let (modes, context) = self.modes_and_context();
        if let Some(cell) = modes.state_mut(mode).start(context) {
            self.move_cursor(cell);
        }
    }

    /// Leaves a mode in which a change of the document would go unseen.
    pub(super) fn show_document(&mut self) {
        if self.mode().shows() == Shows::OtherBoards {
            self.enter(Mode::SetUp);
        }
    }

    pub(super) fn context(&self) -> Context<'_> {
        Context {
            content: self.content(),
            analysis: &self.analysis,
            cursor: self.cursor,
        }
    }

    /// Borrows the two apart, so that a mode can change while it reads the rest of the tab.
    pub(super) fn modes_and_context(&mut self) -> (&mut Modes, Context<'_>) {
        let context = Context {
            content: self.document.content(),
            analysis: &self.analysis,
            cursor: self.cursor,
        };
        (&mut self.modes, context)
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
        self.show_document();
        self.answers.leave(selected);
        self.document.select(index);
        self.take_up_selected_case(None);
    }

    /// Makes the change, and brings all else into step with it.
    pub(super) fn change_document(
        &mut self,
        change: impl FnOnce(&mut Document) -> Option<Change>,
    ) -> Outcome {
        let Some(change) = change(&mut self.document) else {
            return Outcome::Done;
        };
        self.follow_splice(&change.splice);
        change
            .previous_document
            .map_or(Outcome::Done, Outcome::Replaced)
    }

    fn follow_splice(&mut self, splice: &Splice) {
        self.answers.follow(splice);
        self.take_up_selected_case(Some(splice));
    }

    fn take_up_selected_case(&mut self, splice: Option<&Splice>) {
        let case = self.case();
        self.cursor = case.size().clamp(self.cursor);
        self.analysis = Analysis::start(case, self.cursor);
        let (modes, context) = self.modes_and_context();
        for &mode in Mode::ALL {
            modes.state_mut(mode).follow_case(splice, context);
        }
        self.enter(self.mode());
    }
}
