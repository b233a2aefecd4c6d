//! The sentence under a number board.

use super::reasons;
use crate::grid::Cell;
use crate::language::quoting::signed;
use crate::language::{listed, say};
use crate::numbers::{Count, LARGEST_CLUE, common_sum};
use crate::puzzles::Case;
use crate::window::analysis::NumberAnalysis;
use crate::window::modes::View;
use crate::window::modes::try_it::hints::words as hint_words;
use crate::window::tab::{Tab, Typed};
use crate::window::wording;

pub fn sentence(tab: &Tab, analysis: &NumberAnalysis, is_previewing: bool) -> String {
    let board = &analysis.board;
    if let Some(&Typed::Refused(number)) = tab.typed() {
        let mut numbers = wording::numbering(board.numbering(), board.size());
        if board.range().is_none() {
            numbers = say!(
                "numbering-range",
                first = -LARGEST_CLUE,
                last = LARGEST_CLUE
            );
        }
        return say!(
            "numbers-say-refused",
            typed = signed(number),
            numbers = numbers
        );
    }
    match (tab.view(), analysis.conflict()) {
        (View::Attempt, _) => attempt(tab, analysis),
        (_, Some(conflict)) if is_previewing => {
            say!(
                "numbers-say-preview",
                count = conflict.obstacle.repair.len()
            )
        }
        (_, Some(conflict)) if conflict.obstacle.conflict.is_empty() => {
            say!("numbers-say-impossible-sum")
        }
        (_, Some(_)) => say!("numbers-say-impossible"),
        _ => say!("numbers-say-type", cell = tab.cursor()),
    }
}

/// A presentation hides the side panel, so this says which solution is shown, or why there is none.
pub fn presented_sentence(tab: &Tab, analysis: &NumberAnalysis) -> String {
    if let Some(conflict) = analysis.conflict() {
        let cells = &conflict.obstacle.conflict;
        return match &conflict.reason {
            Some(reason) => say!(
                "numbers-say-cause",
                cause = reasons::reason(reason, &analysis.board)
            ),
            None => say!(
                "numbers-why-conflict",
                count = cells.len(),
                cells = listed(cells)
            ),
        };
    }
    if let Some(missing) = analysis.missing_clues() {
        return say!("numbers-undetermined-text", count = missing);
    }
    let number = tab.analysis().solution_index() + 1;
    match analysis.count() {
        Some(Count { found, exact: true }) => {
            say!("numbers-say-solution", number = number, count = found)
        }
        Some(Count { found, .. }) => say!(
            "numbers-say-solution-of-more",
            number = number,
            count = found
        ),
        None if tab.analysis().has_failed() => say!("no-answer"),
        None => say!("solving"),
    }
}

fn attempt(tab: &Tab, analysis: &NumberAnalysis) -> String {
    let cell = tab.cursor();
    if analysis.board.empty_cells().next().is_none() {
        return say!("numbers-say-all-clues");
    }
    if tab.attempt().is_won()
        && let Case::Numbers(now, rules) = tab.attempt().history().now()
        && let Some(sum) = common_sum(&now, rules)
    {
        return say!("numbers-say-won", sum = sum);
    }
    if let Some(hint) = tab.attempt().hint().and_then(hint_words::sentence) {
        return hint;
    }
    if analysis.board.get(cell).is_some() {
        return say!("numbers-say-locked", cell = cell);
    }
    match repetition(tab) {
        Some((number, other)) => say!("numbers-say-repeated", number = number, cell = other),
        None => say!("numbers-say-type", cell = cell),
    }
}

/// The attempt's number under the cursor, and another cell that has it too.
fn repetition(tab: &Tab) -> Option<(i32, Cell)> {
    let Case::Numbers(now, _) = tab.attempt().history().now() else {
        return None;
    };
    if now.may_repeat() {
        return None;
    }
    let number = now.get(tab.cursor())?;
    let mut others = now.size().cells().filter(|&cell| cell != tab.cursor());
    let other = others.find(|&cell| now.get(cell) == Some(number))?;
    Some((number, other))
}
