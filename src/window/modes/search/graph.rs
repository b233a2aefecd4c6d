//! The whole graph of a tiny board, with a row for each distance from the puzzle.

use egui::epaint::QuadraticBezierShape;
use egui::{Color32, Id, Pos2, Rect, Role, Stroke, StrokeKind, Ui, pos2, vec2};

use super::drawing::{self, board_size_within, paint_board};
use crate::flip::Board;
use crate::language::say;
use crate::picture::Look;
use crate::search::flip::{Graph, GraphNode, NodeState};
use crate::window::boards::pen::{CAPTION_HEIGHT, Pen};
use crate::window::style::{fonts, palette};
use crate::window::widgets::{describe, text_width};

/// For the rows' names, at the left.
const NAMES_WIDTH: f32 = 54.0;

/// `tried` is the board that the latest press led to, and `path` the boards of the way home so far.
pub fn graph_ui(
    ui: &Ui,
    area: Rect,
    graph: &Graph,
    tried: Option<Board>,
    path: &[Board],
    look: Look,
) {
    let seen = graph
        .nodes
        .iter()
        .filter(|node| node.state != NodeState::Unseen)
        .count();
    let count = graph.nodes.len();
    let spoken = || say!("lesson-graph-spoken", count = count, seen = seen);
    describe(ui, area, Id::unique("graph"), Role::Image, spoken);

    let (heading, rest) = area.split_top_bottom_at_y(area.top() + CAPTION_HEIGHT);
    let (rows, legend) = rest.split_top_bottom_at_y(rest.bottom() - CAPTION_HEIGHT);
    let title = say!("lesson-graph-title", count = count);
    Pen::strong(ui, 13.0).caption(heading.center(), heading.width(), &title);
    paint_legend(ui, legend);

    let places = lay_out(ui, rows, graph);
    paint_edges(ui, graph, &places, tried, path);
    for (node, &place) in graph.nodes.iter().zip(&places) {
        paint_node(ui, place, node, path.contains(&node.board), look);
    }
}

/// Paints the rows' names, and returns each node's rectangle.
fn lay_out(ui: &Ui, area: Rect, graph: &Graph) -> Vec<Rect> {
    let layers: Vec<&[GraphNode]> = graph
        .nodes
        .chunk_by(|a, b| a.distance == b.distance)
        .collect();
    let longest = layers.iter().map(|layer| layer.len()).max().unwrap_or(1) as f32;
    let (names, room) = area.split_left_right_at_x(area.left() + NAMES_WIDTH);
    let stride = room.size() / vec2(longest, layers.len() as f32);
    let most = (stride * vec2(0.72, 0.6)).min(egui::Vec2::splat(64.0));
    let size = board_size_within(&graph.nodes[0].board, most);

    let mut places = Vec::new();
    for (distance, layer) in layers.iter().enumerate() {
        let y = room.top() + (distance as f32 + 0.5) * stride.y;
        let name = Rect::from_x_y_ranges(names.x_range(), y - 9.0..=y + 9.0);
        let text = say!("press-count", count = distance);
        Pen::muted(ui, 11.5).left(name, &text);
        let spacing = (room.width() / layer.len() as f32).min(1.35 * stride.x);
        for index in 0..layer.len() {
            let x = room.center().x + (index as f32 - (layer.len() - 1) as f32 / 2.0) * spacing;
            places.push(Rect::from_center_size(pos2(x, y), size));
        }
    }
    places
}

