//! What a hint says at each of its stages. Text between asterisks is bold.

use super::arithmetic::still_needed;
use super::reasoning::{line_list, reasoning, sum_of};
use crate::flip::Board;
use crate::grid::Cell;
use crate::language::quoting::signed;
use crate::language::{listed, say};
use crate::numbers::reasoning::{Reason, Step};
use crate::puzzles::words::line as line_name;
use crate::window::modes::try_it::attempt::{Advice, Hint, Stage};

/// More presses than this are counted, and not named.
const MOST_NAMED: usize = 5;

/// Why `cell` is a good press: it is one of the few that turn `piece`, and it shortens the way.
pub fn press_entry(board: &Board, cell: Cell, piece: Cell, presses_left: usize) -> Vec<String> {
    let rivals = board.game().presses_that_turn(piece);
    let choice = if rivals.len() <= MOST_NAMED {
        say!("hint-press-among", piece = piece, cells = listed(&rivals))
    } else {
        say!("hint-press-among-many", piece = piece, count = rivals.len())
    };
    vec![
        say!("hint-press", cell = cell),
        choice,
        say!(
            "hint-press-gain",
            cell = cell,
            count = presses_left,
            after = presses_left - 1
        ),
    ]
}

/// The sentence under the board. It is short, since the panel has the reasoning.
pub fn sentence(hint: &Hint) -> Option<String> {
    Some(match *hint {
        Hint::Press { .. } => return None,
        Hint::Mistake { cell, number } => {
            say!("hint-mistake", cell = cell, number = signed(number))
        }
        Hint::Clash { cell, number } => say!("hint-clash", cell = cell, number = signed(number)),
        Hint::Advice(ref advice, stage) => advice_sentence(advice, stage),
    })
}

fn advice_sentence(advice: &Advice, stage: Stage) -> String {
    let cell = advice.cell();
    let number = signed(advice.number());
    match (advice, stage) {
        (Advice::Choice { .. }, Stage::Number) => {
            say!("hint-say-chosen", cell = cell, number = number)
        }
        (_, Stage::Number) => say!("hint-say-number", cell = cell, number = number),
        (Advice::Choice { .. }, _) => say!("hint-say-several"),
        (Advice::Searched { .. }, _) => say!("hint-say-no-step"),
        (Advice::Step(step), Stage::Look) => match step.reason {
            Reason::LastCell { line, .. }
            | Reason::Halfway { line }
            | Reason::OnlyPair { line, .. } => {
                say!("hint-say-look-line", line = line_name(line))
            }
            Reason::OnlyPlace { .. } => say!("hint-say-look-number", number = number),
            Reason::Centre { .. } | Reason::Trial { .. } => say!("hint-say-look-cell", cell = cell),
            Reason::Crossing { .. } | Reason::Combination(_) => say!("hint-say-look-lines"),
        },
        (Advice::Step(step), Stage::Reason) => match step.reason {
            Reason::LastCell { line, sum } => {
                let arithmetic = still_needed(&step.before, line, sum.value);
                say!("hint-say-needs", cell = cell, arithmetic = arithmetic)
            }
            _ => say!("hint-say-work-out", cell = cell),
        },
    }
}

/// The sentences of the panel's entry for advice that has been told so far. `known_sum` is the
/// common sum that an earlier entry has worked out, which need not be worked out again.
pub fn entry(advice: &Advice, stage: Stage, known_sum: Option<i32>) -> Vec<String> {
    let cell = advice.cell();
    let number = signed(advice.number());
    match (advice, stage) {
        (Advice::Step(step), Stage::Look) => vec![where_to_look(step)],
        (Advice::Step(step), Stage::Reason) => {
            let mut sentences = vec![say!("hint-work-out", cell = cell)];
            sentences.extend(reasoning(step, known_sum));
            sentences
        }
        (Advice::Step(step), Stage::Number) => {
            let mut sentences = vec![say!("hint-number", cell = cell, number = number)];
            sentences.extend(reasoning(step, known_sum));
            sentences
        }
        (Advice::Choice { .. }, Stage::Number) => {
            vec![say!("hint-chosen", cell = cell, number = number)]
        }
        (Advice::Choice { .. }, _) => vec![say!("hint-several")],
        (Advice::Searched { .. }, Stage::Number) => {
            vec![say!("hint-searched", cell = cell, number = number)]
        }
        (Advice::Searched { .. }, _) => vec![say!("hint-no-step")],
    }
}

/// The common sum that the advice's reasoning goes by, if it has to know it.
pub fn sum_used(advice: &Advice) -> Option<i32> {
    match advice {
        Advice::Step(step) => sum_of(&step.reason).map(|sum| sum.value),
        Advice::Choice { .. } | Advice::Searched { .. } => None,
    }
}

fn where_to_look(step: &Step) -> String {
    match &step.reason {
        Reason::LastCell { line, .. } => say!("hint-look-last", line = line_name(*line)),
        Reason::Centre { .. } => say!("hint-look-centre"),
        Reason::Halfway { line } => say!("hint-look-halfway", line = line_name(*line)),
        Reason::Crossing { line, known, .. } => say!(
            "hint-look-crossing",
            first = line_name(*known),
            second = line_name(*line)
        ),
        Reason::OnlyPair { line, .. } => say!("hint-look-pair", line = line_name(*line)),
        Reason::OnlyPlace { .. } => say!("hint-look-place", number = signed(step.number)),
        Reason::Trial { .. } => say!("hint-look-trial", cell = step.cell),
        Reason::Combination(combination) => {
            say!(
                "hint-look-combination",
                lines = line_list(&combination.lines())
            )
        }
    }
}
