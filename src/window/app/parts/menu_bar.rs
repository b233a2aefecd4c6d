//! The row of menus, and the arrow keys in it.

use egui::containers::menu::{MenuBar, MenuConfig, MenuState};
use egui::{Context, FocusDirection, Id, Key, Popup, Response, Ui, UiKind, UiStackInfo, Vec2};

use super::menus;
use crate::language::say;
use crate::window::intent::ModelLink;
use crate::window::widgets::menu_style;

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
pub fn menu_bar_ui(ui: &mut Ui, model: &mut ModelLink) -> f32 {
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
