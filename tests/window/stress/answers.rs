//! Holding the window's answer against what the library says of the same board.

use std::collections::HashMap;

use quadrille::numbers::Completion;
use quadrille::text::{self, Options, Puzzles};
use quadrille::{flip, numbers};

use crate::user::{User, has_words, starts_with_words};

#[derive(Default)]
pub struct Checker {
    pub checks: usize,
    /// By the board's text, since counting on 5×5 is slow.
    counts: HashMap<String, numbers::Count>,
}

impl Checker {
    pub fn check(&mut self, user: &mut User) {
        // A field would copy its own text.
        if user.window.ctx.text_edit_focused() {
            return;
        }
        let board = user.copy_board();
        // An open menu or form keeps the board from being copied, and a presentation has no answer.
        if board.is_empty() || user.is_full_screen {
            return;
        }
        if !user.is_editing_game() && !user.has_chosen("Set up") && !user.has_chosen("Try it") {
            return;
        }
        let reading = text::read(board.as_bytes(), &Options::default()).expect(&board);
        let expected = match reading.puzzles {
            Puzzles::Flip { goal, boards } => flip_answer(user, &boards[0], goal),
            Puzzles::Numbers { rules, boards } => self.number_answer(user, &boards[0], rules),
            Puzzles::OtherNumbers { rules, boards } => other_number_answer(user, &boards[0], rules),
            _ => panic!("{board} is neither puzzle"),
        };
        let answer = user.answer().replace(',', "");
        assert!(
            has_words(&answer, &expected),
            "{answer:?} does not say {expected:?} of\n{board}"
        );
        self.checks += 1;
    }

    fn number_answer(
        &mut self,
        user: &User,
        board: &numbers::Board,
        rules: numbers::Rules,
    ) -> String {
        let solver = numbers::Solver::new(rules);
        let Some(smallest) = solver.smallest(board) else {
            return "Impossible".into();
        };
        if user.has_chosen("Try it") {
            return number_attempt_answer(user, &solver);
        }
        if !user.can_see("This is number") {
            let smallest = smallest.to_string();
            let numbers: Vec<&str> = smallest.split_whitespace().collect();
            assert_eq!(user.contents(), numbers);
        }
        let known = self.counts.entry(user.clipboard.clone());
        let count = known.or_insert_with(|| solver.count(board));
        match (count.found, count.exact) {
            (1, true) => "1 solution from".into(),
            (found, true) => format!("{found} solutions from"),
            (found, false) => format!("At least {found} solutions from"),
        }
    }
}

fn other_number_answer(user: &User, board: &numbers::Square, rules: numbers::Rules) -> String {
    let empty = user
        .contents()
        .iter()
        .filter(|cell| *cell == "empty")
        .count();
    match numbers::Solver::new(rules).complete(board) {
        Completion::Impossible => "Impossible".into(),
        // Whether a full board is won is checked with the usual numbers.
        _ if user.has_chosen("Try it") && empty == 0 => user.answer().replace(',', ""),
        _ if user.has_chosen("Try it") => format!("{empty} to go"),
        Completion::Undetermined { missing, .. } => format!("Many boards fit. {missing} more"),
        Completion::Solved(smallest) => {
            if !user.can_see("This is number") {
                let shown = user.contents().join(" ").replace('−', "-").replace(',', "");
                assert_eq!(shown, smallest.to_string().trim_end().replace('\n', " "));
            }
            "from".into()
        }
        other => panic!("{other:?} is a new kind of answer"),
    }
}

fn number_attempt_answer(user: &User, solver: &numbers::Solver) -> String {
    let contents = user.contents();
    let empty = contents.iter().filter(|cell| *cell == "empty").count();
    if empty > 0 {
        return format!("{empty} to go");
    }
    let rows = contents.chunks(contents.len().isqrt());
    let lines: Vec<String> = rows.map(|row| row.join(" ")).collect();
    let reading = text::read(lines.join("\n").as_bytes(), &Options::default()).unwrap();
    let Puzzles::Numbers { boards, .. } = reading.puzzles else {
        panic!("{lines:?} is not a number board");
    };
    match solver.smallest(&boards[0]) {
        Some(_) => "Solved!".into(),
        None => "Not yet".into(),
    }
}

fn flip_answer(user: &User, board: &flip::Board, goal: flip::Goal) -> String {
    let solution = flip::solve(board, goal);
    if user.is_editing_game() {
        return match solution.map(|solution| solution.presses.len()) {
            None => "is impossible".into(),
            Some(0) => "is finished".into(),
            Some(best) => format!("takes {best}"),
        };
    }
    let Some(solution) = solution else {
        return "Impossible".into();
    };
    let best = solution.presses.len();
    let is_dark = |cell: &String| ["off", "hole", "switch"].contains(&cell.as_str());
    let presses = match best {
        0 if user.contents().iter().all(is_dark) => return "Empty board".into(),
        0 => return "Already solved".into(),
        1 => "1 press".to_owned(),
        _ => format!("{best} presses"),
    };
    if user.has_chosen("Set up") {
        return format!("{presses} to");
    }
    let answer = user.answer();
    if starts_with_words(&answer, "Solved!") && !has_words(&answer, "The best possible") {
        return format!("You took {presses}. Nobody can do better");
    }
    format!("The best possible is {best}")
}
