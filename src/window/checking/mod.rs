//! Check my output.

mod check;
mod panel;

pub(crate) use check::Check;
pub(crate) use panel::check_ui;
