//! What comes back at the next start.

mod board_files;
mod format;
mod saver;
mod slots;
mod state;

pub(crate) use saver::{Saver, SaverNews, StateWrite};
pub(crate) use slots::usual_folder;
pub(crate) use state::{State, TabState};
