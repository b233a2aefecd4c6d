//! A board of two-sided pieces, and what counts as finished.

use std::fmt;

use super::bits::Bits;
use super::press::Press;
use crate::grid::{Cell, Size};

/// The side of a piece that faces up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Colour {
    /// Written `w` or `0`.
    White,
    /// Written `b` or `1`.
    Black,
}

impl Colour {
    pub(crate) fn other(self) -> Self {
        match self {
            Self::White => Self::Black,
            Self::Black => Self::White,
        }
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::White => "white",
            Self::Black => "black",
        })
    }
}

/// Which boards count as finished.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// All white or all black.
    #[default]
    Either,
    /// All white.
    White,
    /// All black.
    Black,
}

impl Goal {
    pub(crate) const ALL: [Self; 3] = [Self::Either, Self::White, Self::Black];

    /// The goal as files and options spell it.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Either => "either",
            Self::White => "white",
            Self::Black => "black",
        }
    }

    pub(crate) fn colours(self) -> &'static [Colour] {
        match self {
            Self::Either => &[Colour::White, Colour::Black],
            Self::White => &[Colour::White],
            Self::Black => &[Colour::Black],
        }
    }
}

/// A Flip Game position, with its rule for a press. It prints as rows of `b` and `w`.
///
/// Changing a cell that is off the board changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    press: Press,
    black: Bits,
}

impl Board {
    /// A board of one colour, with [`Press::Neighbours`]. [`Self::with_press`] changes that.
    pub fn filled(size: Size, colour: Colour) -> Self {
        match colour {
            Colour::White => Self::from_black(size, []),
            Colour::Black => Self::from_black(size, 0..size.area()),
        }
    }

    /// The board's rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Which pieces a press turns on this board.
    pub fn press(&self) -> Press {
        self.press
    }

    /// The same pieces under another rule for a press.
    ///
    /// It is `None` if more than 2^20 sets of presses would change nothing on this size, because
    /// finding a shortest solution means trying them all.
    #[must_use]
    pub fn with_press(&self, press: Press) -> Option<Self> {
        if !press.suits(self.size) {
            return None;
        }
        Some(self.with_suitable_press(press))
    }

    /// The piece's colour, or `None` off the board.
    pub fn get(&self, cell: Cell) -> Option<Colour> {
        let index = self.size.index(cell)?;
        if self.black.contains(index) {
            Some(Colour::Black)
        } else {
            Some(Colour::White)
        }
    }

    /// The board with this one piece set to a colour.
    #[must_use]
    pub fn with(&self, cell: Cell, colour: Colour) -> Self {
        if self.get(cell) == Some(colour) {
            return *self;
        }
        self.turned([cell])
    }

    /// The board after a press, which turns the pieces that the board's [`Press`] names.
    #[must_use]
    pub fn pressed(&self, cell: Cell) -> Self {
        self.turned(self.reach(cell))
    }

    /// The board after a press on each of these cells.
    pub(crate) fn pressed_all(&self, cells: &[Cell]) -> Self {
        let mut board = *self;
        for &cell in cells {
            board = board.pressed(cell);
        }
        board
    }

    /// The cells that a press turns, starting with its own.
    pub(crate) fn reach(&self, cell: Cell) -> Vec<Cell> {
        self.press.reach(self.size, cell)
    }

    /// The board with every piece set to one colour.
    pub(crate) fn all(&self, colour: Colour) -> Self {
        Self::filled(self.size, colour).with_suitable_press(self.press)
    }

    /// As [`Self::with_press`], for a press that is known to suit the size.
    pub(crate) fn with_suitable_press(&self, press: Press) -> Self {
        Self { press, ..*self }
    }

    /// The board with exactly these pieces turned over.
    pub(crate) fn turned(&self, cells: impl IntoIterator<Item = Cell>) -> Self {
        let mut board = *self;
        for cell in cells {
            if let Some(index) = self.size.index(cell) {
                board.black.toggle(index);
            }
        }
        board
    }

    /// The board whose black pieces are at these places in reading order.
    pub(crate) fn from_black(size: Size, indices: impl IntoIterator<Item = usize>) -> Self {
        Self {
            size,
            press: Press::default(),
            black: indices.into_iter().collect(),
        }
    }

    pub(crate) fn is_black(&self, cell: Cell) -> bool {
        self.get(cell) == Some(Colour::Black)
    }

    pub(crate) fn is_finished(&self, goal: Goal) -> bool {
        goal.colours()
            .iter()
            .any(|&colour| *self == self.all(colour))
    }

    /// A board of up to 16 cells as a mask: the first cell is the top bit, and black is 1.
    pub(crate) fn mask(&self) -> u16 {
        let mut mask = 0;
        for index in 0..self.size.area() {
            mask = (mask << 1) | u16::from(self.black.contains(index));
        }
        mask
    }

    /// The board with the same size and press whose [`Self::mask`] is this one.
    pub(crate) fn with_mask(&self, mask: u16) -> Self {
        let last = self.size.area() - 1;
        let black = (0..=last).filter(|index| (mask >> (last - index)) & 1 == 1);
        Self::from_black(self.size, black).with_suitable_press(self.press)
    }

    /// The bit mask in hexadecimal: the first cell is the top bit, and black is 1.
    pub(crate) fn hex(&self) -> String {
        let area = self.size.area();
        let mut text = String::from("0x");
        let mut digit = 0;
        for index in 0..area {
            digit = 2 * digit + usize::from(self.black.contains(index));
            // Digits are groups of four counted from the last cell, so the first may be short.
            let cells_left = area - 1 - index;
            if cells_left.is_multiple_of(4) {
                text.push(char::from(b"0123456789ABCDEF"[digit]));
                digit = 0;
            }
        }
        text
    }

    pub(super) fn black(&self) -> Bits {
        self.black
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for cell in self.size.cells() {
            f.write_str(if self.is_black(cell) { "b" } else { "w" })?;
            if cell.column() + 1 == self.size.columns() {
                f.write_str("\n")?;
            }
        }
        Ok(())
    }
}
