//! Which commands a tab allows, and what they do.

use super::state::Tab;
use crate::flip;
use crate::window::command::{BoardInput, TabCommand};
use crate::window::document::{Document, Edit, Gesture, editing};
use crate::window::modes::search::LessonChoice;
use crate::window::modes::try_it::attempt::History;
use crate::window::playback::{Route, Transport};

use crate::window::modes::{Mode, View};

use crate::puzzles::{Answer, Case, Kind};
use crate::text::reader::MAX_CASES;

impl Tab {
    /// Whether the command would do anything now. Menus, buttons and keys all go by this.
    pub fn allows(&self, command: TabCommand) -> bool {
        let is_trying = self.mode() == Mode::TryIt;
        let cases = self.content().cases.len();
        let history = self.attempt.history();
        let is_possible = !matches!(self.analysis.answer(), None | Some(Answer::Impossible));
        let can_be_helped = is_trying && is_possible && !self.attempt.is_won();
        match command {
            TabCommand::Undo if self.undoes_moves() => true,
            TabCommand::Redo if self.redoes_moves() => history.can_redo(),
            TabCommand::Undo => self.document.can_undo(),
            TabCommand::Redo => self.document.can_redo(),
            TabCommand::Restart => is_trying && history.moves() > 0,
            TabCommand::Hint => can_be_helped,
            TabCommand::ShowMe => can_be_helped && self.case().kind() == Kind::Flip,
            TabCommand::Select(index) => index < cases,
            TabCommand::Watch(_) | TabCommand::NextMethod | TabCommand::NextStepSize => {
                self.mode() == Mode::Search
            }
            TabCommand::Board(_) => self.mode().takes_board_input(),
            TabCommand::AddCase => !is_trying && cases < MAX_CASES,
            TabCommand::RemoveCase => !is_trying && cases > 1,
            TabCommand::Edit(Edit::Clear | Edit::Invert | Edit::Scramble | Edit::Repair)
            | TabCommand::ShowSolution(_) => !is_trying,
            TabCommand::BringBack(index) | TabCommand::Forget(index) => index < self.kept().len(),
            _ => true,
        }
    }

    /// With no move to take back, Undo goes on to the document, where it can undo a New puzzle.
    fn undoes_moves(&self) -> bool {
        self.mode() == Mode::TryIt && self.attempt.history().can_undo()
    }

    /// Redo goes on to the document only while the attempt has not been begun.
    fn redoes_moves(&self) -> bool {
        let history = self.attempt.history();
        self.mode() == Mode::TryIt && (history.can_undo() || history.can_redo())
    }

    pub(crate) fn apply(&mut self, command: TabCommand) {
        if !self.allows(command) {
            return;
        }
        let is_typing = matches!(command, TabCommand::Board(BoardInput::Type(_)));
        if !is_typing && !matches!(command, TabCommand::LookAt(_)) {
            self.typing.end();
        }
        if may_change_boards(command) {
            self.leave_test_mode();
        }
        let is_trying = self.mode() == Mode::TryIt;
        let selected = self.content().selected();
        match command {
            TabCommand::Undo if self.undoes_moves() => self.travel(History::undo),
            TabCommand::Redo if self.redoes_moves() => self.travel(History::redo),
            TabCommand::Restart => self.travel(History::restart),
            TabCommand::Undo => self.change_document(Document::undo),
            TabCommand::Redo => self.change_document(Document::redo),
            TabCommand::Board(input) => self.take_input(input),
            TabCommand::Edit(edit) => self.edit(edit),
            TabCommand::Select(index) => self.select(index),
            TabCommand::AddCase => {
                self.set_mode(Mode::SetUp);
                let empty = editing::cleared(self.case());
                self.splice(selected + 1..selected + 1, vec![empty]);
            }
            TabCommand::RemoveCase => self.splice(selected..selected + 1, Vec::new()),
            TabCommand::LookAt(index) => self.answers.look_at(index),
            TabCommand::OnlyImpossible(only) => self.shows_only_impossible = only,
            TabCommand::BringBack(index) => self.replace(self.kept()[index].clone()),
            TabCommand::Forget(index) => self.bring_back.remove(index),
            TabCommand::ForgetAll => self.bring_back.clear(),
            TabCommand::EndCheck => self.check = None,
            // A click on the mode that is on must not lose the place in a lesson.
            TabCommand::Mode(Mode::Search) if self.mode() == Mode::Search => {}
            TabCommand::Mode(mode) => {
                self.set_mode(mode);
                self.move_cursor_off_clues();
            }
            TabCommand::GoBack if self.mode() == Mode::Test && self.test.is_running() => {
                self.test.stop()
            }
            TabCommand::GoBack if is_trying => self.set_mode(Mode::TryIt),
            TabCommand::GoBack => self.set_mode(Mode::SetUp),
            TabCommand::Transport(control) => self.transport(control),
            TabCommand::ShowSolution(index) => {
                self.set_mode(Mode::SetUp);
                self.analysis.show_solution(index);
            }
            TabCommand::PlaySearch => self.play_search(),
            TabCommand::Watch(choice) => self.watch(choice),
            TabCommand::NextMethod => {
                self.watch(self.lesson_choice.with_next_method(self.case().kind()))
            }
            TabCommand::NextStepSize => self.watch(self.lesson_choice.with_next_step_size()),
            TabCommand::Hint => {
                self.set_mode(Mode::TryIt);
                self.attempt.ask_for_hint();
            }
            TabCommand::ShowMe => self.show_me(),
        }
    }

