//! Backtracking's tree of choices: the current path, and how every earlier choice along it ended.

use egui::epaint::CubicBezierShape;
use egui::{Color32, Id, Pos2, Rect, Role, Sense, Stroke, Ui, Vec2, WidgetInfo, pos2, vec2};

use super::drawing::card_ui;
use super::words::choice_sentence;
use crate::grid::Cell;
use crate::language::quoting::signed;
use crate::language::say;
use crate::search::{Backtracking, Choice, ChoiceFate, Fork, Standing};
use crate::window::boards::pen::{CAPTION_HEIGHT, Pen};
use crate::window::intent::ModelLink;
use crate::window::playback::Transport;
use crate::window::style::{fonts, palette};

const TALLEST_ROW: f32 = 63.0;
const SHORTEST_ROW: f32 = 41.0;
/// For the cells' names, at the left.
const NAMES_WIDTH: f32 = 30.0;
/// The room that a node takes in its row, by how it is drawn.
const PATH_WIDTH: f32 = 36.0;
const FOLDED_WIDTH: f32 = 27.0;
const DEAD_END_WIDTH: f32 = 21.0;

pub fn tree_ui(ui: &Ui, area: Rect, search: &Backtracking, model: &mut ModelLink) {
    let inner = card_ui(ui, area, "tree", || say!("lesson-tree-title"));
    let (heading, room) = inner.split_top_bottom_at_y(inner.top() + CAPTION_HEIGHT);
    Pen::strong(ui, 13.0).left(heading, &say!("lesson-tree-title"));

    let rows = Rows::within(room, search);
    if rows.hidden > 0 {
        let text = say!("lesson-tree-hidden", count = rows.hidden);
        Pen::muted(ui, 12.0).right(heading, &text);
    }
    for (depth, cell) in search.empty_cells().iter().enumerate() {
        if let Some(y) = rows.y(depth) {
            let name =
                Rect::from_x_y_ranges(room.left()..=room.left() + NAMES_WIDTH, y - 9.0..=y + 9.0);
            Pen::muted(ui, 12.5).left(name, &cell.to_string());
        }
    }

    let root = pos2(
        rows.room.left() + 0.25 * rows.room.width(),
        room.top() + 14.0,
    );
    let nodes = lay_out(search, &rows, root);
    for node in &nodes {
        paint_edge(ui, node);
    }
    paint_root(ui, root, rows.hidden > 0);
    for node in &nodes {
        node_ui(ui, node, search, model);
    }
}

/// Three dots stand for the part of the path that is out of view.
fn paint_root(ui: &Ui, root: Pos2, is_hidden: bool) {
    let colour = palette(ui).accent;
    if is_hidden {
        for above in [0.0, 6.0, 12.0] {
            ui.painter()
                .circle_filled(root - vec2(0.0, above), 1.8, colour);
        }
    } else {
        ui.painter().circle_filled(root, 6.0, colour);
    }
}

/// Which depths are in view. The view follows the search down when the tree is too deep for it.
struct Rows {
    room: Rect,
    height: f32,
    hidden: usize,
    shown: usize,
}

impl Rows {
    fn within(area: Rect, search: &Backtracking) -> Self {
        let room = area.with_min_x(area.left() + NAMES_WIDTH);
        let usable = room.height() - 40.0;
        let depths = search.empty_cells().len().max(1);
        let height = (usable / depths as f32).clamp(SHORTEST_ROW, TALLEST_ROW);
        let shown = ((usable / height + 0.01) as usize).max(1);
        // One more row than the path is kept in view, for the fork that was just left.
        let deepest = (search.forks.len() + 1).min(depths);
        Self {
            room,
            height,
            hidden: deepest.saturating_sub(shown),
            shown,
        }
    }

    fn y(&self, depth: usize) -> Option<f32> {
        let row = depth.checked_sub(self.hidden)?;
        (row < self.shown).then(|| self.room.top() + 14.0 + (row + 1) as f32 * self.height)
    }
}

struct Node {
    cell: Cell,
    choice: Choice,
    centre: Pos2,
    parent: Pos2,
    /// Under 1 when its row has had to be squeezed.
    scale: f32,
    is_on_board: bool,
}

fn lay_out(search: &Backtracking, rows: &Rows, root: Pos2) -> Vec<Node> {
    let mut nodes: Vec<Node> = Vec::new();
    let mut parent = root;
    let mut last_row = 0;
    let has_path = search.standing != Standing::Exhausted;
    for (depth, fork) in search.forks.iter().enumerate() {
        if let Some(y) = rows.y(depth) {
            last_row = nodes.len();
            nodes.extend(lay_out_row(fork, parent, y, rows.room, has_path));
            parent = nodes.last().map_or(parent, |node| node.centre);
        }
    }
    // The branch that has just failed stays unfolded until the search goes down again.
    let is_folded = |node: &&Node| matches!(node.choice.fate, ChoiceFate::Failed { .. });
    if let Some(fork) = &search.just_left
        && let Some(above) = nodes[last_row..].iter().rfind(is_folded)
        && let Some(y) = rows.y(search.forks.len())
    {
        let row = lay_out_row(fork, above.centre, y, rows.room, false);
        nodes.extend(row);
    }
    nodes
}

