//! Judging somebody's program.
//!
//! The `checker` judges an output, the `runner` compiles and runs a program, and the `tester` uses
//! both to find the simplest board that breaks it.

mod checker;
pub(crate) mod runner;
pub(crate) mod tester;

pub(crate) use checker::{Judgement, Options, Output, Remark, compare, words};
