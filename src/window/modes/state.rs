//! What a tab asks of a mode's state, and what the mode can ask back.

use super::Mode;
use super::typing::Typing;
use crate::grid::Cell;
use crate::puzzles::Case;
use crate::window::analysis::Analysis;
use crate::window::document::{Content, Edit, Gesture, Splice};
use crate::window::messages::Status;
use crate::window::playback::{Playback, Transport};
use crate::window::work::WorkerFailure;

/// What a mode may read of its tab. It changes the tab only through an [`Effect`].
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub content: &'a Content,
    pub analysis: &'a Analysis,
    pub cursor: Cell,
}

/// What the pointer or a key does on the board. The puzzle and the mode decide what it means.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BoardInput {
    Click(Cell),
    /// With the right button, or with Shift.
    OtherClick(Cell),
    /// A drag that began with a plain click has entered this cell.
    Drag(Cell),
    Move {
        down: isize,
        right: isize,
    },
    Enter,
    ShiftEnter,
    /// A digit or a minus sign.
    Type(char),
    /// Sets or clears the number under the cursor.
    Put(Option<i32>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Undo,
    Redo,
}

/// What a mode asks its tab to do.
#[derive(Debug)]
pub enum Effect {
    SetCase(Case, Gesture),
    Edit(Edit),
    ShowSolution(usize),
    Enter(Mode),
    /// Enters the mode, and starts its playback.
    Play(Mode),
    Errand(Errand),
}

/// What a mode asks for that is beyond its tab.
#[derive(Debug)]
pub enum Errand {
    Copy(String, Status),
    Open(Content),
    ChooseProgram,
}

/// The part of a mode that knows nothing of egui. A mode writes only the methods that it needs.
pub trait ModeState {
    /// The mode is entered, or is to be shown from its start again. It may name a cell for the cursor.
    fn start(&mut self, _context: Context) -> Option<Cell> {
        None
    }

    /// Another mode takes its place.
    fn leave(&mut self) {}

    /// Another case is selected, or the cases have changed by this splice. Every mode is told, and
    /// then the one that is shown is started again.
    fn follow_case(&mut self, _splice: Option<&Splice>, _context: Context) {}

    /// The cursor has already moved to the cell of a click.
    fn take_input(
        &mut self,
        _input: BoardInput,
        _typing: &mut Typing,
        _context: Context,
    ) -> Option<Effect> {
        None
    }

    /// What Esc does.
    fn go_back(&mut self) -> Option<Effect> {
        Some(Effect::Enter(Mode::SetUp))
    }

    /// Whether the mode can undo or redo a move of its own. `None` leaves the command to the document.
    fn can_travel(&self, _direction: Direction) -> Option<bool> {
        None
    }

    fn travel(&mut self, _direction: Direction) {}

    /// The clock of the transport bar.
    fn playback(&self, _context: Context) -> Option<Playback> {
        None
    }

    /// Does nothing if there is no playback.
    fn change_playback(&mut self, _change: &dyn Fn(&mut Playback)) {}

    /// What a button or a key of the transport bar does.
    fn transport(&mut self, control: Transport, _context: Context) -> Option<Effect> {
        self.change_playback(&|playback| playback.apply(control));
        None
    }

    /// Collects finished work, also while another mode is shown. It may name a cell for the cursor.
    fn poll(&mut self) -> Result<Option<Cell>, WorkerFailure> {
        Ok(None)
    }

    fn is_working(&self) -> bool {
        false
    }

    /// Ends whatever must not outlive the window.
    fn close(&mut self) {}

    /// The board that Copy takes. `None` if the mode shows none.
    fn shown_case(&self, context: Context) -> Option<Case> {
        Some(context.content.case())
    }

    /// Whether the mode shows something that only the window can draw, such as a step of a search.
    fn has_own_picture(&self) -> bool {
        true
    }
}
