use egui::{Event, Key, Modifiers, PointerButton, vec2};
use quadrille::Launch;

use crate::user::{SAMPLE, USUAL_SIZE, User};

const WHITE: &str = "wwww\nwwww\nwwww\nwwww\n";
const AFTER_A1: &str = "wbwb\nwbwb\nbwwb\nbwww\n";

#[test]
fn the_answer_follows_every_edit_and_undo() {
    let mut user = User::new();
    user.is_told("4 presses to all white")
        .sees("A1, black")
        .sees("Click recolours");
    user.click("A1").sees("A1, white").is_told("Impossible");
    user.click("Clear")
        .is_told("Already solved")
        .click("Invert")
        .is_told("Already solved. The board is all black");
    user.node("B2").click_secondary();
    user.done().is_told("1 press to all black");
    user.node("D4").click_modifiers(Modifiers::SHIFT);
    user.done().is_told("2 presses to all black");
    user.undo(5);
    assert_eq!(user.pieces(), SAMPLE);
    user.ctrl(Key::Y).is_told("Impossible");
}

#[test]
fn a_scramble_is_always_solvable() {
    let mut user = User::new();
    for _ in 0..20 {
        assert!(
            user.click("Scramble")
                .answer()
                .contains("No shorter way exists")
        );
    }
}

#[test]
fn a_fast_drag_paints_every_cell_that_it_crosses_as_one_undo_step() {
    let mut user = User::pasting(WHITE);
    let [start, corner, end] = ["A1", "D1", "D3"].map(|cell| user.node(cell).rect().center());
    let button = |pos, pressed| Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    };
    user.events([Event::PointerMoved(start), button(start, true)])
        .events([Event::PointerMoved(corner)]);
    user.events([Event::PointerMoved(end), button(end, false)]);
    assert_eq!(user.pieces(), "bbbb\nwwwb\nwwwb\nwwww\n");
    assert_eq!(user.ctrl(Key::Z).pieces(), WHITE);
}

#[test]
fn playback_runs_on_the_clock_and_starts_again_from_the_end() {
    let mut user = User::new();
    user.click("Play").wait(0.2);
    user.sees("A1, black, marked").wait(1.0);
    assert_eq!(user.sees("Step 2 of 4: press B2").pieces(), AFTER_A1);
    user.wait(3.0);
    assert_eq!(user.sees("4 of 4").pieces(), WHITE);
    assert_eq!(user.key(Key::Space).sees("Pause").pieces(), SAMPLE);
    user.key(Key::Escape)
        .click("Speed")
        .click("4×")
        .key(Key::Space)
        .wait(1.0);
    assert_eq!(user.pieces(), WHITE);
}

#[test]
fn steps_the_scrubber_the_presses_and_the_chain_stay_in_step() {
    let mut user = User::new();
    user.key(Key::PageDown).wait(1.0);
    assert_eq!(
        user.sees("1 of 4")
            .sees("The board shown is 3 presses away")
            .pieces(),
        AFTER_A1
    );
    user.key(Key::ArrowLeft).wait(1.0);
    assert_eq!(user.does_not_see("Step 1").pieces(), SAMPLE);
    assert_eq!(user.key(Key::End).pieces(), WHITE);
    assert_eq!(user.click("Board 1, mask 0x5598").pieces(), AFTER_A1);
    user.click("Press 4: A3").wait(1.0);
    assert_eq!(
        user.sees("Step 4 of 4: pressed A3. Finished").pieces(),
        WHITE
    );
    user.click("Position").sees("2 of 4");
    assert_eq!(user.click("First step").pieces(), SAMPLE);
}

#[test]
fn editing_during_playback_changes_the_puzzle_not_the_step() {
    let mut user = User::new();
    user.click("Play").wait(2.5);
    user.click("D4").wait(2.0);
    assert_eq!(
        user.is_told("Impossible").pieces(),
        "bwwb\nbbwb\nbwwb\nbwwb\n"
    );
}

#[test]
fn the_board_stays_put_whatever_is_shown() {
    for size in [vec2(800.0, 560.0), USUAL_SIZE] {
        let mut user = User::launch(Launch::default(), size);
        let place = user.node("Board").rect();
        let changes: [fn(&mut User) -> &mut User; 6] = [
            |user| user.click("Play"),
            |user| user.click("A1").is_told("Impossible"),
            |user| user.click("Clear"),
            |user| user.paste("not a puzzle").sees("was not opened"),
            |user| user.paste(&format!("30\n{}", SAMPLE.repeat(30))),
            |user| user.click("Try it"),
        ];
        for change in changes {
            assert_eq!(change(&mut user).node("Board").rect(), place);
        }
    }
}

