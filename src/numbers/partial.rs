//! A board being filled, with the running totals that the searches prune by.
//!
//! Cells and lines are indices here, and sets of them are masks. Placing a number is the innermost
//! step of both searches. So it updates every line in the same way, with no branch, which lets the
//! compiler update them all with a few vector instructions.

use std::sync::OnceLock;

use super::board::{Board, MAX_CELLS, MAX_SIDE, Rules};
use super::line::Line;
use super::masks::{bits, bits_below, numbers_up_to};
use crate::grid::Size;

/// 6×6 with diagonals has fourteen lines. Sixteen bytes fill one vector register.
pub(super) const MAX_LINES: usize = 16;
/// A line has from 0 to 6 empty cells. Eight `u16`s fill one vector register.
const OPEN_COUNTS: usize = 8;
/// The byte that has every bit set, so that `number & ALL_ONES` is `number`.
const ALL_ONES: i8 = -1;
/// The highest bit of a `u64`.
const TOP_BIT: i8 = 63;

/// Which cells lie on which lines.
#[derive(Debug)]
pub(super) struct Geometry {
    pub lines: Vec<Line>,
    /// For each line, the set of its cells.
    pub cells_of: [u64; MAX_LINES],
    /// For each cell, the set of lines through it.
    pub lines_of: [u64; MAX_CELLS],
    /// `lines_of` with a byte for each line: [`ALL_ONES`] if it runs through the cell, or else 0.
    line_bytes_of: [[i8; MAX_LINES]; MAX_CELLS],
}

impl Geometry {
    /// The geometry for this size and these rules, built on first use.
    fn of(size: Size, rules: Rules) -> &'static Self {
        static GEOMETRIES: [[OnceLock<Geometry>; 2]; MAX_SIDE + 1] =
            [const { [const { OnceLock::new() }; _] }; _];
        GEOMETRIES[size.rows()][rules as usize].get_or_init(|| Self::build(size, rules))
    }

    fn build(size: Size, rules: Rules) -> Self {
        let mut geometry = Self {
            lines: Line::all(size, rules).collect(),
            cells_of: [0; MAX_LINES],
            lines_of: [0; MAX_CELLS],
            line_bytes_of: [[0; MAX_LINES]; MAX_CELLS],
        };
        for (index, line) in Line::all(size, rules).enumerate() {
            for cell in line.cells(size).filter_map(|cell| size.index(cell)) {
                geometry.cells_of[index] |= 1 << cell;
                geometry.lines_of[cell] |= 1 << index;
                geometry.line_bytes_of[cell][index] = ALL_ONES;
            }
        }
        geometry
    }
}

/// It is small enough to copy at every placement, so stepping back has nothing to undo.
#[derive(Clone, Copy, Debug)]
pub(super) struct Partial {
    pub geometry: &'static Geometry,
    /// The set of empty cells.
    pub empty: u64,
    /// The set of unused numbers.
    pub unused: u64,
    /// `unused` back to front, with the number *n* at bit 63 − *n*. See [`Self::pairs`].
    unused_reversed: u64,
    /// For each line, what its empty cells must add up to.
    pub need: [i8; MAX_LINES],
    /// For each count of empty cells, the set of lines that have so many.
    lines_by_open: [u16; OPEN_COUNTS],
}

impl Partial {
    /// `None` if a clue is repeated or a full line has the wrong sum.
    pub fn new(board: &Board, rules: Rules) -> Option<Self> {
        let geometry = Geometry::of(board.size(), rules);
        let unused = numbers_up_to(board.largest());
        let mut partial = Self {
            geometry,
            empty: bits_below(board.size().area()),
            unused,
            unused_reversed: unused.reverse_bits(),
            need: [board.line_sum() as i8; MAX_LINES],
            lines_by_open: [0; OPEN_COUNTS],
        };
        partial.lines_by_open[board.side()] = bits_below(geometry.lines.len()) as u16;
        for cell in bits(filled_cells(board)) {
            partial = partial.placed(cell, board.numbers[cell].into());
        }

        // A repeated clue fills a cell without using up a number.
        if partial.unused.count_ones() != partial.empty.count_ones() {
            return None;
        }
        for full_line in bits(partial.lines_with_open(0)) {
            if partial.need[full_line] != 0 {
                return None;
            }
        }
        Some(partial)
    }

    /// The position with the number in this empty cell.
    #[inline(always)]
    pub fn placed(mut self, cell: usize, number: usize) -> Self {
        self.empty &= !(1 << cell);
        self.unused &= !(1 << number);
        self.unused_reversed &= !(1 << (TOP_BIT as usize - number));

        // The lines through the cell need `number` less, and the others need 0 less.
        for (line, &byte) in self.geometry.line_bytes_of[cell].iter().enumerate() {
            let placed_in_line = number as i8 & byte;
            self.need[line] = self.need[line].wrapping_sub(placed_in_line);
        }

        // The lines through the cell each move down to the next count of empty cells.
        let through_cell = self.geometry.lines_of[cell] as u16;
        let before = self.lines_by_open;
        for (open, lines) in self.lines_by_open.iter_mut().enumerate() {
            let with_one_more = before.get(open + 1).unwrap_or(&0);
            let staying = before[open] & !through_cell;
            let arriving = with_one_more & through_cell;
            *lines = staying | arriving;
        }
        self
    }

    /// The set of lines with exactly so many empty cells.
    pub fn lines_with_open(&self, open: usize) -> u64 {
        self.lines_by_open[open].into()
    }

    /// How many of the line's cells are empty.
    pub fn open(&self, line: usize) -> usize {
        (self.empty & self.geometry.cells_of[line]).count_ones() as usize
    }

    /// The set that holds `sum` if that is an unused number, or else the empty set.
    pub fn single(&self, sum: i8) -> u64 {
        if !(0..=TOP_BIT).contains(&sum) {
            return 0;
        }
        self.unused & (1 << sum)
    }

    /// The set of unused numbers that make `sum` with another unused number.
    pub fn pairs(&self, sum: i8) -> u64 {
        if sum < 0 {
            return 0;
        }
        // The shift moves each unused number n from bit 63 − n to bit sum − n, its partner.
        let partners = if sum <= TOP_BIT {
            self.unused_reversed >> (TOP_BIT - sum)
        } else {
            self.unused_reversed << (sum - TOP_BIT)
        };
        // Half of an even sum would be its own partner, and no number may be used twice.
        let own_partner = u64::from(sum % 2 == 0) << (sum / 2);
        self.unused & partners & !own_partner
    }
}

/// The set of cells that hold a clue. It is built with no branch, because the processor cannot
/// predict which cells are empty.
fn filled_cells(board: &Board) -> u64 {
    let mut cells = 0;
    for &number in board.numbers().iter().rev() {
        cells = (cells << 1) | u64::from(number != 0);
    }
    cells
}
