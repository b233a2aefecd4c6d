//! A number board as people write it, in whatever numbers its puzzle uses.

use std::fmt;

use super::board::{Board, MAX_CELLS};
use super::numbering::{LARGEST_CLUE, NumberRange, Numbering};
use crate::grid::{Cell, Size};

/// Stands for an empty cell. An `Option` for each cell would double the memory of a long file.
const EMPTY: i32 = i32::MIN;

/// A number board with its own [`Numbering`], such as 2 to 10 or any whole numbers.
///
/// It prints as rows of numbers. An empty cell is `-1` with the usual numbers, and `_` with others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Square {
    size: Size,
    numbering: Numbering,
    /// In reading order.
    numbers: [i32; MAX_CELLS],
}

impl From<Board> for Square {
    fn from(board: Board) -> Self {
        let usual = Self {
            size: board.size(),
            numbering: Numbering::Usual,
            numbers: [EMPTY; MAX_CELLS],
        };
        usual.with_ranks(&board)
    }
}

impl Square {
    /// A board with no clues; `None` unless the size is 3×3 to 6×6 and the numbering suits it.
    pub fn empty(size: Size, numbering: Numbering) -> Option<Self> {
        if !Board::has_size(size) {
            return None;
        }
        numbering.check(size).ok()?;
        Some(Self {
            size,
            numbering,
            numbers: [EMPTY; MAX_CELLS],
        })
    }

    /// The board's rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Which numbers it may hold.
    pub fn numbering(&self) -> Numbering {
        self.numbering
    }

    /// The cell's number; `None` if it is empty or off the board.
    pub fn get(&self, cell: Cell) -> Option<i32> {
        match self.numbers[self.size.index(cell)?] {
            EMPTY => None,
            number => Some(number),
        }
    }

    /// The board with one clue set or cleared.
    ///
    /// A cell off the board, or a number outside the numbering or ±9,999, changes nothing.
    #[must_use]
    pub fn with(&self, cell: Cell, number: Option<i32>) -> Self {
        match number {
            Some(number) if !self.can_hold(number) => *self,
            _ => self.with_entry(cell, number),
        }
    }

    /// As [`Self::with`], but for a number of a solution, which may be larger than any clue.
    pub(crate) fn with_entry(&self, cell: Cell, number: Option<i32>) -> Self {
        let mut square = *self;
        if let Some(index) = self.size.index(cell) {
            square.numbers[index] = number.unwrap_or(EMPTY);
        }
        square
    }

    /// Sets the cell at this place in reading order, and tells whether the number can be a clue.
    /// Unlike [`Self::with`] it copies no board, which shows on a long file.
    #[inline]
    pub(crate) fn try_set(&mut self, index: usize, number: i32) -> bool {
        let is_clue = self.can_hold(number);
        self.numbers[index] = if is_clue { number } else { EMPTY };
        is_clue
    }

    /// Whether the number can be a clue.
    #[inline]
    pub(crate) fn can_hold(&self, number: i32) -> bool {
        match self.range() {
            Some(range) => range.holds(number),
            None => (-LARGEST_CLUE..=LARGEST_CLUE).contains(&number),
        }
    }

    /// The numbers that a solution holds once each; `None` with any numbers.
    pub(crate) fn range(&self) -> Option<NumberRange> {
        self.numbering.range(self.size)
    }

    pub(crate) fn may_repeat(&self) -> bool {
        matches!(self.numbering, Numbering::Any { .. })
    }

    /// The sum that the numbering fixes; `None` if only the clues can tell.
    pub(crate) fn stated_sum(&self) -> Option<i32> {
        match self.numbering {
            Numbering::Any { sum } => sum,
            _ => self.range().map(NumberRange::line_sum),
        }
    }

    /// The same board as the library's type for the usual numbers; `None` with other numbers.
    pub(crate) fn usual_board(&self) -> Option<Board> {
        if self.numbering != Numbering::Usual {
            return None;
        }
        self.ranks()
    }

    /// The same puzzle in other numbers; `None` if they do not suit its size.
    ///
    /// From one range to another, the clues move along, so that the smallest number stays the
    /// smallest. Otherwise they stay as they are, and those that do not fit are cleared.
    pub(crate) fn renumbered(&self, numbering: Numbering) -> Option<Self> {
        if self.numbering == numbering {
            return Some(*self);
        }
        let empty = Self::empty(self.size, numbering)?;
        match self.ranks() {
            Some(ranks) if empty.range().is_some() => Some(empty.with_ranks(&ranks)),
            _ => Some(empty.with_clues_of(self)),
        }
    }

