//! The side panel of each part of the editor.

use egui::{Id, Rect, Role, Sense, Ui, UiBuilder, Vec2, WidgetInfo, vec2};

use super::board::paint_wires;
use super::patterns::patterns_ui;
use super::state::{OwnGame, OwnGameCommand, Part};
use crate::flip::{Board, Colour, Game, Goal};
use crate::grid::Cell;
use crate::language::{say, with_commas};
use crate::picture::{FlipPicture, Look};
use crate::window::boards::flip::{goals_ui, looks_ui};
use crate::window::boards::pen::Pen;
use crate::window::document::{Edit, GameEdit, Layout};
use crate::window::intent::ModelLink;
use crate::window::style::{fonts, palette};
use crate::window::widgets::{self, Button, ListRow};

/// Rows shrink within these heights before the list scrolls.
const TALLEST_ROW: f32 = 44.0;
const SHORTEST_ROW: f32 = 28.0;
/// In a lower window, the list of switches needs the room of the title and its note.
const HIGH_WINDOW: f32 = 660.0;
/// A row of the list has room for so many names. More cells are only counted.
const MOST_NAMED_CELLS: usize = 5;

pub fn panel_ui(ui: &mut Ui, editor: &OwnGame, board: Board, goal: Goal, model: &mut ModelLink) {
    match editor.part {
        Part::Shape => shape_ui(ui, model),
        Part::Switches => {
            if ui.ctx().content_rect().height() >= HIGH_WINDOW {
                title_ui(ui, say!("own-switches-text"));
                ui.separator();
            }
            widgets::heading_ui(ui, &say!("own-patterns"));
            patterns_ui(ui, board.press(), model);
            switch_ui(ui, board.game(), editor.switch, model);
            wired_list_ui(ui, board.game(), editor.switch, model);
        }
        Part::Goal => goal_ui(ui, board.game(), goal, model),
    }
}

fn title_ui(ui: &mut Ui, note: String) {
    widgets::fitted_line_ui(ui, &say!("own-title"), fonts::bold(24.0), palette(ui).text);
    widgets::note_ui(ui, note);
}

fn shape_ui(ui: &mut Ui, model: &mut ModelLink) {
    title_ui(ui, say!("own-shape-text"));
    if model.tab().content().cases.len() > 1 {
        widgets::note_ui(ui, say!("own-every-board"));
    }
    widgets::section_ui(ui, &say!("own-layouts"));
    for (layout, name, text) in [
        (Layout::Grid, say!("own-grid"), say!("own-grid-text")),
        (Layout::Ring, say!("own-ring"), say!("own-ring-text")),
        (Layout::Panel, say!("own-panel"), say!("own-panel-text")),
    ] {
        let edit = Edit::from(GameEdit::StartFrom(layout));
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            Button::soft(name).wide().send(ui, edit, model);
            widgets::note_ui(ui, text);
        });
    }
    widgets::section_ui(ui, &say!("rules-look"));
    looks_ui(ui, model);
}

fn goal_ui(ui: &mut Ui, game: Game, goal: Goal, model: &mut ModelLink) {
    title_ui(ui, say!("own-goal-text"));
    widgets::section_ui(ui, &say!("rules-goal"));
    goals_ui(ui, goal, model);
    let picture = Goal::Picture(goal.boards(game)[0]);
    let choice = [(picture, say!("own-picture"))];
    if widgets::choice_row_ui(ui, Some(goal), &choice).is_some() {
        model.send(Edit::Goal(picture));
    }
}

/// The two things that a switch can be, other than wired by clicks. A hole has no pattern.
fn switch_ui(ui: &mut Ui, game: Game, switch: Cell, model: &mut ModelLink) {
    widgets::section_ui(ui, &say!("own-switch", cell = switch));
    let mut choices = Vec::new();
    let mut current = None;
    if game.reach(switch).is_empty() {
        current = Some(GameEdit::NoPress(switch));
    }
    if game.has_piece(switch) {
        choices.push((GameEdit::FollowPattern(switch), say!("own-follows")));
        if !game.has_own_wires(switch) {
            current = Some(GameEdit::FollowPattern(switch));
        }
    }
    choices.push((GameEdit::NoPress(switch), say!("own-no-press")));
    if let Some(edit) = widgets::choice_row_ui(ui, current, &choices) {
        model.send(Edit::from(edit));
    }
}

/// The switches that do not follow the pattern. There can be 400, so only those in view are built.
fn wired_list_ui(ui: &mut Ui, game: Game, selected: Cell, model: &mut ModelLink) {
    let switches: Vec<Cell> = game.wiring().switches.keys().copied().collect();
    if switches.is_empty() {
        return;
    }
    let room = ui.available_height().max(3.0 * SHORTEST_ROW);
    let rows = switches.len();
    let row_height = (room / rows as f32)
        .floor()
        .clamp(SHORTEST_ROW, TALLEST_ROW);
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), room));
    let list = Id::unique("list of wired switches");
    let response = ui.interact(rect, list, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::ListBox, true, say!("own-wired")));

    let picture = FlipPicture::plain(game.filled(Colour::White), Look::Lights);
    let row_ui = |ui: &Ui, index: usize, rect: Rect| {
        let switch = switches[index];
        let name = wires_name(game, switch);
        let row = ListRow {
            list,
            index,
            name: name.clone(),
            is_current: switch == selected,
        };
        if row.ui(ui, rect).clicked() {
            model.send(OwnGameCommand::Select(switch));
        }
        let inner = rect.shrink2(vec2(4.0, 2.0));
        let thumbnail = Rect::from_min_size(inner.min, Vec2::splat(inner.height()));
        let grid = widgets::paint_flip(ui, thumbnail, &picture);
        paint_wires(ui, &grid, game, switch);
        let text = inner.with_min_x(thumbnail.right() + 10.0);
        Pen::new(ui, fonts::regular(13.5), palette(ui).text).left(text, &name);
    };
    let nearest = switches.partition_point(|&switch| switch < selected);
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(rect));
    widgets::virtual_list_ui(ui, list, row_height, rows, nearest.min(rows - 1), row_ui);
}

fn wires_name(game: Game, switch: Cell) -> String {
    let names: Vec<String> = game.reach(switch).iter().map(Cell::to_string).collect();
    if names.is_empty() || names.len() > MOST_NAMED_CELLS {
        return say!("own-wires-counted", cell = switch, count = names.len());
    }
    say!("own-wires", cell = switch, cells = with_commas(&names))
}
