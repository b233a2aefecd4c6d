//! The window, used as people use it: through what is on screen and what a screen reader hears.

mod access;
mod files;
mod flip;
mod numbers;
mod restart;
mod stress;
mod user;
