//! What clicks and keys on the board do.

use super::state::Tab;
use super::typing::Accepted;
use crate::flip;
use crate::flip::{Colour, Goal};
use crate::grid::Cell;
use crate::numbers::{Rules, Square};
use crate::puzzles::Case;
use crate::window::analysis::Analysis;
use crate::window::command::BoardInput;
use crate::window::document::Gesture;
use crate::window::modes::{Mode, View};
use crate::window::playback::Transport;

impl Tab {
    pub(super) fn take_input(&mut self, input: BoardInput) {
        match input {
            BoardInput::Click(cell) | BoardInput::OtherClick(cell) => self.move_cursor(cell),
            BoardInput::Move { down, right } => {
                self.move_cursor(self.case().size().moved(self.cursor, down, right));
            }
            _ => {}
        }
        let shown = match self.mode() {
            Mode::TryIt => self.attempt.history().now(),
            Mode::SetUp | Mode::Search | Mode::Test => self.case(),
        };
        match shown {
            Case::Flip(board, goal) => self.take_flip_input(input, board, goal),
            Case::Numbers(board, rules) => self.take_number_input(input, board, rules),
        }
    }

    fn take_flip_input(&mut self, input: BoardInput, board: flip::Board, goal: Goal) {
        let is_press = match input {
            BoardInput::Click(_) | BoardInput::Enter => false,
            BoardInput::OtherClick(_) | BoardInput::ShiftEnter => true,
            BoardInput::Drag(cell) => return self.paint(cell, board, goal),
            BoardInput::Move { .. } | BoardInput::Type(_) | BoardInput::Put(_) => return,
        };
        let cell = self.cursor;
        self.stroke = None;
        if self.is_still_to_press(cell) {
            return self.take_step(cell);
        }
        let pressed = Case::Flip(board.pressed(cell), goal);
        match self.view {
            View::Search(_) | View::Test => {}
            // The board shows a step of the playback, so a change would land on another position.
            View::Solution(..) | View::ShowMe(..) => self.set_mode(self.mode()),
            View::Attempt if self.attempt.is_won() => {}
            View::Attempt => self.attempt.make_move(pressed, Gesture::New),
            View::Puzzle if is_press => self.set_case(pressed, Gesture::New),
            View::Puzzle => {
                self.stroke = board.get(cell).map(Colour::other);
                self.set_case(Case::Flip(board.turned([cell]), goal), Gesture::New);
            }
        }
    }

    fn paint(&mut self, cell: Cell, board: flip::Board, goal: Goal) {
        if let Some(colour) = self.stroke
            && self.mode() == Mode::SetUp
        {
            let painted = Case::Flip(board.with(cell, colour), goal);
            self.set_case(painted, Gesture::Continued);
        }
    }

    /// Whether a step is shown, and the cell is marked on it.
    fn is_still_to_press(&self, cell: Cell) -> bool {
        match &self.view {
            View::Solution(route, playback) | View::ShowMe(route, playback) => {
                route.presses[playback.done()..].contains(&cell)
            }
            _ => false,
        }
    }

    /// Makes a marked press. One that is under way already is left to finish.
    fn take_step(&mut self, cell: Cell) {
        if let View::Solution(route, playback) | View::ShowMe(route, playback) = &mut self.view
            && let Some(reordered) = route.with_next(playback.taken(), cell)
        {
            *route = reordered;
            playback.apply(Transport::Forward);
        }
    }

    fn take_number_input(&mut self, input: BoardInput, board: Square, rules: Rules) {
        let cell = self.cursor;
        let is_clue = matches!(self.case(), Case::Numbers(clues, _) if clues.get(cell).is_some());
        let is_trying = self.mode() == Mode::TryIt;
        if is_trying && is_clue {
            return;
        }
        let mut gesture = Gesture::New;
        let number = match input {
            BoardInput::Put(number) => number,
            BoardInput::Type(key) => {
                let accepted = match board.range() {
                    Some(range) => Accepted::Range(range),
                    None if is_trying => Accepted::AnyEntry,
                    None => Accepted::AnyClue,
                };
                let entry = self.typing.type_key(key, board.get(cell), accepted);
                gesture = entry.gesture;
                entry.number
            }
            BoardInput::Enter | BoardInput::ShiftEnter if !is_clue => match self.solved_number() {
                Some(number) => Some(number),
                None => return,
            },
            _ => return,
        };
        if is_trying {
            let position = Case::Numbers(board.with_entry(cell, number), rules);
            self.attempt.make_move(position, gesture);
        } else {
            self.set_case(Case::Numbers(board.with(cell, number), rules), gesture);
        }
    }

    /// The solution's number under the cursor, if the board shows it.
    fn solved_number(&self) -> Option<i32> {
        match (&self.view, &self.analysis) {
            (View::Puzzle, Analysis::Numbers(analysis)) => analysis.filled_in()?.get(self.cursor),
            _ => None,
        }
    }
}
