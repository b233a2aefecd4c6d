//! What the side panel says about a number board.

use egui::{RichText, Ui};

use super::{keypad, offer, reasons};
use crate::language::listed;
use crate::language::say;
use crate::numbers::{Count, Rules, common_sum};
use crate::puzzles::Case;
use crate::puzzles::words::lines_key;
use crate::search::Method;
use crate::window::analysis::{Conflict, NumberAnalysis};
use crate::window::document::Edit;
use crate::window::intent::ModelLink;
use crate::window::modes::Mode;
use crate::window::modes::try_it::hints::panel as hints;
use crate::window::style::Colours;
use crate::window::tab::Tab;
use crate::window::widgets;
use crate::window::widgets::{Button, Headline, Mood};
use crate::window::wording;

/// Call it once the verdict is known.
pub fn headline(tab: &Tab, analysis: &NumberAnalysis) -> Headline {
    let clues = analysis.board.clues().count();
    if !analysis.is_solvable() {
        // An empty conflict means that the rules are at fault, and no clue is.
        let blamed = match analysis.conflict() {
            Some(conflict) if conflict.obstacle.conflict.is_empty() => 0,
            _ => clues,
        };
        let text = say!("numbers-impossible-text", count = blamed);
        return Headline::new(Mood::Impossible, say!("impossible"), text);
    }
    if tab.mode() == Mode::TryIt {
        return attempt_headline(tab, analysis);
    }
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

fn attempt_headline(tab: &Tab, analysis: &NumberAnalysis) -> Headline {
    let mut now = analysis.board;
    if let Case::Numbers(position, _) = tab.attempt().history().now() {
        now = position;
    }
    let lines = lines_key(analysis.rules);
    if tab.attempt().is_won()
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

pub fn details_ui(ui: &mut Ui, analysis: &NumberAnalysis, model: &mut ModelLink) {
    let tab = model.tab();
    match tab.mode() {
        Mode::TryIt if tab.attempt().is_won() => {
            widgets::won_ui(ui, model);
            if hints::has_hints(tab) {
                hints::hints_ui(ui, model);
            }
        }
        Mode::TryIt if hints::has_hints(tab) => hints::hints_ui(ui, model),
        Mode::TryIt => instructions_ui(ui, analysis),
        Mode::SetUp | Mode::Search | Mode::Test => {
            offer::offer_ui(ui, analysis, model);
            if analysis.missing_clues().is_some() {
                pinned_ui(ui, analysis);
                diagonals_ui(ui, analysis, model);
            } else if analysis.is_solvable() {
                solutions_ui(ui, analysis, model);
                diagonals_ui(ui, analysis, model);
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
    let board = &analysis.board;
    let numbers = wording::numbering(board.numbering(), board.size());
    ui.label(match board.range() {
        _ if !analysis.is_solvable() => say!("try-impossible"),
        Some(_) => say!("numbers-try-goal", numbers = numbers),
        None => say!("numbers-try-goal-any"),
    });
    widgets::note_ui(ui, say!("numbers-try-note"));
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
    widgets::solutions_heading_ui(ui, &say!("numbers-solutions-heading", count = count), model);
    if let Some(sum) = analysis.board.stated_sum() {
        let lines = lines_key(analysis.rules);
        ui.label(say!("numbers-must-make", lines = lines, sum = sum));
    }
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
}

fn diagonals_ui(ui: &mut Ui, analysis: &NumberAnalysis, model: &mut ModelLink) {
    if let Some(is_possible) = analysis.is_possible_with_diagonals() {
        widgets::section_ui(ui, &say!("numbers-magic-heading"));
        ui.label(match (is_possible, analysis.board.stated_sum()) {
            (true, Some(sum)) => say!("numbers-magic-yes", sum = sum),
            (false, Some(sum)) => say!("numbers-magic-no", sum = sum),
            (true, None) => say!("numbers-magic-yes-any"),
            (false, None) => say!("numbers-magic-no-any"),
        });
        let label = if is_possible {
            say!("numbers-magic-button")
        } else {
            say!("numbers-magic-why-not")
        };
        let button = Button::soft(label).wide();
        button.send(ui, Edit::Rules(Rules::Diagonals), model);
    }
}

fn conflict_ui(ui: &mut Ui, analysis: &NumberAnalysis, conflict: &Conflict, model: &mut ModelLink) {
    let repair = &conflict.obstacle.repair;
    let label = match repair.len() {
        ..=2 => say!("numbers-repair", cells = listed(repair)),
        count => say!("numbers-repair-many", count = count),
    };
    if !repair.is_empty() {
        ui.add_space(2.0);
        widgets::repair_ui(ui, label, model);
    }
    widgets::section_ui(ui, &say!("why-heading"));
    if let Some(reason) = &conflict.reason {
        ui.label(reasons::reason(reason, &analysis.board));
    }
    let cells = &conflict.obstacle.conflict;
    ui.label(say!(
        "numbers-why-conflict",
        count = cells.len(),
        cells = listed(cells)
    ));
    if repair.len() > 1 {
        widgets::note_ui(ui, say!("numbers-why-more"));
    }
}

fn method_ui(ui: &mut Ui, model: &mut ModelLink) {
    ui.separator();
    widgets::foldable_ui(ui, &say!("method-heading"), true, |ui| {
        if let Case::Numbers(board, _) = model.tab().case()
            && board.range().is_none()
        {
            widgets::note_ui(ui, say!("numbers-method-any"));
            return;
        }
        if !Method::can_search(model.tab().case()) {
            widgets::note_ui(ui, say!("numbers-method-large"));
            return;
        }
        widgets::note_ui(ui, say!("numbers-method-search"));
        widgets::watch_search_ui(ui, model);
    });
}
