//! What clicks, keys and commands do in Try it.

use super::attempt::{Attempt, EarlierAttempts, History};
use crate::flip::{self, Board, Goal};
use crate::grid::Cell;
use crate::numbers::{Rules, Square};
use crate::puzzles::{Case, Kind};
use crate::window::document::{Gesture, Splice};
use crate::window::modes::typing::{Accepted, Typing};
use crate::window::modes::{BoardInput, Context, Direction, Effect, ModeState};
use crate::window::playback::{Playback, Route};
use crate::window::work::WorkerFailure;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TryItCommand {
    Hint,
    /// Plays the best presses from the attempt's position.
    ShowMe,
    Restart,
}

#[derive(Debug)]
pub struct TryIt {
    pub attempt: Attempt,
    /// The place of the attempt's case in the list.
    case_index: usize,
    earlier_attempts: EarlierAttempts,
    /// The presses of Show me, while they are shown in place of the attempt.
    pub shown_presses: Option<Route>,
}

impl TryIt {
    pub fn new(case: Case, case_index: usize) -> Self {
        Self {
            attempt: Attempt::new(case),
            case_index,
            earlier_attempts: EarlierAttempts::default(),
            shown_presses: None,
        }
    }

    /// Whether the board shows a finished attempt.
    pub fn shows_win(&self) -> bool {
        self.shown_presses.is_none() && self.attempt.is_won()
    }

    pub fn allows(&self, command: TryItCommand, context: Context) -> bool {
        // Any solution is enough for a hint, and the smallest can take much longer to find.
        let can_be_helped = context.analysis.is_solvable() && !self.attempt.is_won();
        match command {
            TryItCommand::Hint => can_be_helped,
            TryItCommand::ShowMe => can_be_helped && context.content.cases.kind() == Kind::Flip,
            TryItCommand::Restart => self.attempt.history().moves() > 0,
        }
    }

    pub fn apply(&mut self, command: TryItCommand) -> Option<Effect> {
        self.shown_presses = None;
        match command {
            TryItCommand::Hint => self.attempt.ask_for_hint(),
            TryItCommand::ShowMe => self.show_me(),
            TryItCommand::Restart => self.attempt.travel(History::restart),
        }
        None
    }

    /// It solves within the frame. The limit on quiet sets bounds how long that takes.
    fn show_me(&mut self) {
        if let Case::Flip(board, goal) = self.attempt.history().now()
            && let Some(rest) = flip::solve(&board, goal)
        {
            let mut route = Route::new(board, rest.presses);
            route.playback = route.playback.playing();
            self.shown_presses = Some(route);
        }
    }

    fn press(&mut self, cell: Cell, board: Board, goal: Goal) {
        match &mut self.shown_presses {
            Some(route) if route.is_still_to_press(cell) => route.take_step(cell),
            // The board shows a step of Show me, so a press would land on another position.
            Some(_) => self.shown_presses = None,
            None if self.attempt.is_won() => {}
            None => {
                let pressed = Case::Flip(board.pressed(cell), goal);
                self.attempt.make_move(pressed, Gesture::New);
            }
        }
    }

    fn enter_number(
        &mut self,
        input: BoardInput,
        board: Square,
        rules: Rules,
        cell: Cell,
        typing: &mut Typing,
    ) {
        let mut gesture = Gesture::New;
        let number = match input {
            BoardInput::Put(number) => number,
            BoardInput::Type(key) => {
                let accepted = board.range().map_or(Accepted::AnyEntry, Accepted::Range);
                let entry = typing.type_key(key, board.get(cell), accepted);
                gesture = entry.gesture;
                entry.number
            }
            _ => return,
        };
        let position = Case::Numbers(board.with_entry(cell, number), rules);
        self.attempt.make_move(position, gesture);
    }
}

impl ModeState for TryIt {
    /// Clues are locked, so the cursor should not start on one.
    fn start(&mut self, context: Context) -> Option<Cell> {
        self.shown_presses = None;
        match context.content.case() {
            Case::Numbers(clues, _) if is_on_clue(context) => clues.empty_cells().next(),
            _ => None,
        }
    }

    fn leave(&mut self) {
        self.attempt.forget_hint();
    }

    fn follow_case(&mut self, splice: Option<&Splice>, context: Context) {
        self.earlier_attempts.keep(self.case_index, &self.attempt);
        if let Some(splice) = splice {
            self.earlier_attempts.follow(splice);
        }
        self.case_index = context.content.selected();
        self.attempt = self
            .earlier_attempts
            .take(self.case_index, context.content.case());
    }

    fn take_input(
        &mut self,
        input: BoardInput,
        typing: &mut Typing,
        context: Context,
    ) -> Option<Effect> {
        let is_click = matches!(
            input,
            BoardInput::Click(_)
                | BoardInput::OtherClick(_)
                | BoardInput::Enter
                | BoardInput::ShiftEnter
        );
        match self.attempt.history().now() {
            Case::Flip(board, goal) if is_click => self.press(context.cursor, board, goal),
            Case::Numbers(board, rules) if !is_on_clue(context) => {
                self.enter_number(input, board, rules, context.cursor, typing);
            }
            Case::Flip(..) | Case::Numbers(..) => {}
        }
        None
    }

    /// It stays in Try it, so that a stray key cannot give the solution away.
    fn go_back(&mut self) -> Option<Effect> {
        self.shown_presses = None;
        None
    }

    /// With no move to take back, Undo goes on to the document, where it can undo a New puzzle.
    /// Redo does so only while the attempt has not been begun.
    fn can_travel(&self, direction: Direction) -> Option<bool> {
        let history = self.attempt.history();
        match direction {
            Direction::Undo if history.can_undo() => Some(true),
            Direction::Redo if history.can_undo() || history.can_redo() => Some(history.can_redo()),
            Direction::Undo | Direction::Redo => None,
        }
    }

    fn travel(&mut self, direction: Direction) {
        self.shown_presses = None;
        match direction {
            Direction::Undo => self.attempt.travel(History::undo),
            Direction::Redo => self.attempt.travel(History::redo),
        }
    }

    fn playback(&self, _context: Context) -> Option<Playback> {
        Some(self.shown_presses.as_ref()?.playback)
    }

    fn change_playback(&mut self, change: &dyn Fn(&mut Playback)) {
        if let Some(route) = &mut self.shown_presses {
            change(&mut route.playback);
        }
    }

    fn poll(&mut self) -> Result<Option<Cell>, WorkerFailure> {
        self.attempt.poll()
    }

    fn is_working(&self) -> bool {
        self.attempt.is_working()
    }
}

fn is_on_clue(context: Context) -> bool {
    matches!(context.content.case(), Case::Numbers(clues, _) if clues.get(context.cursor).is_some())
}
