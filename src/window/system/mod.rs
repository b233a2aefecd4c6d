//! Where the window meets the system: file dialogs, signals and the console.

pub(crate) mod console;
#[cfg(target_os = "linux")]
pub(super) mod desktop_theme;
pub(crate) mod dialogs;
pub(crate) mod signals;