/// Under their parent, as far as the room allows.
fn lay_out_row(fork: &Fork, parent: Pos2, y: f32, room: Rect, is_on_path: bool) -> Vec<Node> {
    let is_on_board = |index: usize| is_on_path && index + 1 == fork.choices.len();
    let width_of = |index: usize| match fork.choices[index].fate {
        _ if is_on_board(index) => PATH_WIDTH,
        ChoiceFate::DeadEnd(_) => DEAD_END_WIDTH,
        ChoiceFate::OnPath | ChoiceFate::Failed { .. } => FOLDED_WIDTH,
    };
    let natural: f32 = (0..fork.choices.len()).map(width_of).sum();
    let scale = (room.width() / natural).min(1.0);
    let total = natural * scale;
    let mut x = (parent.x - total / 2.0)
        .min(room.right() - total)
        .max(room.left());

    let mut nodes = Vec::new();
    for (index, &choice) in fork.choices.iter().enumerate() {
        let width = width_of(index) * scale;
        nodes.push(Node {
            cell: fork.cell,
            choice,
            centre: pos2(x + width / 2.0, y),
            parent,
            scale,
            is_on_board: is_on_board(index),
        });
        x += width;
    }
    nodes
}

fn paint_edge(ui: &Ui, node: &Node) {
    let colours = palette(ui);
    let mut stroke = Stroke::new(1.0, colours.outline);
    if node.is_on_board {
        stroke = Stroke::new(2.5, colours.accent);
    }
    let from = node.parent + vec2(0.0, 5.0);
    let to = node.centre - vec2(0.0, 10.0);
    let bend = vec2(0.0, 0.55 * (to.y - from.y));
    let points = [from, from + bend, to - bend, to];
    ui.painter().add(CubicBezierShape::from_points_stroke(
        points,
        false,
        Color32::TRANSPARENT,
        stroke,
    ));
}

fn node_ui(ui: &Ui, node: &Node, search: &Backtracking, model: &mut ModelLink) {
    let rect = Rect::from_center_size(node.centre + vec2(0.0, 4.0), vec2(22.0 * node.scale, 34.0));
    let response = ui.interact(rect, Id::unique(("choice", node.choice.step)), Sense::CLICK);
    if response.clicked() {
        model.send(Transport::Seek(node.choice.step as usize));
    }
    let sentence = || choice_sentence(node.cell, node.choice, search).replace('*', "");
    response.widget_info(|| WidgetInfo::labeled(Role::TreeItem, true, sentence()));
    paint_node(ui, node, response.hovered());
    if response.hovered() {
        response.on_hover_text(sentence());
    }
}

fn paint_node(ui: &Ui, node: &Node, is_hovered: bool) {
    let colours = palette(ui);
    let is_dead_end = matches!(node.choice.fate, ChoiceFate::DeadEnd(_));
    let (fill, ink, radius) = match (node.is_on_board, is_dead_end) {
        (true, true) => (colours.bad, colours.on_accent, 14.0),
        (true, false) => (colours.accent, colours.on_accent, 14.0),
        _ if is_hovered => (colours.selection, colours.accent, 12.0),
        (false, true) => (colours.panel, colours.muted, 9.0),
        (false, false) => (colours.control, colours.text, 12.0),
    };
    ui.painter()
        .circle_filled(node.centre, radius * node.scale.max(0.6), fill);
    let size = 12.5 * node.scale.max(0.75);
    let font = if node.is_on_board {
        fonts::semibold(size)
    } else {
        fonts::regular(size)
    };
    Pen::new(ui, font, ink).caption(node.centre, 24.0, &signed(node.choice.number));

    let below = node.centre + vec2(0.0, radius + 6.0);
    if is_dead_end {
        for slant in [vec2(3.0, 3.0), vec2(3.0, -3.0)] {
            ui.painter()
                .line_segment([below - slant, below + slant], (1.3, colours.bad));
        }
    } else if !node.is_on_board {
        // A triangle stands for a whole branch that is folded away.
        let corners = [vec2(0.0, -5.0), vec2(6.0, 5.0), vec2(-6.0, 5.0)];
        let corners = corners.map(|corner: Vec2| below + corner * node.scale.max(0.6));
        ui.painter().add(egui::Shape::convex_polygon(
            corners.into(),
            colours.outline,
            Stroke::NONE,
        ));
    }
}
