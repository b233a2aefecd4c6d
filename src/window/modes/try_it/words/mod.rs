//! What Try it says under the board and at the top of the panel.

mod arithmetic;
pub mod hints;
mod reasoning;

pub use arithmetic::kept_together;

use super::attempt::{Attempt, Hint};
use crate::flip::Press;
use crate::grid::Cell;
use crate::language::say;
use crate::numbers::{Square, common_sum};
use crate::puzzles::words::lines_key;
use crate::window::analysis::{FlipAnalysis, NumberAnalysis};
use crate::window::widgets::{Headline, Mood};

pub fn flip_sentence(attempt: &Attempt, analysis: &FlipAnalysis, look: &str) -> String {
    if analysis.board.is_finished(analysis.goal) {
        return say!("flip-say-nothing-to-press");
    }
    if attempt.is_won() {
        return say!("flip-say-won", count = attempt.history().moves());
    }
    if let Some(&Hint::Press {
        cell, presses_left, ..
    }) = attempt.hint()
    {
        return say!("flip-say-hint", cell = cell, count = presses_left);
    }
    match analysis.board.game().common_press() {
        Some(Press::Neighbours) => say!("flip-say-try", look = look),
        Some(Press::Wrap) => say!("flip-say-try-wrap", look = look),
        Some(Press::RowColumn) => say!("flip-say-try-row-column", look = look),
        Some(Press::Pattern(_)) | None => say!("flip-say-try-own"),
    }
}

pub fn flip_headline(attempt: &Attempt, analysis: &FlipAnalysis) -> Headline {
    let best = analysis
        .solution()
        .map_or(0, |solution| solution.presses.len());
    let made = attempt.history().moves();
    if !attempt.is_won() {
        let title = say!("flip-presses-made", count = made);
        return Headline::new(Mood::Plain, title, say!("flip-best", count = best));
    }
    let text = if made == best {
        say!("flip-won-best", count = made)
    } else {
        say!("flip-won-longer", count = made, best = best)
    };
    Headline::new(Mood::Won, say!("won-title"), text)
}

pub fn numbers_sentence(attempt: &Attempt, analysis: &NumberAnalysis, cursor: Cell) -> String {
    let now = attempt.numbers(analysis.board);
    if analysis.board.empty_cells().next().is_none() {
        return say!("numbers-say-all-clues");
    }
    if attempt.is_won()
        && let Some(sum) = common_sum(&now, analysis.rules)
    {
        return say!("numbers-say-won", sum = sum);
    }
    if let Some(hint) = attempt.hint().and_then(hints::sentence) {
        return hint;
    }
    if analysis.board.get(cursor).is_some() {
        return say!("numbers-say-locked", cell = cursor);
    }
    match repetition(&now, cursor) {
        Some((number, other)) => say!("numbers-say-repeated", number = number, cell = other),
        None => say!("numbers-say-type", cell = cursor),
    }
}

pub fn numbers_headline(attempt: &Attempt, analysis: &NumberAnalysis) -> Headline {
    let now = attempt.numbers(analysis.board);
    let lines = lines_key(analysis.rules);
    if attempt.is_won()
        && let Some(sum) = common_sum(&now, analysis.rules)
    {
        let text = say!("numbers-won", lines = lines, sum = sum);
        return Headline::new(Mood::Won, say!("won-title"), text);
    }
    let empty = now.empty_cells().count();
    if empty == 0 {
        let text = if now.may_repeat() {
            say!("numbers-not-yet-any")
        } else {
            say!("numbers-not-yet-text")
        };
        return Headline::new(Mood::Plain, say!("numbers-not-yet"), text);
    }
    let text = say!("numbers-try-note");
    Headline::new(Mood::Plain, say!("numbers-to-go", count = empty), text)
}

/// The number under the cursor, and another cell that has it too.
fn repetition(now: &Square, cursor: Cell) -> Option<(i32, Cell)> {
    if now.may_repeat() {
        return None;
    }
    let number = now.get(cursor)?;
    let mut others = now.size().cells().filter(|&cell| cell != cursor);
    let other = others.find(|&cell| now.get(cell) == Some(number))?;
    Some((number, other))
}
