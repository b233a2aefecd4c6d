//! Edits of a Flip game's shape, switches and goal picture. They hold for every board.

use std::collections::BTreeSet;

use super::editing::{UnfitRules, game_of};
use crate::flip::{Game, Goal, Pattern, Press, Wiring};
use crate::grid::{Cell, Size};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum GameEdit {
    Resize(Size),
    StartFrom(Layout),
    ToggleHole(Cell),
    /// The switch begins or ceases to turn the piece. A switch that followed the pattern starts
    /// from nothing, so that copying it takes one click for each piece.
    ToggleWire {
        switch: Cell,
        piece: Cell,
    },
    FollowPattern(Cell),
    NoPress(Cell),
    /// Makes the goal a picture, in which this piece has its other colour.
    ToggleGoal(Cell),
}

/// A usual form of game to start from. Each keeps the number of columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layout {
    Grid,
    /// One row, whose ends are joined.
    Ring,
    /// A row of pieces that cannot be pressed, over a row of holes to wire as switches.
    Panel,
}

impl Layout {
    fn size(self, old: Size) -> Size {
        let rows = match self {
            Self::Grid => return old,
            Self::Ring => 1,
            Self::Panel => 2,
        };
        Size::stated(rows, old.columns().max(2)).unwrap_or(old)
    }

    fn press(self) -> Press {
        match self {
            Self::Grid => Press::Neighbours,
            Self::Ring => Press::Wrap,
            Self::Panel => Press::Pattern(Pattern::default()),
        }
    }

    fn wiring(self, size: Size) -> Wiring {
        let mut wiring = Wiring::default();
        if self == Self::Panel {
            wiring.holes = size.cells().filter(|cell| cell.row() == 1).collect();
        }
        wiring
    }
}

impl GameEdit {
    pub fn applied_to(self, game: Game, mut goal: Goal) -> Result<(Game, Goal), UnfitRules> {
        let mut size = game.size();
        let mut press = game.press();
        let mut wiring = game.wiring().clone();
        match self {
            Self::Resize(new_size) => {
                size = new_size;
                wiring.holes.extend(lengthened_holes(game, size));
            }
            Self::StartFrom(layout) => {
                size = layout.size(size);
                press = layout.press();
                wiring = layout.wiring(size);
            }
            Self::ToggleHole(cell) => {
                toggle(&mut wiring.holes, cell);
                wiring.switches.remove(&cell);
            }
            Self::ToggleWire { switch, piece } => {
                toggle(wiring.switches.entry(switch).or_default(), piece);
            }
            Self::FollowPattern(cell) => {
                wiring.switches.remove(&cell);
            }
            Self::NoPress(cell) => {
                wiring.switches.insert(cell, BTreeSet::new());
            }
            Self::ToggleGoal(cell) => goal = Goal::Picture(goal.boards(game)[0].turned([cell])),
        }
        crop(&mut wiring, size);
        let game = game_of(size, press, &wiring)?;
        Ok((game, goal.in_game(game)))
    }
}

fn toggle(cells: &mut BTreeSet<Cell>, cell: Cell) {
    if !cells.remove(&cell) {
        cells.insert(cell);
    }
}

/// A row of nothing but holes stays one on a wider board, so a panel grows by switches.
fn lengthened_holes(game: Game, size: Size) -> impl Iterator<Item = Cell> {
    let rows_with_pieces: BTreeSet<usize> = game.pieces().map(Cell::row).collect();
    let is_empty = move |row| row < game.size().rows() && !rows_with_pieces.contains(&row);
    size.cells().filter(move |cell| is_empty(cell.row()))
}

/// Drops whatever lies off the board, and the wires that lead to holes.
fn crop(wiring: &mut Wiring, size: Size) {
    let Wiring { holes, switches } = wiring;
    let is_on_board = |cell: &Cell| size.index(*cell).is_some();
    holes.retain(is_on_board);
    for turned in switches.values_mut() {
        turned.retain(|cell| is_on_board(cell) && !holes.contains(cell));
    }
    switches.retain(|switch, _| is_on_board(switch));
    // A hole has no press anyway.
    switches.retain(|switch, turned| !turned.is_empty() || !holes.contains(switch));
}
