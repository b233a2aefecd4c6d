//! A board being filled, with the running totals that the searches prune by.

use std::sync::OnceLock;

use super::board::{MAX_CELLS, MAX_SIDE};
use super::{Board, Line, Rules, bits};
use crate::grid::Size;

/// At least the twelve lines of 5×5 with diagonals; sixteen bytes are one vector register.
pub(super) const LANES: usize = 16;

/// Which cells lie on which lines. Cells and lines are indices here, and sets of them are masks.
#[derive(Debug)]
pub(super) struct Geometry {
    pub lines: Vec<Line>,
    pub cells_of: [u32; LANES],
    pub lines_of: [u32; MAX_CELLS],
    /// `lines_of` again, with a byte of all ones for each line.
    lanes_of: [[i8; LANES]; MAX_CELLS],
}

impl Geometry {
    fn of(size: Size, rules: Rules) -> &'static Self {
        static ALL: [[OnceLock<Geometry>; 2]; MAX_SIDE + 1] =
            [const { [const { OnceLock::new() }; _] }; _];
        ALL[size.rows()][rules as usize].get_or_init(|| {
            let mut geometry = Self {
                lines: Line::all(size, rules).collect(),
                cells_of: [0; _],
                lines_of: [0; _],
                lanes_of: [[0; _]; _],
            };
            for (lane, line) in Line::all(size, rules).enumerate() {
                for cell in line.cells(size).filter_map(|cell| size.index(cell)) {
                    geometry.cells_of[lane] |= 1 << cell;
                    geometry.lines_of[cell] |= 1 << lane;
                    geometry.lanes_of[cell][lane] = -1;
                }
            }
            geometry
        })
    }
}

/// Small enough to copy at every placement, which makes stepping back free.
#[derive(Clone, Copy, Debug)]
pub(super) struct Partial {
    pub geometry: &'static Geometry,
    /// The empty cells.
    pub empty: u32,
    /// Bit *n* is set while the number *n* is unused.
    pub unused: u32,
    /// `unused` back to front: bit 63 − *n*.
    mirrored: u64,
    /// For each line, what its empty cells must add up to.
    pub need: [i8; LANES],
    /// For each count of empty cells, the lines that have so many.
    by_open: [u16; 8],
}

impl Partial {
    /// `None` if a clue is repeated or a full line has the wrong sum.
    pub fn new(board: &Board, rules: Rules) -> Option<Self> {
        let geometry = Geometry::of(board.size(), rules);
        let empty = (1 << board.largest()) - 1;
        let mut partial = Self {
            geometry,
            empty,
            unused: empty << 1,
            mirrored: u64::from(empty << 1).reverse_bits(),
            need: [board.line_sum() as i8; _],
            by_open: [0; _],
        };
        partial.by_open[board.side()] = (1 << geometry.lines.len()) - 1;
        let clues = board
            .numbers()
            .iter()
            .rev()
            .fold(0, |clues, &number| clues << 1 | u32::from(number != 0));
        for cell in bits(clues) {
            partial = partial.placed(cell, board.numbers[cell].into());
        }
        let distinct = partial.unused.count_ones() == partial.empty.count_ones();
        let sums_hold = bits(partial.lines_with(0)).all(|line| partial.need[line] == 0);
        (distinct && sums_hold).then_some(partial)
    }

    #[inline(always)]
    pub fn placed(mut self, cell: usize, number: usize) -> Self {
        self.empty &= !(1 << cell);
        self.unused &= !(1 << number);
        self.mirrored &= !(1 << (63 - number));
        for (line, &through) in self.geometry.lanes_of[cell].iter().enumerate() {
            self.need[line] = self.need[line].wrapping_sub(number as i8 & through);
        }
        // The lines through the cell each move down one count.
        let (through, before) = (self.geometry.lines_of[cell] as u16, self.by_open);
        for (open, lines) in self.by_open.iter_mut().enumerate() {
            *lines = before[open] & !through | before.get(open + 1).unwrap_or(&0) & through;
        }
        self
    }

    /// The lines with exactly so many empty cells.
    pub fn lines_with(&self, open: usize) -> u32 {
        self.by_open[open].into()
    }

    /// How many of the line's cells are empty.
    pub fn open(&self, line: usize) -> usize {
        (self.empty & self.geometry.cells_of[line]).count_ones() as usize
    }

    /// The number `sum` as a set, if it is unused.
    pub fn single(&self, sum: i8) -> u32 {
        1_u32.checked_shl(sum as u32).unwrap_or(0) & self.unused
    }

    /// The unused numbers that make `sum` with another unused number.
    pub fn pairs(&self, sum: i8) -> u32 {
        if !(0..64).contains(&sum) {
            return 0;
        }
        let half = u32::from(sum % 2 == 0) << (sum / 2);
        self.unused & (self.mirrored >> (63 - sum)) as u32 & !half
    }
}
