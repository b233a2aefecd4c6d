//! Text as glyphs in their places. parley orders, shapes and wraps it. Lengths are for size 1.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::ops::Range;
use std::rc::Rc;

use emath::{Pos2, Vec2, vec2};
use fontique::{Language, Synthesis};
use parley::{
    FontContext, FontData, FontFamily, FontWeight, Layout, LayoutContext, OverflowWrap,
    StyleProperty,
};
use skrifa::{FontRef, MetadataProvider};
use unicode_script::{Script, UnicodeScript};

use super::fonts;
use crate::export::Error;
use crate::picture::{Anchor, Weight};

/// How far Inter's baseline lies below the middle of its line.
const BASELINE: f32 = 0.3636;
/// The size at which parley lays out every text.
const LAYOUT_SIZE: f32 = 100.0;

/// The fonts of one export. The installed ones are listed when a character first needs them.
pub(crate) struct Fonts {
    context: FontContext,
    has_installed: bool,
    layouts: LayoutContext,
    /// A worksheet repeats the same few texts.
    lines: HashMap<(String, Weight), Rc<Line>>,
}

pub(crate) struct Line {
    /// What the glyphs' ranges refer to.
    pub text: String,
    /// From left to right, whichever way the script runs.
    pub runs: Vec<Run>,
    pub width: f32,
    pub is_right_to_left: bool,
}

/// Neighbouring glyphs of one font.
pub(crate) struct Run {
    pub font: FontData,
    /// It holds the weight of a variable font.
    pub synthesis: Synthesis,
    pub glyphs: Vec<Glyph>,
}

pub(crate) struct Glyph {
    pub id: u32,
    /// From the left end of the baseline.
    pub offset: Vec2,
    /// The characters that it shows: several in a ligature.
    pub characters: Range<usize>,
}

impl Fonts {
    pub fn new() -> Self {
        Self {
            context: fonts::embedded(),
            has_installed: false,
            layouts: LayoutContext::new(),
            lines: HashMap::new(),
        }
    }

    pub fn line(&mut self, text: &str, weight: Weight) -> Result<Rc<Line>, Error> {
        let key = (printable(text), weight);
        if let Some(line) = self.lines.get(&key) {
            return Ok(Rc::clone(line));
        }
        let layout = self.printable_layout(&key.0, weight)?;
        let line = Rc::new(Line {
            text: key.0.clone(),
            runs: runs(&layout),
            width: layout.full_width() / LAYOUT_SIZE,
            is_right_to_left: layout.is_rtl(),
        });
        self.lines.insert(key, Rc::clone(&line));
        Ok(line)
    }

    /// The text in lines of at most this width. Any run of white space counts as one space.
    pub fn wrap(&mut self, text: &str, weight: Weight, width: f32) -> Result<Vec<String>, Error> {
        let text = printable(text);
        let words: Vec<&str> = text.split_whitespace().collect();
        let text = words.join(" ");
        let mut layout = self.printable_layout(&text, weight)?;
        layout.break_all_lines(Some(width * LAYOUT_SIZE));
        let mut lines = Vec::new();
        for line in layout.lines() {
            if let Some(line) = text.get(line.text_range()) {
                lines.push(line.trim().to_owned());
            }
        }
        Ok(lines)
    }

    /// parley asks the system for one font for each script. That font may lack a symbol, or have it
    /// only in colour, so such a character is given another font by name.
    fn printable_layout(&mut self, text: &str, weight: Weight) -> Result<Layout<[u8; 4]>, Error> {
        if !self.has_installed && !inter_has(text, weight) {
            fonts::add_installed(&mut self.context.collection);
            self.has_installed = true;
        }
        let layout = self.layout(text, weight, &[]);
        let mut families = HashMap::new();
        let mut substitutes = Vec::new();
        for (character, range) in unprintable(&layout, text, weight) {
            if let Entry::Vacant(entry) = families.entry(character) {
                let found = fonts::find(&mut self.context, character, weight);
                let (family, _) = found.ok_or(Error::NoFont(character))?;
                entry.insert(family);
            }
            substitutes.push((range, families[&character].clone()));
        }
        if substitutes.is_empty() {
            return Ok(layout);
        }
        let layout = self.layout(text, weight, &substitutes);
        match unprintable(&layout, text, weight).first() {
            Some(&(character, _)) => Err(Error::NoFont(character)),
            None => Ok(layout),
        }
    }

