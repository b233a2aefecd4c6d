//! The Test mode, with small Rust programs, so that no other compiler is needed.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use egui::{Key, Modifiers};

use crate::samples::{SAMPLE, THREE, file};
use crate::tools;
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

/// Solves POJ 2965: a handle is pressed if its row and its column hold an odd number of closed ones.
/// It prints no more than `MOST` presses.
const HANDLES: &str = r#"
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let closed: Vec<bool> = text.split_whitespace().flat_map(str::chars).map(|c| c == '+').collect();
    let mut presses = Vec::new();
    for cell in 0..16 {
        let is_in_cross = |other: &usize| other / 4 == cell / 4 || other % 4 == cell % 4;
        if (0..16).filter(is_in_cross).filter(|&other| closed[other]).count() % 2 == 1 {
            presses.push(cell);
        }
    }
    presses.truncate(MOST);
    println!("{}", presses.len());
    for cell in presses { println!("{} {}", cell / 4 + 1, cell % 4 + 1); }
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

/// The options must be unfolded.
fn choose_option(user: &mut User, option: &str, choice: &str) {
    user.wait(1.0);
    user.click(option);
    user.choose(&[choice]);
}

/// Starts a [`sleeper`], waits until it runs, and returns the path of its executable.
fn start_sleeper(user: &mut User, mark: &Path) -> PathBuf {
    user.click("Options");
    choose_option(user, "Time limit", "10 s each");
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
    user.sees("Peak memory");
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
    user.click("Options");
    choose_option(&mut user, "If impossible", "inf");
    user.click("Check my output…");
    user.paste("inf\n");
    user.sees("Board 1 is right");
    user.paste("3\n");
    user.sees("Right answer");
    assert!(user.texts().contains(&"inf".to_owned()));
}

#[test]
fn a_judges_input_is_read_in_the_form_of_the_chosen_problem() {
    // `/` stands for a line end.
    let dark = "0 0 0 0 0 0/";
    let lights_out = format!("1/1 1 0 0 0 0/1 0 0 0 0 0/{}", dark.repeat(3));
    let presses = format!("PUZZLE #1/1 0 0 0 0 0/{}", dark.repeat(4));
    let hall = format!("hall/OO########/O#########/{}end", "##########/".repeat(8));
    for (problem, input, output) in [
        ("Extended Lights Out", lights_out.as_str(), presses.as_str()),
        ("Turn the Lights Off", hall.as_str(), "hall 1/"),
        ("Painter’s Problem", "2/1/w/2/ww/wy", "1/1/"),
        ("Nine lamps", "1 0 1/0 0 0/1 0 1", "1/"),
    ] {
        let (_folder, path) = file("judge.in", &input.replace('/', "\n"));
        let mut user = User::new();
        user.click("Test code");
        user.click(problem);
        user.drop_file(&path);
        user.is_told("1 press");
        let board = user.copy_board();
        user.key(Key::F5);
        assert_eq!(user.copy_board(), board);
        user.ctrl(Key::K);
        user.paste(&output.replace('/', "\n"));
        user.sees("Board 1 is right");
        user.does_not_see("Wrong");
    }
}

#[test]
fn a_slip_in_a_judges_input_is_refused_in_the_judges_terms() {
    let mut user = User::new();
    user.click("Test code");
    user.click("Painter’s Problem");
    user.paste("2\n2\nwy\nyy\n3\nyyy\nyzy\nyyw\n");
    user.sees("Line 7, column 2");
    user.sees("POJ 1681 has w or y here");
    user.paste("bww\nbw\nwww\n");
    user.does_not_see("POJ 1681 has");
    user.sees("Edit the text…");
}

#[test]
fn a_problem_that_is_out_of_view_does_not_change_how_a_file_is_read() {
    let (_folder, path) = file("lamps.in", "1 1 1\n1 1 1\n1 1 1\n");
    let mut user = User::new();
    user.click("Test code");
    user.click("Nine lamps");
    user.click("Set up");
    user.open(&path);
    assert!(!user.copy_board().contains("goal"));
}

