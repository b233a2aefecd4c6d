//! The two boards, as every mode draws them.

pub(crate) mod flip;
pub(crate) mod numbers;
