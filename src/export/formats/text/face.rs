//! One font in one weight.

use std::sync::Arc;

use skrifa::instance::{LocationRef, Size};
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::{FontRef, GlyphId, MetadataProvider};
use tiny_skia::{Path, PathBuilder};

use crate::export::formats::Error;
use crate::picture::Weight;

static REGULAR: &[u8] = include_bytes!("../../../../assets/fonts/Inter-Regular.otf");
static MEDIUM: &[u8] = include_bytes!("../../../../assets/fonts/Inter-Medium.otf");
static SEMIBOLD: &[u8] = include_bytes!("../../../../assets/fonts/Inter-SemiBold.otf");
static BOLD: &[u8] = include_bytes!("../../../../assets/fonts/Inter-Bold.otf");

/// The embedded font file, which the window uses too.
pub(crate) fn inter(weight: Weight) -> &'static [u8] {
    match weight {
        Weight::Regular => REGULAR,
        Weight::Medium => MEDIUM,
        Weight::Semibold => SEMIBOLD,
        Weight::Bold => BOLD,
    }
}

/// The weight as OpenType and CSS count it.
pub(crate) fn weight_number(weight: Weight) -> u16 {
    match weight {
        Weight::Regular => 400,
        Weight::Medium => 500,
        Weight::Semibold => 600,
        Weight::Bold => 700,
    }
}

pub(crate) type FontFile = Arc<dyn AsRef<[u8]> + Send + Sync>;

pub(crate) struct Face {
    pub family: String,
    /// Its place in the file, which may hold a collection of fonts.
    pub index: u32,
    pub shaper: harfrust::Font,
    file: FontFile,
}

impl Face {
    pub fn new(family: String, file: FontFile, index: u32) -> Result<Self, Error> {
        let blob = harfrust::font::Blob::from(Arc::clone(&file));
        let Some(shaper) = harfrust::Font::new(blob, index) else {
            return Err(Error::UnusableFont(family));
        };
        Ok(Self {
            family,
            index,
            shaper,
            file,
        })
    }

    pub fn bytes(&self) -> &[u8] {
        self.file.as_ref().as_ref()
    }

    pub fn tables(&self) -> Result<FontRef<'_>, Error> {
        FontRef::from_index(self.bytes(), self.index).map_err(|_| self.unusable())
    }

    pub fn unusable(&self) -> Error {
        Error::UnusableFont(self.family.clone())
    }

    pub fn units_per_em(&self) -> Result<f32, Error> {
        let tables = self.tables()?;
        let metrics = tables.metrics(Size::unscaled(), LocationRef::default());
        Ok(f32::from(metrics.units_per_em))
    }

    pub fn has(&self, character: char) -> Result<bool, Error> {
        Ok(self.tables()?.charmap().map(character).is_some())
    }

    /// At size 1, with y growing downward. A blank glyph has none.
    pub fn outline(&self, glyph: u16) -> Result<Option<Path>, Error> {
        let outlines = self.tables()?.outline_glyphs();
        let Some(outline) = outlines.get(GlyphId::from(glyph)) else {
            return Err(self.unusable());
        };
        let mut pen = Pen(PathBuilder::new());
        let settings = DrawSettings::unhinted(Size::unscaled(), LocationRef::default());
        let drawn = outline.draw(settings, &mut pen);
        drawn.map_err(|_| self.unusable())?;
        let unit = 1.0 / self.units_per_em()?;
        let to_size_1 = tiny_skia::Transform::from_scale(unit, -unit);
        Ok(pen.0.finish().and_then(|path| path.transform(to_size_1)))
    }
}

struct Pen(PathBuilder);

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
