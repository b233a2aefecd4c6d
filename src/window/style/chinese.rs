//! The system's Chinese font. It is looked for only when Chinese is wanted or offered.

use std::sync::{Arc, LazyLock};

use egui::epaint::text::{FontInsert, VariationCoords};
use egui::{Context, FontData, FontFamily, FontId, FontProvider, Id};

use super::fonts;
use crate::export::formats::{ChineseFont, FontInFile};
use crate::picture::Weight;

static FONT: LazyLock<Option<ChineseFont>> = LazyLock::new(ChineseFont::find);

/// Puts the font behind the embedded ones, ahead of egui's own fallback. That one knows no bold, and
/// takes Japanese forms unless the system's locale is Chinese.
struct Provider(&'static ChineseFont);

impl FontProvider for Provider {
    fn fonts_for_family(&self, family: &FontFamily) -> Vec<FontInsert> {
        let font = match fonts::weight_of(&FontId::new(fonts::BODY, family.clone())) {
            Weight::Regular | Weight::Medium => &self.0.regular,
            Weight::Semibold | Weight::Bold => &self.0.bold,
        };
        vec![for_egui(font)]
    }
}

fn for_egui(font: &FontInFile) -> FontInsert {
    let mut data = FontData::from_blob(Arc::clone(&font.file), font.index);
    // A variable font holds all weights, and may start at its thinnest.
    data.tweak.coords = VariationCoords::new([(b"wght", f32::from(font.weight))]);
    FontInsert::new(&format!("chinese-{}", font.weight), data, Vec::new())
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
