//! A whole picture or page, ready to go to a file.

use super::shape::{Rgba, Shape};

/// Shapes on a plain ground whose top left corner is at 0, 0.
///
/// On paper its unit is the point, which is 1/72 of an inch.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Drawing {
    pub width: f32,
    pub height: f32,
    pub background: Rgba,
    /// From the bottom up.
    pub shapes: Vec<Shape>,
}
