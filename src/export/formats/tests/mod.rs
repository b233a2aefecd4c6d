//! Each format is read back with a library that did not write it.

mod animations;
mod documents;
mod pictures;
mod scripts;

use ecolor::Color32;
use emath::{Pos2, Rect, Vec2, pos2 as point};

use crate::picture::{Drawing, Shape, Weight};

const WHITE: Color32 = Color32::WHITE;
const BLACK: Color32 = Color32::BLACK;
const RED: Color32 = Color32::from_rgb(0xd0, 0x20, 0x20);

fn drawing(shapes: Vec<Shape>) -> Drawing {
    Drawing {
        width: 200.0,
        height: 100.0,
        background: WHITE,
        shapes,
    }
}

fn text(words: &str, at: Pos2) -> Shape {
    Shape::centred_text(words.to_owned(), at, 20.0, Weight::Regular, BLACK)
}

fn titled(title: &str) -> Drawing {
    drawing(vec![text(title, point(100.0, 50.0))])
}

fn disc(centre: Pos2) -> Shape {
    Shape::ShadedEllipse {
        area: Rect::from_center_size(centre, Vec2::splat(40.0)),
        light: Color32::from_rgb(0x80, 0x88, 0x90),
        dark: Color32::from_rgb(0x10, 0x14, 0x18),
    }
}
