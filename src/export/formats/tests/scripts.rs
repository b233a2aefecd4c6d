//! Text beyond Inter: in the system's fonts, and in stand-ins for those of other systems.

use super::documents::{document, words};
use super::titled;
use crate::export::Error;
use crate::export::formats::fonts::family;
use crate::export::formats::text::Line;
use crate::export::formats::{Fonts, Gif, pixels, svg};
use crate::export::words::error;
use crate::picture::{Shape, Weight};

#[path = "../../../../tests/fixtures/tools.rs"]
mod tools;

/// In both, 姓 is a bar whose width grows with the weight, from 100 by default to 900.
const VARIABLE: &[u8] = include_bytes!("../../../../tests/fixtures/fonts/variable.ttf");
const VARIABLE_CFF2: &[u8] = include_bytes!("../../../../tests/fixtures/fonts/variable-cff2.otf");
/// It has a box for ★ and for 姓.
const LAST_RESORT: &[u8] = include_bytes!("../../../../tests/fixtures/fonts/last-resort.ttf");

/// Whether the system has a font for the text. If not, the test is skipped, and says so.
fn has_font_for(text: &str) -> bool {
    let is_there = Fonts::new().line(text, Weight::Regular).is_ok();
    tools::is_present(is_there, &format!("a font for {text}"))
}

fn clusters(line: &Line) -> Vec<&str> {
    let glyphs = line.runs.iter().flat_map(|run| &run.glyphs);
    glyphs
        .map(|glyph| &line.text[glyph.characters.clone()])
        .collect()
}

#[test]
fn every_format_refuses_a_character_that_no_font_has() {
    let mut fonts = Fonts::with_only(&[]);
    let page = titled("1 幻方");
    let refusal = Some(Error::NoFont('幻'));
    assert_eq!(fonts.wrap("幻方", Weight::Bold, 10.0).err(), refusal);
    assert_eq!(svg(&page, &mut fonts).err(), refusal);
    assert_eq!(pixels(&page, 1.0, &mut fonts).err(), refusal);
    assert_eq!(Gif::new(1.0).add(&page, 1, &mut fonts).err(), refusal);
    assert_eq!(document(&[page], &mut fonts).err(), refusal);
}

#[test]
fn the_refusal_names_the_character_and_what_to_install() {
    let clause = error(&Error::NoFont('幻'));
    assert!(clause.contains("“幻” (U+5E7B)"), "{clause}");
    assert!(clause.contains("fonts-noto-cjk"), "{clause}");
}

#[test]
fn a_font_of_last_resort_prints_nothing() {
    let mut fonts = Fonts::with_only(&[LAST_RESORT, VARIABLE]);
    assert_eq!(
        fonts.line("★", Weight::Regular).err(),
        Some(Error::NoFont('★'))
    );
    let line = fonts.line("姓", Weight::Regular).unwrap();
    assert_eq!(family(&line.runs[0].font), "Stand-in");
}

#[test]
fn a_variable_font_is_painted_at_the_weight_of_its_text() {
    for file in [VARIABLE, VARIABLE_CFF2] {
        for (weight, width) in [(Weight::Regular, 40), (Weight::Semibold, 60)] {
            let mut page = titled("姓");
            if let Shape::Text { weight: own, .. } = &mut page.shapes[0] {
                *own = weight;
            }
            // The text's size is then 100 pixels.
            let painted = pixels(&page, 5.0, &mut Fonts::with_only(&[file])).unwrap();
            let middle_row = painted
                .rgba
                .as_chunks::<4>()
                .0
                .chunks(1000)
                .nth(250)
                .unwrap();
            assert_eq!(
                middle_row.iter().filter(|pixel| pixel[0] < 128).count(),
                width
            );
        }
    }
}

#[test]
fn a_variable_font_is_embedded_in_a_pdf() {
    for file in [VARIABLE, VARIABLE_CFF2] {
        let file = document(&[titled("姓")], &mut Fonts::with_only(&[file])).unwrap();
        assert_eq!(words(&file, 1), ["姓"]);
    }
}

#[test]
fn a_chinese_title_stays_text_and_costs_little() {
    if has_font_for("幻方练习") {
        let file = document(&[titled("幻方练习 7")], &mut Fonts::new()).unwrap();
        assert_eq!(words(&file, 1).concat(), "幻方练习7");
        assert!(file.len() < 50_000, "{} bytes", file.len());
    }
}

#[test]
fn chinese_does_not_take_the_japanese_forms() {
    if has_font_for("直") {
        let line = Fonts::new().line("直", Weight::Regular).unwrap();
        assert_ne!(family(&line.runs[0].font), "Noto Sans CJK JP");
    }
}

#[test]
fn chinese_breaks_between_characters_but_keeps_its_punctuation_attached() {
    if has_font_for("幻方") {
        let lines = Fonts::new().wrap("幻方（三阶），和 is 15。", Weight::Regular, 3.1);
        assert_eq!(lines.unwrap(), ["幻方", "（三", "阶），", "和 is", "15。"]);
    }
}

#[test]
fn hebrew_runs_from_the_right_and_its_numbers_from_the_left() {
    if has_font_for("אב") {
        let line = Fonts::new().line("אב 12", Weight::Regular).unwrap();
        assert_eq!(clusters(&line), ["1", "2", " ", "ב", "א"]);
    }
}

#[test]
fn an_arabic_letter_takes_the_form_that_its_place_needs() {
    if has_font_for("س") {
        let line = Fonts::new().line("سسس", Weight::Regular).unwrap();
        let glyphs = &line.runs[0].glyphs;
        assert_ne!(glyphs[0].id, glyphs[2].id);
    }
}

#[test]
fn a_separate_accent_joins_its_letter() {
    let mut fonts = Fonts::with_only(&[]);
    let mut width = |text| fonts.line(text, Weight::Regular).unwrap().width;
    assert_eq!(width("U\u{308}"), width("Ü"));
}

#[test]
fn an_empty_text_has_no_width() {
    assert_eq!(Fonts::new().line("", Weight::Regular).unwrap().width, 0.0);
}
