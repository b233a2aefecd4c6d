//! The system's Chinese font. It is looked for only when Chinese is wanted or offered.

use std::sync::{Arc, LazyLock};

use egui::epaint::text::{FontInsert, VariationCoords};
use egui::{Context, FontData, FontFamily, FontProvider, Id};

use super::fonts;
use crate::export::formats::chinese_font;
use crate::picture::Weight;

/// The same font for each weight, or several of one family.
type Faces = Vec<(Weight, parley::FontData)>;

static FONT: LazyLock<Option<Faces>> = LazyLock::new(chinese_font);

/// Puts the font behind the embedded ones, ahead of egui's own fallback. That one knows no bold, and
/// takes Japanese forms unless the system's locale is Chinese.
struct Provider(&'static Faces);

impl FontProvider for Provider {
    fn fonts_for_family(&self, family: &FontFamily) -> Vec<FontInsert> {
        let wanted = fonts::weight_of(family);
        let faces = self.0.iter().filter(|(weight, _)| *weight == wanted);
        faces
            .map(|(weight, font)| for_egui(font, weight.number()))
            .collect()
    }
}

fn for_egui(font: &parley::FontData, weight: f32) -> FontInsert {
    let (file, _) = font.data.clone().into_raw_parts();
    let mut data = FontData::from_blob(file, font.index);
    // A variable font holds all weights, and may start at its thinnest.
    data.tweak.coords = VariationCoords::new([(b"wght", weight)]);
    FontInsert::new(&format!("chinese-{weight}"), data, Vec::new())
}

pub fn is_available() -> bool {
    FONT.is_some()
}

/// Adds the font, if there is one. Once text has been laid out, it counts from the next frame.
pub fn install(ctx: &Context) {
    let Some(font) = FONT.as_ref() else {
        return;
    };
    let key = Id::unique("the Chinese font is installed");
    if ctx.data(|data| data.get_temp::<()>(key)).is_none() {
        ctx.data_mut(|data| data.insert_temp(key, ()));
        ctx.add_font_provider(Arc::new(Provider(font)));
    }
}
