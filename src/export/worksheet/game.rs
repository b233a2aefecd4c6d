//! The page that shows an own game, since no sentence can describe its presses or its goal picture.

use super::ink::{self, style};
use super::layout::{Needs, Place};
use crate::flip::{Board, Colour, Goal, Press};
use crate::grid::{Cell, Size};
use crate::language::say;
use crate::picture::{Anchor, Shape, Weight};
use crate::puzzles::Case;

pub(super) const NEEDS: Needs = Needs {
    smallest_pitch: 11.0,
    largest_pitch: 26.0,
    labels: 10.0,
    below: 0.0,
    text_width: 120.0,
    column_gap: 20.0,
    most_on_page: 20,
};

/// A board that shows one rule.
pub(super) struct Figure {
    board: Board,
    pressed: Option<Cell>,
    heading: String,
}

/// The goal if it is a picture, and what the presses make of a white board. There are none for a
/// case whose rules the instruction can state.
pub(super) fn figures(case: Case) -> Vec<Figure> {
    let Case::Flip(board, goal) = case else {
        return Vec::new();
    };
    let game = board.game();
    let mut figures = Vec::new();
    if let Goal::Picture(picture) = goal {
        figures.push(Figure {
            board: picture.in_game(game),
            pressed: None,
            heading: say!("sheet-game-goal"),
        });
    }
    if let Some(Press::Neighbours | Press::Wrap | Press::RowColumn) = game.common_press() {
        return figures;
    }
    let has_common_press = !game.common_presses().is_empty();
    for (&switch, turned) in &game.wiring().switches {
        // A piece that turns nothing is worth showing only as an exception to a common press.
        let is_exception = has_common_press && game.has_piece(switch);
        if !turned.is_empty() || is_exception {
            figures.push(Figure {
                board: game.filled(Colour::White).pressed(switch),
                pressed: Some(switch),
                heading: say!("sheet-game-press", cell = switch),
            });
        }
    }
    if has_common_press {
        let (white, cell) = game.common_press_example();
        figures.push(Figure {
            board: white.pressed(cell),
            pressed: Some(cell),
            heading: say!("sheet-game-other", count = game.wiring().switches.len()),
        });
    }
    figures
}

impl Figure {
    /// The shape of a press has a board of its own, which may be larger or smaller than the game's.
    pub fn size(&self) -> Size {
        self.board.size()
    }

    pub fn shapes(&self, place: &Place) -> Vec<Shape> {
        let grid = &place.grid;
        let at = place.heading_start();
        let heading = style(9.0, Weight::Semibold).text(self.heading.clone(), at, Anchor::Left);
        let mut shapes = vec![heading];
        shapes.extend(ink::coordinates(grid));
        shapes.extend(ink::discs(&self.board, self.pressed.as_slice(), grid));
        shapes.extend(ink::ruled_grid(grid));
        shapes
    }
}
