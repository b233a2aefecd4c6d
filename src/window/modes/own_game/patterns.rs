//! Choosing or drawing the pattern of every press.

use egui::{Role, Sense, Ui, WidgetInfo, vec2};

use crate::flip::{Colour, Game, Pattern, Press};
use crate::grid::Size;
use crate::language::say;
use crate::picture::{FlipPicture, Look};
use crate::window::boards::pen::Pen;
use crate::window::boards::words::press_name;
use crate::window::document::Edit;
use crate::window::intent::ModelLink;
use crate::window::style::{RADIUS, palette};
use crate::window::widgets::{self, Button};

/// The rows down and columns right from the pressed cell.
type Step = (isize, isize);

const CENTRE: [Step; 1] = [(0, 0)];
const SIDES: [Step; 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];
const CORNERS: [Step; 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];
const FORM_WIDTH: f32 = 330.0;

pub fn patterns_ui(ui: &mut Ui, current: Press, model: &mut ModelLink) {
    let tiles = [
        (Press::Neighbours, say!("own-cross")),
        (
            drawn(&[&CENTRE[..], &CORNERS].concat()),
            say!("own-diagonal"),
        ),
        (
            drawn(&[&CENTRE[..], &SIDES, &CORNERS].concat()),
            say!("own-block"),
        ),
        (drawn(&SIDES), say!("own-around")),
    ];
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        let width = widgets::shared_width(ui, tiles.len());
        for (press, name) in &tiles {
            if tile_ui(ui, width, *press, name, *press == current) {
                model.send(Edit::Press(*press));
            }
        }
    });

    let others = [
        (Press::Wrap, press_name(Press::Wrap)),
        (Press::RowColumn, press_name(Press::RowColumn)),
        (drawn(&[]), say!("own-nothing")),
    ];
    let is_tile = tiles.iter().any(|(press, _)| *press == current);
    let label = match others.iter().find(|(press, _)| *press == current) {
        Some((_, name)) => say!("own-other-chosen", name = name),
        None if is_tile => say!("own-other"),
        None => say!("own-other-chosen", name = say!("own-drawn")),
    };
    let button = ui.add(Button::flat(label).with_arrow().wide().small().on(!is_tile));
    widgets::popover_ui(&button, &say!("own-other"), FORM_WIDTH, |ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        let chosen = widgets::choice_row_ui(ui, Some(current), &others);
        widgets::group_label_ui(ui, say!("own-draw-text"));
        let edited = drawing_ui(ui, current);
        if let Some(press) = chosen.or(edited) {
            model.send(Edit::Press(press));
        }
    });
}

/// The cross keeps its usual name, so that files and presets know it.
fn drawn(steps: &[Step]) -> Press {
    let pattern = Pattern::new(steps);
    if pattern == Pattern::new(&[&CENTRE[..], &SIDES].concat()) {
        return Press::Neighbours;
    }
    Press::Pattern(pattern.expect("every drawing here fits the largest pattern"))
}

/// A square with an odd side, after a press on its centre. Lights show a shape better than discs.
fn sample(side: usize, press: Press) -> FlipPicture {
    let size = Size::new(side, side).expect("a pattern is smaller than the largest board");
    let centre = size.cell_at(size.area() / 2);
    let board = Game::plain(size, press).filled(Colour::White);
    let mut picture = FlipPicture::plain(board.pressed(centre), Look::Lights);
    picture.dotted = Some(centre);
    picture
}

/// Returns whether it was clicked.
fn tile_ui(ui: &mut Ui, width: f32, press: Press, name: &str, is_chosen: bool) -> bool {
    let (rect, response) = ui.allocate_exact_size(vec2(width, 72.0), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_chosen, name));
    let colours = palette(ui);
    if is_chosen {
        ui.painter().rect_filled(rect, RADIUS, colours.selection);
    } else if response.hovered() {
        ui.painter().rect_filled(rect, RADIUS, colours.control);
    }
    let (top, bottom) = rect
        .shrink2(vec2(2.0, 5.0))
        .split_top_bottom_at_fraction(0.72);
    widgets::paint_flip(ui, top, &sample(3, press));
    Pen::strong(ui, 12.0).centre(bottom, name);
    response.clicked()
}

/// The largest pattern, with a check box for each cell. Returns the press after a click on one.
fn drawing_ui(ui: &mut Ui, current: Press) -> Option<Press> {
    let picture = sample(Pattern::MAX_SIDE, current);
    let (id, area) = ui.allocate_space(vec2(FORM_WIDTH, 230.0));
    let grid = widgets::paint_flip(ui, area, &picture);

    let radius = Pattern::MAX_SIDE as isize / 2;
    let mut steps = Vec::new();
    let mut is_edited = false;
    for cell in grid.size.cells() {
        let (down, right) = (
            cell.row() as isize - radius,
            cell.column() as isize - radius,
        );
        let mut is_turned = picture.board.is_black(cell);
        let response = ui.interact(grid.cell(cell), id.with(cell), Sense::click());
        response.widget_info(|| {
            let name = say!("own-step", down = down as i32, right = right as i32);
            WidgetInfo::selected(Role::CheckBox, true, is_turned, name)
        });
        if response.clicked() {
            is_turned = !is_turned;
            is_edited = true;
        }
        if is_turned {
            steps.push((down, right));
        }
    }
    is_edited.then(|| drawn(&steps))
}
