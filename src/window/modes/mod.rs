//! The modes.

pub(crate) mod search;
pub(crate) mod test;
pub(crate) mod try_it;
mod view;

pub(crate) use view::{Mode, View};
