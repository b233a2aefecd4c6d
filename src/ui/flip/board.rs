//! The large Flip board.

use egui::{Color32, Painter, Rect, Stroke, StrokeKind, Ui, Vec2};

use super::pieces::{paint_felt, paint_piece, paint_press_mark};
use crate::flip::Board;
use crate::grid::Cell;
use crate::model::flip::{Action, FlipStudy, Scene, View};
use crate::model::{Mode, Study};
use crate::ui::colours::{BLACK_PIECE, PROOF_MARK, WHITE_PIECE};
use crate::ui::pass::Pass;
use crate::ui::tab_view::Caption;
use crate::ui::widgets::{Grid, Touch, board_id, dashed_box};
use crate::words::{counted, listed};

/// The share of a step for which the pressed cell is only marked, before the pieces turn.
const MARKING: f32 = 0.35;

const SET_UP_HELP: &str = "Click recolours, dragging paints. Right-click or Shift-click presses.";

pub(super) fn click(study: &FlipStudy, cell: Cell, is_other: bool) -> Action {
    if is_other || study.mode() == Mode::TryIt {
        Action::Press(cell)
    } else {
        Action::Recolour(cell)
    }
}

pub(super) fn board_ui(ui: &mut Ui, area: Rect, study: &FlipStudy, pass: &mut Pass) -> Caption {
    let (scene, size) = (study.scene(), study.board.size());
    let grid = Grid::labelled(ui, area, size, Vec2::splat(9.0));
    let obstacle = study.obstacle().filter(|_| study.mode() == Mode::SetUp);
    let repair = obstacle
        .filter(|_| pass.transient.previewing)
        .map_or(&[][..], |obstacle| &obstacle.repair);
    let proof = obstacle
        .filter(|_| repair.is_empty())
        .map_or(&[][..], |obstacle| &obstacle.proof);

    let press = marked_press(study);
    let cursor = size.clamp(pass.transient.cursor);
    let (response, touches) = grid.interact(ui, cursor, |cell| {
        let colour = if scene.board.is_black(cell) {
            "black"
        } else {
            "white"
        };
        format!(
            "{colour}{}",
            if proof.contains(&cell) || press == Some(cell) {
                ", marked"
            } else {
                ""
            }
        )
    });
    for touch in touches {
        match touch {
            Touch::Click(cell) | Touch::OtherClick(cell) => {
                pass.transient.cursor = cell;
                pass.send(click(study, cell, touch != Touch::Click(cell)));
            }
            Touch::Drag(cell) => pass.send(Action::Paint(cell)),
        }
    }
    let hovered = response
        .hover_pos()
        .and_then(|position| grid.cell_at(position));
    let pointed = hovered.or(response.has_focus().then_some(cursor));

    let painter = ui.painter();
    paint_felt(painter, &grid);
    let shows_reach =
        !proof.is_empty() || matches!(study.view, View::Attempt { .. }) && !study.is_won();
    for cell in pointed
        .into_iter()
        .flat_map(|cell| Board::reach(size, cell).take(if shows_reach { 5 } else { 1 }))
    {
        painter.rect_filled(
            grid.cell_rect(cell).shrink(1.0),
            0.16 * grid.pitch,
            Color32::from_white_alpha(60),
        );
    }
    let is_replaying = matches!(study.view, View::Solution(_) | View::Rest(..));
    let shown = Scene {
        board: scene.board.turned(repair.iter().copied()),
        ..scene
    };
    paint_pieces(
        ui,
        &grid,
        &shown,
        is_replaying,
        pass.session.settings.reduced_motion,
    );
    for &cell in proof {
        let stroke = Stroke::new((0.035 * grid.pitch).clamp(1.5, 3.5), PROOF_MARK);
        dashed_box(
            painter,
            grid.cell_rect(cell).shrink(0.045 * grid.pitch),
            stroke,
        );
    }
    repair
        .iter()
        .copied()
        .chain(press)
        .for_each(|cell| paint_press_mark(painter, &grid, cell));
    if response.has_focus() {
        paint_cursor(painter, &grid, cursor);
    }
    match study.view {
        _ if is_replaying => grid.paint_replaying(ui),
        View::Attempt { .. } if study.is_won() => grid.paint_won(ui),
        _ => grid.paint_labels(ui),
    }
    caption(study, pointed, proof, repair)
}

