//! The palette as egui's colours.

use egui::{Color32, Ui, Visuals};

use crate::picture::{Palette, Rgba};

pub fn colour32(Rgba([red, green, blue, opacity]): Rgba) -> Color32 {
    Color32::from_rgba_unmultiplied(red, green, blue, opacity)
}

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

/// [`Palette`] says what each is for.
#[derive(Clone, Copy, Debug)]
pub struct Colours {
    pub panel: Color32,
    pub stage: Color32,
    pub control: Color32,
    pub hover: Color32,
    pub raised: Color32,
    pub selection: Color32,
    pub fault: Color32,
    pub rule: Color32,
    pub outline: Color32,
    pub text: Color32,
    pub muted: Color32,
    pub accent: Color32,
    pub on_accent: Color32,
    pub good: Color32,
    pub warning: Color32,
    pub bad: Color32,
}

impl Colours {
    pub fn of(ui: &Ui) -> Self {
        Self::from_palette(palette(ui))
    }

    pub fn from_palette(palette: &Palette) -> Self {
        Self {
            panel: colour32(palette.panel),
            stage: colour32(palette.stage),
            control: colour32(palette.control),
            hover: colour32(palette.hover),
            raised: colour32(palette.raised),
            selection: colour32(palette.selection),
            fault: colour32(palette.fault),
            rule: colour32(palette.rule),
            outline: colour32(palette.outline),
            text: colour32(palette.text),
            muted: colour32(palette.muted),
            accent: colour32(palette.accent),
            on_accent: colour32(palette.on_accent),
            good: colour32(palette.good),
            warning: colour32(palette.warning),
            bad: colour32(palette.bad),
        }
    }
}
