//! SVG and PNG.

use emath::{Rect, Vec2};

use super::{BLACK, RED, WHITE, disc, drawing, point, titled};
use crate::export::Error;
use crate::export::formats::{Fonts, Pixels, pixels, svg};
use crate::picture::{Drawing, Shape};

fn painted(drawing: &Drawing) -> Pixels {
    pixels(drawing, 1.0, &mut Fonts::new()).unwrap()
}

fn colour_at(pixels: &Pixels, x: u32, y: u32) -> [u8; 4] {
    pixels.rgba.as_chunks().0[(y * pixels.width + x) as usize]
}

/// The content of each element of this name.
fn contents(file: &str, name: &str) -> Vec<String> {
    let document = roxmltree::Document::parse(file).unwrap();
    let mut contents = Vec::new();
    for node in document.descendants() {
        if node.tag_name().name() == name {
            contents.push(node.text().unwrap_or_default().to_owned());
        }
    }
    contents
}

#[test]
fn markup_in_a_text_stays_text() {
    let title = r#"Übung </text><b x="1">&amp; ]]>"#;
    let file = svg(&titled(title), &mut Fonts::new()).unwrap();
    assert_eq!(contents(&file, "text"), [title]);
}

#[test]
fn characters_that_xml_forbids_become_spaces() {
    let file = svg(&titled("a\0b\u{1b}c\nd\u{ffff}e"), &mut Fonts::new()).unwrap();
    assert_eq!(contents(&file, "text"), ["a b c d e"]);
}

#[test]
fn an_svg_embeds_only_the_weight_that_it_uses() {
    let file = svg(&titled("16"), &mut Fonts::new()).unwrap();
    let styles = contents(&file, "style");
    assert_eq!(styles.len(), 1);
    assert!(styles[0].contains("font-weight: 400"));
    assert!(file.contains("sans-serif"));
    assert!(file.len() < 50_000, "{} bytes", file.len());
}

#[test]
fn equal_discs_share_a_gradient() {
    let discs = drawing(vec![disc(point(50.0, 50.0)), disc(point(150.0, 50.0))]);
    let file = svg(&discs, &mut Fonts::new()).unwrap();
    assert_eq!(contents(&file, "ellipse").len(), 2);
    assert_eq!(contents(&file, "radialGradient").len(), 1);
}

#[test]
fn a_png_holds_the_pixels_at_its_scale() {
    let circle = drawing(vec![Shape::circle(point(50.0, 50.0), 20.0, RED)]);
    let file = pixels(&circle, 2.0, &mut Fonts::new())
        .unwrap()
        .png()
        .unwrap();
    let header = minipng::decode_png_header(&file).unwrap();
    let mut buffer = vec![0; header.required_bytes()];
    let image = minipng::decode_png(&file, &mut buffer).unwrap();
    let read = Pixels {
        width: image.width(),
        height: image.height(),
        rgba: image.pixels().to_vec(),
    };
    assert_eq!([read.width, read.height], [400, 200]);
    assert_eq!(colour_at(&read, 100, 100), RED.to_array());
    assert_eq!(colour_at(&read, 62, 62), WHITE.to_array());
}

#[test]
fn a_disc_is_lightest_towards_its_left_top() {
    let pixels = painted(&drawing(vec![disc(point(50.0, 50.0))]));
    assert!(colour_at(&pixels, 44, 41)[0] > 0x78);
    assert!(colour_at(&pixels, 62, 62)[0] < 0x20);
}

#[test]
fn a_centred_text_has_its_ink_around_its_point() {
    let pixels = painted(&titled("H"));
    assert_ne!(colour_at(&pixels, 100, 50), WHITE.to_array());
    assert_eq!(colour_at(&pixels, 100, 46), WHITE.to_array());
    assert_eq!(colour_at(&pixels, 100, 53), WHITE.to_array());
}

#[test]
fn a_dashed_outline_has_gaps() {
    let area = Rect::from_center_size(point(100.0, 50.0), Vec2::splat(50.0));
    let pixels = painted(&drawing(vec![Shape::dashed_outline(area, 4.0, BLACK)]));
    assert_eq!(colour_at(&pixels, 85, 25), BLACK.to_array());
    assert_eq!(colour_at(&pixels, 89, 25), WHITE.to_array());
}

#[test]
fn a_picture_needs_a_sensible_number_of_pixels() {
    let blank = drawing(Vec::new());
    let too_large = Error::TooLarge {
        width: 200_000,
        height: 100_000,
    };
    assert_eq!(pixels(&blank, 1000.0, &mut Fonts::new()), Err(too_large));
    assert_eq!(pixels(&blank, 0.0, &mut Fonts::new()), Err(Error::Empty));
}
