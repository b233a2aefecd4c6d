//! Breadth-first search over boards that fit a 16-bit mask.
//!
//! A press undoes itself, so the way from the goal to a board, read backwards, is a way from the
//! board to the goal. One search outward from the finished boards therefore leaves a parent pointer
//! on every solvable board, and following those pointers is a shortest solution.

use std::ops::Range;
use std::sync::Arc;

use super::board::{Board, Colour};
use super::engine::Engine;
use super::game::Game;
use super::goal::Goal;
use super::solver::Solution;
use crate::grid::Cell;

const MOST_PIECES: usize = u16::BITS as usize;

/// A board as the search queued it.
#[derive(Clone, Copy, Debug)]
struct Node {
    mask: u16,
    /// A finished board has no parent.
    parent: Option<Parent>,
}

/// The board from which the search first reached another.
#[derive(Clone, Copy, Debug)]
struct Parent {
    place: u16,
    press: Cell,
}

/// The finished search for one game and goal. A board is named by its place in the queue.
#[derive(Debug)]
pub(crate) struct Tree {
    /// The white board, from which a mask makes any other.
    white: Board,
    queue: Vec<Node>,
    /// For each mask, its place in the queue.
    places: Vec<Option<u16>>,
    layers: Vec<Range<usize>>,
}

impl Tree {
    /// The search, run on first use; `None` if the game has more than 16 pieces.
    pub fn of(game: Game, goal: Goal) -> Option<Arc<Self>> {
        Engine::of(game, goal).tree().cloned()
    }

    pub(super) fn search(game: Game, finished: &[Board]) -> Option<Self> {
        if game.piece_count() > MOST_PIECES {
            return None;
        }
        // The last cell comes first, so that a solution presses its cells in reading order.
        let white = Board::white(game);
        let mut presses = Vec::new();
        for cell in game.presses().into_iter().rev() {
            let turned = white.pressed(cell).mask();
            presses.push((cell, turned));
        }

        let mut tree = Self {
            white,
            queue: Vec::new(),
            places: vec![None; 1 << game.piece_count()],
            layers: Vec::new(),
        };
        for board in finished {
            tree.enqueue(board.mask(), None);
        }
        let mut layer = 0..tree.queue.len();
        while !layer.is_empty() {
            for place in layer.clone() {
                for &(cell, turned) in &presses {
                    let child = tree.queue[place].mask ^ turned;
                    let parent = Parent {
                        place: place as u16,
                        press: cell,
                    };
                    tree.enqueue(child, Some(parent));
                }
            }
            let next_layer = layer.end..tree.queue.len();
            tree.layers.push(layer);
            layer = next_layer;
        }
        Some(tree)
    }

    /// Adds the board to the queue, unless it has been there before.
    fn enqueue(&mut self, mask: u16, parent: Option<Parent>) {
        let place = &mut self.places[usize::from(mask)];
        if place.is_none() {
            *place = Some(self.queue.len() as u16);
            self.queue.push(Node { mask, parent });
        }
    }

    /// Follows parents from the board to a finished one.
    pub fn solve(&self, board: &Board) -> Option<Solution> {
        let mut place = self.place(board)?;
        let mut presses = Vec::new();
        while let Some((parent, press)) = self.parent(place) {
            presses.push(press);
            place = parent;
        }
        // The first piece is the mask's top bit.
        let top_bit = 1 << (self.white.game().piece_count() - 1);
        let ends = if self.queue[place].mask & top_bit == 0 {
            Colour::White
        } else {
            Colour::Black
        };
        Some(Solution { presses, ends })
    }

    /// The places of the boards at each distance from the goal.
    pub fn layers(&self) -> &[Range<usize>] {
        &self.layers
    }

    /// How many boards the search reaches.
    pub fn reached(&self) -> usize {
        self.queue.len()
    }

    /// Where the search queued the board, if it ever did.
    pub fn place(&self, board: &Board) -> Option<usize> {
        self.places[usize::from(board.mask())].map(usize::from)
    }

    pub fn board(&self, place: usize) -> Board {
        self.white.with_mask(self.queue[place].mask)
    }

    /// The parent's place, and the press between the two boards.
    pub fn parent(&self, place: usize) -> Option<(usize, Cell)> {
        let parent = self.queue[place].parent?;
        Some((usize::from(parent.place), parent.press))
    }
}
