//! What the side panel says about a number board.

use egui::{RichText, Ui};

use super::{keypad, reasons};
use crate::language::say;
use crate::model::{Conflict, Edit, Mode, NumberAnalysis, Tab};
use crate::numbers::{Count, Rules};
use crate::puzzles::Case;
use crate::search::Method;
use crate::ui::intent::ModelLink;
use crate::ui::style::Colours;
use crate::ui::widgets::{self, Button, Headline, Mood};
use crate::ui::wording::cell_list;

/// What a message's `$lines` chooses by.
fn lines_key(rules: Rules) -> &'static str {
    match rules {
        Rules::RowsAndColumns => "straight",
        Rules::Diagonals => "diagonals",
    }
}

/// Call it once the answer is known.
pub fn headline(tab: &Tab, analysis: &NumberAnalysis) -> Headline {
    let clues = analysis.board.clues().count();
    if analysis.solution().is_none() {
        let text = say!("numbers-impossible-text", count = clues);
        return Headline::new(Mood::Impossible, say!("impossible"), text);
    }
    if tab.mode() == Mode::TryIt {
        return attempt_headline(tab, analysis);
    }
    let Some(count) = analysis.count() else {
        return Headline::new(Mood::Plain, say!("solvable"), say!("numbers-counting"));
    };
    let title = match count {
        Count { found, exact: true } => say!("solution-count", count = found),
        Count { found, .. } => say!("solution-count-at-least", count = found),
    };
    let text = match tab.analysis().solution_index() {
        _ if count.found == 1 => say!("numbers-from", count = clues),
        0 => say!("numbers-from-smallest", count = clues),
        index => say!("numbers-from-other", count = clues, number = index + 1),
    };
    Headline::new(Mood::Plain, title, text)
}

fn attempt_headline(tab: &Tab, analysis: &NumberAnalysis) -> Headline {
    let sum = analysis.board.line_sum();
    let lines = lines_key(analysis.rules);
    if tab.attempt().is_won() {
        let text = say!("numbers-won", lines = lines, sum = sum);
        return Headline::new(Mood::Won, say!("won-title"), text);
    }
    let mut empty = 0;
    if let Case::Numbers(now, _) = tab.attempt().history().now() {
        empty = now.empty_cells().count();
    }
    if empty == 0 {
        return Headline::new(
            Mood::Plain,
            say!("numbers-not-yet"),
            say!("numbers-not-yet-text"),
        );
    }
    let text = say!("numbers-must-make", lines = lines, sum = sum);
    Headline::new(Mood::Plain, say!("numbers-to-go", count = empty), text)
}

pub fn details_ui(ui: &mut Ui, analysis: &NumberAnalysis, model: &mut ModelLink) {
    let tab = model.tab();
    match tab.mode() {
        Mode::TryIt if tab.attempt().is_won() => widgets::won_ui(ui, model),
        Mode::TryIt => instructions_ui(ui, analysis),
        Mode::SetUp | Mode::Search | Mode::Test => {
            if analysis.solution().is_some() {
                solutions_ui(ui, analysis, model);
            } else if let Some(conflict) = analysis.conflict() {
                conflict_ui(ui, analysis, conflict, model);
            } else if tab.analysis().is_working() {
                widgets::muted_ui(ui, say!("numbers-finding-conflict"));
            }
            method_ui(ui, model);
        }
    }
}

fn instructions_ui(ui: &mut Ui, analysis: &NumberAnalysis) {
    widgets::section_ui(ui, &say!("try-heading"));
    match analysis.solution() {
        Some(_) => ui.label(say!("numbers-try-goal", largest = analysis.board.largest())),
        None => ui.label(say!("try-impossible")),
    };
    widgets::note_ui(ui, say!("numbers-try-note"));
}

fn solutions_ui(ui: &mut Ui, analysis: &NumberAnalysis, model: &mut ModelLink) {
    let count = model.tab().analysis().solution_count();
    widgets::solutions_heading_ui(ui, &say!("numbers-solutions-heading", count = count), model);
    widgets::note_ui(ui, say!("numbers-legend-colours"));
    if count > 1 && !analysis.settled().is_empty() {
        ui.horizontal_top(|ui| {
            ui.label(RichText::new("●").size(9.0).color(Colours::of(ui).accent));
            ui.vertical(|ui| widgets::note_ui(ui, say!("numbers-legend-dot")));
        });
    }
    if keypad::shows_counts(analysis) {
        widgets::note_ui(ui, say!("numbers-legend-keys", cell = model.tab().cursor()));
    }

    if let Some(is_possible) = analysis.is_possible_with_diagonals() {
        let sum = analysis.board.line_sum();
        widgets::section_ui(ui, &say!("numbers-magic-heading"));
        if is_possible {
            ui.label(say!("numbers-magic-yes", sum = sum));
        } else {
            ui.label(say!("numbers-magic-no", sum = sum));
        }
        let button = Button::soft(say!("numbers-magic-button")).wide();
        button.send(ui, Edit::Rules(Rules::Diagonals), model);
    }
}

fn conflict_ui(ui: &mut Ui, analysis: &NumberAnalysis, conflict: &Conflict, model: &mut ModelLink) {
    let repair = &conflict.obstacle.repair;
    let label = match repair.len() {
        ..=2 => say!("numbers-repair", cells = cell_list(repair)),
        count => say!("numbers-repair-many", count = count),
    };
    ui.add_space(2.0);
    widgets::repair_ui(ui, label, model);
    widgets::section_ui(ui, &say!("why-heading"));
    if let Some(cause) = &conflict.cause {
        ui.label(reasons::cause(cause, &analysis.board));
    }
    let cells = &conflict.obstacle.conflict;
    ui.label(say!(
        "numbers-why-conflict",
        count = cells.len(),
        cells = cell_list(cells)
    ));
    if repair.len() > 1 {
        widgets::note_ui(ui, say!("numbers-why-more"));
    }
}

fn method_ui(ui: &mut Ui, model: &mut ModelLink) {
    ui.separator();
    widgets::foldable_ui(ui, &say!("method-heading"), true, |ui| {
        if !Method::can_search(model.tab().case()) {
            widgets::note_ui(ui, say!("numbers-method-large"));
            return;
        }
        widgets::note_ui(ui, say!("numbers-method-search"));
        widgets::watch_search_ui(ui, model);
    });
}
