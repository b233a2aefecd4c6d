//! Pictures and worksheets.

use std::fs;
use std::path::Path;

use egui::{Key, Modifiers};

use crate::user::User;

const CTRL_SHIFT: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);

/// The text of each page.
pub fn pages(path: &Path) -> Vec<String> {
    let document = lopdf::Document::load(path).unwrap();
    let numbers = document.get_pages().into_keys();
    numbers
        .map(|page| document.extract_text(&[page]).unwrap())
        .collect()
}

fn texts(path: &Path) -> Vec<String> {
    let svg = fs::read_to_string(path).unwrap();
    let document = roxmltree::Document::parse(&svg).unwrap();
    let texts = document
        .descendants()
        .filter(|node| node.has_tag_name("text"));
    texts
        .map(|node| node.text().unwrap_or_default().to_owned())
        .collect()
}

fn export_svg(user: &mut User, motif: &str) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    user.chord(CTRL_SHIFT, Key::E);
    user.click(motif);
    user.click("SVG");
    user.click("Save…");
    user.give_path(&folder.path().join("slide"));
    user.sees("Saved slide.svg");
    texts(&folder.path().join("slide.svg"))
}

#[test]
fn twelve_graded_magic_squares_and_their_key_take_a_few_clicks_from_the_start() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("magic.pdf");
    let mut user = User::new();
    user.choose(&["File", "Worksheet…"]);
    user.click("Magic squares");
    user.click("Print the levels");
    user.sees("Preview");
    user.click("Save as PDF…");
    user.give_path(&path);
    user.sees("Saved magic.pdf");

    let pages = pages(&path);
    let key = pages
        .iter()
        .position(|page| page.contains("Answer key"))
        .unwrap();
    let sheets = pages[..key].concat();
    assert!(sheets.contains("Name"));
    for level in ["Easy", "Medium", "Hard"] {
        assert_eq!(sheets.matches(level).count(), 4, "{sheets}");
    }
}

#[test]
fn a_worksheet_takes_the_open_cases_and_may_have_no_key() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("flip.pdf");
    let mut user = User::pasting("2\nbw\nwb\nbb\nbw\n");
    user.chord(CTRL_SHIFT, Key::W);
    assert!(user.has_chosen("The 2 open boards"));
    user.click("Add an answer key");
    user.sees("Page 1 of 1");
    user.click("Save as PDF…");
    user.give_path(&path);
    assert_eq!(pages(&path).len(), 1);
}

#[test]
fn the_dialog_chooses_the_size_the_numbers_the_sum_and_the_pages() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("magic.pdf");
    let mut user = User::new();
    user.chord(CTRL_SHIFT, Key::W);
    for choice in ["Magic squares", "3×3", "Varied ranges", "Give the sum", "9"] {
        user.click(choice);
    }
    user.click("Save as PDF…");
    user.give_path(&path);

    let pages = pages(&path);
    assert_eq!(pages.len(), 3);
    assert_eq!(pages[0].matches("Numbers ").count(), 9, "{}", pages[0]);
    assert_eq!(pages[0].matches("Sum").count(), 9);
    assert!(!pages[0].contains(", sum") && !pages[0].contains("Easy"));
    assert_eq!(pages[2].matches("Sum ").count(), 12);
}

#[test]
fn impossible_boards_are_left_out_with_a_word_unless_asked_for() {
    let mut user = User::pasting("2\nbwbw\nwwww\nbbwb\nbwwb\n\nbwwb\nbbwb\nbwwb\nbwww\n");
    user.chord(CTRL_SHIFT, Key::W);
    user.sees("1 impossible board is left out.");
    user.click("Keep boards that are impossible");
    user.does_not_see("left out");
}

#[test]
fn a_name_of_another_format_writes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::new();
    user.chord(CTRL_SHIFT, Key::W);
    user.click("Save as PDF…");
    user.give_path(&folder.path().join("sheet.png"));
    user.sees("ending in .pdf");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn the_picture_of_a_solution_is_the_one_that_is_shown() {
    let mut user = User::at_numbers();
    user.click("Next solution");
    let solution = export_svg(&mut user, "Solution");
    let place = |number: &str| solution.iter().position(|text| text == number).unwrap();
    assert!(place("16") < place("11"));
    assert!(!export_svg(&mut user, "Puzzle").contains(&"16".to_owned()));
}

#[test]
fn a_step_of_the_search_is_exported_as_a_png_of_its_picture_and_sentence() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::at_numbers();
    user.ctrl(Key::F);
    user.key(Key::PageDown);
    let toolbar = user.node("Try it").rect();
    let controls = user.node("Play").rect();
    user.chord(CTRL_SHIFT, Key::E);
    assert!(user.has_chosen("As shown"));
    user.does_not_see("SVG");
    user.click("Save…");
    user.give_path(&folder.path().join("slide"));

    let bytes = fs::read(folder.path().join("slide.png")).unwrap();
    let mut buffer = vec![0; minipng::decode_png_header(&bytes).unwrap().required_bytes()];
    let image = minipng::decode_png(&bytes, &mut buffer).unwrap();
    let top = 4.0 * f32::from(image.pixels()[0]);
    let bottom = top + image.height() as f32;
    assert!(
        (toolbar.bottom() - 4.0..toolbar.bottom() + 20.0).contains(&top),
        "{top}"
    );
    assert!(
        (controls.top() - 20.0..controls.top()).contains(&bottom),
        "{bottom}"
    );
}

#[test]
fn try_it_offers_no_picture_of_the_answer() {
    let mut user = User::new();
    user.ctrl(Key::T);
    user.chord(CTRL_SHIFT, Key::E);
    user.sees("As shown");
    user.does_not_see("Solution");
    user.does_not_see("GIF");
}

#[test]
fn a_flip_solution_plays_as_a_gif_and_can_be_copied() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("solution.gif");
    let mut user = User::new();
    user.chord(CTRL_SHIFT, Key::E);
    user.click("Animated GIF");
    user.click("Save…");
    user.give_path(&path);
    assert!(fs::read(path).unwrap().starts_with(b"GIF89a"));

    user.choose(&["Edit", "Copy as picture"]);
    user.sees("Copied the picture");
}

#[test]
fn the_screenshot_of_a_very_large_window_has_a_preview() {
    let mut user = User::with_size(egui::vec2(3840.0, 2160.0));
    user.ctrl(Key::T);
    user.chord(CTRL_SHIFT, Key::E);
    user.sees("As shown");
    user.sees("Preview");
}

#[test]
fn the_key_for_a_picture_does_nothing_while_no_board_is_shown() {
    let mut user = User::new();
    user.ctrl(Key::P);
    user.chord(CTRL_SHIFT, Key::E);
    user.does_not_see("Export picture");
}
