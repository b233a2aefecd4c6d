//! The installed font in which the window shows Chinese.

use unicode_script::Script;

use super::face::{FontFile, weight_number};
use super::system::SystemFonts;
use crate::picture::Weight;

/// A font for Japanese or for Traditional Chinese lacks this character.
const SIMPLIFIED_CHARACTER: char = '题';

pub(crate) struct ChineseFont {
    pub regular: FontInFile,
    /// The regular face again, if the family has no bold one.
    pub bold: FontInFile,
}

pub(crate) struct FontInFile {
    pub file: FontFile,
    /// Its place in the file, which may hold a collection of fonts.
    pub index: u32,
    /// The weight that was asked for, as OpenType counts it.
    pub weight: u16,
}

impl ChineseFont {
    /// Lists the installed fonts, which takes a moment.
    pub fn find() -> Option<Self> {
        let mut system = SystemFonts::load_for_screen();
        Some(Self {
            regular: of_weight(&mut system, Weight::Regular)?,
            bold: of_weight(&mut system, Weight::Bold)?,
        })
    }
}

fn of_weight(system: &mut SystemFonts, weight: Weight) -> Option<FontInFile> {
    let font = system.find(SIMPLIFIED_CHARACTER, Script::Han, weight)?;
    let (file, _) = font.blob.into_raw_parts();
    Some(FontInFile {
        file,
        index: font.index,
        weight: weight_number(weight),
    })
}
