//! What documents need to know about either puzzle's boards.

use std::fmt::{Debug, Display};

use crate::flip::{self, Colour, Goal};
use crate::grid::Size;
use crate::numbers::{self, Rules};
use crate::puzzles::{Case, Kind, Puzzles};

/// Boards of up to this many cells are fully answered well within a frame.
const QUICK_CELLS: usize = 16;

pub(crate) trait Puzzle: Copy + Eq + Debug + Display + Send + Sync + 'static {
    /// What a document sets for all its boards.
    type Rules: Copy + Eq + Debug + Default + Send + Sync;
    const KIND: Kind;

    /// An empty 4×4 board.
    fn blank() -> Self;
    fn size(&self) -> Size;
    /// An empty board of this size.
    fn cleared(&self) -> Self;
    /// The board at another size, with the cells that still fit.
    fn resized(&self, size: Size) -> Self;
    fn case(&self, rules: Self::Rules) -> Case;
    fn pack(rules: Self::Rules, boards: Vec<Self>) -> Puzzles;
    /// `None` if these are the other puzzle's boards.
    fn unpack(puzzles: Puzzles) -> Option<(Self::Rules, Vec<Self>)>;

    fn is_quick(&self) -> bool {
        self.size().area() <= QUICK_CELLS
    }
}

impl Puzzle for flip::Board {
    type Rules = Goal;
    const KIND: Kind = Kind::Flip;

    fn blank() -> Self {
        Self::filled(Size::FOUR, Colour::White)
    }

    fn size(&self) -> Size {
        self.size()
    }

    fn cleared(&self) -> Self {
        Self::filled(self.size(), Colour::White)
    }

    fn resized(&self, size: Size) -> Self {
        Self::filled(size, Colour::White).turned(size.cells().filter(|&cell| self.is_black(cell)))
    }

    fn case(&self, goal: Goal) -> Case {
        Case::Flip(*self, goal)
    }

    fn pack(goal: Goal, boards: Vec<Self>) -> Puzzles {
        Puzzles::Flip { goal, boards }
    }

    fn unpack(puzzles: Puzzles) -> Option<(Goal, Vec<Self>)> {
        let Puzzles::Flip { goal, boards } = puzzles else {
            return None;
        };
        Some((goal, boards))
    }
}

impl Puzzle for numbers::Board {
    type Rules = Rules;
    const KIND: Kind = Kind::Numbers;

    fn blank() -> Self {
        Self::default()
    }

    fn size(&self) -> Size {
        self.size()
    }

    fn cleared(&self) -> Self {
        self.keeping(&[])
    }

    fn resized(&self, size: Size) -> Self {
        Self::empty(size).map_or(*self, |empty| {
            size.cells()
                .fold(empty, |board, cell| board.with(cell, self.get(cell)))
        })
    }

    fn case(&self, rules: Rules) -> Case {
        Case::Numbers(*self, rules)
    }

    fn pack(rules: Rules, boards: Vec<Self>) -> Puzzles {
        Puzzles::Numbers { rules, boards }
    }

    fn unpack(puzzles: Puzzles) -> Option<(Rules, Vec<Self>)> {
        let Puzzles::Numbers { rules, boards } = puzzles else {
            return None;
        };
        Some((rules, boards))
    }
}
