//! One random thing that a user might do.

use std::fs;
use std::path::Path;

use egui::{Event, Key, Modifiers, PointerButton, Pos2, Vec2, pos2, vec2};
use egui_kittest::kittest::NodeT;
use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use tempfile::TempDir;

use crate::user::{SMALLEST_SIZE, USUAL_SIZE, User, button_event, key_event};

const EXAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/examples");
const FILES: [&str; 9] = [
    "flip-holes.in",
    "flip-panel.in",
    "flip-many.in",
    "flip-lights-out.in",
    "numbers-many.in",
    "numbers-durer.in",
    "numbers-5x5.in",
    "numbers-6x6.in",
    "absent.in",
];
const PASTES: [&str; 11] = [
    "press: x.x/.x./x.x\ngoal: bwb/wbw/bwb\nbww\nwww\nwwb\n",
    "press: wrap\n1 6\nbwwbww\n",
    "#.#\n.#.\n##.\n",
    "press: wrap\nbwb\nwbw\nbbb\n",
    "press: row-column\nbwww\nwwbw\nwwww\nbbww\n",
    "numbers: -4..4\n-3 2 _\n_ 0 _\n_ _ _\n",
    "sum: 27\n_ _ _\n_ 9 _\n12 _ 8\n",
    "bw\nwb\n",
    "2 7\nbwbwbwb\nwwwwbbb\n",
    "1 . .\n. . .\n. . .\n",
    "\u{1b}[2J?",
];
const KEYS: [Key; 15] = [
    Key::Space,
    Key::Enter,
    Key::Tab,
    Key::Escape,
    Key::PageUp,
    Key::PageDown,
    Key::Home,
    Key::End,
    Key::ArrowUp,
    Key::ArrowDown,
    Key::ArrowLeft,
    Key::ArrowRight,
    Key::Delete,
    Key::H,
    Key::F5,
];
const CTRL_KEYS: [Key; 8] = [
    Key::F,
    Key::P,
    Key::Z,
    Key::Y,
    Key::T,
    Key::Num1,
    Key::Num2,
    Key::K,
];
/// One for each form of output.
const PROBLEMS: [&str; 3] = ["Flip Five", "Refrigerator handles", "Extended Lights Out"];
const SIZES: [Vec2; 3] = [SMALLEST_SIZE, USUAL_SIZE, vec2(3840.0, 2160.0)];

/// The files to drop are copies, because a random Save overwrites them.
pub fn copy_examples() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for entry in fs::read_dir(EXAMPLES).unwrap() {
        let entry = entry.unwrap();
        fs::copy(entry.path(), folder.path().join(entry.file_name())).unwrap();
    }
    folder
}

pub fn act(user: &mut User, examples: &Path, rng: &mut ChaCha8Rng) {
    let size = user.window.ctx.content_rect().size();
    let anywhere = pos2(rng.random_range(0.0..size.x), rng.random_range(0.0..size.y));
    match rng.random_range(0..100) {
        0..45 => click_any_control(user, rng),
        45..50 => user.click_at(anywhere, PointerButton::Secondary, Modifiers::NONE),
        50..55 => drag(user, anywhere, anywhere + vec2(90.0, 30.0)),
        55..75 => user.key(pick(&KEYS, rng)),
        75..81 => user.types(&rng.random_range(-4..20).to_string()),
        81..87 => user.ctrl(pick(&CTRL_KEYS, rng)),
        87..91 => use_a_tool(user, examples, rng),
        91..94 => user.drop_file(&examples.join(pick(&FILES, rng))),
        94..99 => user.paste(pick(&PASTES, rng)),
        _ => {
            user.window.set_size(pick(&SIZES, rng));
            user.settle();
        }
    }
    user.wait(rng.random_range(0.0..0.2));
    // Saving would leave files behind.
    if user.can_see("No file dialog") {
        user.key(Key::Escape);
    }
}

/// What takes several steps in a row, which chance alone would seldom bring about.
fn use_a_tool(user: &mut User, folder: &Path, rng: &mut ChaCha8Rng) {
    const CTRL_SHIFT: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);
    match rng.random_range(0..6) {
        0 => user.chord(CTRL_SHIFT, Key::W),
        1 => user.chord(CTRL_SHIFT, Key::E),
        2 => start_and_stop_a_test(user, folder, rng),
        3 => edit_as_text(user, rng),
        4 => edit_the_game(user, rng),
        _ => {
            user.paste("2 7 _\n9 _ _\n_ _ _\n");
            // In Try it, its key would leave it. So another mode comes first.
            user.ctrl(Key::P);
            user.ctrl(Key::T);
            for _ in 0..rng.random_range(1..8) {
                user.key(Key::H);
            }
        }
    }
}

/// Goes to the Set up of the tab that has this key.
pub fn go_to_set_up(user: &mut User, tab: Key) {
    // A field, a dialog and a presentation may each take one.
    for _ in 0..3 {
        user.key(Key::Escape);
    }
    user.ctrl(tab);
    if user.is_editing_game() {
        user.click("Done");
    }
    user.click("Set up");
}

/// Some of the lines make the text one that is refused, and then it cannot be used.
fn edit_as_text(user: &mut User, rng: &mut ChaCha8Rng) {
    go_to_set_up(user, Key::Num1);
    user.ctrl(Key::U);
    user.types(pick(&["goal: black", "press A1: A1", "holes: Z9"], rng));
    user.key(Key::Enter);
    if user.controls().iter().any(|(_, name)| name == "Use") {
        user.click("Use");
    }
}

fn edit_the_game(user: &mut User, rng: &mut ChaCha8Rng) {
    go_to_set_up(user, Key::Num1);
    user.choose_rule("Your own game…");
    user.click(pick(&["Shape", "Switches", "Goal"], rng));
    for _ in 0..rng.random_range(1..6) {
        click_any_control(user, rng);
    }
}

/// The program is gone afterwards, so that a random Run cannot take long.
fn start_and_stop_a_test(user: &mut User, folder: &Path, rng: &mut ChaCha8Rng) {
    let program = folder.join("zero.py");
    fs::write(&program, "print(0)").unwrap();
    go_to_set_up(user, Key::Num1);
    user.window.set_size(USUAL_SIZE);
    user.drop_file(&program);
    let problem = pick(&PROBLEMS, rng);
    user.click(problem);
    assert!(user.has_chosen(problem));
    user.window
        .input_mut()
        .events
        .push(key_event(Modifiers::COMMAND, Key::R, true));
    user.wait(0.1);
    fs::remove_file(&program).unwrap();
    user.key(Key::Escape);
}

fn pick<T: Copy>(choices: &[T], rng: &mut ChaCha8Rng) -> T {
    *choices.choose(rng).unwrap()
}

fn click_any_control(user: &mut User, rng: &mut ChaCha8Rng) {
    let mut places = Vec::new();
    for (node, name) in user.controls() {
        // The checks read English.
        if name.contains("Chinese") || name.contains("中文") {
            continue;
        }
        // A group, such as the list of tabs, has a name but no place of its own.
        if node.accesskit_node().has_bounds() {
            places.push(node.rect().center());
        }
    }
    user.click_at(pick(&places, rng), PointerButton::Primary, Modifiers::NONE);
}

fn drag(user: &mut User, from: Pos2, to: Pos2) {
    user.events([Event::PointerMoved(from), button_event(from, true)]);
    user.events([Event::PointerMoved(to), button_event(to, false)]);
}