fn paint_pieces(ui: &Ui, grid: &Grid, scene: &Scene, is_replaying: bool, reduced_motion: bool) {
    // Playback has a clock of its own. Any other change turns the piece in a moment.
    let seconds = if is_replaying {
        0.0
    } else {
        ui.style().animation_time
    };
    for cell in grid.size.cells() {
        let resting = f32::from(scene.board.is_black(cell));
        let eased = ui.ctx().animate_bool_with_time(
            board_id().with((grid.size, cell)),
            resting == 1.0,
            seconds,
        );
        let turn = match scene.press {
            Some((pressed, progress))
                if Board::reach(grid.size, pressed).any(|turned| turned == cell) =>
            {
                let turned = ((progress - MARKING) / (1.0 - MARKING)).max(0.0);
                (resting
                    - if reduced_motion {
                        turned.round()
                    } else {
                        turned
                    })
                .abs()
            }
            _ if seconds == 0.0 => resting,
            _ => eased,
        };
        paint_piece(ui.painter(), grid, cell, turn);
    }
}

/// The hint, the press under way, or else the press that led to the step shown.
fn marked_press(study: &FlipStudy) -> Option<Cell> {
    if let View::Attempt { hint } = &study.view {
        return hint.map(|hint| hint.cell);
    }
    let (route, playback) = study.replay()?;
    route.presses.get(playback.begun().checked_sub(1)?).copied()
}

/// A ring in both colours, so that it shows on either piece.
fn paint_cursor(painter: &Painter, grid: &Grid, cell: Cell) {
    let (rect, width) = (grid.cell_rect(cell), (0.03 * grid.pitch).clamp(1.5, 3.0));
    painter.rect_stroke(
        rect,
        2.0,
        Stroke::new(width, WHITE_PIECE),
        StrokeKind::Inside,
    );
    painter.rect_stroke(
        rect,
        2.0,
        Stroke::new(width, BLACK_PIECE),
        StrokeKind::Outside,
    );
}

fn caption(study: &FlipStudy, pointed: Option<Cell>, proof: &[Cell], repair: &[Cell]) -> Caption {
    match (&study.view, study.replay()) {
        (View::Solution(_) | View::Rest(..), Some((route, playback))) => {
            let state = match playback.begun().checked_sub(1) {
                Some(index) => {
                    let (cell, steps) = (route.presses[index], route.presses.len());
                    let verb = if playback.done() > index {
                        "pressed"
                    } else {
                        "press"
                    };
                    let end = if playback.done() == steps {
                        ". Finished!"
                    } else {
                        ""
                    };
                    format!("Step {} of {steps}: {verb} {cell}{end}", index + 1)
                }
                None => "Before the first press".into(),
            };
            match study.mode() {
                Mode::SetUp => Caption::new(
                    state,
                    "Esc returns to the puzzle. A click edits the puzzle, not this step.",
                ),
                Mode::TryIt => Caption::new(state, "Esc or a click returns to your own position."),
            }
        }
        (View::Attempt { .. }, _) if study.board.is_finished(study.goal) => {
            Caption::new("", "There is nothing to press.")
        }
        (View::Attempt { .. }, _) if study.is_won() => {
            Caption::new("", "Restart to try again, or make a new puzzle.")
        }
        (View::Attempt { hint }, _) => {
            let hint = hint.map(|hint| {
                format!(
                    "Hint: press {} ({} to go)",
                    hint.cell,
                    counted(hint.presses_left, "press")
                )
            });
            Caption::new(
                hint.unwrap_or_default(),
                "Click a piece to press it: it turns with its neighbours.",
            )
        }
        _ if repair.len() > 6 => Caption::new(
            format!("Preview: {} recoloured", counted(repair.len(), "piece")),
            SET_UP_HELP,
        ),
        _ if !repair.is_empty() => Caption::new(
            format!("Preview: {} recoloured", listed(repair)),
            SET_UP_HELP,
        ),
        _ => {
            let parity = pointed.filter(|_| !proof.is_empty()).map(|pressed| {
                let turned = Board::reach(study.board.size(), pressed)
                    .filter(|cell| proof.contains(cell))
                    .count();
                format!(
                    "Pressing {pressed} turns {}: an even number",
                    counted(turned, "marked piece")
                )
            });
            Caption::new(parity.unwrap_or_default(), SET_UP_HELP)
        }
    }
}
