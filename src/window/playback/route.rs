//! A sequence of Flip presses, with every board on the way and how far they have been played.

use super::clock::{Playback, Transport};
use crate::flip::Board;
use crate::grid::Cell;

const SECONDS_PER_PRESS: f64 = 1.0;

#[derive(Clone, Debug)]
pub struct Route {
    pub presses: Vec<Cell>,
    /// The start, then the board after each press.
    pub boards: Vec<Board>,
    pub playback: Playback,
}

impl Route {
    /// At rest at its start.
    pub fn new(start: Board, presses: Vec<Cell>) -> Self {
        let mut boards = vec![start];
        for (index, &cell) in presses.iter().enumerate() {
            boards.push(boards[index].pressed(cell));
        }
        Self {
            playback: Playback::new(presses.len(), SECONDS_PER_PRESS),
            presses,
            boards,
        }
    }

    pub fn is_still_to_press(&self, cell: Cell) -> bool {
        self.presses[self.playback.done()..].contains(&cell)
    }

    /// Makes one of the remaining presses next. Their order does not matter, so that is as short a
    /// way. A press that is under way already is left to finish.
    pub fn take_step(&mut self, cell: Cell) {
        let made = self.playback.taken();
        let Some(later) = self.presses[made..].iter().position(|&press| press == cell) else {
            return;
        };
        self.presses[made..=made + later].rotate_right(1);
        self.boards = Self::new(self.boards[0], self.presses.clone()).boards;
        self.playback.apply(Transport::Forward);
    }
}
