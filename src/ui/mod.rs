//! The window.
//!
//! Drawing code reads the [`Session`](crate::model::Session) and leaves intents in a
//! [`Pass`](pass::Pass). It neither solves nor changes a board.

mod app;
mod cases;
mod check;
mod colours;
mod flip;
mod header;
mod input;
mod layout;
mod menus;
mod messages;
mod numbers;
mod pacing;
mod pass;
mod sheets;
mod side;
mod stage;
mod status;
mod system;
mod tab_view;
mod theme;
mod verbs;
mod widgets;

pub use app::{App, Launch};
pub(crate) use system::launch::open_window;
