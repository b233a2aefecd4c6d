//! The methods' work on this board, as bars that choose the method to watch.

use egui::{Id, Rect, Role, Sense, Ui, WidgetInfo, vec2};

use super::drawing::WIDE_PANEL;
use super::state::{Lesson, SearchCommand};
use super::words;
use crate::language::quoting::grouped;
use crate::language::say;
use crate::puzzles::Kind;
use crate::search::{MOST_STEPS, Method, Run};
use crate::window::boards::pen::Pen;
use crate::window::intent::ModelLink;
use crate::window::style::{fonts, palette};
use crate::window::widgets;

const ROW_HEIGHT: f32 = 27.0;

pub fn comparison_ui(ui: &mut Ui, lesson: &Lesson, is_roomy: bool, model: &mut ModelLink) {
    let kind = model.session.shown();
    let (title, note) = match kind {
        Kind::Flip => (
            say!("lesson-compare-flip"),
            say!("lesson-compare-flip-note"),
        ),
        Kind::Numbers => (
            say!("lesson-compare-numbers"),
            say!("lesson-compare-numbers-note"),
        ),
    };
    widgets::section_ui(ui, &title);
    if is_roomy {
        widgets::note_ui(ui, &note);
    }

    bars_ui(ui, lesson, model);
    if !is_roomy {
        widgets::note_ui(ui, &note);
    }
    if lesson.finished_runs().any(Run::is_cut_short) {
        widgets::note_ui(ui, say!("lesson-compare-cap", count = MOST_STEPS));
    }
    match kind {
        Kind::Flip => widgets::note_ui(ui, say!("lesson-own-search")),
        Kind::Numbers => widgets::note_ui(ui, words::saving(lesson, Method::of(kind))),
    };
}

/// For a presentation, which has room for one line about the bars.
pub fn short_comparison_ui(ui: &mut Ui, lesson: &Lesson, model: &mut ModelLink) {
    let title = match model.session.shown() {
        Kind::Flip => say!("lesson-compare-flip-short"),
        Kind::Numbers => say!("lesson-compare-numbers-short"),
    };
    widgets::fitted_line_ui(ui, &title, fonts::regular(12.0), palette(ui).muted);
    bars_ui(ui, lesson, model);
}

fn bars_ui(ui: &mut Ui, lesson: &Lesson, model: &mut ModelLink) {
    let most = lesson.finished_runs().map(Run::work).max().unwrap_or(0);
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for method in Method::of(model.session.shown()) {
            let is_chosen = method == lesson.choice().method;
            let is_clicked = row_ui(ui, method, lesson.run(method), most, is_chosen);
            if is_clicked {
                model.send(SearchCommand::Watch(lesson.choice().with_method(method)));
            }
        }
    });
}

/// Returns whether it was clicked.
fn row_ui(ui: &mut Ui, method: Method, run: Option<&Run>, most: usize, is_chosen: bool) -> bool {
    let name = words::short_name(method);
    let count = match run {
        Some(run) if run.is_cut_short() => format!("{}+", grouped(run.work())),
        Some(run) => grouped(run.work()),
        None => "…".into(),
    };
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::hover());
    let ground = rect.expand2(vec2(8.0, 0.0));
    let response = ui.interact(ground, Id::unique(("method", &name)), Sense::click());
    let spoken = || format!("{name}: {count}");
    response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_chosen, spoken()));

    let colours = palette(ui);
    if is_chosen || response.hovered() {
        let fill = if is_chosen {
            colours.selection
        } else {
            colours.control
        };
        ui.painter().rect_filled(ground, 8.0, fill);
    }
    let is_wide = rect.width() >= WIDE_PANEL;
    let name_size = if is_wide { 14.0 } else { 11.5 };
    let (label, rest) = rect.split_left_right_at_fraction(if is_wide { 0.51 } else { 0.55 });
    let (track, figure) =
        rest.split_left_right_at_x(rest.right() - if is_wide { 68.0 } else { 58.0 });
    let label = label.with_max_x(label.right() - 6.0);
    Pen::new(ui, fonts::regular(name_size), colours.text).left(label, &name);
    Pen::new(ui, fonts::mono(12.5), colours.text).right(figure, &count);
    if let Some(run) = run {
        // The counts differ by thousands of times, so a bar's length is the logarithm.
        let share = (run.work() as f32 + 1.0).ln() / (most as f32 + 2.0).ln();
        let size = vec2((share * (track.width() - 4.0)).max(4.0), 8.0);
        let bar = Rect::from_min_size(track.left_center() - vec2(0.0, 4.0), size);
        let fill = if is_chosen {
            colours.accent
        } else {
            colours.outline
        };
        ui.painter().rect_filled(bar, 4.0, fill);
    }
    response.clicked()
}
