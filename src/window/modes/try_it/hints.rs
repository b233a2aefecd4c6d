//! The hints in the side panel, and the cells that a hint points at.

use egui::{Margin, Response, Role, Shape, Ui, WidgetInfo};

use super::attempt::{Advice, Attempt, Hint, Stage};
use super::state::TryItCommand;
use super::words::{hints as hint_words, kept_together};
use crate::grid::Cell;
use crate::language::{paragraph, say};
use crate::picture::Grid;
use crate::puzzles::Case;
use crate::window::intent::ModelLink;
use crate::window::settings::Section;
use crate::window::style::{BODY, RADIUS, icons, palette};
use crate::window::widgets::{self, Button};

/// How far the ground of the open hint reaches beyond its text.
const HIGHLIGHT: Margin = Margin::symmetric(10, 6);

/// The cells to light up on the board.
pub fn lit_cells(advice: &Advice, stage: Stage) -> Vec<Cell> {
    match (advice, stage) {
        (_, Stage::Number) => vec![advice.cell()],
        (Advice::Step(step), _) => step.cells_to_look_at(),
        (Advice::Choice { .. } | Advice::Searched { .. }, _) => Vec::new(),
    }
}

/// A band behind the cells to look at. It marks the clues among them, which keep their own colour.
pub fn paint_band(ui: &Ui, grid: &Grid, attempt: &Attempt) {
    let Some((advice, stage)) = open_advice(attempt) else {
        return;
    };
    let colours = palette(ui);
    let fill = colours.selection.lerp_to_gamma(colours.accent, 0.4);
    for cell in lit_cells(advice, stage) {
        let rect = grid.cell(cell).expand(1.0);
        ui.painter().rect_filled(rect, 0.14 * rect.width(), fill);
    }
}

/// The advice that has more to tell.
fn open_advice(attempt: &Attempt) -> Option<(&Advice, Stage)> {
    match attempt.hint()? {
        Hint::Advice(advice, stage) if *stage != Stage::Number => Some((advice, *stage)),
        _ => None,
    }
}

/// The sentences of each hint that has been given, oldest first.
fn entries(attempt: &Attempt) -> Vec<Vec<String>> {
    if let Some(&Hint::Press {
        cell,
        piece,
        presses_left,
    }) = attempt.hint()
        && let Case::Flip(board, _) = attempt.history().now()
    {
        return vec![hint_words::press_entry(&board, cell, piece, presses_left)];
    }
    let mut entries = Vec::new();
    let mut known_sum = None;
    for advice in attempt.history().advice_taken() {
        entries.push(hint_words::entry(advice, Stage::Number, known_sum));
        known_sum = hint_words::sum_used(advice).or(known_sum);
    }
    if let Some((advice, stage)) = open_advice(attempt) {
        entries.push(hint_words::entry(advice, stage, known_sum));
    }
    entries
}

pub fn has_hints(attempt: &Attempt) -> bool {
    attempt.is_working() || !entries(attempt).is_empty()
}

/// The latest hint, and the earlier ones folded under it.
pub fn hints_ui(ui: &mut Ui, attempt: &Attempt, model: &mut ModelLink) {
    let all = entries(attempt);
    let mut earlier = all.clone();
    widgets::section_ui(ui, &say!("hints-heading"));
    ui.add_space(4.0);
    // In a scope of its own, the entry leaves the button its id, and so its focus.
    let latest = ui.scope(|ui| {
        if attempt.is_working() {
            widgets::muted_ui(ui, say!("hints-thinking"));
        } else if let Some(sentences) = earlier.pop() {
            open_entry_ui(ui, &sentences);
        }
    });
    ui.add_space(6.0);
    let mut shown = latest.response;
    // A hint for a press has nothing more to tell, and the next one follows the press.
    if matches!(attempt.history().now(), Case::Numbers(..)) {
        let label = match open_advice(attempt) {
            Some(_) => say!("hints-more"),
            None => say!("hints-another"),
        };
        let button = Button::soft(label).with_icon(icons::HINT).wide();
        shown = button.send(ui, TryItCommand::Hint, model);
    }

    // In a low window, a new hint may lie below the edge of the panel.
    widgets::follow(ui, (all, attempt.is_working()), shown.rect);

    if earlier.is_empty() {
        return;
    }
    let summary = say!("hints-earlier-count", count = earlier.len());
    let title = say!("hints-earlier");
    if widgets::foldable_ui(ui, Section::Details, &title, &summary, model) {
        for sentences in earlier.iter().rev() {
            entry_ui(ui, sentences);
        }
    }
}

fn open_entry_ui(ui: &mut Ui, sentences: &[String]) {
    let ground = ui.painter().add(Shape::Noop);
    let response = entry_ui(ui, sentences);
    widgets::announce(&response);
    let rect = response.rect.with_max_x(ui.max_rect().right()) + HIGHLIGHT;
    let fill = palette(ui).selection;
    ui.painter()
        .set(ground, Shape::rect_filled(rect, RADIUS, fill));
}

fn entry_ui(ui: &mut Ui, sentences: &[String]) -> Response {
    let text = paragraph(sentences);
    let colour = palette(ui).text;
    let job = widgets::with_bold_words(&kept_together(&text), BODY, colour);
    let response = ui.label(job);
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text.replace('*', "")));
    response
}
