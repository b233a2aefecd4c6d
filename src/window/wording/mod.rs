//! The model's values, as sentences from the catalogue.

mod messages;
mod names;

pub use messages::{Tone, loss, message, remedy, status, work};
pub use names::{document_name, example, goal_key, look_key, numbering, preset, tab_name};
