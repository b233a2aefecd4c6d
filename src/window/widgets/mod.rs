//! What both tabs and the panels are built from.
//!
//! A widget reads in one order: size, allocate, interact, describe for screen readers, paint.

mod board;
mod button;
mod choices;
mod containers;
mod fields;
mod focus;
mod panel;
mod shapes;
mod text;
mod transport;

pub(crate) use button::{button_row_ui, close_ui, confirm_ui};

pub use board::{board_id, board_ui, describe_picture, grid_within, pointed_cell};
pub use button::Button;
pub use choices::{
    choice_row_ui, choice_ui, choices_menu_ui, menu_item_ui, menu_style, paint_tab_label,
    popover_ui, shared_width, switch_ui, switch_width, ticked_item_ui,
};
pub use containers::{
    ListRow, card_ui, follow, redraw_with_height, region, remembered_height, row_region,
    scrolling_ui, virtual_list_ui,
};
pub use fields::{number_field_ui, signed_field_ui, slider_ui};
pub use focus::{paint_focus_ring, restore_focus, reveal_focus, take_focus_once};
pub use panel::{foldable_ui, rule_card_ui};
pub use shapes::{paint_flip, paint_shapes, paint_thumbnail};
pub use text::{
    Headline, Mood, announce, describe, fitted_line_ui, group_label_ui, heading_ui, headline_ui,
    label_space_ui, muted_ui, note_ui, paint_fitted, paint_icon, prose, section_ui, sentence_ui,
    shortened, text_width, with_bold_words,
};
pub use transport::{BAR_HEIGHT, playback_ui, transport_ui};
