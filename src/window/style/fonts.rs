//! The embedded fonts: Inter for text, JetBrains Mono for code and masks, and Phosphor for icons.

use std::sync::Arc;

use egui::{Context, FontData, FontDefinitions, FontFamily, FontId};

use crate::export::formats::inter;
use crate::picture::Weight;

pub const BODY: f32 = 14.0;
pub const SMALL: f32 = 12.5;

const MEDIUM: &str = "medium";
const SEMIBOLD: &str = "semibold";
const BOLD: &str = "bold";
const ICONS: &str = "icons";

fn named(name: &str) -> FontFamily {
    FontFamily::Name(name.into())
}

pub fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn medium(size: f32) -> FontId {
    FontId::new(size, named(MEDIUM))
}

pub fn semibold(size: f32) -> FontId {
    FontId::new(size, named(SEMIBOLD))
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, named(BOLD))
}

pub fn mono(size: f32) -> FontId {
    FontId::monospace(size)
}

pub fn icon(size: f32) -> FontId {
    FontId::new(size, named(ICONS))
}

pub fn of_weight(weight: Weight, size: f32) -> FontId {
    match weight {
        Weight::Regular => regular(size),
        Weight::Medium => medium(size),
        Weight::Semibold => semibold(size),
        Weight::Bold => bold(size),
    }
}

/// The fonts for code and icons count as regular.
pub fn weight_of(family: &FontFamily) -> Weight {
    for weight in [Weight::Medium, Weight::Semibold, Weight::Bold] {
        if of_weight(weight, BODY).family == *family {
            return weight;
        }
    }
    Weight::Regular
}

macro_rules! embedded {
    ($file:literal) => {
        include_bytes!(concat!("../../../assets/fonts/", $file)).as_slice()
    };
}

pub(super) fn install(ctx: &Context) {
    let mut fonts = FontDefinitions::empty();
    for (name, family, bytes) in [
        ("regular", FontFamily::Proportional, inter(Weight::Regular)),
        (MEDIUM, named(MEDIUM), inter(Weight::Medium)),
        (SEMIBOLD, named(SEMIBOLD), inter(Weight::Semibold)),
        (BOLD, named(BOLD), inter(Weight::Bold)),
        (
            "mono",
            FontFamily::Monospace,
            embedded!("JetBrainsMono-Regular.ttf"),
        ),
        (ICONS, named(ICONS), embedded!("Phosphor.ttf")),
    ] {
        let data = Arc::new(FontData::from_static(bytes));
        fonts.font_data.insert(name.into(), data);
        fonts
            .families
            .insert(family, vec![name.into(), "regular".into()]);
    }
    ctx.set_fonts(fonts);
}
