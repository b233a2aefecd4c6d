//! The palette of the theme that is shown.

use egui::{Ui, Visuals};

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
