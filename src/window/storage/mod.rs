//! Files, the saved state and Bring back.

mod bring_back;
mod disk;
pub(crate) mod saved;

pub(crate) use bring_back::{BringBack, MOST_KEPT_CASES, MOST_KEPT_ENTRIES};
pub(crate) use disk::{Disk, FileState};
