//! PDF.

use lopdf::Document;

use super::{disc, drawing, point, text, titled};
use crate::export::Error;
use crate::export::formats::{Fonts, Pdf};
use crate::picture::Drawing;

pub(super) fn document(pages: &[Drawing], fonts: &mut Fonts) -> Result<Vec<u8>, Error> {
    let mut pdf = Pdf::new("Übung (1)");
    for page in pages {
        pdf.add(page, fonts)?;
    }
    pdf.finish()
}

pub(super) fn words(file: &[u8], page: u32) -> Vec<String> {
    let document = Document::load_mem(file).unwrap();
    let text = document.extract_text(&[page]).unwrap();
    text.split_whitespace().map(str::to_owned).collect()
}

#[test]
fn each_page_gives_back_its_text() {
    let pages = [titled("Übung"), titled(r"a) \ (b")];
    let file = document(&pages, &mut Fonts::new()).unwrap();
    assert_eq!(words(&file, 1), ["Übung"]);
    assert_eq!(words(&file, 2), ["a)", r"\", "(b"]);
}

#[test]
fn numbers_that_stand_close_are_two_words() {
    let numbers = vec![text("12", point(50.0, 50.0)), text("3", point(68.0, 50.0))];
    let file = document(&[drawing(numbers)], &mut Fonts::new()).unwrap();
    assert_eq!(words(&file, 1), ["12", "3"]);
}

#[test]
fn only_the_glyphs_in_use_are_embedded() {
    let file = document(&[titled("Übung")], &mut Fonts::new()).unwrap();
    assert!(String::from_utf8_lossy(&file).contains("/FontFile3"));
    assert!(file.len() < 6_000, "{} bytes", file.len());
}

#[test]
fn equal_discs_cost_a_few_bytes_each() {
    let discs = (0..1000).map(|index| disc(point(index as f32 * 0.17, 50.0)));
    let file = document(&[drawing(discs.collect())], &mut Fonts::new()).unwrap();
    assert!(file.len() < 10_000, "{} bytes", file.len());
}

#[test]
fn a_document_needs_a_page() {
    assert_eq!(document(&[], &mut Fonts::new()), Err(Error::Empty));
}
