//! One lesson on each tab, as `docs/lesson.md` gives it.

use egui::{Key, Role};

use crate::samples::IMPOSSIBLE;
use crate::user::{SMALLEST_SIZE, User};

fn searching(mut user: User) -> User {
    user.click("Search");
    user
}

fn step(user: &mut User, times: usize) {
    for _ in 0..times {
        user.key(Key::PageDown);
    }
}

fn at_the_number_lesson() -> User {
    let mut user = User::at_numbers();
    user.choose(&["Examples", "A search that steps back"]);
    searching(user)
}

#[test]
fn a_flip_lesson_goes_from_the_queue_to_the_played_solution() {
    let mut user = searching(User::new());
    user.sees("The queue starts with one board");
    user.sees("Current line: queue = [puzzle]; mark it seen");

    step(&mut user, 2);
    user.sees("Pressing A1 gives a board not seen before");
    user.sees("board 1001110110011000 ^ press 1100100000000000 = child 0101010110011000");
    user.sees("Queue: 1 board");
    user.sees("1 press tried");

    step(&mut user, 17);
    user.sees("Pressing A1 gives a board that was seen before");
    user.sees("Current line: if child was seen: skip it");
    user.sees("1 repeat skipped");

    user.click("Layer");
    user.sees("Layer 2 is complete with 120 boards");
    step(&mut user, 2);
    user.sees("Pressing C4 finishes the board, 4 presses from the puzzle");
    user.sees("2,255 presses tried");
    user.sees("Layer 4: 45 so far");

    step(&mut user, 4);
    user.sees("The pointer across A1 leads home to the puzzle");
    step(&mut user, 1);
    user.sees("press 1 of 4 is A1");
}

#[test]
fn a_bar_chooses_the_method_and_shows_its_work() {
    let mut user = searching(User::new());
    user.sees("Every set of presses: 65,535");
    user.sees("Breadth-first: 2,255");
    user.sees("From both ends: 310");

    user.click("Iterative deepening: 899 presses tried");
    user.is_told("Iterative deepening");
    step(&mut user, 2);
    user.sees("Stack: A1");

    user.key(Key::M);
    user.is_told("From both ends");
    user.sees("One queue starts with the puzzle");
}

#[test]
fn a_search_from_both_ends_shows_both_queues_and_why_a_side_goes_on() {
    let mut user = searching(User::new());
    user.click("From both ends");
    user.sees("The puzzle's queue: 1 board");
    user.sees("The goal's queue: 2 boards");

    step(&mut user, 18);
    user.sees("The queues hold 16 and 2, so the goal's side goes on");
    user.sees("Current line: pick the shorter queue");
}

#[test]
fn a_tiny_board_has_its_whole_graph() {
    let mut user = User::new();
    user.choose(&["Examples", "A search to step through"]);
    let mut user = searching(user);
    user.sees("Graph of 16 boards, 1 seen");
    user.click("Board");
    step(&mut user, 1);
    user.sees("Graph of 16 boards, 5 seen");
}

#[test]
fn pointing_at_a_cell_names_its_bit() {
    let mut user = searching(User::new());
    let board = user.node("The board that is pressed").rect();
    let first_cell = board.min + board.size() / 8.0;
    user.events([egui::Event::PointerMoved(first_cell)]);
    user.sees("A1 is bit 15");
}

#[test]
fn an_impossible_board_empties_the_queue() {
    let mut user = searching(User::pasting(IMPOSSIBLE));
    user.key(Key::End);
    user.sees("The queue is empty after 4,096 boards");
    user.sees("Current line: return impossible");
}

#[test]
fn a_large_board_says_why_not_and_offers_a_smaller_one() {
    let mut user = User::new();
    user.choose(&["Examples", "Lights Out 5×5"]);
    let mut user = searching(user);
    user.sees("This board has 25 pieces");
    user.click("Watch a smaller example");
    user.sees("Graph of 16 boards");
}

