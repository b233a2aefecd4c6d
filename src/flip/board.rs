//! A board of two-sided pieces.

use std::fmt;

use super::bits::Bits;
use super::game::Game;
use super::goal::Goal;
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

/// A Flip Game position, with its [`Game`]. It prints as rows of `b` and `w`, with `.` for a hole.
///
/// Changing a cell that has no piece changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    game: Game,
    black: Bits,
}

impl Board {
    /// A board of one colour, with [`Press::Neighbours`]. [`Self::with_press`] changes that.
    pub fn filled(size: Size, colour: Colour) -> Self {
        Game::plain(size, Press::default()).filled(colour)
    }

    pub(super) fn white(game: Game) -> Self {
        let black = Bits::default();
        Self { game, black }
    }

    /// The board's holes, and what its presses turn.
    pub fn game(&self) -> Game {
        self.game
    }

    /// The board's rows and columns.
    pub fn size(&self) -> Size {
        self.game.size()
    }

    /// Which pieces a press turns on this board.
    pub fn press(&self) -> Press {
        self.game.press()
    }

    /// The same pieces under another rule for a press.
    ///
    /// It is `None` if more than 2^20 sets of presses would change nothing on this size, because
    /// finding a shortest solution means trying them all.
    #[must_use]
    pub fn with_press(&self, press: Press) -> Option<Self> {
        let game = Game::new(self.size(), press, self.game.wiring()).ok()?;
        Some(self.in_game(game))
    }

    /// The piece's colour, or `None` in a hole or off the board.
    pub fn get(&self, cell: Cell) -> Option<Colour> {
        let index = self.piece_index(cell)?;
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

    /// The board after a press, which turns the pieces that the board's [`Game`] names.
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

    /// The pieces that a press turns.
    pub(crate) fn reach(&self, cell: Cell) -> Vec<Cell> {
        self.game.reach(cell)
    }

    /// The board with every piece set to one colour.
    pub(crate) fn all(&self, colour: Colour) -> Self {
        self.game.filled(colour)
    }

    /// The board of another game that is black in the same cells, where it has pieces there.
    pub(crate) fn in_game(&self, game: Game) -> Self {
        if game.size() == self.size() && !game.is_wired() {
            return Self { game, ..*self };
        }
        Self::white(game).turned(self.black.cells(self.size()))
    }

    /// The board with exactly these pieces turned over.
    pub(crate) fn turned(&self, cells: impl IntoIterator<Item = Cell>) -> Self {
        let mut board = *self;
        for cell in cells {
            if let Some(index) = self.piece_index(cell) {
                board.black.toggle(index);
            }
        }
        board
    }

    /// The board whose black pieces are at these places in reading order.
    pub(crate) fn from_black(size: Size, indices: impl IntoIterator<Item = usize>) -> Self {
        Self {
            game: Game::plain(size, Press::default()),
            black: indices.into_iter().collect(),
        }
    }

    /// The colour of the first piece in reading order. Every game has one.
    pub(super) fn first_colour(&self) -> Colour {
        let first = self.game.pieces().find_map(|piece| self.get(piece));
        first.unwrap_or(Colour::White)
    }

    pub(crate) fn is_black(&self, cell: Cell) -> bool {
        self.get(cell) == Some(Colour::Black)
    }

    pub(crate) fn is_finished(&self, goal: Goal) -> bool {
        goal.boards(self.game).contains(self)
    }

    /// A board of up to 16 pieces as a mask: the first piece is the top bit, and black is 1.
    pub(crate) fn mask(&self) -> u16 {
        let mut mask = 0;
        for piece in self.game.pieces() {
            mask = (mask << 1) | u16::from(self.is_black(piece));
        }
        mask
    }

    /// The board of the same game whose [`Self::mask`] is this one.
    pub(crate) fn with_mask(&self, mask: u16) -> Self {
        let mut board = Self::white(self.game);
        for (bit, piece) in self.game.pieces().rev().enumerate() {
            if (mask >> bit) & 1 == 1 {
                board = board.turned([piece]);
            }
        }
        board
    }

    /// [`Self::mask`] in hexadecimal, with as many digits as the pieces need.
    pub(crate) fn hex(&self) -> String {
        let digits = self.game.piece_count().div_ceil(4);
        format!("0x{:0digits$X}", self.mask())
    }

    /// The cell's place in reading order, if it has a piece.
    fn piece_index(&self, cell: Cell) -> Option<usize> {
        if !self.game.has_piece(cell) {
            return None;
        }
        self.size().index(cell)
    }

    pub(super) fn black(&self) -> Bits {
        self.black
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.size();
        for cell in size.cells() {
            f.write_str(match self.get(cell) {
                Some(Colour::Black) => "b",
                Some(Colour::White) => "w",
                None => ".",
            })?;
            if cell.column() + 1 == size.columns() {
                f.write_str("\n")?;
            }
        }
        Ok(())
    }
}
