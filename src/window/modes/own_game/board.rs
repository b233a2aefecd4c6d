//! The board in the editor: its holes, the wires of one switch, or its goal.

use egui::{Color32, Rect, Stroke, StrokeKind, Ui};

use super::state::{OwnGame, Part};
use crate::flip::{Board, Game, Goal};
use crate::grid::Cell;
use crate::language::say;
use crate::picture::{FlipPicture, Grid, Shape, Weight};
use crate::window::boards::flip::LargeBoard;
use crate::window::boards::paint_labels;
use crate::window::intent::ModelLink;
use crate::window::widgets::paint_shapes;

/// A board's ground is the same in both themes, and so are these.
const WIRE: Color32 = Color32::from_rgb(0x6C, 0xA8, 0xFF);
const SWITCH: Color32 = Color32::from_rgb(0x21, 0x5C, 0xC4);

/// Returns the sentence that goes under the board.
pub fn board_ui(
    ui: &mut Ui,
    area: Rect,
    editor: &OwnGame,
    board: Board,
    goal: Goal,
    model: &mut ModelLink,
) -> String {
    let game = board.game();
    let mut picture = FlipPicture::plain(board, model.look());
    match editor.part {
        Part::Shape => {}
        Part::Switches => picture.dashed = game.reach(editor.switch),
        Part::Goal => picture.board = goal.boards(game)[0],
    }
    // A screen reader hears all that the switch turns as marked. On screen, the dashes are for the
    // pattern alone.
    let large = LargeBoard::place(ui, area, &picture, model);
    if game.has_own_wires(editor.switch) {
        picture.dashed.clear();
    }
    picture.lit.extend(large.pointed);
    large.paint(ui, picture, None, model);
    paint_shapes(ui.painter(), hole_shapes(&large.grid, game));
    if editor.part == Part::Switches {
        paint_wires(ui, &large.grid, game, editor.switch);
        paint_shapes(ui.painter(), name_shapes(&large.grid, editor.switch));
    }
    paint_labels(ui, &large.grid);
    sentence(editor, game, goal)
}

/// A hole is otherwise bare ground, which does not look as if it took a click.
fn hole_shapes(grid: &Grid, game: Game) -> Vec<Shape> {
    let outline = |&hole: &Cell| {
        let area = grid.cell(hole).shrink(0.08 * grid.pitch);
        Shape::dashed_outline(area, 1.2, Color32::from_white_alpha(60))
    };
    game.wiring().holes.iter().map(outline).collect()
}

/// A frame around each piece that the switch's own wires turn, and a line that leads there.
pub fn paint_wires(ui: &Ui, grid: &Grid, game: Game, switch: Cell) {
    let painter = ui.painter();
    // Small cells need wires that are thicker for their size.
    let width = (0.045 * grid.pitch).max(2.2).min(0.3 * grid.pitch);
    let wire = Stroke::new(width, WIRE);
    for &piece in game.wiring().switches.get(&switch).into_iter().flatten() {
        let area = grid.cell(piece).shrink(0.045 * grid.pitch);
        painter.rect_stroke(area, 0.16 * grid.pitch, wire, StrokeKind::Middle);
        painter.line_segment([grid.cell(switch).center(), area.center()], wire);
        painter.circle(area.center(), 1.6 * width, SWITCH, (0.5 * width, WIRE));
    }
}

fn name_shapes(grid: &Grid, switch: Cell) -> Vec<Shape> {
    let centre = grid.cell(switch).center();
    let radius = (0.2 * grid.pitch).max(11.0);
    let name = switch.to_string();
    vec![
        Shape::circle(centre, 1.1 * radius, Color32::WHITE),
        Shape::circle(centre, radius, SWITCH),
        Shape::centred_text(name, centre, 0.8 * radius, Weight::Semibold, Color32::WHITE),
    ]
}

fn sentence(editor: &OwnGame, game: Game, goal: Goal) -> String {
    let cell = editor.switch;
    let follows_pattern = !game.has_own_wires(cell) && !game.reach(cell).is_empty();
    match editor.part {
        Part::Shape => say!("own-say-shape"),
        Part::Switches if editor.is_choosing => say!("own-say-choose"),
        Part::Switches if follows_pattern => say!("own-say-pattern", cell = cell),
        Part::Switches => say!("own-say-wire", cell = cell),
        Part::Goal if matches!(goal, Goal::Picture(_)) => say!("own-say-picture"),
        Part::Goal => say!("own-say-goal"),
    }
}
