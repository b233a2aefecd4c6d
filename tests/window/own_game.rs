//! "Your own game": the editor of shapes, switches and goals.

use egui::{Key, Modifiers};

use crate::user::{SMALLEST_SIZE, User};

/// For each switch from A2 to G2, the columns of the lamps that it turns.
const SEVEN_SWITCHES: [&str; 7] = ["AC", "BCE", "AD", "DFG", "BE", "CF", "EG"];

fn open_editor(user: &mut User) {
    user.choose_rule("Your own game…");
}

fn copy_seven_switches(user: &mut User) {
    user.click("Clear the board");
    open_editor(user);
    user.click("Lights");
    user.click("A panel of switches");
    user.fill("Columns", "7");
    user.click("Switches");
    for lamps in SEVEN_SWITCHES {
        for column in lamps.chars() {
            user.click(&format!("{column}1"));
        }
        user.click("Next");
    }
    user.click("Goal");
    user.click("All on");
}

/// The fewest of the seven switches that light every lamp, by trying every set.
fn fewest_presses() -> u32 {
    let is_lit = |set: u32, lamp: char| {
        let turns =
            |&switch: &usize| set >> switch & 1 == 1 && SEVEN_SWITCHES[switch].contains(lamp);
        (0..7).filter(turns).count() % 2 == 1
    };
    let solutions = (0..128).filter(|&set| ('A'..='G').all(|lamp| is_lit(set, lamp)));
    solutions.map(u32::count_ones).min().unwrap()
}

#[test]
fn a_game_of_seven_switches_is_copied_by_clicking_and_its_solution_is_played() {
    let mut user = User::new();
    copy_seven_switches(&mut user);
    user.is_told(&format!("This board takes {} presses", fewest_presses()));
    user.click("Done");
    user.is_told(&format!("{} presses to all on", fewest_presses()));
    assert_eq!(user.contents()[..7], ["off"; 7]);
    user.click("Play");
    user.wait(10.0);
    assert_eq!(user.contents()[..7], ["on"; 7]);
}

#[test]
fn the_game_comes_back_at_the_next_start() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::returning(folder.path());
    copy_seven_switches(&mut user);
    user.click("A1");
    let game = user.copy_board();
    assert!(game.contains("press B2: B1 C1 E1\n"), "{game}");
    assert!(game.contains("goal: wbbbbbb/.......\n"), "{game}");
    drop(user);
    assert_eq!(User::returning(folder.path()).copy_board(), game);
}

#[test]
fn each_edit_is_one_step_to_undo() {
    let mut user = User::new();
    open_editor(&mut user);
    let edits: [&[&str]; 9] = [
        &["D4"],
        &["Switches", "Diagonal"],
        // A click elsewhere closes the drawing.
        &["Other patterns", "−2 down, 1 right", "Switches"],
        &["C3"],
        &["No press"],
        &["The pattern"],
        &["Goal", "A picture"],
        &["B2"],
        &["Shape", "A ring"],
    ];
    let mut earlier = Vec::new();
    for clicks in edits {
        earlier.push(user.copy_board());
        for name in clicks {
            user.click(name);
        }
        assert_ne!(earlier.last(), Some(&user.copy_board()), "{clicks:?}");
    }
    while let Some(game) = earlier.pop() {
        user.undo(1);
        assert_eq!(user.copy_board(), game);
    }
}

#[test]
fn a_switch_is_wired_from_the_keyboard_and_its_wires_are_spoken() {
    let mut user = User::new();
    open_editor(&mut user);
    user.tab_to("Switches");
    user.key(Key::Enter);
    user.ctrl(Key::B);
    user.key(Key::PageDown);
    user.sees("B1 turns the dashed cells");
    user.key(Key::ArrowDown);
    user.key(Key::Enter);
    user.sees("A2, black, marked");
    user.chord(Modifiers::SHIFT, Key::Enter);
    user.key(Key::End);
    user.key(Key::Enter);
    user.key(Key::Escape);
    user.sees("Size and rules");
    let game = user.copy_board();
    assert!(game.contains("press B1: A2\npress A2: D2\n"), "{game}");
}

