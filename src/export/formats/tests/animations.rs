//! GIF.

use gift::Decoder;
use gift::block::{Block, Frame};

use super::{RED, disc, drawing, point, text};
use crate::export::Error;
use crate::export::formats::{Fonts, Gif, pixels};
use crate::picture::{Drawing, Shape};

fn animation(drawings: &[Drawing]) -> Vec<u8> {
    let mut fonts = Fonts::new();
    let mut gif = Gif::new(1.0);
    for drawing in drawings {
        gif.add(drawing, 35, &mut fonts).unwrap();
    }
    gif.finish().unwrap()
}

fn frames(file: &[u8]) -> Vec<Frame> {
    let frames = Decoder::new(file).into_frames();
    frames.map(Result::unwrap).collect()
}

/// As a viewer does. The decoder itself leaves a hole for a transparent pixel.
fn lay_over(screen: &mut [[u8; 4]], rgba: &[u8]) {
    for (shown, &pixel) in screen.iter_mut().zip(rgba.as_chunks::<4>().0) {
        let [.., opacity] = pixel;
        if opacity > 0 {
            *shown = pixel;
        }
    }
}

#[test]
fn every_frame_shows_its_drawing() {
    let left = point(40.0, 50.0);
    let right = point(160.0, 50.0);
    let mark = Shape::circle(left, 8.0, RED);
    let drawings = [
        drawing(vec![disc(left), text("1", right)]),
        drawing(vec![disc(left), mark.clone(), text("20", right)]),
        drawing(vec![mark, disc(left), text("20", right)]),
        drawing(vec![disc(right)]),
        drawing(vec![disc(right)]),
    ];
    let file = animation(&drawings);
    let steps: Vec<_> = Decoder::new(&file[..]).into_steps().collect();
    assert_eq!(steps.len(), drawings.len());
    let mut screen = vec![[0; 4]; 200 * 100];
    for (step, drawing) in steps.into_iter().zip(&drawings) {
        lay_over(&mut screen, step.unwrap().raster().as_u8_slice());
        let exact = pixels(drawing, 1.0, &mut Fonts::new()).unwrap();
        for (shown, exact) in screen.as_flattened().iter().zip(exact.rgba) {
            assert!(shown.abs_diff(exact) <= 10, "{shown} for {exact}");
        }
    }
}

#[test]
fn a_frame_stores_only_what_changed() {
    let first = drawing(vec![disc(point(40.0, 50.0))]);
    let second = drawing(vec![disc(point(40.0, 50.0)), disc(point(160.0, 50.0))]);
    let frames = frames(&animation(&[first, second]));
    assert_eq!(frames[0].image_desc.width(), 200);
    assert_eq!(frames[1].image_desc.left(), 140);
    assert_eq!(frames[1].image_desc.width(), 40);
    assert!(frames[1].local_color_table.is_none());
}

#[test]
fn a_frame_that_changes_nothing_still_takes_its_time() {
    let frames = frames(&animation(&[drawing(Vec::new()), drawing(Vec::new())]));
    assert_eq!(frames[1].graphic_control_ext.unwrap().delay_time_cs(), 35);
}

#[test]
fn an_animation_loops_for_ever() {
    let file = animation(&[drawing(Vec::new())]);
    let mut loops = None;
    for block in Decoder::new(&file[..]).into_blocks() {
        if let Block::Application(application) = block.unwrap() {
            loops = application.loop_count();
        }
    }
    assert_eq!(loops, Some(0));
}

#[test]
fn frames_must_have_one_size() {
    let mut fonts = Fonts::new();
    let mut gif = Gif::new(1.0);
    let mut frame = drawing(Vec::new());
    gif.add(&frame, 10, &mut fonts).unwrap();
    frame.width += 10.0;
    assert_eq!(gif.add(&frame, 10, &mut fonts), Err(Error::UnevenFrames));
}

#[test]
fn an_animation_needs_a_frame() {
    assert_eq!(Gif::new(1.0).finish(), Err(Error::Empty));
}
