//! Which cells have a piece, and what each cell's press turns.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::{Hash, Hasher};
use std::sync::{Mutex, PoisonError};

use super::board::{Board, Colour};
use super::engine::Engine;
use super::goal::Goal;
use super::press::Press;
use crate::grid::{Cell, Size};

/// How a game differs from a full board on which every cell has the same [`Press`].
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Wiring {
    /// The cells with no piece. They have no press either, unless `switches` gives them one.
    pub holes: BTreeSet<Cell>,
    /// The cells whose press turns exactly these pieces. With none, the cell cannot be pressed.
    pub switches: BTreeMap<Cell, BTreeSet<Cell>>,
}

static NO_WIRING: Wiring = Wiring {
    holes: BTreeSet::new(),
    switches: BTreeMap::new(),
};

impl Wiring {
    /// The one shared copy of this wiring. Boards are `Copy`, so they can only point to theirs,
    /// and nothing can tell when the last of them is gone.
    fn shared(&self) -> &'static Self {
        static SHARED: Mutex<BTreeSet<&'static Wiring>> = Mutex::new(BTreeSet::new());
        if *self == NO_WIRING {
            return &NO_WIRING;
        }
        let mut shared = SHARED.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(wiring) = shared.get(self) {
            return wiring;
        }
        let wiring = Box::leak(Box::new(self.clone()));
        shared.insert(wiring);
        wiring
    }
}

/// Why there is no such game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GameError {
    /// The wiring names a cell that the size does not have.
    #[error("{0} is not on the board")]
    OffBoard(Cell),
    /// A switch is wired to a cell with no piece.
    #[error("the press of {switch} turns {hole}, which is a hole")]
    TurnsHole {
        /// The cell that is pressed.
        switch: Cell,
        /// The cell with no piece.
        hole: Cell,
    },
    /// Every cell is a hole.
    #[error("the board has no piece")]
    NoPieces,
    /// Finding a shortest solution means trying every set of presses that changes nothing, and
    /// there are more than 2^20.
    #[error("2^{exponent} sets of presses change nothing, which is too many to compare")]
    TooManyQuietSets {
        /// There are 2 to this power.
        exponent: usize,
    },
}

/// Any lights puzzle: each cell may have a piece, and may have a press that turns some pieces.
///
/// ```
/// use quadrille::Size;
/// use quadrille::flip::{self, Colour, Game, Goal, Press, Wiring};
///
/// // Two switches under two lamps. The left one turns both, and the right one only its own.
/// let size = Size::new(2, 2).unwrap();
/// let cell = |row, column| size.cell(row, column).unwrap();
/// let mut wiring = Wiring::default();
/// wiring.holes.extend([cell(1, 0), cell(1, 1)]);
/// wiring.switches.insert(cell(0, 0), [].into());
/// wiring.switches.insert(cell(0, 1), [].into());
/// wiring.switches.insert(cell(1, 0), [cell(0, 0), cell(0, 1)].into());
/// wiring.switches.insert(cell(1, 1), [cell(0, 1)].into());
/// let game = Game::new(size, Press::Neighbours, &wiring)?;
///
/// let board = game.filled(Colour::White).with(cell(0, 0), Colour::Black);
/// let solution = flip::solve(&board, Goal::White).unwrap();
/// assert_eq!(solution.presses, [cell(1, 0), cell(1, 1)]);
/// # Ok::<(), flip::GameError>(())
/// ```
///
/// One copy of each different wiring stays in memory until the program ends.
#[derive(Clone, Copy, Debug, Eq)]
pub struct Game {
    size: Size,
    press: Press,
    wiring: &'static Wiring,
}

impl Game {
    /// The game in which a cell has `press`, apart from what `wiring` says.
    ///
    /// # Errors
    ///
    /// The wiring must fit the size and leave a piece, and at most 2^20 sets of presses may
    /// change nothing.
    pub fn new(size: Size, press: Press, wiring: &Wiring) -> Result<Self, GameError> {
        let switches = wiring.switches.keys();
        let turned = wiring.switches.values().flatten();
        for &cell in wiring.holes.iter().chain(switches).chain(turned) {
            if size.index(cell).is_none() {
                return Err(GameError::OffBoard(cell));
            }
        }
        for (&switch, turned) in &wiring.switches {
            if let Some(&hole) = turned.intersection(&wiring.holes).next() {
                return Err(GameError::TurnsHole { switch, hole });
            }
        }
        if wiring.holes.len() == size.area() {
            return Err(GameError::NoPieces);
        }
        let game = Self {
            size,
            press,
            wiring: wiring.shared(),
        };
        let exponent = game.quiet_exponent();
        if exponent > Press::MAX_QUIET_EXPONENT {
            return Err(GameError::TooManyQuietSets { exponent });
        }
        Ok(game)
    }

    /// A full board with one press. Unlike [`Self::new`], it does not count the quiet sets.
    pub(crate) fn plain(size: Size, press: Press) -> Self {
        Self {
            size,
            press,
            wiring: &NO_WIRING,
        }
    }

    /// The rows and columns, holes included.
    pub fn size(self) -> Size {
        self.size
    }

    /// The press of every piece that is not one of the wiring's switches.
    pub fn press(self) -> Press {
        self.press
    }

