//! The sentences of a worksheet that depend on its puzzles.

use super::answer::KeyNote;
use crate::flip::{Goal, Press};
use crate::grid::Cell;
use crate::language::say;
use crate::numbers::{Rules, Square};
use crate::puzzles::words::lines_key;
use crate::puzzles::{Case, Kind};

/// The title of a worksheet that was given none.
pub(super) fn usual_title(case: Case) -> String {
    match case {
        Case::Flip(..) => say!("sheet-title-flip"),
        Case::Numbers(_, Rules::Diagonals) => say!("sheet-title-magic"),
        Case::Numbers(..) => say!("sheet-title-numbers"),
    }
}

/// The rules in one sentence. With `has_notes`, it refers to each puzzle's [`numbers_note`].
pub(super) fn rules(case: Case, has_notes: bool) -> String {
    match case {
        Case::Flip(board, goal) => flip_rules(board.press(), goal),
        Case::Numbers(clues, rules) => number_rules(&clues, rules, has_notes),
    }
}

fn flip_rules(press: Press, goal: Goal) -> String {
    match press {
        Press::Neighbours => say!("sheet-rules-neighbours", goal = goal.name()),
        Press::Wrap => say!("sheet-rules-wrap", goal = goal.name()),
        Press::RowColumn => say!("sheet-rules-row-column", goal = goal.name()),
    }
}

fn number_rules(clues: &Square, rules: Rules, has_notes: bool) -> String {
    let lines = lines_key(rules);
    if has_notes {
        return say!("sheet-rules-mixed", lines = lines);
    }
    match (clues.range(), clues.stated_sum()) {
        (_, None) => say!("sheet-rules-any", lines = lines),
        (None, Some(sum)) => say!("sheet-rules-any-sum", lines = lines, sum = sum),
        (Some(range), Some(sum)) if range.step == 1 => say!(
            "sheet-rules-range",
            lines = lines,
            first = range.first,
            last = range.last(),
            sum = sum
        ),
        (Some(range), Some(sum)) => say!(
            "sheet-rules-steps",
            lines = lines,
            first = range.first,
            last = range.last(),
            step = range.step,
            sum = sum
        ),
    }
}

/// One board's numbers and sum; `None` with any numbers.
pub(super) fn numbers_note(clues: &Square) -> Option<String> {
    let range = clues.range()?;
    Some(say!(
        "sheet-numbers-note",
        first = range.first,
        last = range.last(),
        step = range.step,
        sum = clues.stated_sum()?
    ))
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
        KeyNote::Finished => say!("sheet-key-finished"),
        KeyNote::Impossible => say!("sheet-key-impossible"),
        KeyNote::Undetermined => say!("sheet-key-undetermined"),
        KeyNote::SeveralSolutions => say!("sheet-key-several"),
        KeyNote::SeveralShortest => say!("sheet-key-several-shortest"),
    }
}
