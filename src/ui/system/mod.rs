//! Where the window meets the system: starting, file dialogs, closing and signals.
//!
//! Only [`launch`] knows about the rest of the window.

pub(super) mod blocking;
pub(super) mod closing;
pub(super) mod dialogs;
pub(super) mod launch;
pub(super) mod signals;
