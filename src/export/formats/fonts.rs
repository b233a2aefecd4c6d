//! The embedded font, and finding an installed one for a character that it lacks.

use std::env::home_dir;
use std::path::PathBuf;
use std::sync::Arc;

use fontique::{
    Attributes, Blob, Collection, CollectionOptions, FallbackKey, FontInfoOverride, FontWeight,
    QueryStatus, Script,
};
use parley::{FontContext, FontData};
use skrifa::raw::TableProvider;
use skrifa::string::StringId;
use skrifa::{FontRef, GlyphId, MetadataProvider};

use crate::picture::Weight;

static REGULAR: &[u8] = include_bytes!("../../../assets/fonts/Inter-Regular.otf");
static MEDIUM: &[u8] = include_bytes!("../../../assets/fonts/Inter-Medium.otf");
static SEMIBOLD: &[u8] = include_bytes!("../../../assets/fonts/Inter-SemiBold.otf");
static BOLD: &[u8] = include_bytes!("../../../assets/fonts/Inter-Bold.otf");

/// The embedded family has a name of its own, so that an installed Inter never mixes with it.
pub(super) const EMBEDDED: &str = "Embedded Inter";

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

/// The embedded font file, which the window uses too.
pub(crate) fn inter(weight: Weight) -> &'static [u8] {
    match weight {
        Weight::Regular => REGULAR,
        Weight::Medium => MEDIUM,
        Weight::Semibold => SEMIBOLD,
        Weight::Bold => BOLD,
    }
}

/// The installed font in which the window shows Chinese, for each weight.
pub(crate) fn chinese_font() -> Option<Vec<(Weight, FontData)>> {
    let mut context = embedded();
    add_installed(&mut context.collection);
    let mut fonts = Vec::new();
    for weight in Weight::ALL {
        // A font for Japanese or for Traditional Chinese lacks this character.
        let (_, font) = find(&mut context, '题', weight)?;
        fonts.push((weight, font));
    }
    Some(fonts)
}

/// Inter alone.
pub(super) fn embedded() -> FontContext {
    let mut collection = Collection::new(CollectionOptions {
        shared: false,
        system_fonts: false,
    });
    for weight in Weight::ALL {
        let description = FontInfoOverride {
            family_name: Some(EMBEDDED),
            weight: Some(FontWeight::new(weight.number())),
            ..FontInfoOverride::default()
        };
        collection.register_fonts(Blob::new(Arc::new(inter(weight))), Some(description));
    }
    FontContext {
        collection,
        source_cache: Default::default(),
    }
}

/// Lists the installed fonts, which takes a moment.
pub(super) fn add_installed(collection: &mut Collection) {
    collection.load_system_fonts();
    // Without fontconfig, Linux lists no fonts, though they are in their usual folders.
    if collection.family_names().all(|name| name == EMBEDDED) {
        let mut folders = vec![
            PathBuf::from("/usr/share/fonts"),
            PathBuf::from("/usr/local/share/fonts"),
        ];
        if let Some(home) = home_dir() {
            folders.extend([home.join(".local/share/fonts"), home.join(".fonts")]);
        }
        collection.load_fonts_from_paths(folders);
    }
    let mut chinese = Vec::new();
    for name in SIMPLIFIED_CHINESE {
        chinese.extend(collection.family_id(name));
    }
    chinese.extend(collection.fallback_families(han()));
    collection.set_fallbacks(han(), chinese.into_iter());
}

fn han() -> FallbackKey {
    FallbackKey::new(Script::from_bytes(*b"Hani"), None)
}

/// The first family that can print the character, and its font of this weight. The families for
/// Chinese are tried first, and then all in the order of the alphabet.
pub(super) fn find(
    context: &mut FontContext,
    character: char,
    weight: Weight,
) -> Option<(String, FontData)> {
    let collection = &mut context.collection;
    let mut families: Vec<_> = collection.fallback_families(han()).collect();
    let mut names: Vec<String> = collection.family_names().map(str::to_owned).collect();
    names.sort();
    families.extend(names.iter().filter_map(|name| collection.family_id(name)));

    let mut query = collection.query(&mut context.source_cache);
    query.set_families(families);
    query.set_attributes(Attributes {
        weight: FontWeight::new(weight.number()),
        ..Attributes::default()
    });
    let mut found = None;
    query.matches_with(|candidate| {
        let font = FontData::new(candidate.blob.clone(), candidate.index);
        let glyph = candidate.charmap().and_then(|map| map.map(character));
        if glyph.is_some_and(|glyph| can_print(&font, glyph)) {
            found = Some((candidate.family.0, font));
            return QueryStatus::Stop;
        }
        QueryStatus::Continue
    });
    drop(query);
    let (family, font) = found?;
    Some((collection.family_name(family)?.to_owned(), font))
}

/// Every format needs a plain outline. Glyph 0 is the box for a missing character, and a font of
/// last resort has such a box for every character.
pub(super) fn can_print(font: &FontData, glyph: u32) -> bool {
    let Some(tables) = tables(font) else {
        return false;
    };
    let id = GlyphId::new(glyph);
    let is_box = glyph == 0 || family(font).replace(' ', "").contains("LastResort");
    let is_coloured = tables.color_glyphs().get(id).is_some() || tables.sbix().is_ok();
    !is_box && !is_coloured && tables.outline_glyphs().get(id).is_some()
}

pub(super) fn tables(font: &FontData) -> Option<FontRef<'_>> {
    FontRef::from_index(font.data.data(), font.index).ok()
}

/// The name that the font gives its family. It is empty if the font has none.
pub(super) fn family(font: &FontData) -> String {
    let name = |id| tables(font)?.localized_strings(id).english_or_first();
    let found = name(StringId::TYPOGRAPHIC_FAMILY_NAME).or_else(|| name(StringId::FAMILY_NAME));
    found.map_or(String::new(), |name| name.to_string())
}
