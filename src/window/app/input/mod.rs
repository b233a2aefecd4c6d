//! Keys and pastes.

mod keys;
mod pacing;

pub use keys::{Focus, handle, handle_behind_dialog};
pub use pacing::Pacing;
