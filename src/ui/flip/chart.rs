//! The chart of the search's layers.

use egui::{Align2, FontId, Rect, Role, Sense, Ui, WidgetInfo, pos2, vec2};

use crate::flip::Tree;
use crate::ui::colours::Colours;
use crate::ui::theme;
use crate::words::{counted, grouped};

/// Within these heights, the chart takes what the panel has left.
const HEIGHTS: (f32, f32) = (96.0, 170.0);
/// Room for the note that follows.
const BELOW: f32 = 42.0;
/// Under this width, only the current bar has room for its count.
const ROOMY_BAR: f32 = 31.0;

/// The distances from the goal that the chart points out.
pub(super) struct Marks {
    pub puzzle: Option<usize>,
    pub current: Option<usize>,
    /// Bars are filled as far as so many boards.
    pub queued: usize,
}

pub(super) fn chart_ui(ui: &mut Ui, tree: &Tree, marks: &Marks) {
    let (colours, layers) = (Colours::of(ui), tree.layers());
    let size = vec2(
        ui.available_width(),
        (ui.available_height() - BELOW).clamp(HEIGHTS.0, HEIGHTS.1),
    );
    let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, description(tree, marks)));
    let (painter, stride) = (ui.painter(), rect.width() / layers.len() as f32);
    let (base, tallest) = (
        rect.bottom() - 36.0,
        layers.iter().map(ExactSizeIterator::len).max().unwrap_or(1),
    );
    let height =
        |boards: usize| (boards as f32 / tallest as f32 * (base - rect.top() - 16.0)).max(2.0);
    // Centred text near either end would leave the panel.
    let inside = |x: f32, half: f32| x.clamp(rect.left() + half, rect.right() - half);

    for (depth, layer) in layers.iter().enumerate().rev() {
        let (x, is_current) = (
            rect.left() + (depth as f32 + 0.5) * stride,
            marks.current == Some(depth),
        );
        let half = (0.42 * stride).min(24.0);
        let bar = |boards| Rect::from_x_y_ranges(x - half..=x + half, base - height(boards)..=base);
        let queued = marks.queued.clamp(layer.start, layer.end) - layer.start;
        painter.rect_stroke(
            bar(layer.len()),
            2.0,
            (1.0, colours.outline),
            egui::StrokeKind::Inside,
        );
        if queued > 0 {
            painter.rect_filled(
                bar(queued),
                2.0,
                if is_current {
                    colours.accent
                } else {
                    colours.outline
                },
            );
        }
        let (font, colour) = match is_current {
            true => (theme::bold(11.0), colours.accent),
            false => (FontId::proportional(11.0), colours.muted),
        };
        if stride >= ROOMY_BAR {
            painter.text(
                bar(layer.len()).center_top() - vec2(0.0, 2.0),
                Align2::CENTER_BOTTOM,
                grouped(layer.len()),
                FontId::proportional(10.5),
                colour,
            );
        } else if is_current {
            painter.text(
                pos2(inside(x, 20.0), rect.top()),
                Align2::CENTER_TOP,
                grouped(layer.len()),
                font.clone(),
                colour,
            );
        }
        if stride >= 20.0 || depth % 2 == 0 {
            painter.text(pos2(x, base + 3.0), Align2::CENTER_TOP, depth, font, colour);
        }
        if marks.puzzle == Some(depth) {
            let font = FontId::proportional(11.0);
            painter.text(
                pos2(x, base + 14.0),
                Align2::CENTER_TOP,
                "▴",
                font.clone(),
                colours.text,
            );
            painter.text(
                pos2(inside(x, 30.0), rect.bottom() + 2.0),
                Align2::CENTER_BOTTOM,
                "this puzzle",
                font,
                colours.text,
            );
        }
    }
}

fn description(tree: &Tree, marks: &Marks) -> String {
    let counts: Vec<String> = tree
        .layers()
        .iter()
        .map(|layer| layer.len().to_string())
        .collect();
    let place = marks
        .current
        .map(|depth| format!(" The board shown is {} away.", counted(depth, "press")));
    format!(
        "Chart of boards by distance from the goal: {}.{}",
        counts.join(", "),
        place.unwrap_or_default()
    )
}
