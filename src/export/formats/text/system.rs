//! Finding an installed font for a character that Inter lacks.

use std::collections::HashMap;
use std::sync::Arc;

use fontique::{
    Attributes, Collection, CollectionOptions, FallbackKey, FamilyId, FontWeight, GenericFamily,
    Query, QueryFont, QueryStatus, SourceCache,
};
use skrifa::raw::TableProvider;
use skrifa::{FontRef, MetadataProvider};
use unicode_script::Script;

use super::face::{Face, weight_number};
use crate::export::formats::Error;
use crate::picture::Weight;

/// Chinese characters have regional forms, and a system left to itself often picks the Japanese ones.
const SIMPLIFIED_CHINESE: [&str; 7] = [
    "Noto Sans CJK SC",
    "Microsoft YaHei",
    "PingFang SC",
    "Hiragino Sans GB",
    "Noto Sans SC",
    "Source Han Sans SC",
    "WenQuanYi Micro Hei",
];

/// Whether a font will do for a character.
type FontTest = fn(&QueryFont, char) -> bool;

pub(super) struct SystemFonts {
    collection: Collection,
    files: SourceCache,
    is_usable: FontTest,
    /// By family and place in the family, so that a file embeds each font once.
    faces: HashMap<(FamilyId, usize), Arc<Face>>,
}

impl SystemFonts {
    /// Lists the installed fonts, which takes a moment.
    pub fn load() -> Self {
        Self::new(true)
    }

    /// The same for the window, which can use more kinds of font than a PDF can.
    pub fn load_for_screen() -> Self {
        Self {
            is_usable: can_show,
            ..Self::load()
        }
    }

    /// As on a system with no fonts.
    #[cfg(test)]
    pub fn none() -> Self {
        Self::new(false)
    }

    fn new(system_fonts: bool) -> Self {
        Self {
            collection: Collection::new(CollectionOptions {
                shared: false,
                system_fonts,
            }),
            files: SourceCache::default(),
            is_usable: can_print,
            faces: HashMap::new(),
        }
    }

    pub fn face(
        &mut self,
        character: char,
        script: Script,
        weight: Weight,
    ) -> Result<Arc<Face>, Error> {
        let found = self.find(character, script, weight);
        let font = found.ok_or(Error::NoFont(character))?;
        if let Some(face) = self.faces.get(&font.family) {
            return Ok(Arc::clone(face));
        }
        let family = self.collection.family_name(font.family.0);
        let family = family.ok_or(Error::NoFont(character))?.to_owned();
        let (file, _) = font.blob.into_raw_parts();
        let face = Arc::new(Face::new(family, file, font.index)?);
        self.faces.insert(font.family, Arc::clone(&face));
        Ok(face)
    }

    pub fn find(&mut self, character: char, script: Script, weight: Weight) -> Option<QueryFont> {
        let preferred = self.preferred(character, script, weight);
        preferred.or_else(|| self.any(character, weight))
    }

    /// The system's own choice for the script.
    fn preferred(&mut self, character: char, script: Script, weight: Weight) -> Option<QueryFont> {
        let mut query = self.collection.query(&mut self.files);
        if script == Script::Han {
            query.set_families(SIMPLIFIED_CHINESE);
        }
        if script == Script::Common {
            query.set_families([GenericFamily::SansSerif]);
        } else {
            let script = fontique::Script::parse(script.short_name()).ok()?;
            query.set_fallbacks(FallbackKey::new(script, None));
        }
        first_with(&mut query, character, weight, self.is_usable)
    }

    /// The first family in the alphabet that has the character.
    fn any(&mut self, character: char, weight: Weight) -> Option<QueryFont> {
        let mut names: Vec<String> = self.collection.family_names().map(str::to_owned).collect();
        names.sort();
        let mut query = self.collection.query(&mut self.files);
        query.set_families(names.iter().map(String::as_str));
        first_with(&mut query, character, weight, self.is_usable)
    }
}

fn first_with(
    query: &mut Query<'_>,
    character: char,
    weight: Weight,
    is_usable: FontTest,
) -> Option<QueryFont> {
    query.set_attributes(Attributes {
        weight: FontWeight::new(f32::from(weight_number(weight))),
        ..Attributes::default()
    });
    let mut found = None;
    query.matches_with(|font| {
        if is_usable(font, character) {
            found = Some(font.clone());
            return QueryStatus::Stop;
        }
        QueryStatus::Continue
    });
    found
}

fn can_show(font: &QueryFont, character: char) -> bool {
    let Ok(tables) = FontRef::from_index(font.blob.as_ref(), font.index) else {
        return false;
    };
    let Some(glyph) = tables.charmap().map(character) else {
        return false;
    };
    glyph.to_u32() != 0 && tables.outline_glyphs().get(glyph).is_some()
}

/// Every format needs plain outlines, and a PDF can embed only TrueType and CFF ones.
fn can_print(font: &QueryFont, character: char) -> bool {
    let Ok(tables) = FontRef::from_index(font.blob.as_ref(), font.index) else {
        return false;
    };
    let Some(glyph) = tables.charmap().map(character) else {
        return false;
    };
    let has_outlines = tables.glyf().is_ok() || tables.cff().is_ok();
    let is_coloured = tables.color_glyphs().get(glyph).is_some() || tables.sbix().is_ok();
    has_outlines && !is_coloured && glyph.to_u32() != 0
}
