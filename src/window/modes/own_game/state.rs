//! Which part of the game is being edited, and what clicks and keys do to it.

use crate::flip::Game;
use crate::grid::Cell;
use crate::puzzles::Case;
use crate::window::document::GameEdit;
use crate::window::modes::typing::Typing;
use crate::window::modes::{BoardInput, Context, Effect, Mode, ModeState};
use crate::window::playback::Transport;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Part {
    #[default]
    Shape,
    Switches,
    Goal,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OwnGameCommand {
    Show(Part),
    Select(Cell),
    /// Whether the next click on the board selects a switch.
    Choose(bool),
}

#[derive(Debug, Default)]
pub struct OwnGame {
    pub part: Part,
    /// The cell whose press is being wired.
    pub switch: Cell,
    pub is_choosing: bool,
}

impl OwnGame {
    pub fn apply(&mut self, command: OwnGameCommand, context: Context) {
        match command {
            OwnGameCommand::Show(part) if part == self.part => {}
            OwnGameCommand::Show(part) => {
                self.part = part;
                if let Case::Flip(board, _) = context.content.case() {
                    self.select(first_switch(board.game()));
                }
            }
            OwnGameCommand::Select(switch) => self.select(switch),
            OwnGameCommand::Choose(is_choosing) => self.is_choosing = is_choosing,
        }
    }

    fn select(&mut self, switch: Cell) {
        self.switch = switch;
        self.is_choosing = false;
    }
}

/// The first cell that has a press. A new panel has none, and its switches are to be its holes.
fn first_switch(game: Game) -> Cell {
    let presses = game.presses();
    let first = presses.first().or(game.wiring().holes.first());
    first.copied().unwrap_or_default()
}

impl ModeState for OwnGame {
    fn start(&mut self, context: Context) -> Option<Cell> {
        self.select(context.content.case().size().clamp(self.switch));
        None
    }

    fn leave(&mut self) {
        *self = Self::default();
    }

    fn go_back(&mut self) -> Option<Effect> {
        if self.is_choosing {
            self.is_choosing = false;
            return None;
        }
        Some(Effect::Enter(Mode::SetUp))
    }

    fn take_input(
        &mut self,
        input: BoardInput,
        _typing: &mut Typing,
        context: Context,
    ) -> Option<Effect> {
        let selects = match input {
            BoardInput::Click(_) | BoardInput::Enter => self.is_choosing,
            BoardInput::OtherClick(_) | BoardInput::ShiftEnter => true,
            _ => return None,
        };
        let Case::Flip(board, _) = context.content.case() else {
            return None;
        };
        let cell = context.cursor;
        let is_hole = !board.game().has_piece(cell);
        let edit = match self.part {
            Part::Shape => GameEdit::ToggleHole(cell),
            // No press can turn a hole, so a click on one can only mean its switch.
            Part::Switches if selects || is_hole => {
                self.select(cell);
                return None;
            }
            Part::Switches => GameEdit::ToggleWire {
                switch: self.switch,
                piece: cell,
            },
            Part::Goal if is_hole => return None,
            Part::Goal => GameEdit::ToggleGoal(cell),
        };
        Some(Effect::Edit(edit.into()))
    }

    /// The keys that step through a solution elsewhere go round the switches here.
    fn transport(&mut self, control: Transport, context: Context) -> Option<Effect> {
        let Case::Flip(board, _) = context.content.case() else {
            return None;
        };
        let mut cells = possible_switches(board.game());
        match control {
            Transport::Forward => {}
            Transport::Back => cells.reverse(),
            _ => return None,
        }
        let place = cells.iter().position(|&cell| cell == self.switch);
        let next = place.map_or(0, |place| (place + 1) % cells.len());
        self.select(cells[next]);
        None
    }
}

/// Every cell, but on a panel, whose lamps cannot be pressed, only the holes. There is at least one.
fn possible_switches(game: Game) -> Vec<Cell> {
    let holes = &game.wiring().holes;
    let is_panel = !holes.is_empty() && game.presses().iter().all(|cell| holes.contains(cell));
    if is_panel {
        return holes.iter().copied().collect();
    }
    game.size().cells().collect()
}
