//! A number board in Set up: its picture, its sentence and its panel.

use egui::{Rect, RichText, Ui};

use super::controls::{is_previewing_repair, marks_why, repair_ui, solutions_heading_ui};
use super::offers::{number_offer_ui, rules_offer_ui};
use crate::grid::Cell;
use crate::language::{listed, say};
use crate::numbers::{Conflict, Correction, Count, Rules, common_sum, is_solved};
use crate::picture::NumberPicture;
use crate::puzzles::Case;
use crate::puzzles::words::why_impossible;
use crate::search::Method;
use crate::window::analysis::NumberAnalysis;
use crate::window::boards::numbers::{self, FilledBy, keypad};
use crate::window::boards::paint_labels;
use crate::window::document::Edit;
use crate::window::intent::ModelLink;
use crate::window::modes::search::watch_search_ui;
use crate::window::settings::Section;
use crate::window::style::palette;
use crate::window::tab::Tab;
use crate::window::widgets::{self, Button, Headline, Mood};

/// Returns the sentence that goes under the board.
pub fn board_ui(
    ui: &mut Ui,
    area: Rect,
    analysis: &NumberAnalysis,
    model: &mut ModelLink,
) -> String {
    let tab = model.tab();
    let is_previewing = is_previewing_repair(ui);
    let mut picture = picture(tab, analysis, is_previewing);
    let marks_conflict = marks_why(model);
    if marks_conflict && let Some(conflict) = analysis.conflict() {
        picture.dashed.clone_from(&conflict.obstacle.conflict);
    }
    if !model.is_presenting {
        picture.cursor = Some(tab.cursor());
    }
    let grid = widgets::grid_within(area, tab.case());
    numbers::board_ui(ui, &grid, picture, analysis.rules, FilledBy::Solver, model);
    paint_labels(ui, &grid);
    if model.is_presenting {
        return presented_sentence(tab, analysis);
    }
    if let Some(refusal) = numbers::refusal_sentence(&analysis.board, model) {
        return refusal;
    }
    if let Some(Correction { cell, number }) = analysis.correction() {
        return say!("numbers-say-correction", cell = cell, number = number);
    }
    match analysis.conflict().map(|conflict| &conflict.obstacle) {
        Some(obstacle) if is_previewing => {
            say!("numbers-say-preview", count = obstacle.repair.len())
        }
        Some(obstacle) if obstacle.conflict.is_empty() => say!("numbers-say-impossible-sum"),
        Some(_) if marks_conflict => say!("numbers-say-impossible"),
        Some(_) => say!("numbers-say-no-solution"),
        None => say!("numbers-say-type", cell = tab.cursor()),
    }
}

fn picture(tab: &Tab, analysis: &NumberAnalysis, is_previewing: bool) -> NumberPicture {
    let clues = analysis.board;
    let mut picture = NumberPicture::plain(clues);
    if let Some(conflict) = analysis.conflict() {
        if is_previewing {
            for cell in repaired_cells(analysis, conflict) {
                picture
                    .struck
                    .extend(clues.get(cell).map(|number| (cell, number)));
                picture.numbers = picture.numbers.with(cell, None);
            }
        }
    } else if let Some(solution) = analysis.filled_in() {
        picture.numbers = solution;
        // With one solution, every cell would have a dot.
        if tab.analysis().solution_count() > 1 {
            picture.settled = analysis.settled().to_vec();
        }
    }
    picture
}

/// The clues that "Make it solvable" changes or clears.
fn repaired_cells(analysis: &NumberAnalysis, conflict: &Conflict) -> Vec<Cell> {
    match analysis.correction() {
        Some(correction) => vec![correction.cell],
        None => conflict.obstacle.repair.clone(),
    }
}

/// What a board is told if its clues fill it and keep the rules.
fn praise(analysis: &NumberAnalysis) -> Option<String> {
    let board = &analysis.board;
    if !is_solved(board, analysis.rules) {
        return None;
    }
    let sum = common_sum(board, analysis.rules)?;
    Some(if is_solved(board, Rules::Diagonals) {
        say!("numbers-full-magic", sum = sum)
    } else {
        say!("numbers-full-straight", sum = sum)
    })
}

