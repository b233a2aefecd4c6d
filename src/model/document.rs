//! A tab's cases, with undo.

use std::mem::{replace, swap};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use super::Puzzle;
use crate::puzzles::{Case, Puzzles};
use crate::text;

/// Names one state of some boards. Undo brings the name back with the state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Version(u64);

impl Version {
    fn fresh() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

/// Where some boards came from.
#[derive(Clone, Debug, Default)]
pub(crate) struct Origin {
    /// The file's name, or a title such as "Pasted text".
    pub name: String,
    pub path: Option<PathBuf>,
    /// Of the file's bytes, if they were in the clean form. Save overwrites no other bytes.
    pub fingerprint: Option<u64>,
}

/// All that Open replaces and undo brings back. Cloning it shares the boards.
#[derive(Clone, Debug)]
pub(crate) struct Content<P: Puzzle> {
    pub rules: P::Rules,
    pub origin: Origin,
    /// Never empty.
    boards: Arc<Vec<P>>,
    selected: usize,
    version: Version,
    saved: Option<Version>,
}

impl<P: Puzzle> Content<P> {
    /// Boards that are not `unsaved` can be had again from where they came.
    pub(super) fn new(puzzles: Puzzles, origin: Origin, unsaved: bool) -> Self {
        let usable = P::unpack(puzzles).filter(|(_, boards)| !boards.is_empty());
        let (rules, boards) = usable.unwrap_or_else(|| (P::Rules::default(), vec![P::blank()]));
        let version = Version::fresh();
        Self {
            rules,
            origin,
            boards: boards.into(),
            selected: 0,
            version,
            saved: (!unsaved).then_some(version),
        }
    }

    pub fn boards(&self) -> &[P] {
        &self.boards
    }

    pub fn selected(&self) -> usize {
        self.selected
    }

    pub(super) fn select(&mut self, index: usize) {
        self.selected = index.min(self.boards.len() - 1);
    }

    pub fn board(&self) -> P {
        self.boards[self.selected]
    }

    pub fn is_unsaved(&self) -> bool {
        self.saved != Some(self.version)
    }

    pub(super) fn version(&self) -> Version {
        self.version
    }

    pub(super) fn cases(&self) -> impl ExactSizeIterator<Item = Case> {
        self.boards.iter().map(|board| board.case(self.rules))
    }

    /// The clean form.
    pub(super) fn text(&self) -> String {
        text::write(&self.puzzles())
    }

    pub(super) fn puzzles(&self) -> Puzzles {
        P::pack(self.rules, self.boards.to_vec())
    }

    fn has_same_cases(&self, other: &Self) -> bool {
        self.rules == other.rules && self.boards == other.boards
    }
}

/// A change that can be undone. Applying one gives its inverse, so an undo step costs no more than
/// what changed, however long the file is.
#[derive(Debug)]
pub(super) enum Edit<P: Puzzle> {
    Set(usize, P),
    Insert(usize, P),
    Remove(usize),
    Rules(P::Rules),
    Replace(Box<Content<P>>),
}

/// Which cases an edit has outdated.
#[derive(Clone, Copy, Debug)]
pub(super) enum Effect {
    Changed(usize),
    Inserted(usize),
    Removed(usize),
    All,
}

#[derive(Debug)]
struct Step<P: Puzzle> {
    edit: Edit<P>,
    /// The version that the edit leads to.
    version: Version,
}

#[derive(Debug)]
pub(super) struct Document<P: Puzzle> {
    content: Content<P>,
    undo: Vec<Step<P>>,
    redo: Vec<Step<P>>,
    /// Unsaved content that something else replaced, oldest first. Unlike undo, it outlives the window.
    shelf: Vec<Content<P>>,
    /// Whether the latest undo step is a change of the selected board that a drag may still extend.
    extensible: bool,
}

impl<P: Puzzle> Document<P> {
    pub fn new(content: Content<P>, shelf: Vec<Content<P>>) -> Self {
        Self {
            content,
            undo: Vec::new(),
            redo: Vec::new(),
            shelf,
            extensible: false,
        }
    }

