//! Where the window meets the system: file dialogs, closing and signals.

pub(super) mod blocking;
pub(super) mod closing;
#[cfg(target_os = "linux")]
pub(super) mod desktop_theme;
pub(super) mod dialogs;
pub(super) mod signals;
