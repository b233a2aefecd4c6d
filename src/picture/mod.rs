//! Boards as lists of shapes. Nothing here needs a window, so the same drawing can go to the
//! window or to a file.

mod flip;
mod grid;
mod numbers;
mod palette;
mod shape;
mod sums;

pub(crate) use flip::{FlipPicture, Look};
pub(crate) use grid::Grid;
pub(crate) use numbers::NumberPicture;
pub(crate) use palette::{CONFETTI, Palette};
pub(crate) use shape::{Anchor, Drawing, HIGHLIGHT, Shape, Weight, shade};
pub(crate) use sums::{LineSum, OpenLines, SumState, sum_place, sum_shapes};
