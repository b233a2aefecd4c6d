//! The board that the program got wrong. It can be played, but not edited.

use egui::{Rect, Ui, vec2};

use super::TestCommand;
use super::findings::{Presses, ShownFailure};
use crate::language::say;
use crate::picture::{FlipPicture, LineSum, NumberPicture, OpenLines, sum_shapes};
use crate::puzzles::{Answer, Case};
use crate::window::boards::flip;
use crate::window::intent::ModelLink;
use crate::window::style::palette;
use crate::window::widgets::{self, paint_shapes, region};

const CHOICE_HEIGHT: f32 = 28.0;

/// The board with its solution. If the program printed presses, a board with those stands beside it.
pub fn boards_ui(ui: &mut Ui, area: Rect, shown: &ShownFailure, model: &mut ModelLink) {
    if shown.route(Presses::Own).is_none() {
        return board_ui(ui, area, shown, Presses::Right, model);
    }
    let (first, second) = if area.width() >= area.height() {
        area.split_left_right_at_fraction(0.5)
    } else {
        area.split_top_bottom_at_fraction(0.5)
    };
    let right_name = match shown.answer {
        Answer::Impossible => say!("test-no-presses"),
        _ => say!("test-right-presses"),
    };
    for (half, presses, name) in [
        (first, Presses::Own, say!("test-own-presses")),
        (second, Presses::Right, right_name),
    ] {
        let above_choice = half.with_max_y(half.bottom() - CHOICE_HEIGHT - 8.0);
        board_ui(ui, above_choice, shown, presses, model);
        let board = widgets::grid_within(above_choice, shown.case).whole();
        let size = vec2(board.width().max(136.0), CHOICE_HEIGHT);
        let centre = board.center_bottom() + vec2(0.0, 8.0 + CHOICE_HEIGHT / 2.0);
        region(ui, &name, Rect::from_center_size(centre, size), |ui| {
            if widgets::choice_ui(ui, size, &name, &name, shown.watched == presses) {
                model.send(TestCommand::Watch(presses));
            }
        });
    }
}

fn board_ui(ui: &mut Ui, area: Rect, shown: &ShownFailure, presses: Presses, model: &ModelLink) {
    let grid = widgets::grid_within(area, shown.case);
    let palette = palette(ui);
    match shown.case {
        Case::Flip(board, _) => {
            let mut picture = FlipPicture::plain(board, shown.look(model.look()));
            let route = shown.route(presses);
            if let Some(route) = route {
                flip::mark_presses(&mut picture, route);
                // As in Set up, the next press gets its ring only once playing has begun.
                if !route.playback.is_moving() && route.playback.begun() == 0 {
                    picture.ringed = None;
                }
            }
            if presses == shown.watched {
                widgets::describe_picture(ui, &grid, || describe(picture.board.to_string()));
                flip::animate(ui, &mut picture, route, model);
            }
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
