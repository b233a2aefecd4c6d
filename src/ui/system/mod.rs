//! Where the window meets the system: file dialogs, closing and signals.

pub(super) mod blocking;
pub(super) mod closing;
pub(super) mod dialogs;
pub(super) mod signals;
