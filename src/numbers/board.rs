//! A grid of numbers, and the rules that it is solved by.

use std::fmt;

use crate::grid::{Cell, Size};

pub(super) const MAX_SIDE: usize = 6;
pub(super) const MAX_CELLS: usize = MAX_SIDE * MAX_SIDE;
/// Up to this side, a board has the depth-first search and a catalogue of all its solutions.
pub(super) const MAX_SMALL_SIDE: usize = 4;

/// Which lines must have the common sum.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// Every row and every column.
    #[default]
    RowsAndColumns,
    /// Both diagonals too, as in a magic square.
    Diagonals,
}

impl Rules {
    /// The rules as a `rules:` line spells them.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::RowsAndColumns => "rows and columns",
            Self::Diagonals => "diagonals",
        }
    }
}

/// A grid from 3×3 to 6×6, partly or wholly filled from 1 to *n*². Numbers may repeat; such a board
/// is impossible. For other numbers there is [`Square`](super::Square).
///
/// It prints as rows of numbers, with `-1` for an empty cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    /// In reading order; 0 is an empty cell.
    pub(super) numbers: [u8; MAX_CELLS],
}

impl Default for Board {
    /// The empty 4×4 board.
    fn default() -> Self {
        Self {
            size: Size::FOUR,
            numbers: [0; MAX_CELLS],
        }
    }
}

impl Board {
    pub(crate) const SIDES: std::ops::RangeInclusive<usize> = 3..=MAX_SIDE;

    /// Whether number boards come in this size.
    pub(crate) fn has_size(size: Size) -> bool {
        size.is_square() && Self::SIDES.contains(&size.rows())
    }

    /// A board with no clues; `None` unless the size is 3×3, 4×4, 5×5 or 6×6.
    pub fn empty(size: Size) -> Option<Self> {
        if !Self::has_size(size) {
            return None;
        }
        Some(Self {
            size,
            numbers: [0; MAX_CELLS],
        })
    }

    /// A board from its numbers in reading order, with 0 for an empty cell.
    ///
    /// `None` unless there are 9, 16, 25 or 36 of them and none is larger than that.
    pub fn from_numbers(numbers: &[u8]) -> Option<Self> {
        let side = numbers.len().isqrt();
        if side * side != numbers.len() {
            return None;
        }
        let size = Size::new(side, side)?;
        let mut board = Self::empty(size)?;
        if numbers.iter().any(|&number| number > board.largest()) {
            return None;
        }
        board.numbers[..numbers.len()].copy_from_slice(numbers);
        Some(board)
    }

    /// The board's rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The cell's number; `None` if it is empty or off the board.
    pub fn get(&self, cell: Cell) -> Option<u8> {
        let index = self.size.index(cell)?;
        match self.numbers[index] {
            0 => None,
            number => Some(number),
        }
    }

    /// The board with one cell set or cleared.
    ///
    /// A cell off the board, or a number that the board cannot hold, changes nothing.
    #[must_use]
    pub fn with(&self, cell: Cell, number: Option<u8>) -> Self {
        let mut board = *self;
        let Some(index) = self.size.index(cell) else {
            return board;
        };
        match number {
            None => board.numbers[index] = 0,
            Some(number) if (1..=self.largest()).contains(&number) => board.numbers[index] = number,
            Some(_) => {}
        }
        board
    }

    pub(super) fn side(&self) -> usize {
        self.size.rows()
    }

    pub(super) fn is_small(&self) -> bool {
        self.side() <= MAX_SMALL_SIDE
    }

    /// The largest number that the board holds when it is solved.
    pub(super) fn largest(&self) -> u8 {
        self.size.area() as u8
    }

    /// The sum of every line of a solution: a row's share of the total.
    pub(crate) fn line_sum(&self) -> i32 {
        (self.side() * (self.size.area() + 1) / 2) as i32
    }

    /// The numbers in reading order, with 0 for an empty cell.
    pub(super) fn numbers(&self) -> &[u8] {
        &self.numbers[..self.size.area()]
    }

    /// The filled cells, in reading order.
    pub(crate) fn clues(&self) -> impl Iterator<Item = Cell> {
        self.size.cells().filter(|&cell| self.get(cell).is_some())
    }

    pub(super) fn empty_cells(&self) -> impl Iterator<Item = Cell> {
        self.size.cells().filter(|&cell| self.get(cell).is_none())
    }

    /// The numbers that are in no cell, in ascending order.
    pub(super) fn unused_numbers(&self) -> impl Iterator<Item = u8> {
        (1..=self.largest()).filter(|number| !self.numbers().contains(number))
    }

    /// The board of the same size with no clues.
    pub(super) fn cleared(&self) -> Self {
        Self {
            size: self.size,
            numbers: [0; MAX_CELLS],
        }
    }

    /// The board with these cells cleared.
    pub(super) fn without(&self, cells: impl IntoIterator<Item = Cell>) -> Self {
        let mut board = *self;
        for cell in cells {
            board = board.with(cell, None);
        }
        board
    }

    /// The board with every other cell cleared.
    pub(super) fn keeping(&self, cells: &[Cell]) -> Self {
        self.without(self.size.cells().filter(|cell| !cells.contains(cell)))
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // The digits are pushed one by one, because on a long file `write!` for each number would
        // cost as much as solving.
        let mut text = String::with_capacity(3 * MAX_CELLS);
        for row in self.numbers().chunks(self.side()) {
            for &number in row {
                match number {
                    0 => text.push_str("-1"),
                    1..10 => text.push(char::from(b'0' + number)),
                    _ => {
                        text.push(char::from(b'0' + number / 10));
                        text.push(char::from(b'0' + number % 10));
                    }
                }
                text.push(' ');
            }
            text.pop();
            text.push('\n');
        }
        f.write_str(&text)
    }
}
