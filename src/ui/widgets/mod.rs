//! What both tabs and the panels are built from.

mod containers;
mod controls;
mod explaining;
mod focus;
mod grid;
mod text;
mod transport;

pub(super) use containers::{card, children_of, follow, region, scrolling};
pub(super) use controls::{
    act, button, dropdown, menu_style, number_field, number_menu, primary, shortcut_name,
    sign_button, verb_button,
};
pub(super) use explaining::{browser_ui, repair_ui, watch_ui};
pub(super) use focus::{paint_focus_ring, restore_focus, reveal_focus, set_current};
pub(super) use grid::{Grid, Touch, board_id, dashed_box, moved};
pub(super) use text::{announce, fitted_line, muted, note, section, shortened};
pub(super) use transport::transport_ui;
