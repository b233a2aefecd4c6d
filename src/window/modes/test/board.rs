//! The board that the program got wrong, with its solution. It can be played, but not edited.

use egui::{Rect, Ui};

use super::failure::ShownFailure;
use crate::language::say;
use crate::picture::{FlipPicture, LineSum, NumberPicture, OpenLines, sum_shapes};
use crate::puzzles::{Answer, Case};
use crate::window::boards::flip;
use crate::window::intent::ModelLink;
use crate::window::style::palette;
use crate::window::widgets;
use crate::window::widgets::paint_shapes;

pub fn board_ui(ui: &Ui, area: Rect, shown: &ShownFailure, model: &ModelLink) {
    let grid = widgets::grid_within(area, shown.case);
    let palette = palette(ui);
    match shown.case {
        Case::Flip(board, _) => {
            let mut picture = FlipPicture::plain(board, model.look());
            if let Some(route) = &shown.route {
                flip::mark_presses(&mut picture, route);
                // As in Set up, the next press gets its ring only once playing has begun.
                if !route.playback.is_moving() && route.playback.begun() == 0 {
                    picture.ringed = None;
                }
            }
            widgets::describe_picture(ui, &grid, || describe(picture.board.to_string()));
            flip::animate(ui, &mut picture, shown.route.as_ref(), model);
            paint_shapes(ui.painter(), picture.shapes(&grid));
        }
        Case::Numbers(clues, rules) => {
            let mut picture = NumberPicture::plain(clues);
            if let Answer::Board(solution) = shown.answer {
                picture.numbers = solution;
            }
            widgets::describe_picture(ui, &grid, || describe(picture.rows()));
            paint_shapes(ui.painter(), picture.shapes(&grid, palette));
            let sums = LineSum::all(&picture.numbers, rules);
            paint_shapes(
                ui.painter(),
                sum_shapes(&sums, OpenLines::ShowSum, &grid, palette),
            );
        }
    }
    paint_shapes(ui.painter(), grid.labels(palette));
}

fn describe(board: String) -> String {
    let rows: Vec<&str> = board.lines().collect();
    say!("test-board-spoken", rows = rows.join(", "))
}