fn paint_edges(ui: &Ui, graph: &Graph, places: &[Rect], tried: Option<Board>, path: &[Board]) {
    let colours = palette(ui);
    let mut strokes = Vec::new();
    for &(from, to) in &graph.edges {
        let near = &graph.nodes[from];
        let far = &graph.nodes[to];
        let is_tried =
            |a: &GraphNode, b: &GraphNode| a.state == NodeState::Current && Some(b.board) == tried;
        let is_pointer = far.parent == Some(from);
        let stroke = if is_pointer && path.contains(&near.board) && path.contains(&far.board) {
            Stroke::new(4.5, colours.good)
        } else if is_tried(near, far) || is_tried(far, near) {
            Stroke::new(4.0, colours.accent)
        } else if is_pointer {
            Stroke::new(1.8, colours.muted)
        } else {
            Stroke::new(1.0, colours.outline.gamma_multiply(0.7))
        };
        strokes.push((stroke, places[from], places[to]));
    }
    // The edges that matter most are thickest, and go on top.
    strokes.sort_by(|(a, ..), (b, ..)| a.width.total_cmp(&b.width));
    for (stroke, from, to) in strokes {
        if from.top() == to.top() {
            paint_arc(ui, from.center_bottom(), to.center_bottom(), stroke);
        } else {
            ui.painter()
                .line_segment([from.center_bottom(), to.center_top()], stroke);
        }
    }
}

/// An edge between two boards of one row goes under those between them.
fn paint_arc(ui: &Ui, from: Pos2, to: Pos2, stroke: Stroke) {
    let sag = from.lerp(to, 0.5) + vec2(0.0, 10.0 + 0.14 * from.distance(to));
    let points = [from, sag, to];
    ui.painter().add(QuadraticBezierShape::from_points_stroke(
        points,
        false,
        Color32::TRANSPARENT,
        stroke,
    ));
}

fn ring(ui: &Ui, state: NodeState) -> Color32 {
    let colours = palette(ui);
    match state {
        NodeState::Current => colours.accent,
        NodeState::Waiting => colours.warning,
        NodeState::Done => colours.muted,
        NodeState::Unseen => colours.hover,
    }
}

fn paint_node(ui: &Ui, rect: Rect, node: &GraphNode, is_on_path: bool, look: Look) {
    let colours = palette(ui);
    paint_board(ui, rect, node.board, None, look);
    if node.state == NodeState::Unseen {
        drawing::paint_veil(ui, rect);
    } else {
        let colour = if is_on_path {
            colours.good
        } else {
            ring(ui, node.state)
        };
        let is_emphasised = is_on_path || node.state == NodeState::Current;
        let width = if is_emphasised { 4.0 } else { 2.0 };
        ui.painter()
            .rect_stroke(rect.expand(1.0), 4.0, (width, colour), StrokeKind::Outside);
    }
    if node.is_finished {
        let tag = Rect::from_center_size(rect.center_bottom() + vec2(0.0, 6.0), vec2(34.0, 14.0));
        ui.painter().rect_filled(tag, 7.0, colours.good);
        Pen::new(ui, fonts::semibold(10.5), colours.on_accent)
            .centre(tag, &say!("lesson-graph-goal"));
    }
}

fn paint_legend(ui: &Ui, area: Rect) {
    let font = fonts::regular(11.5);
    let entries = [
        (NodeState::Done, say!("lesson-graph-done")),
        (NodeState::Current, say!("lesson-graph-current")),
        (NodeState::Waiting, say!("lesson-graph-waiting")),
        (NodeState::Unseen, say!("lesson-graph-unseen")),
    ];
    let width_of = |text: &str| text_width(ui, text, &font) + 26.0;
    let total: f32 = entries.iter().map(|(_, text)| width_of(text)).sum();
    let mut x = area.center().x - total / 2.0 + 6.0;
    for (state, text) in &entries {
        let swatch = Rect::from_center_size(pos2(x + 5.0, area.center().y), vec2(10.0, 10.0));
        ui.painter()
            .rect_stroke(swatch, 2.0, (2.0, ring(ui, *state)), StrokeKind::Inside);
        let label = area.with_min_x(x + 14.0).with_max_x(x + width_of(text));
        Pen::new(ui, font.clone(), palette(ui).muted).left(label, text);
        x += width_of(text);
    }
}
