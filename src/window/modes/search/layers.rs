//! Breadth-first search a layer at a time: each layer's total, and a few of its boards.

use egui::{Rect, Ui, pos2, vec2};

use super::drawing::{board_size_within, card_ui, paint_board};
use crate::language::say;
use crate::picture::Look;
use crate::search::flip::{LayerTotal, QueueMoment, Side};
use crate::window::boards::pen::Pen;
use crate::window::style::palette;

const TALLEST_ROW: f32 = 76.0;
const SHORTEST_ROW: f32 = 38.0;
const MORE_WIDTH: f32 = 96.0;
const MOST_SAMPLES: usize = 5;

pub fn layers_ui(ui: &Ui, area: Rect, moment: &QueueMoment, look: Look) {
    let inner = card_ui(ui, area, "main", || description(moment));
    let rows = moment.layers.len();
    // Room for five rows is kept from the start, so that the first layers do not jump.
    let height = (inner.height() / rows.max(5) as f32).clamp(SHORTEST_ROW, TALLEST_ROW);
    let hidden = rows.saturating_sub((inner.height() / height + 0.01) as usize);
    let largest = moment
        .layers
        .iter()
        .map(|layer| layer.count)
        .max()
        .unwrap_or(1);
    if hidden > 0 {
        let corner = Rect::from_min_size(inner.right_top() - vec2(110.0, 8.0), vec2(110.0, 16.0));
        let text = say!("lesson-layers-hidden", count = hidden);
        Pen::muted(ui, 12.0).right(corner, &text);
    }
    for (row, layer) in moment.layers[hidden..].iter().enumerate() {
        let corner = inner.min + vec2(0.0, row as f32 * height);
        let rect = Rect::from_min_size(corner, vec2(inner.width(), height));
        let is_newest = hidden + row + 1 == rows;
        if is_newest {
            ui.painter().rect_filled(rect, 10.0, palette(ui).selection);
        }
        let (totals, boards) = rect
            .shrink2(vec2(10.0, 5.0))
            .split_left_right_at_fraction(0.3);
        paint_totals(ui, totals, layer, moment, largest);
        paint_samples(ui, boards.with_min_x(boards.left() + 12.0), layer, look);
    }
}

fn name(layer: &LayerTotal, moment: &QueueMoment) -> String {
    match (moment.has_two_ends, layer.side) {
        (false, _) => say!("lesson-layer", layer = layer.depth),
        (true, Side::Puzzle) => say!("lesson-layer-of-puzzle", layer = layer.depth),
        (true, Side::Goal) => say!("lesson-layer-of-goal", layer = layer.depth),
    }
}

fn description(moment: &QueueMoment) -> String {
    let total = |layer| format!("{}: {}", name(layer, moment), count(layer, moment));
    moment
        .layers
        .iter()
        .map(total)
        .collect::<Vec<_>>()
        .join("; ")
}

fn count(layer: &LayerTotal, moment: &QueueMoment) -> String {
    let is_being_made = layer.side == moment.side && layer.depth > moment.depth;
    if is_being_made && moment.ends_the_search() {
        say!("lesson-count-so-far", count = layer.count)
    } else {
        say!("lesson-board-count", count = layer.count)
    }
}

fn paint_totals(ui: &Ui, area: Rect, layer: &LayerTotal, moment: &QueueMoment, largest: usize) {
    let colours = palette(ui);
    let middle = area.center().y;
    let upper = Rect::from_x_y_ranges(area.x_range(), middle - 17.0..=middle);
    Pen::strong(ui, 13.5).left(upper, &name(layer, moment));

    let lower = upper.translate(vec2(0.0, 18.0));
    let (text, track) = lower.split_left_right_at_x(lower.left() + 86.0);
    Pen::muted(ui, 12.5).left(text, &count(layer, moment));
    let length = (track.width() * layer.count as f32 / largest as f32).max(3.0);
    let bar = Rect::from_min_size(track.left_center() - vec2(0.0, 4.0), vec2(length, 8.0));
    let fill = match layer.side {
        Side::Puzzle => colours.accent,
        Side::Goal => colours.good,
    };
    ui.painter().rect_filled(bar, 4.0, fill);
}

fn paint_samples(ui: &Ui, area: Rect, layer: &LayerTotal, look: Look) {
    let Some(first) = layer.samples.first() else {
        return;
    };
    let size = board_size_within(first, vec2(1.6, 1.0) * area.height());
    let stride = size.x + 7.0;
    let shown = (((area.width() - MORE_WIDTH) / stride) as usize).min(layer.samples.len());
    let shown = shown.min(MOST_SAMPLES);
    for (index, &board) in layer.samples[..shown].iter().enumerate() {
        let centre = pos2(
            area.left() + index as f32 * stride + size.x / 2.0,
            area.center().y,
        );
        paint_board(ui, Rect::from_center_size(centre, size), board, None, look);
    }
    if shown < layer.count {
        let rest = area.with_min_x(area.left() + shown as f32 * stride + 4.0);
        let more = say!("lesson-more", count = layer.count - shown);
        Pen::muted(ui, 13.0).left(rest, &more);
    }
}