    fn play_search(&mut self) {
        self.set_mode(Mode::Search);
        if let View::Search(lesson) = &mut self.view {
            lesson.plays_when_ready = true;
        }
    }

    fn watch(&mut self, choice: LessonChoice) {
        self.lesson_choice = choice;
        if let View::Search(lesson) = &mut self.view {
            lesson.choose(choice);
        }
    }

    fn travel(&mut self, travel: fn(&mut History)) {
        self.attempt.travel(travel);
        self.set_mode(Mode::TryIt);
    }

    /// It solves within the frame. The limit on quiet patterns bounds how long that takes.
    fn show_me(&mut self) {
        if let Case::Flip(board, goal) = self.attempt.history().now()
            && let Some(rest) = flip::solve(&board, goal)
        {
            let route = Route::new(board, rest.presses);
            let playback = route.playback().playing();
            self.view = View::ShowMe(route, playback);
        }
    }

    fn transport(&mut self, control: Transport) {
        if let View::Puzzle = self.view {
            if self.case().kind() == Kind::Numbers {
                return self.browse(control);
            }
            self.start_stepping(control);
        }
        self.change_playback(|playback| playback.apply(control));
    }

    /// Leaves the puzzle for the steps of its solution, unless the control has nowhere to go.
    fn start_stepping(&mut self, control: Transport) {
        if let Some(route) = self.analysis.route()
            && !route.presses.is_empty()
            && control != Transport::Back
        {
            self.view = View::Solution(route.clone(), route.playback());
        }
    }

    /// A number solution has no steps, so the same keys go through the solutions.
    fn browse(&mut self, control: Transport) {
        let index = self.analysis.solution_index();
        let last = self.analysis.solution_count().saturating_sub(1);
        match control {
            Transport::PlayOrPause => self.play_search(),
            Transport::Forward => self.analysis.show_solution(index + 1),
            Transport::Back => self.analysis.show_solution(index.saturating_sub(1)),
            Transport::First => self.analysis.show_solution(0),
            Transport::Last => self.analysis.show_solution(last),
            Transport::Seek(_) | Transport::Speed(_) => {}
        }
    }

    pub(super) fn set_case(&mut self, case: Case, gesture: Gesture) {
        // Even an edit that changes nothing ends playback.
        self.set_mode(Mode::SetUp);
        self.change_document(|document| document.set_case(case, gesture));
    }
}

/// The commands that would change the document unseen in the Test mode.
fn may_change_boards(command: TabCommand) -> bool {
    matches!(
        command,
        TabCommand::Undo
            | TabCommand::Redo
            | TabCommand::RemoveCase
            | TabCommand::Edit(Edit::Clear | Edit::Invert | Edit::Scramble | Edit::Repair)
    )
}