#[test]
fn a_rule_with_too_many_solutions_is_refused_and_the_edit_before_it_stays() {
    let mut user = User::new();
    open_editor(&mut user);
    user.fill("Rows", "13");
    user.fill("Columns", "13");
    user.click("Switches");
    user.click("Diagonal");
    let before = user.copy_board();
    user.click("Other patterns");
    user.click("Row and column");
    user.sees("a 13×13 board has too many solutions to compare");
    user.key(Key::Escape);
    assert_eq!(user.copy_board(), before);
}

#[test]
fn the_last_piece_cannot_become_a_hole() {
    let mut user = User::pasting("1 2\nbw\n");
    open_editor(&mut user);
    user.click("A1");
    user.click("B1");
    user.sees("A board needs at least one piece");
    assert_eq!(user.contents(), ["hole", "white"]);
    user.click("A1");
    user.does_not_see("A board needs at least one piece");
}

#[test]
fn every_board_keeps_the_game_through_a_new_size_press_and_board() {
    let mut user = User::new();
    open_editor(&mut user);
    user.click("A1");
    user.click("Switches");
    user.click("Choose a switch");
    user.click("B2");
    for name in ["C1", "D4", "Goal", "B1", "D4", "Done", "Add a board"] {
        user.click(name);
    }
    user.click("Size and rules");
    user.fill("Rows", "3");
    user.click("Wrap-around");
    user.key(Key::Escape);
    for _ in 0..2 {
        let game = user.copy_board();
        for line in [
            "press: wrap",
            "holes: A1",
            "press B2: C1",
            "goal: .bww/wwww/wwww",
        ] {
            assert!(game.lines().any(|own| own == line), "no {line} in {game}");
        }
        user.key(Key::ArrowUp);
    }
}

#[test]
fn a_pasted_board_of_another_shape_is_not_cut_to_the_game() {
    let mut user = User::new();
    open_editor(&mut user);
    user.click("A1");
    user.paste("bww\nwww\nwwb\n");
    assert_eq!(user.copy_board(), "bww\nwww\nwwb\n");
}

#[test]
fn the_board_stays_where_set_up_has_it() {
    let mut user = User::with_size(SMALLEST_SIZE);
    let place = user.node("B2").rect();
    open_editor(&mut user);
    for name in ["A1", "Switches", "C3", "Next", "Goal", "B2", "Done"] {
        user.click(name);
        assert_eq!(user.node("B2").rect(), place, "after {name}");
    }
}

#[test]
fn the_smallest_window_lists_six_switches_without_scrolling() {
    let mut user = User::with_size(SMALLEST_SIZE);
    user.paste(include_str!("../../assets/examples/flip-panel.in"));
    open_editor(&mut user);
    user.click("Switches");
    let list = user.node("Switches that differ from the pattern").rect();
    assert!(list.bottom() <= user.node("Done").rect().top());
    for row in ["A2 turns A1", "F2 turns A1"] {
        assert!(list.contains_rect(user.node(row).rect()), "{row}");
    }
}

#[test]
fn wires_that_a_fresh_start_drops_can_be_brought_back() {
    let mut user = User::new();
    copy_seven_switches(&mut user);
    let game = user.copy_board();
    user.click("Shape");
    user.click("A ring");
    assert!(user.is_editing_game());
    user.click("Done");
    user.choose(&["File", "Bring back", "1. Sample"]);
    assert_eq!(user.copy_board(), game);
}

#[test]
fn wires_that_a_well_known_game_drops_can_be_brought_back() {
    let mut user = User::new();
    copy_seven_switches(&mut user);
    user.click("Done");
    let game = user.copy_board();
    user.choose_rule("Lights Out");
    assert_eq!(user.contents().len(), 25);
    user.choose(&["File", "Bring back", "1. Sample"]);
    assert_eq!(user.copy_board(), game);
}

#[test]
fn next_goes_round_the_switches_of_a_panel_and_an_unwired_one_says_so() {
    let mut user = User::new();
    open_editor(&mut user);
    user.click("A panel of switches");
    user.click("Switches");
    for _ in 0..4 {
        user.click("Next");
    }
    user.sees("Switch A2");
    user.click("Done");
    user.sees("No cell has a press yet");
}
