//! Files, the saved state and Bring back. Together they see to it that no work is lost.
//!
//! The session tells [`Storage`] what the tabs hold, asks it to open and save, and polls it for
//! [`News`]. No flag says that a document is saved: `disk` works that out from what its file was
//! last seen to hold.

mod bring_back;
mod disk;
mod keeping;
mod pasted_path;
mod queue;
mod reading;
pub mod saved;
mod store;
mod writing;

pub(crate) use bring_back::{MOST_KEPT_CASES, MOST_KEPT_ENTRIES};
use disk::{Disk, FileState};
pub use reading::{Found, Input, Opened};
pub use store::{Choices, News, Storage};
