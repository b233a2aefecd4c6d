//! Colours, type, icons and zoom.

pub(super) mod chinese;
mod colours;
pub(super) mod fonts;
pub(super) mod icons;
pub(super) mod theme;

pub(super) use colours::{Colours, colour32, palette, palette_of};
