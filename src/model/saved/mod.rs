//! What comes back at the next start.

mod board_files;
mod format;
mod saver;
mod slots;
mod state;
mod write_note;

pub(super) use saver::{Saver, SaverNews, StateWrite};
pub(crate) use slots::usual_folder;
pub(super) use state::{State, TabState};
pub(super) use write_note::WriteNote;
