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

// SEAM: only window/widgets/tracing.rs uses these two. Delete them with it.
#[cfg(feature = "window")]
pub(crate) type Rgba = ecolor::Color32;

#[cfg(feature = "window")]
#[expect(non_snake_case)]
pub(crate) fn Rgba([red, green, blue, opacity]: [u8; 4]) -> Rgba {
    Rgba::from_rgba_unmultiplied(red, green, blue, opacity)
}

pub(crate) use sums::{LineSum, OpenLines, SumState, sum_place, sum_shapes};
