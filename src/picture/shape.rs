//! What pictures are made of. Lengths are in the units of whatever is drawn on, and y grows downward.

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub fn moved(self, right: f32, down: f32) -> Self {
        Self {
            x: self.x + right,
            y: self.y + down,
        }
    }
}

/// A rectangle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Area {
    pub centre: Point,
    pub width: f32,
    pub height: f32,
}

impl Area {
    pub fn square(centre: Point, side: f32) -> Self {
        Self {
            centre,
            width: side,
            height: side,
        }
    }

    /// `corner` is the top left one.
    pub fn from_corner(corner: Point, width: f32, height: f32) -> Self {
        Self {
            centre: corner.moved(width / 2.0, height / 2.0),
            width,
            height,
        }
    }

    pub fn top_left(self) -> Point {
        self.centre.moved(-self.width / 2.0, -self.height / 2.0)
    }

    pub fn bottom_right(self) -> Point {
        self.centre.moved(self.width / 2.0, self.height / 2.0)
    }

    /// Larger by so much on every side, or smaller if that is negative.
    pub fn grown(self, by: f32) -> Self {
        Self {
            centre: self.centre,
            width: self.width + 2.0 * by,
            height: self.height + 2.0 * by,
        }
    }
}

/// Red, green, blue and opacity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rgba(pub [u8; 4]);

impl Rgba {
    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue, 255])
    }

    pub const fn with_opacity(self, opacity: u8) -> Self {
        let [red, green, blue, _] = self.0;
        Self([red, green, blue, opacity])
    }

    /// This colour at 0, the other at 1.
    pub fn towards(self, other: Self, share: f32) -> Self {
        Self(std::array::from_fn(|channel| {
            let from = f32::from(self.0[channel]);
            let to = f32::from(other.0[channel]);
            (from + (to - from) * share).round() as u8
        }))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Weight {
    Regular,
    Medium,
    Semibold,
    Bold,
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
        area: Area,
        radius: f32,
        fill: Rgba,
    },
    /// A line along the middle of a rounded rectangle's edge.
    Outline {
        area: Area,
        radius: f32,
        width: f32,
        colour: Rgba,
        is_dashed: bool,
    },
    Ellipse {
        area: Area,
        fill: Rgba,
    },
    /// An ellipse that is `light` towards its top left and `dark` at its rim.
    ShadedEllipse {
        area: Area,
        light: Rgba,
        dark: Rgba,
    },
    Line {
        from: Point,
        to: Point,
        width: f32,
        colour: Rgba,
    },
    Text {
        text: String,
        at: Point,
        anchor: Anchor,
        size: f32,
        weight: Weight,
        colour: Rgba,
    },
}

impl Shape {
    pub fn moved(mut self, right: f32, down: f32) -> Self {
        match &mut self {
            Self::Rectangle { area, .. }
            | Self::Outline { area, .. }
            | Self::Ellipse { area, .. }
            | Self::ShadedEllipse { area, .. } => area.centre = area.centre.moved(right, down),
            Self::Line { from, to, .. } => {
                *from = from.moved(right, down);
                *to = to.moved(right, down);
            }
            Self::Text { at, .. } => *at = at.moved(right, down),
        }
        self
    }

    pub fn circle(centre: Point, radius: f32, fill: Rgba) -> Self {
        let area = Area::square(centre, 2.0 * radius);
        Self::Ellipse { area, fill }
    }

    pub fn outline(area: Area, radius: f32, width: f32, colour: Rgba) -> Self {
        Self::Outline {
            area,
            radius,
            width,
            colour,
            is_dashed: false,
        }
    }

    /// The mark of a proof or a conflict.
    pub fn dashed_outline(area: Area, width: f32, colour: Rgba) -> Self {
        Self::Outline {
            area,
            radius: 0.16 * area.width,
            width,
            colour,
            is_dashed: true,
        }
    }

    pub fn centred_text(text: String, at: Point, size: f32, weight: Weight, colour: Rgba) -> Self {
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
pub(crate) const HIGHLIGHT: Point = Point { x: -0.3, y: -0.42 };

/// The share of the way from the highlight to the rim, raised to this power, is the share of dark.
pub(crate) const SHADING_POWER: f32 = 1.25;

/// The length of a dash, and of the gap after it.
pub(crate) fn dashes(area: Area) -> [f32; 2] {
    let dash = (area.width / 10.0).max(3.0);
    [dash, 0.6 * dash]
}
