//! The methods' work on this board, as a table of bars that choose the method to watch.

use egui::{Color32, Id, Rect, Role, Sense, Ui, WidgetInfo, vec2};

use super::drawing::{self, WIDE_PANEL};
use super::state::{Lesson, SearchCommand};
use super::words;
use crate::language::quoting::grouped;
use crate::language::say;
use crate::puzzles::Kind;
use crate::search::{MOST_STEPS, Method, Run};
use crate::window::boards::pen::Pen;
use crate::window::intent::ModelLink;
use crate::window::style::{fonts, palette};
use crate::window::widgets::{self, region};

/// How much of a row the method's name takes.
const NAME_SHARE: f32 = 0.44;

/// In the side panel.
pub fn comparison_ui(ui: &mut Ui, lesson: &Lesson, model: &mut ModelLink) {
    let kind = model.session.shown();
    let (font_size, row_height) = if ui.available_width() >= WIDE_PANEL {
        (13.5, 28.0)
    } else {
        (11.5, 22.0)
    };
    ui.separator();
    Table::new(lesson, kind, "panel", font_size, row_height).ui(ui, model);
    ui.label(widgets::prose(words::verdict(lesson), 13.0));
    widgets::note_ui(ui, say!("lesson-compare-note"));
    if lesson.finished_runs().any(Run::is_cut_short) {
        widgets::note_ui(ui, say!("lesson-compare-cap", count = MOST_STEPS));
    }
    if kind == Kind::Flip {
        widgets::note_ui(ui, say!("lesson-own-search"));
    }
}

/// In the place of the picture, large enough for a room. Returns the sentence that goes under it.
pub fn card_ui(ui: &mut Ui, area: Rect, lesson: &Lesson, model: &mut ModelLink) -> String {
    let kind = model.session.shown();
    let inner = drawing::card_ui(ui, area, "main", || say!("lesson-compare-title")).shrink(10.0);
    let row_height = (inner.height() / 7.0).min(64.0);
    region(ui, "comparison", inner, |ui| {
        widgets::fitted_line_ui(
            ui,
            &say!("lesson-compare-title"),
            fonts::bold(19.0),
            palette(ui).text,
        );
        Table::new(lesson, kind, "card", 17.0, row_height).ui(ui, model);
    });
    words::verdict(lesson)
}

/// A heading, and the count that stands under it.
type Column = (String, fn(&Run) -> usize);

struct Table<'a> {
    lesson: &'a Lesson,
    columns: Vec<Column>,
    /// Tells the two tables apart when both are shown.
    place: &'static str,
    font_size: f32,
    row_height: f32,
}

impl<'a> Table<'a> {
    fn new(
        lesson: &'a Lesson,
        kind: Kind,
        place: &'static str,
        font_size: f32,
        row_height: f32,
    ) -> Self {
        let columns: Vec<Column> = match kind {
            Kind::Flip => vec![
                (say!("lesson-compare-presses"), Run::work),
                (say!("lesson-compare-kept"), Run::boards_kept),
            ],
            // Backtracking keeps one board, whenever it tests.
            Kind::Numbers => vec![(say!("lesson-compare-numbers"), Run::work)],
        };
        Self {
            lesson,
            columns,
            place,
            font_size,
            row_height,
        }
    }

    fn ui(&self, ui: &mut Ui, model: &mut ModelLink) {
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let size = vec2(ui.available_width(), 0.7 * self.row_height);
            let (row, _) = ui.allocate_exact_size(size, Sense::hover());
            for (index, (heading, _)) in self.columns.iter().enumerate() {
                Pen::muted(ui, 0.9 * self.font_size).left(self.cell(row, index), heading);
            }
            for &method in Method::of(model.session.shown()) {
                let is_clicked = self.row_ui(ui, method);
                if is_clicked {
                    model.send(SearchCommand::Watch(
                        self.lesson.choice().with_method(method),
                    ));
                }
            }
        });
    }

    /// The columns share what the methods' names leave of a row.
    fn cell(&self, row: Rect, index: usize) -> Rect {
        let (_, rest) = row.split_left_right_at_fraction(NAME_SHARE);
        let width = rest.width() / self.columns.len() as f32;
        let left = rest.left() + index as f32 * width;
        Rect::from_x_y_ranges(left + 6.0..=left + width, row.y_range())
    }

    /// Returns whether it was clicked.
    fn row_ui(&self, ui: &mut Ui, method: Method) -> bool {
        let name = words::short_name(method);
        let is_chosen = method == self.lesson.choice().method;
        let size = vec2(ui.available_width(), self.row_height);
        let (row, _) = ui.allocate_exact_size(size, Sense::hover());
        let ground = row.expand2(vec2(8.0, 0.0));
        let response = ui.interact(ground, Id::unique((self.place, &name)), Sense::click());

        let colours = palette(ui);
        let mut bar_colour = colours.muted;
        if is_chosen {
            ui.painter().rect_filled(ground, 8.0, colours.selection);
            bar_colour = colours.accent;
        } else if response.hovered() {
            ui.painter().rect_filled(ground, 8.0, colours.control);
        }
        let (label, _) = row.split_left_right_at_fraction(NAME_SHARE);
        Pen::new(ui, fonts::regular(self.font_size), colours.text).left(label, &name);

        let mut spoken = Vec::new();
        for (index, (heading, count_of)) in self.columns.iter().enumerate() {
            let cell = self
                .cell(row, index)
                .shrink2(vec2(0.0, 0.08 * row.height()));
            let (upper, track) = cell.split_top_bottom_at_fraction(0.78);
            let mut figure = "…".to_owned();
            if let Some(run) = self.lesson.run(method) {
                figure = grouped(count_of(run));
                if run.is_cut_short() {
                    figure.push('+');
                }
                let most = self.lesson.finished_runs().map(count_of).max().unwrap_or(0);
                paint_bar(ui, track, share(count_of(run), most), bar_colour);
            }
            Pen::new(ui, fonts::medium(self.font_size), colours.text).left(upper, &figure);
            spoken.push(format!("{figure} {heading}"));
        }
        let spoken = format!("{name}: {}", spoken.join(", "));
        response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_chosen, &spoken));
        response.clicked()
    }
}

/// Bars are to scale, so nine times the work looks like nine times.
fn share(count: usize, most: usize) -> f32 {
    count as f32 / most.max(1) as f32
}

fn paint_bar(ui: &Ui, track: Rect, share: f32, colour: Color32) {
    let length = (share * track.width()).max(2.0);
    ui.painter()
        .rect_filled(track.with_max_x(track.left() + length), 1.5, colour);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ninth_of_the_work_gets_a_ninth_of_the_bar() {
        assert!((9.0 * share(65_535, 589_807) - 1.0).abs() < 0.01);
        assert_eq!(share(0, 0), 0.0);
    }
}
