//! A sequence of Flip presses, with every board on the way.

use super::clock::Playback;
use crate::flip::Board;
use crate::grid::Cell;

const SECONDS_PER_PRESS: f64 = 1.0;

#[derive(Clone, Debug)]
pub(crate) struct Route {
    pub presses: Vec<Cell>,
    /// The start, then the board after each press.
    pub boards: Vec<Board>,
}

impl Route {
    pub(crate) fn new(start: Board, presses: Vec<Cell>) -> Self {
        let mut boards = vec![start];
        for (index, &cell) in presses.iter().enumerate() {
            boards.push(boards[index].pressed(cell));
        }
        Self { presses, boards }
    }

    /// A clock for this route, at rest at its start.
    pub(crate) fn playback(&self) -> Playback {
        Playback::new(self.presses.len(), SECONDS_PER_PRESS)
    }

    /// The same presses with `cell` next, once so many are made. Their order does not matter, so
    /// that is as short a way. `None` if the cell is not among those still to make.
    pub(crate) fn with_next(&self, made: usize, cell: Cell) -> Option<Self> {
        let later = self.presses[made..]
            .iter()
            .position(|&press| press == cell)?;
        let mut presses = self.presses.clone();
        presses[made..=made + later].rotate_right(1);
        Some(Self::new(self.boards[0], presses))
    }
}
