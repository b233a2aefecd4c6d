//! The window.
//!
//! Drawing only reads the session. What the user asks for is sent as an [`Intent`](intent::Intent),
//! and [`App`] carries it out after the drawing. `docs/architecture.md` lists the folders.

mod actions;
mod analysis;
mod app;
mod boards;
mod checking;
mod command;
mod document;
mod editor;
mod exporting;
mod intent;
mod messages;
mod modes;
mod new_puzzle;
mod per_kind;
mod playback;
mod session;
mod settings;
mod storage;
mod style;
mod system;
mod tab;
#[cfg(test)]
mod testing;
mod widgets;
mod work;

pub(crate) use app::open_window;
pub use app::{App, Launch};
#[cfg(windows)]
pub(crate) use system::console;
