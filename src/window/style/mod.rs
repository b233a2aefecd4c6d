//! Colours, type, icons and zoom.

pub(crate) mod chinese;
pub(crate) mod fonts;
pub(crate) mod icons;
pub(crate) mod theme;

use egui::{Ui, Visuals};

use crate::picture::Palette;

pub(crate) use fonts::{BODY, SMALL};
pub(crate) use theme::{CONTROL_HEIGHT, RADIUS, SMALLEST_WINDOW};

/// The palette of the theme that is shown.
pub fn palette(ui: &Ui) -> &'static Palette {
    palette_of(ui.visuals())
}

pub fn palette_of(visuals: &Visuals) -> &'static Palette {
    if visuals.dark_mode {
        &Palette::DARK
    } else {
        &Palette::LIGHT
    }
}