#[test]
fn a_number_lesson_meets_dead_ends_steps_back_and_ends_on_the_answer() {
    let mut user = at_the_number_lesson();
    user.sees("The search starts from the clues, with 9 cells to fill");
    user.sees("Whole board full: 271,958");
    user.sees("This test saves 21 numbers");

    step(&mut user, 10);
    user.sees("With 5 in B2, row 2 needs 21 in its last cell");
    user.sees("8 dead ends");
    assert_eq!(user.names(Role::TreeItem).len(), 10);

    step(&mut user, 15);
    user.sees("Back to B3");
    user.sees("1 step back");

    user.key(Key::End);
    user.sees("this is the smallest solution");
    user.sees("3 steps back");
}

#[test]
fn clicking_a_node_goes_to_its_step() {
    let mut user = at_the_number_lesson();
    user.key(Key::End);
    user.click("With 5 in B2");
    user.sees("10 of 40");
}

#[test]
fn the_tree_stays_small_in_the_longest_search_of_the_sample() {
    let mut user = searching(User::at_numbers());
    user.click("Whole board full");
    user.slide("Position", 700_000.0);
    user.sees("700,000 numbers placed");
    assert!(user.names(Role::TreeItem).len() <= 45);
}

#[test]
fn playing_and_stepping_back_show_the_same_window() {
    let mut user = at_the_number_lesson();
    user.key(Key::Space);
    user.wait(6.2);
    user.key(Key::Space);
    user.sees("5 of 40");
    let played = user.texts();

    step(&mut user, 1);
    user.key(Key::PageUp);
    assert_eq!(user.texts(), played);
}

#[test]
fn a_presentation_keeps_the_code_and_follows_a_clicker() {
    let mut user = searching(User::new());
    user.key(Key::F11);
    step(&mut user, 1);
    user.sees("Current line: board = take the front");
    user.does_not_see("2,255");
    user.does_not_see("Examples");
    user.key(Key::C);
    user.sees("Breadth-first: 2,255 presses tried, 742 boards kept");
    step(&mut user, 1);
    user.does_not_see("2,255");
}

#[test]
fn the_smallest_window_shows_every_bar_without_scrolling() {
    let last_bars = [
        ("Flip Game", "From both ends: 310 presses tried"),
        ("Number Board", "Two cells left: 68 numbers placed"),
    ];
    for (tab, last_bar) in last_bars {
        let mut user = User::with_size(SMALLEST_SIZE);
        user.click(tab);
        let user = searching(user);
        let footer = user.node("Add a board").rect();
        assert!(user.node(last_bar).rect().bottom() <= footer.top());
    }
}

#[test]
fn watch_the_search_plays_it() {
    let mut user = User::at_numbers();
    user.click("How it was found");
    user.click("Watch the search");
    user.sees("Pause");
}

#[test]
fn an_example_for_a_lesson_opens_on_its_method() {
    let mut user = searching(User::new());
    user.click("From both ends");
    user.key(Key::F11);
    user.choose(&["Choose an example", "A search to step through"]);
    user.sees("Graph of 16 boards, 1 seen");
    user.sees("Compare the methods");
}

#[test]
fn the_whole_lesson_is_given_in_full_screen_from_the_keyboard() {
    let mut user = User::with_size([1024.0, 768.0].into());
    user.key(Key::F11);
    user.ctrl(Key::L);
    step(&mut user, 7);
    user.sees("Pressing A1 gives a board that was seen before");

    user.ctrl(Key::L);
    user.key(Key::C);
    user.sees("Deepening beats breadth-first, 899 presses to 2,255");
    user.click("Depth-first: 630 presses tried, 319 boards kept");
    user.sees("Depth-first's way has 318 presses and breadth-first's only 4");
    user.key(Key::End);
    user.sees("318 presses on the stack");

    user.ctrl(Key::L);
    user.does_not_see("589,807");
    user.key(Key::C);
    user.sees("every press on all 4,096 boards");
    user.key(Key::M);
    user.sees("Breadth-first beats deepening, 65,536 presses to 589,807");

    user.ctrl(Key::L);
    step(&mut user, 10);
    user.sees("Current line: take it out again");
    user.does_not_see("271,958");
    user.does_not_see("Examples");
}
