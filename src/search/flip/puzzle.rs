//! A small Flip board as bit masks, the way a contest solution holds it.

use crate::flip::{Board, Colour, Goal};
use crate::grid::{Cell, Size};

/// The first cell is the top bit, and black is 1.
pub(super) type Mask = u16;

const MOST_CELLS: usize = Mask::BITS as usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::search) struct Puzzle {
    pub size: Size,
    pub(super) start: Mask,
    goal: Goal,
    /// A board with the size and the press.
    white: Board,
    /// What each cell's press turns, in reading order.
    presses: [Mask; MOST_CELLS],
}

impl Puzzle {
    /// `None` if the board has too many cells for a mask.
    pub fn new(board: Board, goal: Goal) -> Option<Self> {
        let size = board.size();
        if size.area() > MOST_CELLS {
            return None;
        }
        let white = board.all(Colour::White);
        let mut presses = [0; MOST_CELLS];
        for (index, cell) in size.cells().enumerate() {
            presses[index] = white.pressed(cell).mask();
        }
        Some(Self {
            size,
            start: board.mask(),
            goal,
            white,
            presses,
        })
    }

    pub(super) fn cells(&self) -> usize {
        self.size.area()
    }

    pub(super) fn cell(&self, index: usize) -> Cell {
        self.size.cell_at(index)
    }

    pub(super) fn pressed(&self, mask: Mask, index: usize) -> Mask {
        mask ^ self.presses[index]
    }

    pub(super) fn finished_masks(&self) -> impl Iterator<Item = Mask> {
        let all_black = Mask::MAX >> (MOST_CELLS - self.cells());
        self.goal.colours().iter().map(move |colour| match colour {
            Colour::White => 0,
            Colour::Black => all_black,
        })
    }

    pub(super) fn is_finished(&self, mask: Mask) -> bool {
        self.finished_masks().any(|finished| finished == mask)
    }

    pub(super) fn start_board(&self) -> Board {
        self.board(self.start)
    }

    pub(super) fn board(&self, mask: Mask) -> Board {
        self.white.with_mask(mask)
    }
}
