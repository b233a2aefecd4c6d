//! Where the window meets the system: file dialogs, closing, signals and the console.

pub(super) mod blocking;
pub(super) mod closing;
pub(crate) mod console;
#[cfg(target_os = "linux")]
pub(super) mod desktop_theme;
pub(super) mod dialogs;
pub(super) mod signals;
