//! The parts that the window is laid out in.

mod case_row;
mod cases;
mod document_line;
mod header;
mod layout;
mod menu_bar;
mod menus;
mod messages;
mod side;
mod stage;
mod toolbar;

pub use case_row::case_list_id;
pub use cases::neighbouring_case;
pub use layout::window_ui;
pub use menu_bar::is_menu_title;
