//! Thousands of random actions, with the answer held against the board after each.

use egui::{Event, Key, Modifiers, PointerButton, Role, pos2, vec2};
use egui_kittest::kittest::NodeT;
use quadrille::text::{self, Options, Puzzles};
use quadrille::{flip, numbers};
use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use crate::user::{USUAL_SIZE, User};

const ACTIONS: usize = 1500;
const FILES: [&str; 6] = [
    "flip-many.in",
    "flip-lights-out.in",
    "numbers-many.in",
    "numbers-durer.in",
    "numbers-5x5.in",
    "absent.in",
];
const PASTES: [&str; 4] = [
    "bw\nwb\n",
    "2 7\nbwbwbwb\nwwwwbbb\n",
    "1 . .\n. . .\n. . .\n",
    "\u{1b}[2J?",
];
const KEYS: [Key; 15] = {
    use Key::*;
    [
        Space, Enter, Tab, Escape, PageUp, PageDown, Home, End, ArrowUp, ArrowDown, ArrowLeft,
        ArrowRight, Delete, H, F5,
    ]
};

fn act(user: &mut User, rng: &mut ChaCha8Rng) {
    let size = user.window.ctx.content_rect().size();
    let anywhere = pos2(rng.random_range(0.0..size.x), rng.random_range(0.0..size.y));
    match rng.random_range(0..100) {
        0..45 => {
            let is_control = |role| !matches!(role, Role::Label | Role::Status | Role::Heading);
            let controls = user
                .nodes()
                .filter(|(node, _)| is_control(node.accesskit_node().role()));
            let place = controls.choose(rng).unwrap().0.rect();
            user.click_at(place.center(), PointerButton::Primary, Modifiers::NONE)
        }
        45..50 => user.click_at(anywhere, PointerButton::Secondary, Modifiers::NONE),
        50..55 => {
            let (button, modifiers, end) = (
                PointerButton::Primary,
                Modifiers::NONE,
                anywhere + vec2(90.0, 30.0),
            );
            let event = |pos, pressed| Event::PointerButton {
                pos,
                button,
                pressed,
                modifiers,
            };
            user.events([Event::PointerMoved(anywhere), event(anywhere, true)]);
            user.events([Event::PointerMoved(end), event(end, false)])
        }
        55..75 => user.key(*KEYS.choose(rng).unwrap()),
        75..83 => user.types(&rng.random_range(0..20).to_string()),
        83..93 => user.ctrl(
            *[Key::Z, Key::Y, Key::T, Key::Num1, Key::Num2, Key::K]
                .choose(rng)
                .unwrap(),
        ),
        93..96 => user.drop_file(&example(FILES.choose(rng).unwrap())),
        96..98 => user.paste(PASTES.choose(rng).unwrap()),
        _ => {
            user.window.set_size(
                *[vec2(800.0, 560.0), USUAL_SIZE, vec2(3840.0, 2160.0)]
                    .choose(rng)
                    .unwrap(),
            );
            user.done()
        }
    };
    user.wait(rng.random_range(0.0..0.2));
    // Saving would leave files behind.
    if user.can_see("No file dialog") {
        user.key(Key::Escape);
    }
}

fn example(name: &str) -> std::path::PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "assets", "examples", name]
        .iter()
        .collect()
}

/// Says whether it could check: an open menu or form keeps the board from being copied.
fn check_answer(user: &mut User) -> bool {
    user.clipboard.clear();
    let Ok(reading) = text::read(user.copy_board().as_bytes(), &Options::default()) else {
        return false;
    };
    let (answer, is_trying) = (user.answer(), user.can_see("Restart"));
    let expected = match reading.puzzles {
        Puzzles::Flip { goal, boards } => {
            flip::solve(&boards[0], goal).map(|found| match found.presses.len() {
                0 => "Already solved".into(),
                _ if is_trying => "best possible".into(),
                presses => format!("{presses} press"),
            })
        }
        Puzzles::Numbers { rules, boards } => {
            let solver = numbers::Solver::new(rules);
            if answer.contains("Showing the smallest") || answer.starts_with("1 solution") {
                let shown: Vec<String> = user
                    .cells()
                    .iter()
                    .map(|cell| cell.split(", ").nth(1).unwrap().into())
                    .collect();
                let smallest = solver.smallest(&boards[0]).unwrap().to_string();
                assert!(
                    user.can_see("Back to the puzzle") || smallest.split_whitespace().eq(&shown),
                    "{shown:?}"
                );
            }
            let found = if boards[0].size().rows() < 5 && !is_trying {
                solver.count(&boards[0]).found
            } else {
                0
            };
            solver.smallest(&boards[0]).map(|_| {
                if found > 0 {
                    format!("{found} solution")
                } else {
                    String::new()
                }
            })
        }
        _ => unreachable!(),
    };
    assert_eq!(
        answer.starts_with("Impossible"),
        expected.is_none(),
        "{answer}\n{}",
        user.clipboard
    );
    let (said, expected) = (answer.replace(',', ""), expected.unwrap_or_default());
    assert!(
        said.starts_with(&expected) || is_trying && said.contains(&expected),
        "{answer}\n{}",
        user.clipboard
    );
    true
}

fn stress(seed: u64) {
    let (mut user, rng) = (User::new(), &mut ChaCha8Rng::seed_from_u64(seed));
    let start = [Key::Num2, Key::Num1].map(|tab| (tab, user.ctrl(tab).copy_board()));
    let checked = (0..ACTIONS).filter(|_| {
        act(&mut user, rng);
        check_answer(&mut user)
    });
    assert!(checked.count() > ACTIONS / 2);

    user.window.set_size(USUAL_SIZE);
    for (tab, board) in start {
        user.key(Key::Escape)
            .key(Key::Escape)
            .key(Key::Escape)
            .ctrl(tab)
            .click("Set up");
        assert_eq!(user.undo(2 * ACTIONS).sees("1 case").copy_board(), board);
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
