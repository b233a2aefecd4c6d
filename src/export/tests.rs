//! Pictures and worksheets, as their shapes show them.

use std::sync::Arc;

use super::formats::Fonts;
use super::*;
use crate::cancel::Cancel;
use crate::flip::{self, Colour, Goal};
use crate::grid::Size;
use crate::numbers::{Numbering, Rules, Square};
use crate::picture::{Drawing, Look, Shape};
use crate::puzzles::Case;

#[path = "../../tests/fixtures/pictures.rs"]
mod pictures;

fn number_case(side: usize) -> Case {
    let size = Size::new(side, side).unwrap();
    Case::Numbers(
        Square::empty(size, Numbering::Usual).unwrap(),
        Rules::Diagonals,
    )
}

fn flip_case(side: usize) -> Case {
    let size = Size::new(side, side).unwrap();
    Case::Flip(flip::Board::filled(size, Colour::Black), Goal::White)
}

fn worksheet(cases: Vec<Case>, paper: Paper) -> Worksheet {
    let options = SheetOptions {
        paper,
        ..SheetOptions::default()
    };
    Worksheet::of_new(cases, options)
}

fn texts(drawing: &Drawing) -> Vec<String> {
    let mut texts = Vec::new();
    for shape in &drawing.shapes {
        if let Shape::Text { text, .. } = shape {
            texts.push(text.clone());
        }
    }
    texts
}

fn drawn(subject: &Subject, title: &str) -> Result<Drawing, Error> {
    subject::drawing(subject, title, &mut Fonts::new(), &Cancel::default())
}

#[test]
fn a_long_title_keeps_every_word_and_an_endless_one_is_refused() {
    let subject = Subject::Board(flip_case(4), Look::Discs);
    let drawing = drawn(&subject, &"word ".repeat(60)).unwrap();
    assert_eq!(texts(&drawing).join(" ").matches("word").count(), 60);
    let endless = drawn(&subject, &"x".repeat(5000));
    assert!(matches!(endless, Err(Error::TextTooLong(_))));
}

#[test]
fn the_largest_board_has_its_presses_numbered() {
    let drawing = drawn(&Subject::Solution(flip_case(20), Look::Discs, None), "").unwrap();
    assert!(texts(&drawing).contains(&"224".to_owned()));
}

#[test]
fn a_strip_names_each_press() {
    let board = flip::Board::filled(Size::FOUR, Colour::Black);
    let presses = vec![Size::FOUR.cell_at(0), Size::FOUR.cell_at(5)];
    let drawing = drawn(&Subject::Strip(board, presses, Look::Discs), "").unwrap();
    assert_eq!(
        texts(&drawing),
        ["1. Press A1", "2. Press B2", "After 2 presses"]
    );
}

#[test]
fn each_board_of_a_long_strip_has_an_outline() {
    let size = Size::new(20, 20).unwrap();
    let board = flip::Board::filled(size, Colour::White);
    let presses = vec![size.cell_at(0); 99];
    let drawing = drawn(&Subject::Strip(board, presses, Look::Discs), "").unwrap();
    let is_board_outline =
        |shape: &&Shape| matches!(shape, Shape::Outline { area, .. } if area.width() > 90.0);
    assert_eq!(drawing.shapes.iter().filter(is_board_outline).count(), 100);
}

#[test]
fn six_puzzles_reach_the_foot_of_either_paper() {
    for paper in Paper::ALL {
        let sheet = worksheet(vec![number_case(4); 12], paper);
        let page = sheet.first_page(&mut Fonts::new(), &Cancel::default());
        let (page, _) = page.unwrap();
        let last_heading = page.shapes.iter().find_map(|shape| match shape {
            Shape::Text { text, at, .. } if text == "6." => Some(at.y),
            _ => None,
        });
        assert!(last_heading.unwrap() > 0.6 * page.height);
    }
}

#[test]
fn a_solvable_board_has_no_proof() {
    let proof = drawn(&Subject::Proof(flip_case(4), Look::Discs), "");
    assert_eq!(proof, Err(Error::NothingToProve));
}

#[test]
fn pages_hold_what_fits_on_either_paper() {
    for paper in Paper::ALL {
        let page_count = |case| {
            let sheet = worksheet(vec![case; 12], paper);
            let (_, count) = sheet
                .first_page(&mut Fonts::new(), &Cancel::default())
                .unwrap();
            count
        };
        assert_eq!(page_count(number_case(3)), 1);
        assert_eq!(page_count(number_case(4)), 2);
        assert_eq!(page_count(number_case(6)), 3);
        assert_eq!(page_count(flip_case(20)), 12);
    }
}

#[test]
fn with_mixed_sizes_each_puzzle_states_its_numbers() {
    let sheet = worksheet(vec![number_case(3), number_case(4)], Paper::A4);
    let page = sheet.first_page(&mut Fonts::new(), &Cancel::default());
    let texts = texts(&page.unwrap().0);
    assert!(texts.contains(&"Numbers 1 to 9, sum 15".to_owned()));
    assert!(texts.contains(&"Numbers 1 to 16, sum 34".to_owned()));
}

