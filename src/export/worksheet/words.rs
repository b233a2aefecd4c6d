//! The sentences of a worksheet that depend on its puzzles.

use super::answer::KeyNote;
use super::flaws::Flaw;
use super::instruction::Instruction;
use crate::flip::{Game, Press};
use crate::grid::Cell;
use crate::language::{paragraph, say};
use crate::numbers::{Rules, Square};
use crate::puzzles::words::lines_key;
use crate::puzzles::{Case, Kind};

/// `puzzles` are the numbers of those that have the flaw.
pub(super) fn warning(flaw: Flaw, puzzles: &[usize]) -> String {
    let count = puzzles.len();
    let first = puzzles[0].to_string();
    match flaw {
        Flaw::Repeated => say!("sheet-has-repeated", count = count, first = first),
        Flaw::Finished => say!("sheet-has-finished", count = count, first = first),
        Flaw::Undetermined => say!("sheet-has-undetermined", count = count, first = first),
    }
}

/// The title of a worksheet that was given none.
pub(super) fn usual_title(case: Case) -> String {
    match case {
        Case::Flip(..) => say!("sheet-title-flip"),
        Case::Numbers(_, Rules::Diagonals) => say!("sheet-title-magic"),
        Case::Numbers(..) => say!("sheet-title-numbers"),
    }
}

/// The rules, and whatever else is true of this sheet. `first` is its first puzzle.
pub(super) fn instruction(first: Case, instruction: Instruction) -> String {
    let mut sentences = match first {
        Case::Flip(board, goal) => vec![
            say!("sheet-goal", goal = goal.name()),
            press_rule(board.game()),
        ],
        Case::Numbers(clues, rules) => vec![
            numbers_rule(&clues, instruction),
            sum_rule(&clues, rules, instruction),
        ],
    };
    if instruction.has_repeats {
        sentences.push(say!("sheet-has-repeats"));
    }
    if instruction.has_negatives {
        sentences.push(say!("sheet-has-negatives"));
    }
    if instruction.has_impossible {
        sentences.push(say!("sheet-has-impossible"));
    }
    paragraph(&sentences)
}

fn press_rule(game: Game) -> String {
    match game.common_press() {
        Some(Press::Neighbours) => say!("sheet-press-neighbours"),
        Some(Press::Wrap) => say!("sheet-press-wrap"),
        Some(Press::RowColumn) => say!("sheet-press-row-column"),
        Some(Press::Pattern(_)) | None => say!("sheet-press-own"),
    }
}

fn numbers_rule(clues: &Square, instruction: Instruction) -> String {
    match clues.range() {
        None => say!("sheet-fill-any"),
        Some(_) if instruction.has_notes => say!("sheet-fill-noted"),
        Some(range) => say!(
            "sheet-fill-range",
            first = range.first,
            last = range.last(),
            step = range.step
        ),
    }
}

fn sum_rule(clues: &Square, rules: Rules, instruction: Instruction) -> String {
    let lines = lines_key(rules);
    match given_sum(clues, instruction) {
        None => say!("sheet-sum-asked", lines = lines),
        Some(_) if instruction.has_notes => say!("sheet-sum-noted", lines = lines),
        Some(sum) => say!("sheet-sum-given", lines = lines, sum = sum),
    }
}

fn given_sum(clues: &Square, instruction: Instruction) -> Option<i32> {
    if instruction.asks_for_sum {
        return None;
    }
    clues.stated_sum()
}

/// One board's numbers and sum, as far as they are given.
pub(super) fn numbers_note(clues: &Square, instruction: Instruction) -> String {
    let sum = given_sum(clues, instruction);
    let Some(range) = clues.range() else {
        return sum.map_or(String::new(), |sum| say!("sheet-note-sum", sum = sum));
    };
    let numbers = say!(
        "sheet-note-numbers",
        first = range.first,
        last = range.last(),
        step = range.step
    );
    match sum {
        Some(sum) => say!("sheet-note-with-sum", numbers = numbers, sum = sum),
        None => numbers,
    }
}

pub(super) fn key_legend(kind: Kind) -> String {
    match kind {
        Kind::Flip => say!("sheet-key-legend-flip"),
        Kind::Numbers => say!("sheet-key-legend-numbers"),
    }
}

pub(super) fn key_note(note: &KeyNote) -> String {
    match note {
        KeyNote::Presses(cells) => {
            let names: Vec<String> = cells.iter().map(Cell::to_string).collect();
            say!(
                "sheet-key-presses",
                count = cells.len(),
                cells = names.join(" ")
            )
        }
        KeyNote::PressCount(count) => say!("press-count", count = *count),
        KeyNote::Sum(sum) => say!("sheet-note-sum", sum = *sum),
        KeyNote::Finished => say!("sheet-key-finished"),
        KeyNote::Impossible => say!("sheet-key-impossible"),
        KeyNote::Undetermined => say!("sheet-key-undetermined"),
        KeyNote::SeveralSolutions => say!("sheet-key-several"),
        KeyNote::SeveralShortest => say!("sheet-key-several-shortest"),
    }
}