/// A presentation hides the side panel, so this says which solution is shown, or why there is none.
fn presented_sentence(tab: &Tab, analysis: &NumberAnalysis) -> String {
    if let Some(conflict) = analysis.conflict() {
        return match &conflict.reason {
            Some(reason) => say!(
                "numbers-say-cause",
                cause = why_impossible(reason, &analysis.board)
            ),
            None => conflict_sentence(conflict),
        };
    }
    if let Some(praise) = praise(analysis) {
        return praise;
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

pub fn headline(tab: &Tab, analysis: &NumberAnalysis) -> Headline {
    if let Some(praise) = praise(analysis) {
        return Headline::new(Mood::Won, say!("numbers-full"), praise);
    }
    let clues = analysis.board.clues().count();
    if let Some(missing) = analysis.missing_clues() {
        let text = say!("numbers-undetermined-text", count = missing);
        return Headline::new(Mood::Plain, say!("numbers-undetermined"), text);
    }
    if analysis.is_seeking_smallest() {
        return Headline::new(
            Mood::Plain,
            say!("solvable"),
            say!("numbers-seeking-smallest"),
        );
    }
    let Some(count) = analysis.count() else {
        return Headline::new(Mood::Plain, say!("solvable"), say!("numbers-counting"));
    };
    let title = match count {
        Count { found, exact: true } => say!("solution-count", count = found),
        Count { found, .. } => say!("solution-count-at-least", count = found),
    };
    let text = match tab.analysis().solution_index() {
        _ if count.found == 1 && count.exact => say!("numbers-from", count = clues),
        0 => say!("numbers-from-smallest", count = clues),
        index => say!("numbers-from-other", count = clues, number = index + 1),
    };
    Headline::new(Mood::Plain, title, text)
}

pub fn details_ui(ui: &mut Ui, analysis: &NumberAnalysis, model: &mut ModelLink) {
    number_offer_ui(ui, analysis, model);
    rules_offer_ui(ui, analysis, model);
    // Nothing was left to find, so there is no solution to explain.
    if is_solved(&analysis.board, analysis.rules) {
        return;
    }
    if analysis.missing_clues().is_some() {
        pinned_ui(ui, analysis);
        diagonals_ui(ui, analysis, model);
    } else if analysis.is_solvable() {
        solutions_ui(ui, analysis, model);
        diagonals_ui(ui, analysis, model);
    } else if let Some(conflict) = analysis.conflict() {
        conflict_ui(ui, analysis, conflict, model);
    } else if model.tab().analysis().is_working() {
        widgets::muted_ui(ui, say!("numbers-finding-conflict"));
    }
    method_ui(ui, model);
}

fn pinned_ui(ui: &mut Ui, analysis: &NumberAnalysis) {
    let open_cells = analysis.board.empty_cells().count();
    let still_open = analysis
        .filled_in()
        .map_or(open_cells, |board| board.empty_cells().count());
    widgets::section_ui(ui, &say!("numbers-pinned-heading"));
    ui.label(say!("numbers-pinned", count = open_cells - still_open));
    widgets::note_ui(ui, say!("numbers-pinned-note"));
}

fn solutions_ui(ui: &mut Ui, analysis: &NumberAnalysis, model: &mut ModelLink) {
    let count = model.tab().analysis().solution_count();
    solutions_heading_ui(ui, &say!("numbers-solutions-heading", count = count), model);
    widgets::note_ui(ui, say!("numbers-legend-colours"));
    if count > 1 && !analysis.settled().is_empty() {
        ui.horizontal_top(|ui| {
            ui.label(RichText::new("●").size(9.0).color(palette(ui).accent));
            ui.vertical(|ui| widgets::note_ui(ui, say!("numbers-legend-dot")));
        });
    }
    if keypad::shows_counts(analysis) {
        widgets::note_ui(ui, say!("numbers-legend-keys", cell = model.tab().cursor()));
    }
}

fn diagonals_ui(ui: &mut Ui, analysis: &NumberAnalysis, model: &mut ModelLink) {
    let Some(is_possible) = analysis.is_possible_with_diagonals() else {
        return;
    };
    let title = say!("numbers-magic-heading");
    let summary = say!("numbers-magic-summary");
    if widgets::foldable_ui(ui, Section::Details, &title, &summary, model) {
        ui.label(match (is_possible, analysis.board.stated_sum()) {
            (true, Some(sum)) => say!("numbers-magic-yes", sum = sum),
            (false, Some(sum)) => say!("numbers-magic-no", sum = sum),
            (true, None) => say!("numbers-magic-yes-any"),
            (false, None) => say!("numbers-magic-no-any"),
        });
    } else if !is_possible {
        return;
    }
    // A textbook's square means the diagonals too, so that offer shows while the section is folded.
    let label = if is_possible {
        say!("numbers-magic-button")
    } else {
        say!("numbers-magic-why-not")
    };
    let button = Button::soft(label).wide();
    button.send(ui, Edit::Rules(Rules::Diagonals), model);
}

fn conflict_ui(ui: &mut Ui, analysis: &NumberAnalysis, conflict: &Conflict, model: &mut ModelLink) {
    let repair = repaired_cells(analysis, conflict);
    let label = match (analysis.correction(), repair.len()) {
        (Some(Correction { cell, number }), _) => {
            say!("numbers-repair-change", cell = cell, number = number)
        }
        (None, ..=2) => say!("numbers-repair", cells = listed(&repair)),
        (None, count) => say!("numbers-repair-many", count = count),
    };
    if !repair.is_empty() {
        ui.add_space(2.0);
        repair_ui(ui, label, model);
    }
    let summary = say!(
        "numbers-why-summary",
        count = conflict.obstacle.conflict.len()
    );
    if !widgets::foldable_ui(ui, Section::Why, &say!("why-heading"), &summary, model) {
        return;
    }
    if let Some(reason) = &conflict.reason {
        ui.label(why_impossible(reason, &analysis.board));
    }
    ui.label(conflict_sentence(conflict));
    if repair.len() > 1 {
        widgets::note_ui(ui, say!("numbers-why-more"));
    }
}

fn conflict_sentence(conflict: &Conflict) -> String {
    let cells = &conflict.obstacle.conflict;
    say!(
        "numbers-why-conflict",
        count = cells.len(),
        cells = listed(cells)
    )
}

fn method_ui(ui: &mut Ui, model: &mut ModelLink) {
    let case = model.tab().case();
    let (summary, text) = match case {
        Case::Numbers(board, _) if board.may_repeat() => (
            say!("numbers-method-any-summary"),
            say!("numbers-method-any"),
        ),
        _ if Method::can_search(case) => (
            say!("numbers-method-search-summary"),
            say!("numbers-method-search"),
        ),
        _ => (
            say!("numbers-method-large-summary"),
            say!("numbers-method-large"),
        ),
    };
    if !widgets::foldable_ui(
        ui,
        Section::Method,
        &say!("method-heading"),
        &summary,
        model,
    ) {
        return;
    }
    ui.label(text);
    if Method::can_search(case) {
        watch_search_ui(ui, model);
    }
}