    /// The board with those of the other's clues that it has a cell and a number for.
    pub(crate) fn with_clues_of(mut self, other: &Self) -> Self {
        for cell in other.clues() {
            self = self.with(cell, other.get(cell));
        }
        self
    }

    /// The same puzzle in 1 to *n*², for the engine; `None` unless a range holds all its numbers.
    pub(super) fn ranks(&self) -> Option<Board> {
        let range = self.range()?;
        let mut board = Board::empty(self.size)?;
        for (rank, &number) in board.numbers.iter_mut().zip(&self.numbers) {
            *rank = range.rank(number).unwrap_or(0);
        }
        // A program under test may print a number that the range lacks.
        let filled = self.numbers.iter().filter(|&&number| number != EMPTY);
        let ranked = board.numbers.iter().filter(|&&rank| rank != 0);
        (filled.count() == ranked.count()).then_some(board)
    }

    /// The engine's board in this one's numbers. With any numbers, the ranks are the numbers.
    pub(super) fn with_ranks(&self, ranks: &Board) -> Self {
        let range = self.range();
        let mut square = *self;
        for (number, &rank) in square.numbers.iter_mut().zip(ranks.numbers()) {
            *number = match (rank, range) {
                (0, _) => EMPTY,
                (_, Some(range)) => range.number(rank),
                (_, None) => i32::from(rank),
            };
        }
        square
    }

    pub(crate) fn side(&self) -> usize {
        self.size.rows()
    }

    /// The filled cells, in reading order.
    pub(crate) fn clues(&self) -> impl Iterator<Item = Cell> {
        self.size.cells().filter(|&cell| self.get(cell).is_some())
    }

    pub(crate) fn empty_cells(&self) -> impl Iterator<Item = Cell> {
        self.size.cells().filter(|&cell| self.get(cell).is_none())
    }

    /// The range's numbers that are in no cell, in ascending order. Any numbers have none.
    pub(crate) fn unused_numbers(&self) -> Vec<i32> {
        let Some(range) = self.range() else {
            return Vec::new();
        };
        let unused = range
            .numbers()
            .filter(|number| !self.numbers.contains(number));
        unused.collect()
    }

    /// The board with these cells cleared.
    pub(crate) fn without(&self, cells: impl IntoIterator<Item = Cell>) -> Self {
        let mut square = *self;
        for cell in cells {
            square = square.with(cell, None);
        }
        square
    }

    /// The board with every other cell cleared.
    pub(crate) fn keeping(&self, cells: &[Cell]) -> Self {
        self.without(self.size.cells().filter(|cell| !cells.contains(cell)))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(board) = self.usual_board() {
            return board.fmt(f);
        }
        for cell in self.size.cells() {
            match self.get(cell) {
                Some(number) => write!(f, "{number}")?,
                None => f.write_str("_")?,
            }
            let ends_row = cell.column() + 1 == self.side();
            f.write_str(if ends_row { "\n" } else { " " })?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_range_goes_to_ranks_and_back() {
        let ranks = Board::from_numbers(&[2, 7, 0, 9, 5, 1, 0, 0, 0]).unwrap();
        let numbering = Numbering::Range { first: -4, last: 4 };
        let empty = Square::empty(ranks.size(), numbering).unwrap();
        let square = empty.with_ranks(&ranks);
        assert_eq!(square.to_string(), "-3 2 _\n4 0 -4\n_ _ _\n");
        assert_eq!(square.ranks(), Some(ranks));
        assert_eq!(square.unused_numbers(), [-2, -1, 1, 3]);
        assert_eq!(square.with(Cell::default(), Some(5)), square);
    }

    #[test]
    fn a_number_outside_the_range_has_no_rank_and_prints_as_it_is() {
        let full = Board::from_numbers(&[2, 7, 6, 9, 5, 1, 4, 3, 8]).unwrap();
        let square = Square::from(full).with_entry(Cell::default(), Some(99));
        assert_eq!(square.ranks(), None);
        assert_eq!(square.to_string(), "99 7 6\n9 5 1\n4 3 8\n");
    }
}