    pub fn content(&self) -> &Content<P> {
        &self.content
    }

    pub fn shelf(&self) -> &[Content<P>] {
        &self.shelf
    }

    pub fn empty_shelf(&mut self) {
        self.shelf.clear();
    }

    pub fn select(&mut self, index: usize) {
        self.content.select(index);
        self.extensible = false;
    }

    pub fn mark_saved(&mut self, origin: Origin) {
        (self.content.origin, self.content.saved) = (origin, Some(self.content.version));
    }

    pub fn mark_unsaved(&mut self) {
        self.content.saved = None;
    }

    pub fn edit(&mut self, edit: Edit<P>) -> Effect {
        let version = if let Edit::Replace(content) = &edit {
            content.version
        } else {
            Version::fresh()
        };
        let (inverse, effect) = self.apply(Step { edit, version });
        self.undo.push(inverse);
        self.redo.clear();
        effect
    }

    /// Changes the selected board. With `extend`, the change joins the undo step of the one before.
    pub fn set_board(&mut self, board: P, extend: bool) -> Option<Effect> {
        let joins = extend && self.extensible;
        if board == self.content.board() {
            self.extensible = joins;
            return None;
        }
        let effect = self.edit(Edit::Set(self.content.selected, board));
        if joins {
            self.undo.pop();
        }
        self.extensible = true;
        Some(effect)
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub fn undo(&mut self) -> Option<Effect> {
        let step = self.undo.pop()?;
        let (inverse, effect) = self.apply(step);
        self.redo.push(inverse);
        Some(effect)
    }

    pub fn redo(&mut self) -> Option<Effect> {
        let step = self.redo.pop()?;
        let (inverse, effect) = self.apply(step);
        self.undo.push(inverse);
        Some(effect)
    }

    fn apply(&mut self, step: Step<P>) -> (Step<P>, Effect) {
        let (before, content) = (self.content.version, &mut self.content);
        let (edit, effect) = match step.edit {
            Edit::Set(index, board) => (
                Edit::Set(
                    index,
                    replace(&mut Arc::make_mut(&mut content.boards)[index], board),
                ),
                Effect::Changed(index),
            ),
            Edit::Insert(index, board) => {
                Arc::make_mut(&mut content.boards).insert(index, board);
                (Edit::Remove(index), Effect::Inserted(index))
            }
            Edit::Remove(index) => (
                Edit::Insert(index, Arc::make_mut(&mut content.boards).remove(index)),
                Effect::Removed(index),
            ),
            Edit::Rules(rules) => (Edit::Rules(replace(&mut content.rules, rules)), Effect::All),
            Edit::Replace(mut other) => {
                swap(content, &mut other);
                self.shelf
                    .retain(|kept| !kept.has_same_cases(content) || !content.is_unsaved());
                if other.is_unsaved() && !other.has_same_cases(content) {
                    shelve(&mut self.shelf, (*other).clone());
                }
                // After a reload that brought other boards, the old ones are no longer in their file.
                let is_same_file =
                    other.origin.path.is_some() && other.origin.path == content.origin.path;
                if is_same_file && !content.is_unsaved() && !other.has_same_cases(content) {
                    other.saved = None;
                }
                (Edit::Replace(other), Effect::All)
            }
        };
        if let Effect::Changed(index) | Effect::Inserted(index) | Effect::Removed(index) = effect {
            content.select(index);
        }
        content.version = step.version;
        self.extensible = false;
        (
            Step {
                edit,
                version: before,
            },
            effect,
        )
    }
}

/// Puts the content last on the shelf, in place of any copy of it.
pub(super) fn shelve<P: Puzzle>(shelf: &mut Vec<Content<P>>, content: Content<P>) {
    shelf.retain(|kept| !kept.has_same_cases(&content));
    shelf.push(content);
}
