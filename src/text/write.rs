//! The clean form.

use std::fmt;

use super::{Puzzles, word};
use crate::flip::{self, Goal};
use crate::numbers::{self, Rules};

/// The boards in the clean form, which [`read`](super::read) gives back unchanged.
///
/// One 4×4 Flip board, or any number of number boards, with the usual rules is a judge's input file.
pub fn write(puzzles: &Puzzles) -> String {
    let text = fmt::from_fn(|f| match puzzles {
        Puzzles::Flip { goal, boards } => write_flip(f, *goal, boards),
        Puzzles::Numbers { rules, boards } => write_numbers(f, *rules, boards),
    });
    text.to_string()
}

fn write_flip(f: &mut fmt::Formatter<'_>, goal: Goal, boards: &[flip::Board]) -> fmt::Result {
    if goal != Goal::default() {
        writeln!(f, "goal: {}", goal.name())?;
    }
    if boards.len() != 1 {
        writeln!(f, "{}", boards.len())?;
    }
    let mut stated = None;
    for board in boards {
        let size = board.size();
        if stated.map_or(!size.is_square(), |stated| stated != size) {
            writeln!(f, "{} {}", size.rows(), size.columns())?;
            stated = Some(size);
        }
        write!(f, "{board}")?;
    }
    Ok(())
}

fn write_numbers(
    f: &mut fmt::Formatter<'_>,
    rules: Rules,
    boards: &[numbers::Board],
) -> fmt::Result {
    let cells = || boards.iter().flat_map(numbers::Board::numbers);
    let looks_like_bits = cells().all(|&cell| cell != 0)
        && 2 * cells().filter(|&&cell| cell == 1).count() > cells().count();
    if rules != Rules::default() || looks_like_bits {
        writeln!(f, "rules: {}", word::rules_name(rules))?;
    }
    writeln!(f, "{}", boards.len())?;
    boards.iter().try_for_each(|board| write!(f, "{board}"))
}
