//! Judging somebody's program.
//!
//! `problems` says what a program reads and must print, the `checker` judges an output, the
//! `runner` compiles and runs a program, and the `tester` uses them all to find the simplest board
//! that breaks it.

mod checker;
pub(crate) mod problems;
pub(crate) mod runner;
pub(crate) mod tester;

pub(crate) use checker::{Judgement, Options, Remark, compare, words};
pub(crate) use problems::{Input, Problem};
