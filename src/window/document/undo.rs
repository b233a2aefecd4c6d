//! A document's content with its undo history.
//!
//! Every change is a *step* that replaces one run of cases. Applying a step gives the step that
//! takes it back, so the history holds only what changed, however long the file is.

use std::ops::Range;

use super::content::{Cases, Content, DocumentId, Origin};
use crate::picture::Look;
use crate::puzzles::Case;

/// Which cases a change has replaced, and how many stand in their place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Splice {
    pub removed: Range<usize>,
    pub inserted: usize,
}

impl Splice {
    /// Where the case at this index is now, unless the list has lost that place.
    pub fn new_index(&self, index: usize) -> Option<usize> {
        if index >= self.removed.end {
            return Some(index - self.removed.len() + self.inserted);
        }
        (index < self.removed.start + self.inserted).then_some(index)
    }
}

/// What a step has done.
#[derive(Debug)]
pub(crate) struct Change {
    pub splice: Splice,
    /// The content that was there, if another document has taken its place.
    pub previous_document: Option<Content>,
}

/// Whether an edit gets an undo step of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gesture {
    New,
    /// A drag or a number's second digit, which joins the step before.
    Continued,
}

#[derive(Debug)]
struct Step {
    range: Range<usize>,
    cases: Vec<Case>,
    look: Look,
    /// Present if the step brings in another document.
    origin: Option<Origin>,
    selected_before: usize,
    selected_after: usize,
}

#[derive(Debug)]
pub(crate) struct Document {
    content: Content,
    undo: Vec<Step>,
    redo: Vec<Step>,
    /// Whether the latest undo step is an edit of the selected case that a gesture may continue.
    is_in_gesture: bool,
}

impl Document {
    pub fn new(content: Content) -> Self {
        Self {
            content,
            undo: Vec::new(),
            redo: Vec::new(),
            is_in_gesture: false,
        }
    }

    pub fn content(&self) -> &Content {
        &self.content
    }

    pub fn select(&mut self, index: usize) {
        self.content.select(index);
        self.is_in_gesture = false;
    }

    /// The origin of the current document or of one in the history. A save needs it, because the
    /// user may have opened something else while it was under way.
    pub fn origin_mut(&mut self, id: DocumentId) -> Option<&mut Origin> {
        if self.content.origin.id == id {
            return Some(&mut self.content.origin);
        }
        let steps = self.undo.iter_mut().chain(&mut self.redo);
        let mut origins = steps.filter_map(|step| step.origin.as_mut());
        origins.find(|origin| origin.id == id)
    }

    /// Changes the selected case; `None` if it is the same already.
    pub fn set_case(&mut self, case: Case, gesture: Gesture) -> Option<Change> {
        let joins = gesture == Gesture::Continued && self.is_in_gesture;
        if case == self.content.case() {
            self.is_in_gesture = joins;
            return None;
        }
        let selected = self.content.selected();
        let change = self.splice(selected..selected + 1, vec![case]);
        self.is_in_gesture = true;
        if joins {
            self.undo.pop();
            // A gesture that ends where it began leaves nothing to undo.
            if self.undo.last().is_some_and(|step| step.cases == [case]) {
                self.undo.pop();
                self.is_in_gesture = false;
            }
        }
        Some(change)
    }

    /// Replaces a run of cases, and selects the first new one. At least one case must remain.
    pub fn splice(&mut self, range: Range<usize>, cases: Vec<Case>) -> Change {
        self.record(Step {
            selected_before: self.content.selected(),
            selected_after: range.start,
            range,
            cases,
            look: self.content.look,
            origin: None,
        })
    }

    /// Changes any of the cases and the look in one step; `None` if they are the same already.
    pub fn set_all(&mut self, cases: &Cases, look: Look) -> Option<Change> {
        if *cases == self.content.cases && look == self.content.look {
            return None;
        }
        let step = self.step_to(cases, look);
        Some(self.record(step))
    }

