//! Breadth-first search over boards that fit a 16-bit mask.
//!
//! A press undoes itself, so the way from the goal to a board, read backwards, is a way from the
//! board to the goal. One search outward from the finished boards therefore leaves a parent pointer
//! on every solvable board, and following those pointers is a shortest solution.

use std::ops::Range;
use std::sync::OnceLock;

use super::{Board, Colour, Goal, Solution};
use crate::grid::{Cell, Size};

const MAX_CELLS: usize = u16::BITS as usize;
const MAX_SIDE: usize = MAX_CELLS / Size::MIN_SIDE;

/// A board as the search queued it.
#[derive(Clone, Copy, Debug)]
struct Node {
    mask: u16,
    /// The parent's place in the queue and the cell pressed there; a finished board has none.
    parent: Option<(u16, Cell)>,
}

/// The finished search for one size and goal. Boards are named by their place in the queue.
#[derive(Debug)]
pub(crate) struct Tree {
    size: Size,
    queue: Vec<Node>,
    /// For each mask, its place in the queue.
    places: Vec<Option<u16>>,
    layers: Vec<Range<usize>>,
}

impl Tree {
    /// The search, run on first use; `None` if the board has more than 16 cells.
    pub fn of(size: Size, goal: Goal) -> Option<&'static Self> {
        type ByGoal = [OnceLock<Tree>; Goal::ALL.len()];
        static TREES: [[ByGoal; MAX_SIDE + 1]; MAX_SIDE + 1] =
            [const { [const { [const { OnceLock::new() }; _] }; _] }; _];
        (size.area() <= MAX_CELLS).then(|| {
            TREES[size.rows()][size.columns()][goal as usize]
                .get_or_init(|| Self::search(size, goal))
        })
    }

    fn search(size: Size, goal: Goal) -> Self {
        // Last cell first, so that the way home presses cells in reading order.
        let white = Board::filled(size, Colour::White);
        let presses: Vec<(Cell, u16)> = size
            .cells()
            .rev()
            .map(|cell| (cell, mask(&white.pressed(cell))))
            .collect();

        let mut tree = Self {
            size,
            queue: Vec::new(),
            places: vec![None; 1 << size.area()],
            layers: Vec::new(),
        };
        for &colour in goal.colours() {
            tree.enqueue(mask(&Board::filled(size, colour)), None);
        }
        let mut layer = 0..tree.queue.len();
        while !layer.is_empty() {
            for place in layer.clone() {
                for &(cell, turned) in &presses {
                    tree.enqueue(tree.queue[place].mask ^ turned, Some((place as u16, cell)));
                }
            }
            let next = layer.end..tree.queue.len();
            tree.layers.push(std::mem::replace(&mut layer, next));
        }
        tree
    }

    fn enqueue(&mut self, mask: u16, parent: Option<(u16, Cell)>) {
        let place = &mut self.places[usize::from(mask)];
        if place.is_none() {
            *place = Some(self.queue.len() as u16);
            self.queue.push(Node { mask, parent });
        }
    }

    pub fn solve(&self, board: &Board) -> Option<Solution> {
        let mut home = self.place(board)?;
        let mut presses = Vec::new();
        while let Some((parent, cell)) = self.parent(home) {
            presses.push(cell);
            home = parent;
        }
        let ends = if self.queue[home].mask == 0 {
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
        self.places[usize::from(mask(board))].map(usize::from)
    }

    /// The distance from the goal of the board at a place.
    pub fn depth(&self, place: usize) -> usize {
        self.layers.partition_point(|layer| layer.end <= place)
    }

    pub fn board(&self, place: usize) -> Board {
        let (mask, area) = (self.queue[place].mask, self.size.area());
        Board::from_black(
            self.size,
            (0..area).filter(|index| mask >> (area - 1 - index) & 1 == 1),
        )
    }

    /// The parent's place, and the press between the two boards.
    pub fn parent(&self, place: usize) -> Option<(usize, Cell)> {
        self.queue[place]
            .parent
            .map(|(parent, cell)| (parent.into(), cell))
    }
}

/// The first cell is the top bit, and black is 1.
fn mask(board: &Board) -> u16 {
    let black = board.black();
    (0..board.size().area()).fold(0, |mask, index| {
        mask << 1 | u16::from(black.contains(index))
    })
}
