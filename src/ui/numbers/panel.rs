//! What the side panel says about a number board.

use egui::{Align, FontId, RichText, Ui};

use super::wording;
use crate::model::Playback;
use crate::model::Study;
use crate::model::numbers::{Action, Conflict, NumberStudy, View};
use crate::numbers::{Rules, Trace};
use crate::puzzles::Answer;
use crate::ui::colours::Colours;
use crate::ui::pass::Pass;
use crate::ui::widgets;
use crate::words::{counted, grouped, listed};

pub(super) fn detail_ui(ui: &mut Ui, study: &NumberStudy, pass: &mut Pass) {
    match (&study.view, study.answer()) {
        (View::Attempt, _) => return attempt_ui(ui, study),
        (View::Search(..), _) | (_, None) => {}
        (View::Puzzle, Some(Answer::Impossible)) => match study.conflict() {
            Some(conflict) => conflict_ui(ui, study, conflict, pass),
            None => drop(widgets::muted(
                ui,
                "Finding the clues that cannot stand together…",
            )),
        },
        (View::Puzzle, Some(_)) => solutions_ui(ui, study, pass),
    }
    method_ui(ui, study, pass);
}

fn attempt_ui(ui: &mut Ui, study: &NumberStudy) {
    widgets::section(ui, "Try it");
    if study.answer() == Some(Answer::Impossible) {
        ui.label("You can type, but not win. Switch to \"Set up\" to see why.");
    } else {
        let (largest, sum) = (study.board.largest(), study.board.line_sum());
        ui.label(format!(
            "Use 1 to {largest} once each, so that every {} sums to {sum}. Any solution wins.",
            wording::lines(study.rules)
        ));
    }
    widgets::note(ui, "Your entries do not change the puzzle.");
}

fn solutions_ui(ui: &mut Ui, study: &NumberStudy, pass: &mut Pass) {
    if let Some(((index, _), count)) = study
        .shown()
        .zip(study.count())
        .filter(|(_, count)| count.found > 1)
    {
        let first = if count.exact { "" } else { "the first " };
        ui.label(format!(
            "Solution {} of {first}{}",
            grouped(index + 1),
            grouped(count.found)
        ));
        widgets::browser_ui(ui, "solution", (index, count.found), Action::Browse, pass);
    }
    if !study.settled().is_empty() {
        ui.horizontal_top(|ui| {
            ui.label(RichText::new("●").small().color(Colours::of(ui).accent));
            ui.vertical(|ui| widgets::note(ui, "The same in every solution"));
        });
    }
    if let Some(is_possible) = study.is_possible_with_diagonals() {
        widgets::section(ui, "Magic square?");
        let verdict = if is_possible {
            "a solution exists"
        } else {
            "there is no solution"
        };
        ui.label(format!(
            "If the diagonals must sum to {} too, {verdict}.",
            study.board.line_sum()
        ));
        ui.vertical_centered_justified(|ui| {
            widgets::button(
                ui,
                "Turn diagonals on",
                Action::Rules(Rules::Diagonals),
                pass,
            )
        });
    }
}

fn conflict_ui(ui: &mut Ui, study: &NumberStudy, conflict: &Conflict, pass: &mut Pass) {
    let repair = &conflict.obstacle.repair;
    let change = if repair.len() <= 2 {
        listed(repair)
    } else {
        counted(repair.len(), "clue")
    };
    widgets::repair_ui(ui, &format!("clear {change}"), pass);
    widgets::section(ui, "Why");
    if let Some(cause) = &conflict.cause {
        ui.label(wording::cause(cause, &study.board));
    }
    ui.label(match conflict.obstacle.conflict.as_slice() {
        [cell] => format!("No solution has the marked clue, {cell}, even with no other clue."),
        cells => format!(
            "The marked clues, {}, cannot stand together, even with no other clue.",
            listed(cells)
        ),
    });
    if repair.len() > 1 {
        widgets::note(
            ui,
            "That is not the only conflict, so more than one clue is cleared.",
        );
    }
}

fn method_ui(ui: &mut Ui, study: &NumberStudy, pass: &mut Pass) {
    widgets::section(ui, "Depth-first search");
    if !Trace::exists_for(&study.board) {
        widgets::note(
            ui,
            "On 5×5 the answer comes from many separate searches, so there is no single one to watch.",
        );
        return;
    }
    widgets::watch_ui(ui, study, pass);
    let View::Search(trace, _) = &study.view else {
        return;
    };
    ui.label("It tries the unused numbers in the first empty cell, smallest first, so the first solution that it meets is the smallest.");
    ui.label("It skips a number that would leave a line one cell short, with no unused number to finish it. A line's last cell is filled at once. When a line cannot be completed, it steps back.");
    if trace.skipped > 0 {
        widgets::note(
            ui,
            format!(
                "Playback is capped at {} moves. The last step skips {} more to reach the end.",
                grouped(Trace::CAP - 1),
                grouped(trace.skipped)
            ),
        );
    }
}

/// The running count, under the transport bar.
pub(super) fn tally_ui(ui: &mut Ui, trace: &Trace, playback: &Playback) {
    let step = &trace.steps[playback.begun()];
    let (placements, back) = (
        counted(step.placements as usize, "placement"),
        counted(step.steps_back as usize, "step"),
    );
    let (font, colour) = (FontId::proportional(17.0), Colours::of(ui).text);
    widgets::fitted_line(
        ui,
        &format!("{placements}, {back} back"),
        font,
        colour,
        44.0,
        Align::Center,
    );
}