#[test]
fn dropping_a_program_or_restarting_runs_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let mark = folder.path().join("mark");
    let (_source_folder, path) = file("sleeper.rs", &sleeper(&mark));
    let mut user = User::returning(folder.path());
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
fn pasted_code_is_built_as_c_or_cpp_whichever_it_is() {
    let is_installed = |compiler: &str| {
        let version = Command::new(compiler).arg("--version").output();
        tools::is_present(version.is_ok(), compiler)
    };
    if !is_installed("cc") || !is_installed("c++") {
        return;
    }
    let right = include_str!("../fixtures/programs/flip.c");
    let only_c = "#include <stdlib.h>\nint *more(void) { int *new = malloc(4); return new; }";
    for (addition, notice) in [
        (only_c, None),
        ("int new; /* no namespace */", Some("so it was built as C.")),
        ("void twice(int &n) { n *= 2; }", Some("built as C++.")),
    ] {
        let mut user = User::pasting(&format!("{right}{addition}"));
        user.click("Run");
        user.is_told("Right");
        match notice {
            Some(notice) => user.sees(notice),
            None => user.does_not_see("does not compile"),
        }
    }

    // As C++, this compiles and then crashes.
    let returns_nothing =
        right.replace("int main(void) {", "int start() {}\nint main() { start();");
    let mut user = User::pasting(&returns_nothing);
    user.click("Run");
    user.is_told("Right");

    user.paste("int main() { return undeclared; }");
    user.click("Run");
    user.sees("pasted.c does not compile");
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

#[test]
fn the_language_of_pasted_code_stays_clear_of_paste_beside_a_list_of_boards() {
    let mut user = User::with_size(SMALLEST_SIZE);
    user.paste(THREE);
    user.paste("print(input())");
    let paste = user.node("Paste").rect();
    assert!(user.node("Language: Python").rect().right() <= paste.left());
}

#[test]
fn each_problem_shows_what_a_program_reads_and_must_print() {
    let mut user = User::with_size(SMALLEST_SIZE);
    user.click("Test code");
    assert!(user.has_chosen("This tab’s size and rules"));
    user.click("Refrigerator handles");
    // The presses C1 and B4 turn their rows and columns.
    user.sees("+-++\n-++-\n-++-\n++-+");
    user.sees("2\n1 3\n4 2");
    user.click("Extended Lights Out");
    user.sees("PUZZLE #1");

    user.click("This tab’s size and rules");
    user.sees("wbbb\nwwbw\nwbww\nbbbw");
    user.click("Options");
    choose_option(&mut user, "Input form", "A count first");
    user.sees("1\nwbbb");
    user.ctrl(Key::Num2);
    user.click("Test code");
    user.sees("Case 1:");
    user.does_not_see("POJ");
}

#[test]
fn a_pasted_board_of_handles_leads_to_its_problem() {
    let mut user = User::pasting("-+--\n----\n----\n-+--\n");
    user.click("Use their rules");
    user.paste(&HANDLES.replace("MOST", "16"));
    assert!(user.has_chosen("Refrigerator handles"));
    user.sees("Language: Rust");
    user.click("Run");
    user.is_told("Right");

    user.click("Check my output…");
    user.paste("6\n1 1\n1 3\n1 4\n4 1\n4 3\n4 4\n");
    user.sees("Board 1 is right");
}

#[test]
fn a_programs_own_presses_are_played_beside_the_right_ones() {
    let mut user = User::pasting(&HANDLES.replace("MOST", "2"));
    user.click("Refrigerator handles");
    user.click("Run");
    user.is_told("Wrong answer");
    assert!(user.has_chosen("Your presses"));
    user.key(Key::End);
    user.sees("After your program’s 2 presses, the board is not finished");
    user.click("The right presses");
    user.key(Key::End);
    user.sees("3 of 3");
    user.sees("wwww, wwww, wwww, wwww");

    user.click("5 presses");
    user.click("The right presses");
    user.sees("0 of 5");
    user.click("Copy the input");
    let input = user.clipboard.clone();
    user.click("3 presses");
    user.sees("The simplest failure");
    user.paste(&format!("goal: white\npress: row-column\n{input}"));
    user.is_told("5 presses");
}

#[test]
fn the_problem_and_its_own_options_are_kept_across_restarts() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::returning(folder.path());
    user.click("Test code");
    user.click("Fliptile");
    user.click("Options");
    choose_option(&mut user, "Time limit", "5 s each");
    choose_option(&mut user, "Memory limit", "64 MiB");
    user.fill("Compiler flags", "--no-such-flag");
    user.click("Sanitize C and C++");
    drop(user);

    let mut user = User::returning(folder.path());
    user.paste("fn main() {}");
    assert!(user.has_chosen("Fliptile"));
    user.sees("5 s each · 64 MiB · sanitized · --no-such-flag");
    user.click("Run");
    user.sees("pasted.rs does not compile");
    user.sees("no-such-flag");
    user.click("Problem and options");
    user.click("Nine lamps");
    user.sees("2 s each · compiled as a judge would");
}

