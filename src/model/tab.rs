//! One tab: a document, its answers, and the study of its selected case, kept in step.

use std::collections::HashMap;

use super::answers::Answers;
use super::check::Check;
use super::document::{Content, Document, Edit, Effect, Origin};
use super::history::{History, Travel};
use super::study::Change;
use super::{Mode, Puzzle, Study, TabCommand};
use crate::puzzles::Case;
use crate::text::MAX_CASES;

#[derive(Debug)]
pub(crate) struct Tab<S: Study> {
    document: Document<S::Board>,
    answers: Answers,
    study: S,
    /// The case that `study` is of.
    studied: Case,
    /// Attempts at other cases, kept for when they are shown again.
    attempts: HashMap<Case, History<S::Board>>,
    check: Option<Check>,
    only_impossible: bool,
}

impl<S: Study> Tab<S> {
    pub(super) fn new(content: Content<S::Board>, shelf: Vec<Content<S::Board>>) -> Self {
        let (answers, study) = (
            Answers::new(content.boards().len()),
            S::new(content.board(), content.rules, None),
        );
        let (studied, attempts) = (content.board().case(content.rules), HashMap::new());
        let document = Document::new(content, shelf);
        Self {
            document,
            answers,
            study,
            studied,
            attempts,
            check: None,
            only_impossible: false,
        }
    }

    pub fn content(&self) -> &Content<S::Board> {
        self.document.content()
    }

    /// Unsaved work that was replaced, oldest first.
    pub fn shelf(&self) -> &[Content<S::Board>] {
        self.document.shelf()
    }

    pub(super) fn has_unsaved_work(&self) -> bool {
        self.content().is_unsaved() || !self.shelf().is_empty()
    }

    pub fn answers(&self) -> &Answers {
        &self.answers
    }

    pub fn study(&self) -> &S {
        &self.study
    }

    /// The check of a program's output, while the boards are those that it answered. Try it hides
    /// it, since it shows solutions.
    pub fn check(&self) -> Option<&Check> {
        self.check
            .as_ref()
            .filter(|check| check.version == self.content().version() && self.is_editable())
    }

    pub fn shows_only_impossible(&self) -> bool {
        self.only_impossible
    }

    pub fn is_editable(&self) -> bool {
        self.study.mode() == Mode::SetUp
    }

    pub fn is_working(&self) -> bool {
        self.study.is_working() || self.answers.pending() > 0
    }

    /// Whether the command would do anything now. Menus, buttons and keys all go by this.
    pub fn allows(&self, command: TabCommand) -> bool {
        let (editable, cases, attempt) = (
            self.is_editable(),
            self.content().boards().len(),
            self.study.attempt(),
        );
        match command {
            TabCommand::Undo if editable => self.document.can_undo(),
            TabCommand::Redo if editable => self.document.can_redo(),
            TabCommand::Undo => attempt.can_undo(),
            TabCommand::Restart => !editable && attempt.moves() > 0,
            TabCommand::Redo => attempt.can_redo(),
            TabCommand::Hint => !editable && self.study.can_hint(),
            TabCommand::Select(index) => index < cases,
            TabCommand::AddCase => editable && cases < MAX_CASES,
            TabCommand::RemoveCase => editable && cases > 1,
            TabCommand::Resize(_)
            | TabCommand::Clear
            | TabCommand::Repair
            | TabCommand::WatchSearch => editable,
            TabCommand::BringBack(index) => index < self.shelf().len(),
            _ => true,
        }
    }

    /// Tells the sweep which case is first in view, so that it is answered next.
    pub fn look_at(&self, index: usize) {
        self.answers.look_at(index);
    }