    /// Puts another document in this one's place, as one undo step.
    pub fn replace(&mut self, content: Content) -> Change {
        let mut step = self.step_to(&content.cases, content.look);
        step.selected_after = content.selected();
        step.origin = Some(content.origin);
        self.record(step)
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub fn undo(&mut self) -> Option<Change> {
        let step = self.undo.pop()?;
        let (inverse, change) = self.apply(step);
        self.redo.push(inverse);
        Some(change)
    }

    pub fn redo(&mut self) -> Option<Change> {
        let step = self.redo.pop()?;
        let (inverse, change) = self.apply(step);
        self.undo.push(inverse);
        Some(change)
    }

    /// The smallest step that leads to these cases. Reloading a long file that differs in one case
    /// then costs the history one case.
    fn step_to(&self, new: &[Case], look: Look) -> Step {
        let old = &*self.content.cases;
        let from_start = old.iter().zip(new);
        let start = from_start.take_while(|(old, new)| old == new).count();
        let from_end = old[start..].iter().rev().zip(new[start..].iter().rev());
        let same_at_end = from_end.take_while(|(old, new)| old == new).count();
        Step {
            range: start..old.len() - same_at_end,
            cases: new[start..new.len() - same_at_end].to_vec(),
            look,
            origin: None,
            selected_before: self.content.selected(),
            selected_after: self.content.selected(),
        }
    }

    fn record(&mut self, step: Step) -> Change {
        let (inverse, change) = self.apply(step);
        self.undo.push(inverse);
        self.redo.clear();
        change
    }

    /// Returns the step that takes this one back.
    fn apply(&mut self, step: Step) -> (Step, Change) {
        let before = self.content.clone();
        self.content.cases = before.cases.spliced(step.range.clone(), &step.cases);
        self.content.look = step.look;
        self.content.select(step.selected_after);
        self.is_in_gesture = false;

        let mut inverse = Step {
            range: step.range.start..step.range.start + step.cases.len(),
            cases: before.cases[step.range.clone()].to_vec(),
            look: before.look,
            origin: None,
            selected_before: step.selected_after,
            selected_after: step.selected_before,
        };
        let splice = Splice {
            removed: step.range,
            inserted: step.cases.len(),
        };
        let mut previous_document = None;
        if let Some(origin) = step.origin {
            self.content.origin = origin;
            inverse.origin = Some(before.origin.clone());
            previous_document = Some(before);
        }
        let change = Change {
            splice,
            previous_document,
        };
        (inverse, change)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::window::document::Name;
    use crate::window::testing::{case, content};

    #[test]
    fn every_kind_of_step_is_undone_and_redone() {
        let mut document = Document::new(content(&[1, 2, 3]));
        document.set_case(case(4), Gesture::New);
        document.splice(1..1, vec![case(5)]);
        document.splice(3..4, Vec::new());
        assert_eq!(document.content().cases, content(&[4, 5, 2]).cases);
        document.replace(content(&[6]));

        while document.undo().is_some() {}
        assert_eq!(document.content().cases, content(&[1, 2, 3]).cases);
        while document.redo().is_some() {}
        assert_eq!(document.content().cases, content(&[6]).cases);
    }

    #[test]
    fn undo_and_redo_select_the_case_that_they_change() {
        let mut document = Document::new(content(&[1, 2, 3]));
        document.select(1);
        document.set_case(case(4), Gesture::New);
        document.select(2);
        document.undo();
        assert_eq!(document.content().selected(), 1);
        document.select(0);
        document.redo();
        assert_eq!(document.content().selected(), 1);
    }

    #[test]
    fn a_gesture_is_one_step_and_none_if_it_ends_where_it_began() {
        let mut document = Document::new(content(&[1]));
        document.set_case(case(2), Gesture::New);
        document.set_case(case(3), Gesture::Continued);
        document.undo();
        assert_eq!(document.content().case(), case(1));

        document.set_case(case(2), Gesture::New);
        document.set_case(case(1), Gesture::Continued);
        assert!(!document.can_undo());
    }

    #[test]
    fn replacing_keeps_only_the_cases_that_differ_and_hands_back_the_old_content() {
        let mut document = Document::new(content(&[1, 2, 3, 4]));
        let change = document.replace(content(&[1, 9, 9, 3, 4]));
        assert_eq!(change.splice.removed, 1..2);
        assert_eq!(change.splice.inserted, 2);
        assert_eq!(
            change.previous_document.unwrap().cases,
            content(&[1, 2, 3, 4]).cases
        );
    }

    #[test]
    fn a_document_in_the_history_can_still_be_given_its_file() {
        let mut document = Document::new(content(&[1]));
        let id = document.content().origin.id;
        document.replace(content(&[2]));
        document.origin_mut(id).unwrap().name = Name::File("late.in".into());
        assert_eq!(document.content().origin.name, Name::Pasted);
        document.undo();
        assert_eq!(document.content().origin.name, Name::File("late.in".into()));
    }

    #[test]
    fn indices_follow_a_removal() {
        let splice = Splice {
            removed: 1..2,
            inserted: 0,
        };
        assert_eq!(splice.new_index(0), Some(0));
        assert_eq!(splice.new_index(1), None);
        assert_eq!(splice.new_index(2), Some(1));
    }
}
