//! Thousands of random actions, with the answer held against the board after each.

mod actions;
mod answers;
mod coverage;

use egui::Key;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use crate::user::{USUAL_SIZE, User};

const ACTIONS: usize = 1500;

fn stress(seed: u64) {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut user = User::new();
    let mut first_boards = Vec::new();
    for tab in [Key::Num2, Key::Num1] {
        user.ctrl(tab);
        first_boards.push((tab, user.copy_board()));
    }

    let examples = actions::copy_examples();
    let mut checker = answers::Checker::default();
    let mut coverage = coverage::Coverage::new();
    for _ in 0..ACTIONS {
        actions::act(&mut user, examples.path(), &mut rng);
        checker.check(&mut user);
        coverage.note(&user);
    }
    assert_eq!(coverage.unseen(), [""; 0]);
    // Search, Test, menus and dialogs show no answer to check.
    assert!(checker.checks > ACTIONS / 3, "{} checks", checker.checks);

    user.window.set_size(USUAL_SIZE);
    for (tab, board) in first_boards {
        actions::go_to_set_up(&mut user, tab);
        user.undo(2 * ACTIONS);
        user.does_not_see("Boards");
        assert_eq!(user.copy_board(), board);
        assert_eq!(user.title, "Sample - Quadrille");
    }
}

#[test]
fn random_use_keeps_the_answer_true_and_can_be_undone() {
    stress(1);
}

#[test]
fn so_does_other_random_use() {
    stress(2);
}
