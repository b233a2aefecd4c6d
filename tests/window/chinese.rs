//! The window in Simplified Chinese. These tests pass with and without a Chinese font.

use egui::{Event, ImeEvent, Key, Modifiers};
use quadrille::Launch;

use crate::exporting::pages;
use crate::tools::is_present;
use crate::user::{USUAL_SIZE, User};

const NO_FONT: &str = "No font can show Chinese";
const WITHOUT_FONT: &str = "Simplified Chinese (needs a font)";

fn on_chinese_system() -> Launch {
    Launch {
        locale: "zh-CN".into(),
        ..Launch::default()
    }
}

/// `None` on a machine with no Chinese font, where the window must stay in English and say why.
fn chinese_user() -> Option<User> {
    let user = User::launch(on_chinese_system(), USUAL_SIZE);
    if !is_present(!user.can_see(NO_FONT), "a Chinese font") {
        user.sees("fonts-noto-cjk");
        user.sees("Number Board");
        return None;
    }
    user.sees("数字方阵");
    Some(user)
}

#[test]
fn the_chosen_language_applies_at_once_and_after_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::returning(folder.path());
    user.choose(&["View", "Language"]);
    let mut expected = "数字方阵";
    if !is_present(!user.can_see(WITHOUT_FONT), "a Chinese font") {
        user.click(WITHOUT_FONT);
        expected = NO_FONT;
    } else {
        user.click("简体中文");
    }
    user.sees(expected);
    drop(user);

    User::returning(folder.path()).sees(expected);
}

#[test]
fn english_can_be_chosen_on_a_chinese_system() {
    let mut user = User::launch(on_chinese_system(), USUAL_SIZE);
    if !is_present(!user.can_see(NO_FONT), "a Chinese font") {
        user.choose(&["View", "Language", "English"]);
    } else {
        user.choose(&["视图", "语言 (Language)", "English"]);
    }
    user.sees("Number Board");
    user.does_not_see(NO_FONT);
}

#[test]
fn what_is_copied_is_the_same_in_both_languages() {
    let Some(mut user) = chinese_user() else {
        return;
    };
    let impossible = "bwbw\nwwww\nbbwb\nbwwb\n";
    user.paste(impossible);
    let mut english = User::pasting(impossible);
    assert_eq!(user.copy_board(), english.copy_board());
    assert_eq!(user.copy_answer(), english.copy_answer());
}

#[test]
fn a_worksheet_is_in_the_language_of_the_window() {
    let Some(mut user) = chinese_user() else {
        return;
    };
    let folder = tempfile::tempdir().unwrap();
    user.chord(Modifiers::COMMAND | Modifiers::SHIFT, Key::W);
    user.click("保存为 PDF…");
    user.ctrl(Key::A);
    user.types(folder.path().join("sheet.pdf").to_str().unwrap());
    user.key(Key::Enter);

    let text = pages(&folder.path().join("sheet.pdf")).concat();
    assert!(text.contains("姓名"), "{text}");
    assert!(text.contains("参考答案"), "{text}");
}

#[test]
fn full_width_digits_are_typed_on_the_board() {
    let mut user = User::at_numbers();
    user.click("Clear the board");
    user.click("B2");
    user.types("１６");
    user.sees("B2, 16, clue");
    user.choose_rule("Any numbers");
    user.click("C3");
    user.events([Event::Ime(ImeEvent::Commit("－２０".into()))]);
    user.sees("C3, −20, clue");
}

#[test]
fn full_width_digits_are_typed_in_a_number_field() {
    // The field shows the digits as they are typed, which takes a Chinese font.
    let Some(mut user) = chinese_user() else {
        return;
    };
    user.choose(&["视图", "语言 (Language)", "English"]);
    user.click("Number Board");
    user.click("Clear the board");
    user.node("Go to solution").focus();
    user.settle();
    user.ctrl(Key::A);
    user.events([Event::Ime(ImeEvent::Commit("３４，３４５".into()))]);
    user.key(Key::Enter);
    assert_eq!(user.node("Go to solution").value().unwrap(), "34,345");
}
