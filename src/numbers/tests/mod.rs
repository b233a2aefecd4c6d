//! The engine against a plain search and published totals.

mod explaining;
mod generating;
mod large;
mod reference;
mod samples;
mod solving;
