//! Judging a program's output.
//!
//! [`Output::read`] splits the output into words and labels. [`compare()`] then decides which of them
//! belong to each case (`alignment`, `sections`), reads what they say (`claims`), holds that against
//! the right answer (`marking`, `verdict`), and holds the text of a right answer against the text
//! that `solve` prints (`misprint`).

mod alignment;
mod claims;
mod compare;
mod marking;
mod misprint;
mod numerals;
mod options;
mod output;
mod report;
pub(crate) mod runner;
mod sections;
pub(crate) mod tester;
#[cfg(test)]
mod tests;
mod verdict;
pub(crate) mod words;

pub(crate) use claims::Unreadable;
pub(crate) use compare::compare;
pub(crate) use misprint::{Difference, Misprint};
pub(crate) use options::Options;
pub(crate) use output::Output;
pub(crate) use report::{Remark, Report};
pub(crate) use verdict::{Flaw, Verdict};
