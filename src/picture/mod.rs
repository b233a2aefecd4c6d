//! Boards as lists of shapes. Nothing here knows a toolkit, so the same drawing can go to the
//! window or to a file.

mod drawing;
mod flip;
mod grid;
mod numbers;
mod palette;
mod shape;
mod sums;

pub(crate) use drawing::Drawing;
pub(crate) use flip::{FlipPicture, Look};
pub(crate) use grid::Grid;
pub(crate) use numbers::NumberPicture;
pub(crate) use palette::{CONFETTI, Palette};
pub(crate) use shape::{
    Anchor, Area, HIGHLIGHT, Point, Rgba, SHADING_POWER, Shape, Weight, dashes,
};
pub(crate) use sums::{LineSum, OpenLines, SumState, sum_place, sum_shapes};