#[test]
fn an_impossible_board_shows_its_proof_and_its_repair() {
    let mut user = User::pasting("bwbw\nwwww\nbbwb\nbwwb\n");
    user.is_told("Impossible").sees("of the 8 marked pieces");
    assert_eq!(
        user.cells()
            .iter()
            .filter(|cell| cell.ends_with("marked"))
            .count(),
        8
    );
    user.hover("B2").sees("Pressing B2 turns 2 marked pieces");
    user.hover("Make it solvable")
        .sees("Preview: B4 recoloured");
    assert!(
        user.click("Make it solvable")
            .answer()
            .contains("presses to all")
    );
    user.ctrl(Key::Z).is_told("Impossible");
}

#[test]
fn each_shortest_solution_can_be_played() {
    let mut user = User::new();
    user.sees("Shortest solution 1 of 2").sees("Press 2: B2");
    user.click("Next solution")
        .sees("Shortest solution 2 of 2")
        .does_not_see("Press 2: B2")
        .key(Key::End);
    assert!(!user.pieces().contains('w') || !user.pieces().contains('b'));
}

#[test]
fn the_search_meets_the_puzzle_and_traces_the_way_home() {
    let mut user = User::new();
    user.click("Watch the search")
        .sees("It starts from the goal because")
        .key(Key::Home)
        .key(Key::PageDown)
        .wait(2.0);
    user.sees("Layer 1: 32 boards")
        .click("Queued board 3")
        .sees("0x0013 was reached from its parent 0x0000 by pressing D4");
    user.click("Position").sees("The puzzle is met in layer 4");
    user.key(Key::End)
        .sees("Home after 4 parent pointers")
        .key(Key::Escape);
    user.click("A1")
        .click("Watch the search")
        .key(Key::End)
        .sees("The queue runs out after 4,096 boards");
}

#[test]
fn try_it_hides_the_solution_and_has_its_own_undo() {
    let mut user = User::new();
    user.click("Try it")
        .is_told("0 presses made. The best possible is 4")
        .does_not_see("Press 1")
        .does_not_see("mask");
    assert_eq!(user.click("A1").pieces(), AFTER_A1);
    user.click("D4")
        .ctrl(Key::Z)
        .is_told("1 press made")
        .click("Hint")
        .sees("Hint: press B2 (3 presses to go)");
    user.click("Show me").wait(3.5);
    assert_eq!(user.pieces(), WHITE);
    assert_eq!(user.key(Key::Escape).pieces(), AFTER_A1);
    user.click("B2")
        .click("D2")
        .click("A3")
        .is_told("Solved in 4 presses, the best possible");
    assert_eq!(user.click("Restart").pieces(), SAMPLE);
    user.ctrl(Key::Z).is_told("Solved").click("Restart");
    assert_eq!(user.click("C3").click("Set up").pieces(), SAMPLE);
    user.click("A1").click("Try it").is_told("Impossible");
}

#[test]
fn size_and_goal_can_be_changed_and_undone() {
    let mut user = User::new();
    user.click("Rows")
        .click("5")
        .click("Columns")
        .click("5")
        .click("Clear")
        .click("Invert");
    user.click("Goal")
        .click("all white")
        .is_told("15 presses to all white")
        .sees("Elimination over GF(2)");
    user.undo(5);
    assert_eq!(user.sees("Breadth-first search").copy_board(), SAMPLE);
}

#[test]
fn the_list_and_the_chain_follow_224_steps() {
    let mut user = User::new();
    user.choose(&["Examples", "All black 20×20"])
        .is_told("224 presses")
        .does_not_see("Press 224");
    user.key(Key::End)
        .done()
        .sees("Press 224")
        .sees("Board 224, mask 0x0000")
        .does_not_see("Board 1,");
}

#[test]
fn a_new_puzzle_needs_exactly_the_chosen_presses() {
    let mut user = User::new();
    user.ctrl(Key::N).node("Presses").set_value_accesskit(6.0);
    user.done().click("Make it").is_told("6 presses");
    assert_eq!(user.ctrl(Key::Z).pieces(), SAMPLE);
}
