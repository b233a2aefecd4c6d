//! Colours, type, icons and zoom.

pub(crate) mod chinese;
mod colours;
pub(crate) mod fonts;
pub(crate) mod icons;
pub(crate) mod theme;

pub(crate) use fonts::{BODY, SMALL};
pub(crate) use theme::{CONTROL_HEIGHT, RADIUS, SMALLEST_WINDOW};

pub(super) use colours::{palette, palette_of};
