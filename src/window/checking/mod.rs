//! Check my output.

mod check;
pub(crate) mod panel;

pub(crate) use check::Check;
