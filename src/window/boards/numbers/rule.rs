//! The rule at the head of the side panel.

use egui::{Align, Rect, Ui, Vec2, pos2, vec2};

use crate::language::quoting::signed;
use crate::language::say;
use crate::numbers::{Line, Rules, Square};
use crate::picture::Grid;
use crate::puzzles::Kind;
use crate::puzzles::words::{lines_key, numbering};
use crate::window::analysis::NumberAnalysis;
use crate::window::style::{fonts, palette};
use crate::window::widgets::{paint_fitted, rule_card_ui};

/// The side of the small board.
const SIDE: f32 = 48.0;
/// The room for a sum, beside the small board or under it.
const SUM: Vec2 = vec2(24.0, 14.0);

pub fn rule_ui(ui: &mut Ui, analysis: &NumberAnalysis) {
    let board = &analysis.board;
    let lines = lines_key(analysis.rules);
    let sentence = match (board.range(), board.stated_sum()) {
        (Some(range), _) => say!(
            "numbers-rule",
            numbers = numbering(board.numbering(), board.size()),
            lines = lines,
            sum = range.line_sum()
        ),
        (None, Some(sum)) => say!("numbers-rule-sum", lines = lines, sum = sum),
        (None, None) => say!("numbers-rule-any", lines = lines),
    };
    let paint = |ui: &Ui, rect| paint_lines(ui, rect, board, analysis.rules);
    rule_card_ui(ui, Vec2::splat(SIDE) + SUM, paint, &sentence);
}

/// A small board with an arrow along one line of each kind that counts, pointing at the sum.
fn paint_lines(ui: &Ui, rect: Rect, board: &Square, rules: Rules) {
    let colours = palette(ui);
    let size = board.size();
    let pitch = SIDE / board.side() as f32;
    let grid = Grid::from_corner(rect.min, pitch, size, Kind::Numbers);
    let tile = colours.outline.gamma_multiply(0.35);
    for cell in size.cells() {
        ui.painter()
            .rect_filled(grid.cell(cell).shrink(0.8), 2.0, tile);
    }

    let first = rect.min + Vec2::splat(pitch / 2.0);
    let far = grid.cells().max;
    let mut lines = vec![Line::Row(0), Line::Column(0)];
    if rules == Rules::Diagonals {
        lines.push(Line::Falling);
    }
    let sum = board.stated_sum().map_or("?".into(), signed);
    for line in lines {
        let (tip, corner) = match line {
            Line::Row(_) => (
                pos2(far.x, first.y),
                pos2(far.x + 2.0, first.y - SUM.y / 2.0),
            ),
            Line::Column(_) => (pos2(first.x, far.y), pos2(rect.left(), far.y + 1.0)),
            Line::Falling | Line::Rising => (far, far + vec2(2.0, 1.0)),
        };
        let stroke = (1.6, colours.accent);
        let back = (first - tip).normalized() * 4.0;
        ui.painter().line_segment([first, tip], stroke);
        ui.painter()
            .line_segment([tip, tip + back + back.rot90()], stroke);
        ui.painter()
            .line_segment([tip, tip + back - back.rot90()], stroke);
        // A long sum is written smaller.
        let font = fonts::semibold((42.0 / sum.chars().count() as f32).min(12.0));
        let place = Rect::from_min_size(corner, SUM + vec2(6.0, 0.0));
        paint_fitted(ui, place, Align::Min, &sum, font, colours.accent);
    }
}
