//! The chart of how many boards lie at each distance from the goal.

use egui::{Rect, Role, Sense, Ui, Vec2, WidgetInfo, pos2, vec2};

use crate::flip::Tree;
use crate::language::quoting::grouped;
use crate::language::{say, with_commas};
use crate::window::boards::pen::Pen;
use crate::window::style::{fonts, palette};

pub const HEIGHT: f32 = 112.0;
const LABEL_HEIGHT: f32 = 18.0;
/// The words under the bar of the board that is shown.
const CAPTION: Vec2 = vec2(60.0, 12.0);
/// Under this width, only the current bar has room for its count.
const ROOMY_BAR: f32 = 30.0;

/// `current` is the distance of the board that is shown.
pub fn chart_ui(ui: &mut Ui, tree: &Tree, current: Option<usize>) {
    let counts: Vec<usize> = tree.layers().iter().map(ExactSizeIterator::len).collect();
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, description(&counts, current)));

    let colours = palette(ui);
    let stride = rect.width() / counts.len() as f32;
    let base = rect.bottom() - LABEL_HEIGHT - CAPTION.y;
    let room = base - rect.top() - LABEL_HEIGHT;
    let tallest = counts.iter().copied().max().unwrap_or(1) as f32;
    let height_of = |count: usize| (count as f32 / tallest * room).max(2.0);
    for (distance, &count) in counts.iter().enumerate() {
        let is_current = current == Some(distance);
        let x = rect.left() + (distance as f32 + 0.5) * stride;
        let height = height_of(count);
        let half_width = (0.43 * stride).min(24.0);
        let bar = Rect::from_x_y_ranges(x - half_width..=x + half_width, base - height..=base);
        let fill = if is_current {
            colours.accent
        } else {
            colours.outline
        };
        ui.painter().rect_filled(bar, 3.0, fill);

        let label_at = |y: f32| Rect::from_center_size(pos2(x, y), vec2(44.0, LABEL_HEIGHT));
        if stride >= ROOMY_BAR || is_current {
            let mut top = bar.top();
            if stride < ROOMY_BAR {
                // The count is wider than its bar, so it must clear the bars on both sides.
                for &beside in counts
                    .iter()
                    .take(distance + 2)
                    .skip(distance.saturating_sub(1))
                {
                    top = top.min(base - height_of(beside));
                }
            }
            let above = label_at(top - 9.0);
            Pen::muted(ui, 11.0).centre(above, &grouped(count));
        }
        if stride >= 18.0 || distance % 2 == 0 {
            let below = label_at(base + 11.0);
            Pen::new(ui, fonts::regular(12.0), colours.text).centre(below, &distance.to_string());
        }
        if is_current {
            paint_caption(ui, rect, x);
        }
    }
}

/// Under the bar at `x`, but never beyond the chart's ends.
fn paint_caption(ui: &Ui, chart: Rect, x: f32) {
    let left = (x - CAPTION.x / 2.0)
        .min(chart.right() - CAPTION.x)
        .max(chart.left());
    let place = Rect::from_min_size(pos2(left, chart.bottom() - CAPTION.y), CAPTION);
    let text = say!("chart-this-board");
    let colour = palette(ui).accent;
    Pen::new(ui, fonts::semibold(11.5), colour).centre(place, &text);
}

fn description(counts: &[usize], current: Option<usize>) -> String {
    let counts: Vec<String> = counts.iter().map(usize::to_string).collect();
    match current {
        Some(distance) => say!(
            "chart-with-board",
            counts = with_commas(&counts),
            count = distance
        ),
        None => say!("chart-plain", counts = with_commas(&counts)),
    }
}
