//! The palette of the theme that is shown.

use egui::{Color32, Ui, Visuals};

use crate::picture::Palette;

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

// SEAM: the palette holds egui's own colours now. Write `palette(ui)` for `Colours::of(ui)`, and
// delete everything from here down.
pub type Colours = Palette;

impl Palette {
    pub fn of(ui: &Ui) -> Self {
        *palette(ui)
    }

    pub fn from_palette(palette: &Palette) -> Self {
        *palette
    }
}

pub fn colour32(colour: Color32) -> Color32 {
    colour
}
