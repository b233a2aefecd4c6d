//! "Hints so far" in the side panel, and the cells that a hint points at.

use egui::{Id, Margin, Response, Role, Shape, Ui, WidgetInfo};

use super::words::{hints as hint_words, kept_together};
use crate::grid::Cell;
use crate::language::{paragraph, say};
use crate::picture::Grid;
use crate::window::intent::ModelLink;
use crate::window::modes::try_it::TryItCommand;
use crate::window::modes::try_it::attempt::{Advice, Attempt, Hint, Stage};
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

pub fn has_hints(attempt: &Attempt) -> bool {
    let has_earlier = attempt.history().advice_taken().next().is_some();
    has_earlier || open_advice(attempt).is_some() || attempt.is_working()
}

pub fn hints_ui(ui: &mut Ui, attempt: &Attempt, model: &mut ModelLink) {
    let open = open_advice(attempt);
    widgets::section_ui(ui, &say!("hints-heading"));
    // In a scope of their own, the entries leave the button its id, and so its focus.
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 12.0;
        let mut known_sum = None;
        for advice in attempt.history().advice_taken() {
            entry_ui(ui, &hint_words::entry(advice, Stage::Number, known_sum));
            known_sum = hint_words::sum_used(advice).or(known_sum);
        }
        if let Some((advice, stage)) = open {
            open_entry_ui(ui, &hint_words::entry(advice, stage, known_sum));
        } else if attempt.is_working() {
            widgets::muted_ui(ui, say!("hints-thinking"));
        }
    });
    if !model.allows(&TryItCommand::Hint.into()) {
        return;
    }
    ui.add_space(6.0);
    let label = match open {
        Some(_) => say!("hints-more"),
        None => say!("hints-another"),
    };
    let button = ui.add(Button::soft(label).with_icon(icons::HINT).wide());
    if button.clicked() {
        model.send(TryItCommand::Hint);
    }

    // The newest hint is at the bottom, which a long list would hide.
    let key = Id::unique("the hint that was scrolled to");
    let hint = attempt.hint().cloned();
    let scrolled_to = ui.data(|data| data.get_temp::<Option<Hint>>(key)).flatten();
    if hint != scrolled_to {
        button.scroll_to_me(None);
        ui.data_mut(|data| data.insert_temp(key, hint));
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
