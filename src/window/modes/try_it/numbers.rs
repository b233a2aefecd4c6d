//! A number board in Try it: its picture, its sentence and its panel.

use egui::{Rect, Ui};

use super::attempt::{Attempt, Hint};
use super::celebration::labels_or_celebration_ui;
use super::hints;
use crate::grid::Cell;
use crate::language::say;
use crate::numbers::{Square, common_sum};
use crate::picture::NumberPicture;
use crate::puzzles::Case;
use crate::puzzles::words;
use crate::puzzles::words::lines_key;
use crate::window::analysis::NumberAnalysis;
use crate::window::boards::numbers::{self, FilledBy};
use crate::window::intent::ModelLink;
use crate::window::widgets::{self, Headline, Mood};

/// Returns the sentence that goes under the board.
pub fn board_ui(
    ui: &mut Ui,
    area: Rect,
    attempt: &Attempt,
    analysis: &NumberAnalysis,
    model: &mut ModelLink,
) -> String {
    let cursor = model.tab().cursor();
    let mut picture = NumberPicture::plain(analysis.board);
    picture.numbers = position(attempt, analysis);
    match attempt.hint() {
        Some(Hint::Advice(advice, stage)) => picture.lit = hints::lit_cells(advice, *stage),
        Some(wrong) => picture.dashed.extend(wrong.cell()),
        None => {}
    }
    if !attempt.is_won() {
        picture.cursor = Some(cursor);
    }
    let grid = widgets::grid_within(area, model.tab().case());
    hints::paint_band(ui, &grid, attempt);
    numbers::board_ui(ui, &grid, picture, analysis.rules, FilledBy::Player, model);
    let is_won = attempt.is_won() && attempt.history().moves() > 0;
    labels_or_celebration_ui(ui, &grid, grid.cells(), is_won, model);
    numbers::refusal_sentence(&analysis.board, model)
        .unwrap_or_else(|| sentence(attempt, analysis, cursor))
}

/// The clues, and the user's numbers among them.
pub fn position(attempt: &Attempt, analysis: &NumberAnalysis) -> Square {
    match attempt.history().now() {
        Case::Numbers(now, _) => now,
        Case::Flip(..) => analysis.board,
    }
}

fn sentence(attempt: &Attempt, analysis: &NumberAnalysis, cursor: Cell) -> String {
    let now = position(attempt, analysis);
    if analysis.board.empty_cells().next().is_none() {
        return say!("numbers-say-all-clues");
    }
    if attempt.is_won()
        && let Some(sum) = common_sum(&now, analysis.rules)
    {
        return say!("numbers-say-won", sum = sum);
    }
    if let Some(hint) = attempt.hint().and_then(hints::words::sentence) {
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

pub fn headline(attempt: &Attempt, analysis: &NumberAnalysis) -> Headline {
    let now = position(attempt, analysis);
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
    let text = match now.stated_sum() {
        Some(sum) => say!("numbers-must-make", lines = lines, sum = sum),
        None => say!("numbers-must-agree", lines = lines),
    };
    Headline::new(Mood::Plain, say!("numbers-to-go", count = empty), text)
}

pub fn instructions_ui(ui: &mut Ui, analysis: &NumberAnalysis) {
    let board = &analysis.board;
    let numbers = words::numbering(board.numbering(), board.size());
    ui.label(match board.range() {
        _ if !analysis.is_solvable() => say!("try-impossible"),
        Some(_) => say!("numbers-try-goal", numbers = numbers),
        None => say!("numbers-try-goal-any"),
    });
    widgets::note_ui(ui, say!("numbers-try-note"));
}
