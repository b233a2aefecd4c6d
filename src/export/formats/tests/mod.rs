//! Each format is read back with a library that did not write it.

mod animations;
mod documents;
mod pictures;
mod scripts;

use crate::picture::{Area, Drawing, Point, Rgba, Shape, Weight};

const WHITE: Rgba = Rgba::hex(0xffffff);
const BLACK: Rgba = Rgba::hex(0x000000);
const RED: Rgba = Rgba::hex(0xd02020);

fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

fn drawing(shapes: Vec<Shape>) -> Drawing {
    Drawing {
        width: 200.0,
        height: 100.0,
        background: WHITE,
        shapes,
    }
}

fn text(words: &str, at: Point) -> Shape {
    Shape::centred_text(words.to_owned(), at, 20.0, Weight::Regular, BLACK)
}

fn titled(title: &str) -> Drawing {
    drawing(vec![text(title, point(100.0, 50.0))])
}

fn disc(centre: Point) -> Shape {
    Shape::ShadedEllipse {
        area: Area::square(centre, 40.0),
        light: Rgba::hex(0x808890),
        dark: Rgba::hex(0x101418),
    }
}
