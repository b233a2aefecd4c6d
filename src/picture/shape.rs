//! What pictures are made of. Lengths are in the units of whatever is drawn on, and y grows downward.

use ecolor::Color32;
use emath::{Pos2, Rect, Vec2, vec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Weight {
    Regular = 400,
    Medium = 500,
    Semibold = 600,
    Bold = 700,
}

impl Weight {
    pub const ALL: [Self; 4] = [Self::Regular, Self::Medium, Self::Semibold, Self::Bold];

    /// As OpenType and CSS count it.
    pub fn number(self) -> f32 {
        f32::from(self as u16)
    }
}

/// Which part of a text stands at its point. It is always centred from top to bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Anchor {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Shape {
    Rectangle {
        area: Rect,
        radius: f32,
        fill: Color32,
    },
    /// A line along the middle of a rounded rectangle's edge.
    Outline {
        area: Rect,
        radius: f32,
        width: f32,
        colour: Color32,
        is_dashed: bool,
    },
    Ellipse {
        area: Rect,
        fill: Color32,
    },
    /// An ellipse that is `light` towards its top left and `dark` at its rim.
    ShadedEllipse {
        area: Rect,
        light: Color32,
        dark: Color32,
    },
    Line {
        from: Pos2,
        to: Pos2,
        width: f32,
        colour: Color32,
    },
    Text {
        text: String,
        at: Pos2,
        anchor: Anchor,
        size: f32,
        weight: Weight,
        colour: Color32,
    },
}

impl Shape {
    pub fn moved(mut self, by: Vec2) -> Self {
        match &mut self {
            Self::Rectangle { area, .. }
            | Self::Outline { area, .. }
            | Self::Ellipse { area, .. }
            | Self::ShadedEllipse { area, .. } => *area = area.translate(by),
            Self::Line { from, to, .. } => {
                *from += by;
                *to += by;
            }
            Self::Text { at, .. } => *at += by,
        }
        self
    }

    /// For a dashed outline, the length of a dash and of the gap after it.
    pub fn dashes(&self) -> Option<[f32; 2]> {
        let Self::Outline {
            area,
            is_dashed: true,
            ..
        } = self
        else {
            return None;
        };
        let dash = (area.width() / 10.0).max(3.0);
        Some([dash, 0.6 * dash])
    }

    pub fn rectangle(area: Rect, radius: f32, fill: Color32) -> Self {
        Self::Rectangle { area, radius, fill }
    }

    pub fn circle(centre: Pos2, radius: f32, fill: Color32) -> Self {
        let area = Rect::from_center_size(centre, Vec2::splat(2.0 * radius));
        Self::Ellipse { area, fill }
    }

    pub fn outline(area: Rect, radius: f32, width: f32, colour: Color32) -> Self {
        Self::Outline {
            area,
            radius,
            width,
            colour,
            is_dashed: false,
        }
    }

    /// The mark of a proof or a conflict.
    pub fn dashed_outline(area: Rect, width: f32, colour: Color32) -> Self {
        Self::Outline {
            area,
            radius: 0.16 * area.width(),
            width,
            colour,
            is_dashed: true,
        }
    }

    pub fn centred_text(
        text: String,
        at: Pos2,
        size: f32,
        weight: Weight,
        colour: Color32,
    ) -> Self {
        Self::Text {
            text,
            at,
            anchor: Anchor::Centre,
            size,
            weight,
            colour,
        }
    }
}

/// Where a shaded ellipse is lightest, if it is a circle of radius 1 around 0, 0.
pub(crate) const HIGHLIGHT: Vec2 = vec2(-0.3, -0.42);

/// A shaded ellipse's colour at this share of the way from its highlight to its rim.
pub(crate) fn shade(light: Color32, dark: Color32, share: f32) -> Color32 {
    light.lerp_to_gamma(dark, share.powf(1.25))
}

/// Shapes on a plain ground whose top left corner is at 0, 0.
///
/// On paper its unit is the point, which is 1/72 of an inch.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Drawing {
    pub width: f32,
    pub height: f32,
    pub background: Color32,
    /// From the bottom up.
    pub shapes: Vec<Shape>,
}
