//! Opening a file or pasted text.

use super::file_queue::FileWork;
use super::file_work::{Found, Input, Inspection, Opened};
use super::state::Session;
use crate::model::disk::FileState;
use crate::model::document::Name;
use crate::model::message::Message;
use crate::puzzles::Case;
use crate::reader::Notice;

impl Session {
    /// Takes the place of any opening that is still under way.
    pub(super) fn open(&mut self, input: Input) {
        self.forget_passing_messages();
        self.cancel_generating();
        self.file_queue.cancel_opening();
        self.file_queue.push(FileWork::Open(input));
    }

    pub(super) fn take_opened(&mut self, input: &Input, inspection: Inspection) {
        if let Input::File(path) = input {
            self.note_file(path, inspection.state);
            let is_shown = self.tab().content().origin.path() == Some(path);
            if is_shown && inspection.state == FileState::Missing {
                return self.report(Message::FileGone(self.shown, path.clone()));
            }
        }
        match (input, inspection.found) {
            (Input::File(_), Found::Puzzles(opened)) => self.show_file(opened),
            (Input::Pasted(_), Found::Puzzles(opened)) => self.show_pasted(opened),
            (_, Found::Problem(message)) => self.report(message),
            // Only a file that the user has not asked to open is left unread.
            (_, Found::SpecialFile) => {}
        }
    }

    /// A file means the same here as to `solve`, so it brings its own rules, stated or not.
    fn show_file(&mut self, opened: Opened) {
        let mut content = opened.content;
        let kind = content.cases.kind();
        let name = content.origin.name.clone();
        if let Some(path) = content.origin.path() {
            self.remember(path);
            self.forget_file_messages(kind, path);
        }
        self.shown = kind;
        let tab = self.tab_mut(kind);
        content.inherit_look(tab.content());
        if name == tab.content().origin.name {
            content.look = tab.content().look;
            tab.reload(content);
            self.check_again();
        } else {
            tab.replace(content);
        }
        self.report_notices(name, opened.notices);
    }

    /// Pasted boards that state no rules get the tab's.
    fn show_pasted(&mut self, mut opened: Opened) {
        let mut content = opened.content;
        self.shown = content.cases.kind();
        let tab = self.tab_mut(self.shown);
        if opened.has_rule_line {
            content.inherit_look(tab.content());
        } else {
            if let Ok(cases) = content
                .cases
                .try_map(|case| crate::model::editing::with_rules_of(case, tab.case()))
            {
                content.cases = cases;
            }
            content.origin.as_read = Some(content.cases.hash());
            content.look = tab.content().look;
        }
        for notice in &mut opened.notices {
            if let (Notice::OnlyBits { goal }, Case::Flip(_, in_force)) = (notice, content.case()) {
                *goal = in_force;
            }
        }
        tab.replace(content);
        self.report_notices(Name::Pasted, opened.notices);
    }

    fn report_notices(&mut self, name: Name, notices: Vec<Notice>) {
        if !notices.is_empty() {
            self.report(Message::ReadWithNotices(name, notices));
        }
    }
}
