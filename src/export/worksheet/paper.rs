//! The sizes of paper, and the part of a page that holds the puzzles.

use crate::picture::{Area, Point};

/// 15 mm, which every printer can reach.
pub(super) const MARGIN: f32 = 42.5;
/// Between the puzzles and the lower edge. The page number stands in it.
const FOOT_HEIGHT: f32 = 46.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
    pub const ALL: [Self; 2] = [Self::A4, Self::Letter];

    /// The paper as options spell it.
    pub fn name(self) -> &'static str {
        match self {
            Self::A4 => "a4",
            Self::Letter => "letter",
        }
    }

    pub(super) fn width(self) -> f32 {
        match self {
            Self::A4 => 595.28,
            Self::Letter => 612.0,
        }
    }

    pub(super) fn height(self) -> f32 {
        match self {
            Self::A4 => 841.89,
            Self::Letter => 792.0,
        }
    }

    /// What the margins leave of the page, from `top` down.
    pub(super) fn body(self, top: f32) -> Area {
        Area::from_corner(
            Point { x: MARGIN, y: top },
            self.width() - 2.0 * MARGIN,
            self.height() - top - FOOT_HEIGHT,
        )
    }
}
