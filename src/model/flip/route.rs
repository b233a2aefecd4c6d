//! A sequence of presses, with every board on the way.

use crate::flip::Board;
use crate::grid::Cell;
use crate::model::Playback;

const SECONDS_PER_PRESS: f64 = 1.0;

#[derive(Clone, Debug)]
pub(crate) struct Route {
    pub presses: Vec<Cell>,
    /// The start, then the board after each press.
    pub boards: Vec<Board>,
}

/// What the large board shows.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Scene {
    pub board: Board,
    /// A press under way on `board`, and how far it has come, from 0 to 1.
    pub press: Option<(Cell, f32)>,
}

impl Route {
    pub(super) fn new(start: Board, presses: Vec<Cell>) -> Self {
        let mut boards = vec![start];
        for (index, &cell) in presses.iter().enumerate() {
            boards.push(boards[index].pressed(cell));
        }
        Self { presses, boards }
    }

    /// A clock for this route, at rest at its start.
    pub(super) fn playback(&self) -> Playback {
        Playback::new(self.presses.len(), SECONDS_PER_PRESS)
    }

    pub(super) fn scene(&self, playback: &Playback) -> Scene {
        let under_way = self
            .presses
            .get(playback.done())
            .filter(|_| playback.begun() > playback.done());
        Scene {
            board: self.boards[playback.done()],
            press: under_way.map(|&cell| (cell, playback.progress())),
        }
    }
}
