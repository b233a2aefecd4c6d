//! Text beyond Inter. Where a test uses the system's fonts, it accepts a refusal for want of one.

use super::documents::{document, words};
use super::titled;
use crate::export::formats::{Error, Fonts, Gif, png, svg};
use crate::picture::Weight;

#[test]
fn every_format_refuses_a_character_that_no_font_has() {
    let mut fonts = Fonts::embedded_only();
    let page = titled("1 幻方");
    let refusal = Some(Error::NoFont('幻'));
    assert_eq!(fonts.width("幻方", 10.0, Weight::Bold).err(), refusal);
    assert_eq!(svg(&page, &mut fonts).err(), refusal);
    assert_eq!(png(&page, 1.0, &mut fonts).err(), refusal);
    assert_eq!(Gif::new(1.0).add(&page, 1, &mut fonts).err(), refusal);
    assert_eq!(document(&[page], &mut fonts).err(), refusal);
}

#[test]
fn the_refusal_names_the_character_and_what_to_install() {
    let clause = crate::export::formats::words::error(&Error::NoFont('幻'));
    assert!(clause.contains("“幻” (U+5E7B)"), "{clause}");
    assert!(clause.contains("fonts-noto-cjk"), "{clause}");
}

#[test]
fn a_chinese_title_stays_text_and_costs_little() {
    match document(&[titled("幻方练习 7")], &mut Fonts::new()) {
        Ok(file) => {
            assert_eq!(words(&file, 1).concat(), "幻方练习7");
            assert!(file.len() < 50_000, "{} bytes", file.len());
        }
        Err(error) => assert!(matches!(error, Error::NoFont(_)), "{error:?}"),
    }
}

#[test]
fn chinese_does_not_take_the_japanese_forms() {
    match Fonts::new().line("直", Weight::Regular) {
        Ok(line) => assert_ne!(line.clusters[0].face.family, "Noto Sans CJK JP"),
        Err(error) => assert_eq!(error, Error::NoFont('直')),
    }
}

#[test]
fn hebrew_runs_from_the_right_and_its_numbers_from_the_left() {
    match Fonts::new().line("אב 12", Weight::Regular) {
        Ok(line) => {
            let texts: Vec<&str> = line.clusters.iter().map(|part| &*part.text).collect();
            assert_eq!(texts, ["1", "2", " ", "ב", "א"]);
        }
        Err(error) => assert_eq!(error, Error::NoFont('א')),
    }
}

#[test]
fn an_arabic_letter_takes_the_form_that_its_place_needs() {
    match Fonts::new().line("ببب", Weight::Regular) {
        Ok(line) => assert_ne!(line.clusters[0].glyphs[0].id, line.clusters[2].glyphs[0].id),
        Err(error) => assert_eq!(error, Error::NoFont('ب')),
    }
}

#[test]
fn a_separate_accent_joins_its_letter() {
    let mut fonts = Fonts::embedded_only();
    let joined = fonts.width("Ü", 10.0, Weight::Regular).unwrap();
    assert_eq!(fonts.width("U\u{308}", 10.0, Weight::Regular), Ok(joined));
}

#[test]
fn an_empty_text_has_no_width() {
    assert_eq!(Fonts::new().width("", 10.0, Weight::Regular), Ok(0.0));
}
