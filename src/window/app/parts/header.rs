//! The one row at the top: the menus, the two tabs, and the commands that are used most.

use egui::{Align, Id, Layout, Rect, Role, Sense, Ui, UiBuilder, WidgetInfo, vec2};

use super::menu_bar::menu_bar_ui;
use crate::language::say;
use crate::puzzles::Kind;
use crate::window::actions::Action;
use crate::window::boards::words::tab_name;
use crate::window::command::Command;
use crate::window::intent::ModelLink;
use crate::window::style::{fonts, icons, palette};
use crate::window::widgets::{Button, paint_fitted, region, text_width};

const TAB_TEXT: f32 = 15.0;
const GAP: f32 = 4.0;
/// In a narrower window, New puzzle is only an icon.
const ROOMY: f32 = 940.0;

pub fn header_ui(ui: &mut Ui, area: Rect, model: &mut ModelLink) {
    let row = Rect::from_center_size(area.center(), vec2(area.width() - 16.0, 32.0));
    let menus_end = region(ui, "menus", row, |ui| menu_bar_ui(ui, model));

    let new_puzzle = Button::flat(say!("header-new-puzzle")).with_icon(icons::NEW_PUZZLE);
    let buttons = [
        (
            Action::Undo,
            Button::icon(icons::UNDO, Action::Undo.label()),
        ),
        (
            Action::Redo,
            Button::icon(icons::REDO, Action::Redo.label()),
        ),
        (
            Action::NewPuzzle,
            new_puzzle.labelled(area.width() >= ROOMY),
        ),
        (
            Action::Open,
            Button::soft(Action::Open.label()).with_icon(icons::OPEN),
        ),
    ];
    let width: f32 = buttons
        .iter()
        .map(|(_, button)| button.width(ui) + GAP)
        .sum();
    let buttons_start = row.right() - width + GAP;

    tabs_ui(ui, area, menus_end, buttons_start, model);
    region(ui, "header buttons", row.with_min_x(buttons_start), |ui| {
        ui.spacing_mut().item_spacing.x = GAP;
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            for (action, button) in buttons {
                button.act(ui, action, model);
            }
        });
    });
}

/// In the middle of the window, as far as the room between `left` and `right` allows.
fn tabs_ui(ui: &mut Ui, area: Rect, left: f32, right: f32, model: &mut ModelLink) {
    let width_of = |kind| text_width(ui, &tab_name(kind), &fonts::semibold(TAB_TEXT)) + 40.0;
    let widths = Kind::ALL.map(width_of);
    let total: f32 = widths.iter().sum();
    let mut x = (area.center().x - total / 2.0).min(right - total).max(left);

    let whole = Rect::from_x_y_ranges(x..=x + total, area.y_range());
    let list = UiBuilder::new()
        .max_rect(whole)
        .accessibility_role(Role::TabList);
    let ui = ui.new_child(list.accessibility_label(say!("tabs-name")));
    for (kind, width) in Kind::ALL.into_iter().zip(widths) {
        tab_ui(
            &ui,
            Rect::from_x_y_ranges(x..=x + width, area.y_range()),
            kind,
            model,
        );
        x += width;
    }
}

fn tab_ui(ui: &Ui, rect: Rect, kind: Kind, model: &mut ModelLink) {
    let name = tab_name(kind);
    let is_shown = model.session.shown() == kind;
    let response = ui.interact(rect, Id::unique(("tab", kind)), Sense::click());
    if response.clicked() {
        model.send(Command::ShowTab(kind));
    }
    response.widget_info(|| WidgetInfo::labeled(Role::Tab, true, &name));
    ui.ctx()
        .accesskit_node_builder(response.id, |node| node.set_selected(is_shown));

    let colours = palette(ui);
    let mut font = fonts::medium(TAB_TEXT);
    let mut colour = colours.muted;
    if is_shown {
        font = fonts::semibold(TAB_TEXT);
        ui.painter()
            .rect_filled(rect.with_min_y(rect.bottom() - 3.0), 0.0, colours.accent);
    }
    if is_shown || response.hovered() {
        colour = colours.text;
    }
    paint_fitted(ui, rect, Align::Center, &name, font, colour);
}
