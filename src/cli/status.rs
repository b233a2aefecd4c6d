//! The exit statuses other than success. Scripts depend on them.

/// `check` or `test` found that a program is wrong.
pub(super) const WRONG_PROGRAM: u8 = 1;
pub(crate) const BAD_INPUT: u8 = 2;
