//! A tab's parts, kept in step.

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::{Outcome, Tab};
use crate::flip::{self, Goal};
use crate::grid::{Cell, Size};
use crate::numbers::{self, Rules};
use crate::puzzles::{Answer, Case};
use crate::window::analysis::Analysis;
use crate::window::command::{BoardInput, TabCommand};
use crate::window::document::{Cases, Content, Example, Name, Origin};
use crate::window::modes::Mode;
use crate::window::modes::try_it::TryItCommand;
use crate::window::modes::try_it::attempt::Hint;
use crate::window::playback::Transport;
use crate::window::testing::content;

fn tab_with(content: Content) -> Tab {
    Tab::new(content, ChaCha8Rng::seed_from_u64(1))
}

fn tab_of(case: Case) -> Tab {
    tab_with(Content::new(Cases::one(case), Origin::new(Name::Pasted)))
}

fn finish(tab: &mut Tab) {
    assert_eq!(tab.poll(), []);
    while tab.is_working() {
        std::thread::yield_now();
        assert_eq!(tab.poll(), []);
    }
}

fn apply(tab: &mut Tab, command: impl Into<TabCommand>) {
    assert!(matches!(tab.apply(command.into()), Outcome::Done));
}

fn click(tab: &mut Tab, cell: Cell) {
    apply(tab, TabCommand::Board(BoardInput::Click(cell)));
}

#[test]
fn following_flip_hints_always_wins_in_the_fewest_presses() {
    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    let mut cases = flip::random_cases(4);
    cases.retain(|(board, goal)| flip::solve(board, *goal).is_some());
    for (rows, columns) in [(2, 2), (3, 5), (4, 4), (5, 5), (5, 6), (9, 9)].repeat(8) {
        let game = flip::Game::plain(Size::new(rows, columns).unwrap(), flip::Press::default());
        for goal in Goal::ALL {
            cases.push((flip::scrambled(game, goal, rng), goal));
        }
    }
    for (board, goal) in cases {
        let mut tab = tab_of(Case::Flip(board, goal));
        finish(&mut tab);
        apply(&mut tab, TabCommand::Mode(Mode::TryIt));
        while !tab.modes().try_it.attempt.is_won() {
            apply(&mut tab, TryItCommand::Hint);
            finish(&mut tab);
            let Some(&Hint::Press { cell, .. }) = tab.modes().try_it.attempt.hint() else {
                panic!("no hint for\n{board}");
            };
            click(&mut tab, cell);
        }
        let fewest = flip::solve(&board, goal).unwrap().presses.len();
        assert_eq!(
            tab.modes().try_it.attempt.history().moves(),
            fewest,
            "{board}"
        );
        assert_eq!(tab.case(), Case::Flip(board, goal));
    }
}

#[test]
fn identical_cases_have_an_attempt_each_which_follows_its_case() {
    let mut tab = tab_with(content(&[0b1_0011, 0b1_0011]));
    apply(&mut tab, TabCommand::Mode(Mode::TryIt));
    apply(&mut tab, TabCommand::Select(1));
    click(&mut tab, Size::FOUR.cell_at(5));
    apply(&mut tab, TabCommand::Select(0));
    assert_eq!(tab.modes().try_it.attempt.history().moves(), 0);

    apply(&mut tab, TabCommand::Mode(Mode::SetUp));
    apply(&mut tab, TabCommand::RemoveCase);
    assert_eq!(tab.modes().try_it.attempt.history().moves(), 1);
}

#[test]
fn a_slow_board_is_pending_and_an_edit_discards_its_answer() {
    let empty = numbers::Board::empty(Size::new(5, 5).unwrap()).unwrap();
    let board = empty.with(empty.size().cell_at(3), Some(25));
    let mut tab = tab_of(Case::Numbers(board.into(), Rules::Diagonals));
    assert_eq!(tab.analysis().answer(), None);
    assert_eq!(tab.poll(), []);

    apply(&mut tab, TabCommand::Board(BoardInput::Put(Some(25))));
    assert_eq!(tab.poll(), []);
    while tab.is_working() {
        assert_eq!(tab.poll(), []);
        let Analysis::Numbers(analysis) = tab.analysis() else {
            panic!("not a number board");
        };
        assert_eq!(analysis.solution(), None);
        assert_eq!(analysis.count(), None);
    }
    assert_eq!(tab.answers().get(0), Some(Answer::Impossible));
}

#[test]
fn marked_presses_can_be_clicked_in_any_order_without_editing_the_puzzle() {
    let mut tab = tab_with(Content::example(Example::FlipSample));
    let puzzle = tab.case();
    let presses = tab.analysis().route().unwrap().presses.clone();
    apply(&mut tab, TabCommand::Transport(Transport::Forward));
    for &cell in presses[1..].iter().rev() {
        click(&mut tab, cell);
    }
    tab.advance(9.0, 1.0);

    let route = tab.modes().set_up.steps.as_ref().unwrap();
    assert_eq!(route.playback.done(), 4);
    assert_eq!(route.presses[1], presses[3]);
    assert!(route.boards[4].is_finished(Goal::Either));
    assert_eq!(tab.case(), puzzle);
}