#[test]
fn a_worksheet_stops_when_it_is_cancelled() {
    let cancel = Cancel::default();
    let sheet = worksheet(vec![number_case(3); 2], Paper::A4);
    assert_eq!(
        sheet.pdf(&cancel, |_, _| cancel.cancel()),
        Err(Error::Cancelled)
    );
}

fn file(subject: &Subject, title: &str, format: Format) -> Result<Vec<u8>, Error> {
    picture_file(subject, title, format, &Cancel::default(), |_, _| {})
}

#[test]
fn a_strip_looks_like_its_reference_picture() {
    let board = flip::Board::from_black(Size::FOUR, [0, 3, 4, 5, 7, 8, 11, 12]);
    let presses = flip::solve(&board, Goal::Either).unwrap().presses;
    let strip = Subject::Strip(board, presses, Look::Discs);
    pictures::assert_looks_like(&file(&strip, "", Format::Png).unwrap(), "flip-strip.png");
}

#[test]
fn a_screenshot_keeps_its_pixels_under_a_title_and_is_only_a_png() {
    for width in [301, 1201] {
        let screenshot = Arc::new(Pixels {
            width,
            height: 50,
            rgba: [10, 20, 30, 255].repeat(50 * width as usize),
        });
        let subject = Subject::Screenshot(Arc::clone(&screenshot));
        assert_eq!(file(&subject, "", Format::Png), screenshot.png());
        assert_eq!(file(&subject, "", Format::Svg), Err(Error::WrongFormat));
        let titled = picture_pixels(&subject, "Step 3", png_scale, &Cancel::default()).unwrap();
        assert!(titled.height > 80);
        assert_eq!(titled.rgba.len() as u32, 4 * width * titled.height);
        assert!(titled.rgba.ends_with(&screenshot.rgba));
    }
}

fn first_page_text(sheet: &Worksheet) -> String {
    let page = sheet.first_page(&mut Fonts::new(), &Cancel::default());
    texts(&page.unwrap().0).join(" ")
}

/// A 3×3 magic square of any numbers, whose last cell is empty.
fn with_any_numbers(numbers: [i32; 8]) -> Case {
    let size = Size::new(3, 3).unwrap();
    let mut clues = Square::empty(size, Numbering::Any { sum: None }).unwrap();
    for (cell, number) in size.cells().zip(numbers) {
        clues = clues.with(cell, Some(number));
    }
    Case::Numbers(clues, Rules::Diagonals)
}

#[test]
fn the_instruction_speaks_of_repeats_and_negatives_only_where_there_are_some() {
    for (numbers, has_repeats, has_negatives) in [
        ([2, 7, 6, 9, 5, 1, 4, 3], false, false),
        ([5, 5, 5, 5, 5, 5, 5, 5], true, false),
        ([0, 5, 4, 7, 3, -1, 2, 1], false, true),
    ] {
        let text = first_page_text(&worksheet(vec![with_any_numbers(numbers)], Paper::A4));
        assert_eq!(text.contains("more than once"), has_repeats, "{text}");
        assert_eq!(text.contains("negative"), has_negatives, "{text}");
        assert!(text.contains("Sum"), "{text}");
    }
}

#[test]
fn impossible_boards_are_left_out_or_else_the_instruction_allows_for_them() {
    let solvable = with_any_numbers([2, 7, 6, 9, 5, 1, 4, 3]);
    let impossible = with_any_numbers([1, 7, 6, 9, 5, 1, 4, 3]);
    for (cases, keeps, left_out) in [
        (vec![solvable, impossible], false, 1),
        (vec![solvable, impossible], true, 0),
        (vec![impossible], false, 0),
    ] {
        let sheet = Worksheet::of_boards(cases, keeps, SheetOptions::default(), &Cancel::default());
        let sheet = sheet.unwrap();
        assert_eq!(sheet.left_out(), left_out);
        assert_eq!(
            first_page_text(&sheet).contains("impossible"),
            left_out == 0
        );
    }
}

#[test]
fn a_picture_states_a_press_that_is_not_the_usual_one() {
    for (press, words) in [
        (flip::Press::Wrap, "opposite edges"),
        (flip::Press::RowColumn, "whole row"),
    ] {
        let board = flip::Board::filled(Size::FOUR, Colour::Black);
        let board = board.with_press(press).unwrap();
        let case = Case::Flip(board, Goal::White);
        for subject in [
            Subject::Board(case, Look::Discs),
            Subject::Solution(case, Look::Lights, None),
            Subject::Strip(board, Vec::new(), Look::Discs),
        ] {
            assert!(
                texts(&drawn(&subject, "").unwrap())
                    .join(" ")
                    .contains(words)
            );
        }
    }
}
