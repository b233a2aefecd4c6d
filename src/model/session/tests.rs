//! Promises that are easier to hold the model to than the window.

use std::thread;
use std::time::{Duration, Instant};

use super::*;
use crate::cancel::Cancel;
use crate::model::flip::{Action, View};
use crate::model::{FileCommand, Mode, numbers};
use crate::puzzles::{Answer, Puzzles};

fn pasted(text: &str) -> Session {
    let mut session = Session::start(None, None, 0, || {});
    session.apply(FileCommand::Paste(text.into()).into());
    wait(&mut session, |session| session.job().is_none());
    assert_eq!(session.messages, []);
    session
}

fn wait(session: &mut Session, is_done: impl Fn(&Session) -> bool) {
    let start = Instant::now();
    while !is_done(session) {
        assert!(
            start.elapsed() < Duration::from_secs(600),
            "the work never ends"
        );
        thread::sleep(Duration::from_millis(1));
        session.tick(0.0);
    }
}

#[test]
fn following_flip_hints_always_wins_in_the_fewest_presses() {
    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    for (rows, columns) in [(2, 2), (3, 5), (4, 4), (5, 5), (5, 6), (9, 9)].repeat(8) {
        for goal in crate::flip::Goal::ALL {
            let size = Size::new(rows, columns).unwrap();
            let board = crate::flip::generate(size, goal, None, rng, &Cancel::NEVER).unwrap();
            let mut session = pasted(&text::write(&Puzzles::Flip {
                goal,
                boards: vec![board],
            }));
            wait(&mut session, |session| !session.is_working());
            session.apply(TabCommand::Mode(Mode::TryIt).into());
            while !session.flip.study().is_won() {
                session.apply(TabCommand::Hint.into());
                let View::Attempt { hint: Some(hint) } = session.flip.study().view else {
                    panic!("no hint for\n{board}")
                };
                session.apply(Action::Press(hint.cell).into());
            }
            let fewest = crate::flip::solve(&board, goal).unwrap().presses.len();
            assert_eq!(session.flip.study().attempt().moves(), fewest, "{board}");
            assert_eq!(session.flip.content().board(), board);
        }
    }
}

#[test]
fn an_edit_cancels_a_slow_solve_and_its_answer_is_never_shown() {
    // One of the slowest of some hundred random boards to count.
    let mut session =
        pasted("rules: diagonals\n1\n. . . 25 .\n. . 23 . .\n. . . . 5\n16 . . . .\n. . . . .\n");
    assert!(session.numbers.is_working() && session.numbers.study().count().is_none());

    session.apply(numbers::Action::Enter(Some(25)).into());
    wait(&mut session, |session| {
        let study = session.numbers.study();
        assert!(
            matches!(study.answer(), None | Some(Answer::Impossible)) && study.count().is_none()
        );
        !session.is_working()
    });
    assert_eq!(session.numbers.answers().get(0), Some(Answer::Impossible));
}

#[test]
fn an_edit_cancels_a_puzzle_that_is_still_being_made() {
    let mut session = Session::start(None, None, 0, || {});
    session.apply(Command::ShowTab(Kind::Numbers));
    session.apply(Command::Generate(Recipe::Numbers {
        clues: 2,
        unique: true,
    }));
    assert_eq!(session.job(), Some("Making a new puzzle"));
    session.apply(TabCommand::Clear.into());
    assert_eq!(session.job(), None);
}
