//! Embedding the glyphs that a PDF uses, with the characters that they stand for.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Finish, Name, Rect, Ref, Str};
use skrifa::instance::{LocationRef, Size};
use skrifa::raw::TableProvider;
use skrifa::string::StringId;
use skrifa::{FontRef, GlyphId, MetadataProvider, Tag};
use subsetter::GlyphRemapper;

use super::objects::Objects;
use crate::export::formats::Error;
use crate::export::formats::deflate::compressed;
use crate::export::formats::text::{Cluster, Face};

/// A PDF measures glyphs in thousandths of their size.
const GLYPH_UNITS: f32 = 1000.0;

/// Says that the codes on a page are the numbers of the subset's glyphs.
const IDENTITY: SystemInfo<'_> = SystemInfo {
    registry: Str(b"Adobe"),
    ordering: Str(b"Identity"),
    supplement: 0,
};

pub(super) struct Subset {
    face: Arc<Face>,
    codes: GlyphRemapper,
    /// The characters that each code stands for, by which a reader selects and searches.
    meanings: BTreeMap<u16, String>,
}

impl Subset {
    pub fn new(face: Arc<Face>) -> Self {
        Self {
            face,
            codes: GlyphRemapper::new(),
            meanings: BTreeMap::new(),
        }
    }

    pub fn is_of(&self, face: &Arc<Face>) -> bool {
        Arc::ptr_eq(&self.face, face)
    }

    /// Returns the glyph's code.
    pub fn include(&mut self, glyph: u16) -> u16 {
        self.codes.remap(glyph)
    }

    /// A glyph means the first text that it shows by itself.
    pub fn note_meaning(&mut self, cluster: &Cluster) {
        if let [glyph] = &cluster.glyphs[..] {
            let code = self.include(glyph.id);
            let meaning = self.meanings.entry(code);
            meaning.or_insert_with(|| cluster.text.clone());
        }
    }

    /// Whether a reader gets the cluster's text from its glyphs alone.
    pub fn spells(&self, cluster: &Cluster) -> bool {
        let [glyph] = &cluster.glyphs[..] else {
            return false;
        };
        let code = self.codes.get(glyph.id);
        code.and_then(|code| self.meanings.get(&code)) == Some(&cluster.text)
    }

    pub fn write(&self, objects: &mut Objects) -> Result<Ref, Error> {
        let tables = self.face.tables()?;
        let is_true_type = tables.glyf().is_ok();
        let name = self.name(&tables);
        let name = Name(name.as_bytes());
        let descriptor = self.write_descriptor(name, is_true_type, objects)?;
        let meanings = self.write_meanings(objects);

        let metrics = tables.glyph_metrics(Size::new(GLYPH_UNITS), LocationRef::default());
        let mut widths = Vec::new();
        for glyph in self.codes.remapped_gids() {
            let width = metrics.advance_width(GlyphId::from(glyph));
            widths.push(width.ok_or_else(|| self.face.unusable())?);
        }
        let glyphs_id = objects.next_id();
        let mut glyphs = objects.file.cid_font(glyphs_id);
        if is_true_type {
            glyphs.subtype(CidFontType::Type2);
            glyphs.cid_to_gid_map_predefined(Name(b"Identity"));
        } else {
            glyphs.subtype(CidFontType::Type0);
        }
        glyphs.base_font(name);
        glyphs.system_info(IDENTITY);
        glyphs.font_descriptor(descriptor);
        glyphs.widths().consecutive(0, widths);
        glyphs.finish();

        let id = objects.next_id();
        let mut font = objects.file.type0_font(id);
        font.base_font(name);
        font.encoding_predefined(Name(b"Identity-H"));
        font.descendant_font(glyphs_id);
        font.to_unicode(meanings);
        Ok(id)
    }

    /// Six capitals that tell this subset from others, a plus, and the font's own name.
    fn name(&self, tables: &FontRef<'_>) -> String {
        let mut hasher = DefaultHasher::new();
        for glyph in self.codes.remapped_gids() {
            glyph.hash(&mut hasher);
        }
        let mut name = String::new();
        for byte in &Hasher::finish(&hasher).to_le_bytes()[..6] {
            name.push(char::from(b'A' + byte % 26));
        }
        name.push('+');
        let own_names = tables.localized_strings(StringId::POSTSCRIPT_NAME);
        match own_names.english_or_first() {
            Some(own) => name.extend(own.chars()),
            None => name.push_str(&self.face.family),
        }
        name
    }

    fn write_descriptor(
        &self,
        name: Name<'_>,
        is_true_type: bool,
        objects: &mut Objects,
    ) -> Result<Ref, Error> {
        // The format demands a width of stems, which matters only if the font is not embedded.
        const USUAL_STEM: f32 = 80.0;
        let outlines = self.write_outlines(is_true_type, objects)?;
        let tables = self.face.tables()?;
        let metrics = tables.metrics(Size::new(GLYPH_UNITS), LocationRef::default());
        let bounds = metrics.bounds.ok_or_else(|| self.face.unusable())?;
        let id = objects.next_id();
        let mut descriptor = objects.file.font_descriptor(id);
        descriptor
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(
                bounds.x_min,
                bounds.y_min,
                bounds.x_max,
                bounds.y_max,
            ))
            .italic_angle(metrics.italic_angle)
            .ascent(metrics.ascent)
            .descent(metrics.descent)
            .cap_height(metrics.cap_height.unwrap_or(metrics.ascent))
            .stem_v(USUAL_STEM);
        if is_true_type {
            descriptor.font_file2(outlines);
        } else {
            descriptor.font_file3(outlines);
        }
        Ok(id)
    }

    fn write_outlines(&self, is_true_type: bool, objects: &mut Objects) -> Result<Ref, Error> {
        let face = &self.face;
        let subset = subsetter::subset(face.bytes(), face.index, &self.codes);
        let subset = subset.map_err(|_| face.unusable())?;
        let id = objects.next_id();
        if is_true_type {
            let bytes = compressed(&subset);
            let mut stream = objects.file.stream(id, &bytes);
            stream.filter(Filter::FlateDecode);
            stream.pair(Name(b"Length1"), subset.len() as i32);
        } else {
            let tables = FontRef::new(&subset).map_err(|_| face.unusable())?;
            let table = tables.table_data(Tag::new(b"CFF "));
            let bytes = compressed(table.ok_or_else(|| face.unusable())?.as_bytes());
            let mut stream = objects.file.stream(id, &bytes);
            stream.filter(Filter::FlateDecode);
            stream.pair(Name(b"Subtype"), Name(b"CIDFontType0C"));
        }
        Ok(id)
    }

    fn write_meanings(&self, objects: &mut Objects) -> Ref {
        let mut map = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        for (&code, text) in &self.meanings {
            map.pair_with_multiple(code, text.chars());
        }
        let id = objects.next_id();
        let bytes = compressed(&map.finish());
        objects.file.stream(id, &bytes).filter(Filter::FlateDecode);
        id
    }
}
