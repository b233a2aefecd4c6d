//! The Test mode, with small Rust programs, so that no other compiler is needed.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use egui::{Key, Modifiers};

use crate::samples::{SAMPLE, file};
use crate::user::{SMALLEST_SIZE, User, key_event};

/// Solves the 4×4 Flip Game by trying each first row, but gives up above `MOST` presses.
const SOLVER: &str = r#"
fn press(board: u32, cell: u32) -> u32 {
    let mut mask = 1 << cell | 1 << cell << 4 | 1 << cell >> 4;
    if cell % 4 > 0 { mask |= 1 << (cell - 1); }
    if cell % 4 < 3 { mask |= 1 << (cell + 1); }
    (board ^ mask) & 0xffff
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut start = 0;
    for (cell, piece) in text.chars().filter(|c| c.is_alphabetic()).enumerate() {
        if piece == 'b' { start |= 1 << cell; }
    }
    let mut best = 99;
    for goal in [0, 0xffff] {
        for first_row in 0..16 {
            let mut board = start ^ goal;
            let mut presses = 0;
            for cell in 0..16 {
                let bit = if cell < 4 { first_row >> cell } else { board >> (cell - 4) };
                if bit & 1 == 1 {
                    board = press(board, cell);
                    presses += 1;
                }
            }
            if board == 0 { best = best.min(presses); }
        }
    }
    if best <= MOST { println!("{best}") } else { println!("Impossible") }
}
"#;

fn solver(most_presses: usize) -> String {
    SOLVER.replace("MOST", &most_presses.to_string())
}

/// A program that writes its own path into the file `mark`, and then sleeps for a minute.
fn sleeper(mark: &Path) -> String {
    format!(
        r#"fn main() {{
            let own = std::env::current_exe().unwrap();
            let draft = format!("{{}}{{}}", {mark:?}, std::process::id());
            std::fs::write(&draft, own.to_str().unwrap()).unwrap();
            std::fs::rename(&draft, {mark:?}).unwrap();
            std::thread::sleep(std::time::Duration::from_secs(60));
        }}"#
    )
}

fn user_with_program(path: &Path) -> User {
    let mut user = User::new();
    user.click("Test code");
    user.click("Choose…");
    user.give_path(path);
    user
}

/// Starts a [`sleeper`], waits until it runs, and returns the path of its executable.
fn start_sleeper(user: &mut User, mark: &Path) -> PathBuf {
    user.click("Time limit");
    user.click("10 s each");
    let run = key_event(Modifiers::COMMAND, Key::R, true);
    user.window.input_mut().events.push(run);
    let start = Instant::now();
    while !mark.exists() {
        assert!(start.elapsed() < Duration::from_secs(300), "it never runs");
        user.wait(0.1);
        assert!(user.window.state().is_working(), "{:#?}", user.texts());
        std::thread::sleep(Duration::from_millis(20));
    }
    user.wait(0.1);
    fs::read_to_string(mark).unwrap().into()
}

#[test]
fn a_planted_bug_is_found_played_opened_and_fixed() {
    let (_folder, path) = file("flip.rs", &solver(5));
    let mut user = user_with_program(&path);
    user.click("Run");
    user.is_told("Wrong answer");
    user.sees("every board that takes 6 presses");
    user.sees("Play it to see the 6 presses");
    user.click("Copy the input");
    let input = user.clipboard.clone();

    user.click("Play");
    user.wait(7.0);
    user.sees("6 of 6");
    assert!(user.can_see("wwww, wwww, wwww, wwww") || user.can_see("bbbb, bbbb, bbbb, bbbb"));
    user.click("Set up");
    assert_eq!(user.copy_board(), SAMPLE);

    user.click("Test code");
    user.choose(&["Open the"]);
    user.is_told("6 presses");
    assert_eq!(user.copy_board(), input);
    user.undo(1);
    assert_eq!(user.copy_board(), SAMPLE);

    fs::write(&path, solver(16)).unwrap();
    user.click("Test code");
    user.click("Run again");
    user.is_told("Right");
    user.sees("Windows line ends: Same answers");
}

#[test]
fn a_program_that_prints_another_word_passes_once_the_judge_expects_it() {
    let source = solver(16).replace("Impossible", "-1");
    let (_folder, path) = file("flip.rs", &source);
    let mut user = user_with_program(&path);
    user.click("Run");
    user.is_told("Wrong answer");
    user.click("Expect -1");
    user.sees("The judge has changed");
    user.click("Run again");
    user.is_told("Right");
    user.choose_rule("Wrap-around");
    user.sees("the rules have changed since this test");
}

#[test]
fn checked_output_follows_the_judge() {
    let mut user = User::with_size(SMALLEST_SIZE);
    user.paste("bwbw\nwwww\nbbwb\nbwwb\n");
    user.click("Test code");
    user.click("Judge");
    user.click("inf");
    user.key(Key::Escape);
    user.click("Check my output…");
    user.paste("inf\n");
    user.sees("Board 1 is right");
}

#[test]
fn dropping_a_program_or_restarting_runs_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let mark = folder.path().join("mark");
    let (_source_folder, path) = file("sleeper.rs", &sleeper(&mark));
    let mut user = User::returning(folder.path());
    user.drop_file(&path);
    user.click("Test code");
    user.drop_file(&path);
    user.sees("sleeper.rs");
    user.sees("Press Run to test it");
    user.click("Set up");
    user.ctrl(Key::R);
    drop(user);

    let mut user = User::returning(folder.path());
    user.click("Test code");
    user.sees("No program yet");
    assert!(!mark.exists());
}

#[test]
fn stop_ends_the_test_and_removes_its_files() {
    let folder = tempfile::tempdir().unwrap();
    let mark = folder.path().join("mark");
    let (_source_folder, path) = file("sleeper.rs", &sleeper(&mark));
    let mut user = user_with_program(&path);
    let executable = start_sleeper(&mut user, &mark);
    assert!(executable.exists());
    user.click("Stop");
    user.is_told("Stopped");
    assert!(!executable.exists());
}

#[test]
fn closing_waits_until_the_files_of_a_test_are_removed() {
    let folder = tempfile::tempdir().unwrap();
    let mark = folder.path().join("mark");
    let (_source_folder, path) = file("sleeper.rs", &sleeper(&mark));
    let mut user = user_with_program(&path);
    let executable = start_sleeper(&mut user, &mark);
    drop(user);
    assert!(!executable.exists());
}

#[test]
fn a_source_that_does_not_compile_gets_the_compilers_words() {
    let (_folder, path) = file("broken.rs", "fn main() { no_such_function(); }");
    let mut user = User::with_size(SMALLEST_SIZE);
    user.ctrl(Key::Num2);
    user.ctrl(Key::P);
    user.drop_file(&path);
    user.tab_to("Run");
    user.key(Key::Enter);
    user.is_told("Not tested");
    user.sees("broken.rs does not compile");
    user.sees("no_such_function");
}

#[test]
fn output_can_be_checked_from_the_test_mode() {
    let mut user = User::new();
    user.click("Test code");
    user.click("Check my output…");
    user.paste("4\n");
    user.sees("Board 1 is right");
}

#[test]
fn four_modes_and_their_tools_fit_the_smallest_window() {
    let mut user = User::with_size(SMALLEST_SIZE);
    user.click("Test code");
    let edge = user.node("Run").rect().right() + 10.0;
    for mode in ["Set up", "Try it", "Test code"] {
        user.click(mode);
        assert!(user.node("Size and rules").rect().right() <= edge, "{mode}");
    }
}