    pub(super) fn apply(&mut self, command: TabCommand) {
        if !self.allows(command) {
            return;
        }
        let (board, selected) = (self.content().board(), self.content().selected());
        match command {
            TabCommand::Undo if self.is_editable() => self.change_document(Document::undo),
            TabCommand::Redo if self.is_editable() => self.change_document(Document::redo),
            TabCommand::Undo => self.study.travel(Travel::Undo),
            TabCommand::Redo => self.study.travel(Travel::Redo),
            TabCommand::Restart => self.study.travel(Travel::Restart),
            TabCommand::Select(index) => self.select(index),
            TabCommand::AddCase => {
                self.only_impossible = false;
                self.edit(Edit::Insert(selected + 1, board.cleared()));
            }
            TabCommand::RemoveCase => self.edit(Edit::Remove(selected)),
            TabCommand::Resize(size) => self.change(Change::Board(board.resized(size))),
            TabCommand::Clear => self.change(Change::Board(board.cleared())),
            TabCommand::Repair => {
                self.change(Change::Board(self.study.repaired().unwrap_or(board)))
            }
            TabCommand::BringBack(index) => self.replace(self.shelf()[index].clone()),
            TabCommand::EmptyShelf => self.document.empty_shelf(),
            TabCommand::OnlyImpossible(only) => self.only_impossible = only,
            TabCommand::EndCheck => self.check = None,
            TabCommand::Mode(mode) => self.study.set_mode(mode),
            TabCommand::WatchSearch => self.study.watch_search(),
            TabCommand::GoBack => self.study.set_mode(self.study.mode()),
            TabCommand::Transport(control) => self.study.transport(control),
            TabCommand::Hint => self.study.hint(),
        }
    }

    pub(super) fn act(&mut self, action: S::Action) {
        if let Some(change) = self.study.act(action) {
            self.change(change);
        }
    }

    pub(super) fn replace(&mut self, content: Content<S::Board>) {
        self.only_impossible = false;
        self.edit(Edit::Replace(Box::new(content)));
    }

    pub(super) fn mark_saved(&mut self, origin: Origin) {
        self.document.mark_saved(origin);
    }

    pub(super) fn mark_unsaved(&mut self) {
        self.document.mark_unsaved();
    }

    pub(super) fn start_check(&mut self, check: Check) {
        (self.check, self.only_impossible) = (Some(check), false);
        self.study.set_mode(Mode::SetUp);
        self.update_check();
    }

    pub(super) fn tick(&mut self, seconds: f64, speed: f32) {
        self.study.tick(seconds, speed);
        if self
            .answers
            .update(self.document.content(), self.study.answer())
        {
            self.update_check();
        }
    }

    fn update_check(&mut self) {
        let version = self.content().version();
        let check = self.check.as_mut().filter(|check| check.version == version);
        if let Some(first_wrong) =
            check.and_then(|check| check.update(&self.answers, S::Board::KIND))
        {
            self.select(first_wrong);
        }
    }

    fn select(&mut self, index: usize) {
        if index != self.content().selected() {
            self.answers.leave(self.content().selected());
            self.document.select(index);
            self.restudy();
        }
    }

    fn change(&mut self, change: Change<S::Board>) {
        // Even an edit that changes nothing ends playback.
        self.study.set_mode(Mode::SetUp);
        match change {
            Change::Board(board) => {
                self.change_document(|document| document.set_board(board, false))
            }
            Change::MoreOfBoard(board) => {
                self.change_document(|document| document.set_board(board, true))
            }
            Change::Rules(rules) if rules == self.content().rules => {}
            Change::Rules(rules) => self.edit(Edit::Rules(rules)),
        }
    }

    fn edit(&mut self, edit: Edit<S::Board>) {
        self.change_document(|document| Some(document.edit(edit)));
    }

    fn change_document(&mut self, change: impl FnOnce(&mut Document<S::Board>) -> Option<Effect>) {
        if let Some(effect) = change(&mut self.document) {
            self.answers
                .outdate(effect, self.document.content().boards().len());
            self.restudy();
        }
    }

    fn restudy(&mut self) {
        let (board, rules) = (self.content().board(), self.content().rules);
        if self.study.attempt().can_undo() {
            self.attempts
                .insert(self.studied, self.study.attempt().clone());
        }
        (self.study, self.studied) = (S::new(board, rules, Some(&self.study)), board.case(rules));
        if let Some(attempt) = self.attempts.remove(&self.studied) {
            self.study.resume(attempt);
        }
    }
}
