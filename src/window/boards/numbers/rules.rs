//! The size, the lines that count and the numbers.

use egui::Ui;

use crate::grid::Size;
use crate::language::say;
use crate::numbers::{
    Board, LARGEST_CLUE, LARGEST_SUM, NumberRange, Numbering, Rules, Square, common_sum,
};
use crate::puzzles::words;
use crate::window::analysis::NumberAnalysis;
use crate::window::document::{Edit, range_from};
use crate::window::intent::ModelLink;
use crate::window::widgets;

#[derive(Clone, Copy, PartialEq)]
enum NumbersChoice {
    Usual,
    Range,
    Any,
}

/// For the button that opens them.
pub fn rules_name(analysis: &NumberAnalysis) -> String {
    let size = analysis.board.size();
    let numbers = words::numbering(analysis.board.numbering(), size);
    match (analysis.board.numbering(), analysis.rules) {
        (Numbering::Usual, Rules::RowsAndColumns) => say!("numbers-rules-name", size = size),
        (Numbering::Usual, Rules::Diagonals) => say!("numbers-rules-name-diagonals", size = size),
        (_, Rules::RowsAndColumns) => {
            say!("numbers-rules-name-other", size = size, numbers = numbers)
        }
        (_, Rules::Diagonals) => say!(
            "numbers-rules-name-other-diagonals",
            size = size,
            numbers = numbers
        ),
    }
}

pub fn rules_ui(ui: &mut Ui, analysis: &NumberAnalysis, model: &mut ModelLink) {
    widgets::note_ui(ui, say!("rules-size"));
    let sizes = Board::SIDES.filter_map(|side| Size::new(side, side));
    let sizes: Vec<(Size, String)> = sizes.map(|size| (size, size.to_string())).collect();
    if let Some(size) = widgets::choice_row_ui(ui, Some(analysis.board.size()), &sizes) {
        model.send(Edit::Resize(size));
    }

    widgets::group_label_ui(ui, say!("rules-lines"));
    let lines = [
        (Rules::RowsAndColumns, say!("rules-rows-and-columns")),
        (Rules::Diagonals, say!("rules-diagonals")),
    ];
    if let Some(rules) = widgets::choice_row_ui(ui, Some(analysis.rules), &lines) {
        model.send(Edit::Rules(rules));
    }

    widgets::group_label_ui(ui, say!("rules-numbers"));
    let board = &analysis.board;
    if let Some(numbering) = choice_ui(ui, board) {
        model.send(Edit::Numbering(numbering));
    }
    let changed = ui.horizontal(|ui| match board.range() {
        Some(range) => range_ui(ui, range, board.size()),
        None => sum_ui(ui, board, analysis.rules),
    });
    if let Some(numbering) = changed.inner {
        model.send(Edit::Numbering(numbering));
    }
}

fn choice_ui(ui: &mut Ui, board: &Square) -> Option<Numbering> {
    let size = board.size();
    let current = match board.numbering() {
        Numbering::Usual => NumbersChoice::Usual,
        Numbering::Range { .. } => NumbersChoice::Range,
        Numbering::Any { .. } => NumbersChoice::Any,
    };
    let choices = [
        (
            NumbersChoice::Usual,
            words::numbering(Numbering::Usual, size),
        ),
        (NumbersChoice::Range, say!("rules-other-range")),
        (NumbersChoice::Any, say!("rules-any-numbers")),
    ];
    match widgets::choice_row_ui(ui, Some(current), &choices)? {
        clicked if clicked == current => None,
        NumbersChoice::Usual => Some(Numbering::Usual),
        NumbersChoice::Range => Some(range_from(0, 1, size)),
        NumbersChoice::Any => Some(Numbering::Any { sum: None }),
    }
}

/// The start and the step are what is entered, so that the range always divides evenly.
fn range_ui(ui: &mut Ui, range: NumberRange, size: Size) -> Option<Numbering> {
    let gaps = size.area() as i32 - 1;
    let mut changed = None;
    ui.label(say!("rules-range-first"));
    let firsts = -LARGEST_CLUE..=LARGEST_CLUE - gaps * range.step;
    if let Some(first) =
        widgets::signed_field_ui(ui, &say!("rules-range-first"), range.first, firsts)
    {
        changed = Some(range_from(first, range.step, size));
    }
    ui.label(say!("rules-range-step"));
    let steps = 1..=(LARGEST_CLUE - range.first) / gaps;
    if let Some(step) = widgets::signed_field_ui(ui, &say!("rules-range-step"), range.step, steps) {
        changed = Some(range_from(range.first, step, size));
    }
    widgets::note_ui(ui, say!("rules-range-last", last = range.last()));
    changed
}

fn sum_ui(ui: &mut Ui, board: &Square, rules: Rules) -> Option<Numbering> {
    let stated = board.stated_sum();
    let mut is_stated = stated.is_some();
    if ui
        .checkbox(&mut is_stated, say!("rules-sum-stated"))
        .changed()
    {
        // A multiple of the side suits every board that has no clues against it.
        let suggested = common_sum(board, rules).unwrap_or(10 * board.side() as i32);
        let sum = is_stated.then_some(suggested);
        return Some(Numbering::Any { sum });
    }
    let sums = -LARGEST_SUM..=LARGEST_SUM;
    let sum = widgets::signed_field_ui(ui, &say!("rules-sum"), stated?, sums)?;
    Some(Numbering::Any { sum: Some(sum) })
}