    /// The text on one line. Each substitute names the family for a part of it.
    fn layout(
        &mut self,
        text: &str,
        weight: Weight,
        substitutes: &[(Range<usize>, String)],
    ) -> Layout<[u8; 4]> {
        let mut builder = self
            .layouts
            .ranged_builder(&mut self.context, text, 1.0, false);
        builder.push_default(FontFamily::named(fonts::EMBEDDED));
        builder.push_default(StyleProperty::FontSize(LAYOUT_SIZE));
        builder.push_default(StyleProperty::FontWeight(FontWeight::new(weight.number())));
        builder.push_default(StyleProperty::OverflowWrap(OverflowWrap::Anywhere));
        builder.push_default(StyleProperty::Locale(language(text)));
        for (range, family) in substitutes {
            builder.push(FontFamily::named(family), range.clone());
        }
        let mut layout = builder.build(text);
        layout.break_all_lines(None);
        layout
    }
}

impl Line {
    /// The left end of the baseline.
    pub fn origin(&self, at: Pos2, anchor: Anchor, size: f32) -> Pos2 {
        let share = match anchor {
            Anchor::Left => 0.0,
            Anchor::Centre => 0.5,
            Anchor::Right => 1.0,
        };
        at + size * vec2(-share * self.width, BASELINE)
    }
}

impl Run {
    pub fn unusable(&self) -> Error {
        Error::UnusableFont(fonts::family(&self.font))
    }
}

fn runs(layout: &Layout<[u8; 4]>) -> Vec<Run> {
    let mut runs = Vec::new();
    let mut x = 0.0;
    for run in layout.lines().flat_map(|line| line.runs()) {
        let mut glyphs = Vec::new();
        for cluster in run.visual_clusters() {
            // A ligature's glyph belongs to its first cluster, and shows the next ones too.
            let mut characters = cluster.text_range();
            let mut last = cluster;
            while let Some(next) = last.next_logical()
                && next.is_ligature_continuation()
            {
                characters.end = next.text_range().end;
                last = next;
            }
            for glyph in cluster.glyphs() {
                glyphs.push(Glyph {
                    id: glyph.id,
                    offset: vec2(x + glyph.x, glyph.y) / LAYOUT_SIZE,
                    characters: characters.clone(),
                });
                x += glyph.advance;
            }
        }
        runs.push(Run {
            font: run.font().clone(),
            synthesis: run.synthesis(),
            glyphs,
        });
    }
    runs
}

/// For each glyph that cannot be printed, the character to blame and the place of its cluster.
fn unprintable(layout: &Layout<[u8; 4]>, text: &str, weight: Weight) -> Vec<(char, Range<usize>)> {
    let mut found = Vec::new();
    for run in runs(layout) {
        for glyph in run.glyphs {
            if !fonts::can_print(&run.font, glyph.id) {
                // In a letter with a rare accent, it is the accent that needs another font.
                let cluster = &text[glyph.characters.clone()];
                let rare = cluster
                    .chars()
                    .find(|&one| !inter_has(&one.to_string(), weight));
                let character = rare.unwrap_or(char::REPLACEMENT_CHARACTER);
                found.push((character, glyph.characters));
            }
        }
    }
    found
}

fn inter_has(text: &str, weight: Weight) -> bool {
    let font = FontRef::new(fonts::inter(weight)).expect("the embedded font is valid");
    let characters = font.charmap();
    text.chars()
        .all(|character| characters.map(character).is_some())
}

/// Chinese characters take their Japanese or Korean forms in a text that shows itself to be so.
fn language(text: &str) -> Option<Language> {
    text.chars().find_map(|character| match character.script() {
        Script::Hiragana | Script::Katakana => Language::parse("ja").ok(),
        Script::Hangul => Language::parse("ko").ok(),
        _ => None,
    })
}

/// The text with a space for each character that would end the line, or that XML forbids.
pub(super) fn printable(text: &str) -> String {
    let is_unprintable = |character: char| {
        character.is_control()
            || matches!(character, '\u{2028}' | '\u{2029}' | '\u{fffe}' | '\u{ffff}')
    };
    text.replace(is_unprintable, " ")
}

#[cfg(test)]
impl Fonts {
    /// As on a system that has only these font files.
    pub fn with_only(files: &[&'static [u8]]) -> Self {
        let mut fonts = Self::new();
        fonts.has_installed = true;
        for &file in files {
            let file = fontique::Blob::new(std::sync::Arc::new(file));
            fonts.context.collection.register_fonts(file, None);
        }
        fonts
    }
}
