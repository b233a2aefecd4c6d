//! Opening a file or pasted text.

use super::state::Session;
use crate::flip::Goal;
use crate::judge::Problem;
use crate::numbers::{Numbering, Rules};
use crate::puzzles::{Case, Kind};
use crate::text::Options;
use crate::text::reader::Notice;
use crate::window::command::TabCommand;
use crate::window::document::{Cases, Content, Example, Name, editing, renumbering};
use crate::window::messages::Message;
use crate::window::modes::Mode;
use crate::window::modes::search::{LessonChoice, SearchCommand};
use crate::window::storage::{Found, Input, Opened};

impl Session {
    /// Takes the place of any opening that is still under way. The options override the text.
    pub(super) fn open(&mut self, input: Input, options: Options) {
        self.messages.forget_passing();
        self.cancel_generating();
        self.latest_input = Some(input.clone());
        self.storage.open(input, options, self.problem_in_force());
    }

    /// The judge's problem that is chosen in Test, while Test or a board of that problem is shown.
    fn problem_in_force(&self) -> Option<Box<Problem>> {
        let tab = self.tab();
        let problem = tab.modes().test.problem();
        let is_in_force = tab.mode() == Mode::Test || problem.allows(&tab.case());
        (problem.has_judge() && is_in_force).then(|| Box::new(problem))
    }

    /// Opens cases that need no reading.
    pub(super) fn open_content(&mut self, content: Content) {
        self.messages.forget_passing();
        self.shown = content.cases.kind();
        self.change_tab(self.shown, |tab| tab.replace(content));
    }

    /// An example for a lesson opens on its method.
    pub(super) fn open_example(&mut self, example: Example) {
        self.open_content(Content::example(example));
        if let Some(method) = example.method() {
            self.apply_to_tab(TabCommand::Mode(Mode::Search));
            self.apply(SearchCommand::Watch(LessonChoice::of(method)).into());
        }
    }

    pub(super) fn take_read(&mut self, input: Input, mut found: Found, options: Options) {
        if options.numbering.is_some()
            && let Found::Puzzles(opened) = &mut found
        {
            self.clear_empty_marks(&mut opened.content);
        }
        if options.numbering.is_none()
            && let Some(numbering) = self.numbering_for_refused_paste(&input, &found)
        {
            let numbering = Some(numbering);
            return self.open(
                input,
                Options {
                    numbering,
                    ..options
                },
            );
        }
        match (input, found) {
            (Input::File(_), Found::Puzzles(opened)) => self.show_file(opened),
            (Input::Pasted(_), Found::Puzzles(opened)) => self.show_pasted(opened),
            (_, Found::Problem(message)) => self.messages.report(message),
            // Only a file that the user has not asked to open is left unread.
            (_, Found::SpecialFile) => {}
        }
    }

    /// Pasted numbers that are not 1 to *n*² may well be the ones that the tab is set to.
    fn numbering_for_refused_paste(&self, input: &Input, found: &Found) -> Option<Numbering> {
        let (Input::Pasted(_), Found::Problem(Message::Refused(_, refusal, _))) = (input, found)
        else {
            return None;
        };
        let Case::Numbers(board, _) = self.tabs[Kind::Numbers].case() else {
            return None;
        };
        let has_other_numbers = board.numbering() != Numbering::Usual;
        (has_other_numbers && refusal.cause.remedy().is_some()).then_some(board.numbering())
    }

    /// A text that was written for the usual numbers may mark its empty cells with -1 or 0.
    fn clear_empty_marks(&mut self, content: &mut Content) {
        let Some(mark) = renumbering::likely_empty_mark(&content.cases) else {
            return;
        };
        content.cases = content
            .cases
            .map(|case| renumbering::without_number(case, mark));
        content.origin.as_read = Some(content.cases.hash());
        self.messages.report(Message::MarkReadAsEmpty(mark));
    }

    /// A file means the same here as to `solve`, so it brings its own rules, stated or not.
    fn show_file(&mut self, opened: Opened) {
        let mut content = opened.content;
        let name = content.origin.name.clone();
        self.shown = content.cases.kind();
        let open = self.tab().content();
        if name == open.origin.name {
            content.look = open.look;
            self.change_tab(self.shown, |tab| tab.reload(content));
            // Output that came from a file is read again too.
            if let Some(check) = self.tab().check()
                && let Name::File(path) = &check.name
            {
                self.check(self.shown, Input::File(path.clone()));
            }
        } else {
            content.inherit_look(open);
            self.change_tab(self.shown, |tab| tab.replace(content));
        }
        self.report_notices(name, opened.notices);
    }

    /// Pasted boards that state no rules get the tab's.
    fn show_pasted(&mut self, mut opened: Opened) {
        let mut content = opened.content;
        self.shown = content.cases.kind();
        let tab = self.tab();
        if opened.has_rule_line {
            content.inherit_look(tab.content());
        } else {
            let in_force = tab.case();
            content.cases = with_rules_in_force(&content.cases, in_force);
            content.origin.as_read = Some(content.cases.hash());
            content.look = tab.content().look;
        }
        for notice in &mut opened.notices {
            if let (Notice::OnlyBits { goal }, Case::Flip(_, in_force)) = (notice, content.case()) {
                *goal = in_force;
            }
        }
        // The tab's rules may have settled what the text left open.
        opened.notices.retain(|notice| match notice {
            Notice::GoalMatters { .. } => matches!(content.case(), Case::Flip(_, Goal::Either)),
            Notice::DiagonalsMeant { .. } => {
                matches!(content.case(), Case::Numbers(_, Rules::RowsAndColumns))
            }
            _ => true,
        });
        self.change_tab(self.shown, |tab| tab.replace(content));
        self.report_notices(Name::Pasted, opened.notices);
    }

    fn report_notices(&mut self, name: Name, notices: Vec<Notice>) {
        if !notices.is_empty() {
            self.messages
                .report(Message::ReadWithNotices(name, notices));
        }
    }
}

/// The boards keep their own numbers. They also keep their press if the other does not suit them,
/// and all their rules if the others name cells and are for another shape.
fn with_rules_in_force(cases: &Cases, in_force: Case) -> Cases {
    if editing::has_one_size(in_force) && !cases.iter().all(|&case| has_shape_of(case, in_force)) {
        return cases.clone();
    }
    if cases.kind() == Kind::Flip
        && let Ok(ruled) = cases.try_map(|case| editing::with_rules_of(case, in_force))
    {
        return ruled;
    }
    cases.map(|case| match (case, in_force) {
        (Case::Flip(board, _), Case::Flip(_, goal)) => Case::Flip(board, goal),
        (Case::Numbers(board, _), Case::Numbers(_, rules)) => Case::Numbers(board, rules),
        _ => case,
    })
}

fn has_shape_of(case: Case, other: Case) -> bool {
    let (Case::Flip(board, _), Case::Flip(other, _)) = (case, other) else {
        return false;
    };
    board.size() == other.size() && board.game().pieces().eq(other.game().pieces())
}