#[test]
fn a_program_leads_to_test_from_anywhere_and_boards_lead_out_of_it() {
    let (folder, source) = file("flip.cpp", "char board[4][4];");
    let mut user = User::new();
    let ways: [&dyn Fn(&mut User); 4] = [
        &|user| user.open(&source),
        &|user| user.drop_file(&source),
        &|user| user.paste(source.to_str().unwrap()),
        &|user| user.paste("#include <cstdio>\nint a[2][2] = {{1, 0}, {0, 1}};\nint main() {}"),
    ];
    for way in ways {
        user.click("Try it");
        way(&mut user);
        user.sees("Press Run to test it");
        user.does_not_see("was not opened");
    }
    user.click("Language");
    user.click("C");
    user.sees("Pasted, 3 lines");
    user.paste(std::env::current_exe().unwrap().to_str().unwrap());
    user.does_not_see("Pasted, 3 lines");
    user.sees("Press Run to test it");
    user.click("Set up");
    assert_eq!(user.copy_board(), SAMPLE);

    let boards = folder.path().join("boards.in");
    fs::write(&boards, "bw\nww\n").unwrap();
    user.click("Test code");
    user.drop_file(&boards);
    assert_eq!(user.pieces(), "bw\nww\n");
}

#[test]
fn failing_boards_of_many_sizes_are_kept_and_open_boards_get_the_problems_rules() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::returning(folder.path());
    user.paste("fn main() { println!(\"IMPOSSIBLE\") }");
    user.click("Fliptile");
    user.click("Run");
    user.is_told("Wrong answer");
    user.tab_to("Open the");
    user.key(Key::Enter);
    let first = user.copy_board();
    drop(user);

    let mut user = User::returning(folder.path());
    assert_eq!(user.copy_board(), first);
    user.paste("bww\nwww\nwww\n");
    user.paste("fn main() { println!(\"IMPOSSIBLE\") }");
    user.click("Options");
    choose_option(&mut user, "Boards to try", "Open boards");
    user.click("Run");
    user.sees("3 3\n1 0 0\n0 0 0\n0 0 0");
}

#[test]
fn a_game_with_a_hole_and_a_switch_is_tested_with_its_own_rules() {
    // Only the switch in the hole can be pressed, and it turns the three pieces.
    let mut user = User::pasting(
        "goal: white\nholes: A1\npress A1: B1 A2 B2\npress B1:\npress A2:\npress B2:\n.b\nbb\n",
    );
    user.paste(
        r#"fn main() {
            match std::io::read_to_string(std::io::stdin()).unwrap().replace('\r', "").as_str() {
                ".w\nww\n" => println!("0"),
                ".b\nbb\n" => println!("1"),
                _ => println!("Impossible"),
            }
        }"#,
    );
    user.sees(".b\nbb");
    user.click("Run");
    user.is_told("Right");
    user.sees("Impossible: 6 tried, right");
}
