//! The one row at the top: the menus, the two tabs, and the commands that are used most.

use egui::containers::menu::{MenuBar, MenuConfig, MenuState};
use egui::{
    Context, FocusDirection, Id, Key, Popup, Rect, Response, Role, Sense, Ui, UiBuilder, UiKind,
    UiStackInfo, Vec2, WidgetInfo, vec2,
};

use super::menus;
use crate::language::say;
use crate::puzzles::Kind;
use crate::window::actions::Action;
use crate::window::boards::words::tab_name;
use crate::window::command::Command;
use crate::window::intent::ModelLink;
use crate::window::style::{fonts, icons, palette};
use crate::window::widgets::{Button, menu_style, paint_tab_label, region, row_region, text_width};

const TAB_TEXT: f32 = 15.0;
const GAP: f32 = 4.0;
/// In a narrower window, New puzzle is only an icon.
const ROOMY: f32 = 940.0;

pub fn header_ui(ui: &mut Ui, area: Rect, model: &mut ModelLink) {
    let row = Rect::from_center_size(area.center(), vec2(area.width() - 16.0, 32.0));
    let menus_end = region(ui, "menus", row, |ui| menu_bar_ui(ui, model));

    let new_puzzle = Button::flat(say!("header-new-puzzle")).with_icon(icons::NEW_PUZZLE);
    let new_puzzle = new_puzzle.labelled(area.width() >= ROOMY);
    let icon = |action: Action, icon| (action, Button::icon(icon, action.label()));
    let open = Button::soft(Action::Open.label()).with_icon(icons::OPEN);
    let buttons = [
        icon(Action::Undo, icons::UNDO),
        icon(Action::Redo, icons::REDO),
        (Action::NewPuzzle, new_puzzle),
        (Action::Open, open),
    ];
    let width: f32 = buttons
        .iter()
        .map(|(_, button)| button.width(ui) + GAP)
        .sum();
    let buttons_start = row.right() - width + GAP;

    tabs_ui(ui, area, menus_end, buttons_start, model);
    let rest = row.with_min_x(buttons_start);
    row_region(ui, "header buttons", rest, GAP, |ui| {
        for (action, button) in buttons {
            button.act(ui, action, model);
        }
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
        let rect = Rect::from_x_y_ranges(x..=x + width, area.y_range());
        tab_ui(&ui, rect, kind, model);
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

    if is_shown {
        let underline = rect.with_min_y(rect.bottom() - 3.0);
        ui.painter().rect_filled(underline, 0.0, palette(ui).accent);
    }
    paint_tab_label(ui, &response, &name, TAB_TEXT, is_shown);
}

type Menu = fn(&mut Ui, &mut ModelLink);

/// The ids of a menu's title and of the menu under it.
#[derive(Clone, Copy)]
struct MenuIds {
    title: Id,
    menu: Id,
}

fn ids_key() -> Id {
    Id::unique("the menus' ids")
}

fn menu_ids(ctx: &Context) -> Vec<MenuIds> {
    ctx.data(|data| data.get_temp(ids_key()))
        .unwrap_or_default()
}

pub fn is_menu_title(ctx: &Context, id: Id) -> bool {
    menu_ids(ctx).iter().any(|ids| ids.title == id)
}

/// Returns where the row ends.
fn menu_bar_ui(ui: &mut Ui, model: &mut ModelLink) -> f32 {
    let menus: [(String, Menu); 5] = [
        (say!("menu-file"), menus::file_ui),
        (say!("menu-edit"), menus::edit_ui),
        (say!("menu-examples"), menus::examples_ui),
        (say!("menu-view"), menus::view_ui),
        (say!("menu-help"), menus::help_ui),
    ];
    follow_arrow_keys(ui.ctx());
    let bar = MenuBar::new().style(menu_style);
    let mut titles: Vec<Response> = Vec::new();
    bar.ui(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        for (title, menu_ui) in menus {
            titles.push(titled_menu_ui(ui, title, |ui| menu_ui(ui, model)));
        }
    });
    let ids_of = |title: &Response| MenuIds {
        title: title.id,
        menu: Popup::default_response_id(title),
    };
    let ids: Vec<MenuIds> = titles.iter().map(ids_of).collect();
    ui.data_mut(|data| data.insert_temp(ids_key(), ids));
    titles.last().map_or(0.0, |title| title.rect.right())
}

/// egui's own menu button opens under a pointer that only rests on it, which undoes ← and →.
fn titled_menu_ui(ui: &mut Ui, title: String, content: impl FnOnce(&mut Ui)) -> Response {
    let response = ui.button(title);
    let ctx = ui.ctx();
    let is_bar_open = menu_ids(ctx)
        .iter()
        .any(|ids| Popup::is_id_open(ctx, ids.menu));
    let has_moved = ctx.input(|input| input.pointer.delta() != Vec2::ZERO);
    if is_bar_open && has_moved && response.hovered() && !response.clicked() {
        Popup::open_id(ctx, Popup::default_response_id(&response));
    }
    // Submenus find their style under this tag.
    let config = MenuConfig::new().style(menu_style);
    let info = UiStackInfo::new(UiKind::Menu).with_tag_value(MenuConfig::MENU_CONFIG_TAG, config);
    Popup::menu(&response)
        .style(menu_style)
        .info(info)
        .show(content);
    response
}

/// ← and → go from menu to menu, open or not, and ↓ opens one. egui leaves all three to the app.
fn follow_arrow_keys(ctx: &Context) {
    let all = menu_ids(ctx);
    let focused = ctx.memory(|memory| memory.focused());
    let open = all.iter().position(|ids| Popup::is_id_open(ctx, ids.menu));
    let Some(index) = open.or(all.iter().position(|ids| Some(ids.title) == focused)) else {
        return;
    };
    // Inside a submenu, and on the item that opens it, the arrows lead in and out.
    if open.is_some() && !MenuState::is_deepest_open_sub_menu(ctx, all[index].menu) {
        return;
    }
    let is_pressed = |key| ctx.input(|input| input.key_pressed(key));
    let target = if is_pressed(Key::ArrowRight) {
        all[(index + 1) % all.len()]
    } else if is_pressed(Key::ArrowLeft) {
        all[(index + all.len() - 1) % all.len()]
    } else if is_pressed(Key::ArrowDown) && open.is_none() {
        all[index]
    } else {
        return;
    };
    if open.is_some() || is_pressed(Key::ArrowDown) {
        Popup::open_id(ctx, target.menu);
    }
    ctx.memory_mut(|memory| {
        memory.move_focus(FocusDirection::None);
        memory.request_focus(target.title);
    });
}
