//! After a Flip search: the way home along the parent pointers, and then the solution.

use std::ops::RangeInclusive;

use egui::{Rect, Ui, Vec2, vec2};

use super::drawing::{self, board_size_within, card_ui, paint_board};
use super::graph;
use crate::language::say;
use crate::picture::{FlipPicture, Look};
use crate::search::flip::{Graph, Replay, ReplayPhase};
use crate::window::boards::flip::turn_changed_pieces;
use crate::window::boards::paint_labels;
use crate::window::boards::pen::{CAPTION_HEIGHT, Pen};
use crate::window::intent::ModelLink;
use crate::window::style::{fonts, palette};
use crate::window::widgets;

const LINK: f32 = 38.0;
const LARGEST_BOARD: f32 = 130.0;

pub fn replay_ui(ui: &Ui, area: Rect, moment: &Replay, graph: Option<&Graph>, model: &ModelLink) {
    let look = model.look();
    let (known, current) = match &moment.phase {
        ReplayPhase::Playing(made) => return paint_playing(ui, area, moment, *made, model),
        ReplayPhase::Walking { known, to, .. } => (known, *to),
    };
    let mut chain_area = area;
    if let Some(graph) = graph {
        let (main, strip) = area.split_top_bottom_at_fraction(0.7);
        let main = main.with_max_y(main.bottom() - drawing::CARD_GAP);
        let inner = card_ui(ui, main, "main", || say!("lesson-way-home"));
        graph::graph_ui(ui, inner, graph, None, &moment.boards[known.clone()], look);
        chain_area = strip;
    }
    let spoken = || say!("lesson-chain-spoken", count = known.clone().count());
    let inner = card_ui(ui, chain_area, "chain", spoken);
    let chain = Chain {
        moment,
        known,
        current,
    };
    chain.paint(ui, inner, look);
}

fn paint_playing(ui: &Ui, area: Rect, moment: &Replay, made: usize, model: &ModelLink) {
    let mut picture = FlipPicture::plain(moment.boards[made], model.look());
    picture.mark_presses(&moment.presses, made);
    turn_changed_pieces(ui, &mut picture);
    let grid = widgets::grid_within(area, model.tab().case());
    widgets::describe_picture(ui, &grid, || picture.board.to_string());
    widgets::paint_shapes(ui.painter(), picture.shapes(&grid));
    paint_labels(ui, &grid);
}

struct Chain<'a> {
    moment: &'a Replay,
    known: &'a RangeInclusive<usize>,
    current: usize,
}

impl Chain<'_> {
    /// From the puzzle to the finished board, in as many rows as make the boards largest.
    fn paint(&self, ui: &Ui, area: Rect, look: Look) {
        let boards = &self.moment.boards;
        let size_for = |columns: usize| {
            let place = area.size() / vec2(columns as f32, boards.len().div_ceil(columns) as f32);
            let room = place - vec2(LINK, CAPTION_HEIGHT + 6.0);
            board_size_within(&boards[0], room.min(Vec2::splat(LARGEST_BOARD)))
        };
        let mut columns = boards.len();
        for fewer in (2..boards.len()).rev() {
            if size_for(fewer).x > 1.6 * size_for(columns).x {
                columns = fewer;
            }
        }
        let size = size_for(columns);
        let stride = size + vec2(LINK, CAPTION_HEIGHT + 6.0);
        let rows = boards.len().div_ceil(columns);
        let whole = stride * vec2(columns as f32, rows as f32);
        let corner = area.center() - whole / 2.0 + vec2(LINK / 2.0, 4.0);
        for index in 0..boards.len() {
            let offset = stride * vec2((index % columns) as f32, (index / columns) as f32);
            self.paint_link(ui, Rect::from_min_size(corner + offset, size), index, look);
        }
    }

    fn paint_link(&self, ui: &Ui, rect: Rect, index: usize, look: Look) {
        if !self.known.contains(&index) {
            return drawing::paint_empty_place(ui, rect);
        }
        let colours = palette(ui);
        if index == self.current {
            drawing::paint_highlight(ui, rect.expand(2.0), colours.accent);
        }
        let board = self.moment.boards[index];
        let press = self.moment.presses.get(index).copied();
        paint_board(ui, rect, board, None, look);
        let name = match (index, press) {
            (0, _) => say!("lesson-parent-is-puzzle"),
            (_, None) => say!("lesson-parent-is-goal"),
            _ => board.hex(),
        };
        let below = rect.center_bottom() + vec2(0.0, CAPTION_HEIGHT / 2.0 + 4.0);
        Pen::muted(ui, 12.0).caption(below, rect.width() + LINK, &name);

        if let Some(cell) = press
            && self.known.contains(&(index + 1))
        {
            // A parent pointer leads away from where the search stopped.
            let is_before_stop = self.moment.stopped_at.is_some_and(|stop| index < stop);
            let arrow = if is_before_stop { "←" } else { "→" };
            let centre = rect.right_center() + vec2(LINK / 2.0, 0.0);
            let lower = Rect::from_center_size(centre + vec2(0.0, 7.0), vec2(LINK, 20.0));
            Pen::new(ui, fonts::medium(19.0), colours.accent).centre(lower, arrow);
            let upper = centre - vec2(0.0, 10.0);
            Pen::new(ui, fonts::medium(12.5), colours.text).caption(upper, LINK, &cell.to_string());
        }
    }
}