    /// The holes, and the cells that have a press of their own.
    pub fn wiring(self) -> &'static Wiring {
        self.wiring
    }

    /// The board of this game on which every piece has one colour.
    pub fn filled(self, colour: Colour) -> Board {
        let white = Board::white(self);
        match colour {
            Colour::White => white,
            Colour::Black => white.turned(self.pieces()),
        }
    }

    /// Whether it has holes or switches of its own.
    pub(crate) fn is_wired(self) -> bool {
        *self.wiring != NO_WIRING
    }

    /// Whether the game or its goal names cells, so that all boards under them are of one size.
    pub(crate) fn has_one_size(self, goal: Goal) -> bool {
        self.is_wired() || matches!(goal, Goal::Picture(_))
    }

    /// Whether the two could stand in one file: only their sizes may differ, and only without wiring.
    pub(crate) fn has_rules_of(self, other: Self) -> bool {
        if self.is_wired() || other.is_wired() {
            return self == other;
        }
        self.press == other.press
    }

    pub(crate) fn has_piece(self, cell: Cell) -> bool {
        self.size.index(cell).is_some() && !self.wiring.holes.contains(&cell)
    }

    /// The cells that have a piece, in reading order.
    pub(crate) fn pieces(self) -> impl DoubleEndedIterator<Item = Cell> {
        self.size.cells().filter(move |&cell| self.has_piece(cell))
    }

    pub(crate) fn piece_count(self) -> usize {
        self.size.area() - self.wiring.holes.len()
    }

    /// The pieces that a press on this cell turns, each once.
    pub(crate) fn reach(self, cell: Cell) -> Vec<Cell> {
        if let Some(turned) = self.wiring.switches.get(&cell) {
            return turned.iter().copied().collect();
        }
        if !self.has_piece(cell) {
            return Vec::new();
        }
        let mut turned = self.press.reach(self.size, cell);
        turned.retain(|&piece| self.has_piece(piece));
        turned
    }

    /// The cells that can be pressed, in reading order. A cell that turns nothing is no press.
    pub(crate) fn presses(self) -> Vec<Cell> {
        let cells = self.size.cells();
        cells.filter(|&cell| !self.reach(cell).is_empty()).collect()
    }

    /// Whether any cell can be pressed. It stops at the first, so a frame can afford it.
    pub(crate) fn has_a_press(self) -> bool {
        self.size.cells().any(|cell| !self.reach(cell).is_empty())
    }

    /// Whether the wiring, and not [`Self::press`], says what this cell's press turns.
    pub(crate) fn has_own_wires(self, cell: Cell) -> bool {
        self.wiring.switches.contains_key(&cell)
    }

    /// Those of the presses that follow [`Self::press`].
    pub(crate) fn common_presses(self) -> Vec<Cell> {
        let mut cells = self.presses();
        cells.retain(|&cell| !self.has_own_wires(cell));
        cells
    }

    /// The cells whose press turns this piece, in reading order.
    pub(crate) fn presses_that_turn(self, piece: Cell) -> Vec<Cell> {
        let mut cells: Vec<Cell> = self.size.cells().collect();
        cells.retain(|&cell| self.reach(cell).contains(&piece));
        cells
    }

    /// Whether the cell has a press and no piece.
    pub(crate) fn is_plain_switch(self, cell: Cell) -> bool {
        !self.has_piece(cell) && !self.reach(cell).is_empty()
    }

    /// The one rule that describes every press; `None` if some cells have their own.
    pub(crate) fn common_press(self) -> Option<Press> {
        self.wiring.switches.is_empty().then_some(self.press)
    }

    /// A small white board with no holes, and the cell on it that shows all of [`Self::press`].
    pub(crate) fn common_press_example(self) -> (Board, Cell) {
        // Wrapping shows only at an edge, and a whole row only where it is longer than three.
        let (side, row, column) = match self.press {
            Press::Neighbours => (3, 1, 1),
            Press::Wrap => (4, 1, 0),
            Press::RowColumn => (4, 1, 1),
            Press::Pattern(pattern) => {
                let middle = pattern.radius().max(1);
                (2 * middle + 1, middle, middle)
            }
        };
        // A row of lamps, or a ring, is shown as a row.
        let rows = if self.size.rows() == 1 { 1 } else { side };
        let size = Size::stated(rows, side).expect("a pattern is smaller than the largest board");
        let board = Self::plain(size, self.press).filled(Colour::White);
        (board, size.cell_at(row.min(rows - 1) * side + column))
    }

    /// The number of sets of presses that change nothing is 2 to this power.
    pub(crate) fn quiet_exponent(self) -> usize {
        Engine::of(self, Goal::Either).quiet_exponent()
    }

    /// Solving and explaining a board tries up to about 2 to this power sets.
    pub(crate) fn effort_exponent(self) -> usize {
        Engine::of(self, Goal::Either).effort_exponent()
    }
}

// Equal wirings are one shared copy, so it is enough, and much quicker, to compare their addresses.
impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size
            && self.press == other.press
            && std::ptr::eq(self.wiring, other.wiring)
    }
}

impl Hash for Game {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.size.hash(state);
        self.press.hash(state);
        std::ptr::hash(self.wiring, state);
    }
}
