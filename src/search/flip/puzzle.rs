//! A small Flip board as bit masks, the way a contest solution holds it.

use crate::flip::{Board, Colour, Goal};
use crate::grid::Cell;

/// The first piece is the top bit, and black is 1.
pub(super) type Mask = u16;

/// The most pieces, and also the most presses, since a set of presses is a mask too.
const MOST_BITS: usize = Mask::BITS as usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::search) struct Puzzle {
    pub(super) start: Mask,
    /// One mask twice, unless the goal is either colour.
    finished: [Mask; 2],
    /// The white board, from which a mask makes any other.
    white: Board,
    /// Each cell that can be pressed and what it turns, in reading order. The searches name a
    /// press by its index here.
    presses: [(Cell, Mask); MOST_BITS],
    press_count: usize,
}

impl Puzzle {
    /// `None` if the game has too many pieces or presses for a mask.
    pub fn new(board: Board, goal: Goal) -> Option<Self> {
        let game = board.game();
        if game.piece_count() > MOST_BITS {
            return None;
        }
        let cells = game.presses();
        if cells.len() > MOST_BITS {
            return None;
        }
        let white = game.filled(Colour::White);
        let mut presses = [(Cell::default(), 0); MOST_BITS];
        for (index, &cell) in cells.iter().enumerate() {
            presses[index] = (cell, white.pressed(cell).mask());
        }
        let finished = goal.boards(game);
        Some(Self {
            start: board.mask(),
            finished: [finished.first()?.mask(), finished.last()?.mask()],
            white,
            presses,
            press_count: cells.len(),
        })
    }

    pub(super) fn press_count(&self) -> usize {
        self.press_count
    }

    /// How many different masks there are.
    pub(super) fn mask_count(&self) -> usize {
        1 << self.white.game().piece_count()
    }

    pub(super) fn cell(&self, index: usize) -> Cell {
        let (cell, _) = self.presses[index];
        cell
    }

    pub(super) fn pressed(&self, mask: Mask, index: usize) -> Mask {
        let (_, turned) = self.presses[index];
        mask ^ turned
    }

    pub(super) fn finished_masks(&self) -> Vec<Mask> {
        let mut masks = self.finished.to_vec();
        masks.dedup();
        masks
    }

    pub(super) fn is_finished(&self, mask: Mask) -> bool {
        self.finished.contains(&mask)
    }

    pub(super) fn start_board(&self) -> Board {
        self.board(self.start)
    }

    pub(super) fn board(&self, mask: Mask) -> Board {
        self.white.with_mask(mask)
    }
}
