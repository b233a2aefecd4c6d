//! Painting Flip boards, large and small.

use std::f32::consts::PI;

use egui::{Mesh, Painter, Shape, Stroke, StrokeKind, vec2};

use crate::flip::Board;
use crate::grid::Cell;
use crate::ui::colours::{BLACK_PIECE, FELT, PRESS_MARK, WHITE_PIECE};
use crate::ui::widgets::Grid;

/// Under this pitch, a piece is a plain square.
const TINY: f32 = 7.0;

pub(super) fn paint_felt(painter: &Painter, grid: &Grid) {
    let rim = (0.06 * grid.pitch).clamp(2.0, 3.0);
    painter.rect_filled(grid.rect.expand(rim), (0.2 * grid.pitch).min(12.0), FELT);
}

/// `turn` goes from 0, white side up, through on edge to 1, black side up.
pub(super) fn paint_piece(painter: &Painter, grid: &Grid, cell: Cell, turn: f32) {
    let (centre, radius) = (grid.cell_rect(cell).center(), 0.4 * grid.pitch);
    let colour = if turn > 0.5 { BLACK_PIECE } else { WHITE_PIECE };
    if turn == 0.0 || turn == 1.0 {
        painter.circle_filled(centre, radius, colour);
    } else {
        painter.add(Shape::ellipse_filled(
            centre,
            vec2((radius * (PI * turn).cos().abs()).max(1.0), radius),
            colour,
        ));
    }
}

/// Blue over a wider white line, so that it shows on the felt and on both colours of piece.
pub(super) fn paint_press_mark(painter: &Painter, grid: &Grid, cell: Cell) {
    let width = (0.045 * grid.pitch).clamp(1.5, 4.0);
    let (rect, radius) = (
        grid.cell_rect(cell).shrink(0.03 * grid.pitch),
        0.16 * grid.pitch,
    );
    painter.rect_stroke(
        rect,
        radius,
        Stroke::new(1.7 * width, WHITE_PIECE),
        StrokeKind::Middle,
    );
    painter.rect_stroke(
        rect,
        radius,
        Stroke::new(width, PRESS_MARK),
        StrokeKind::Middle,
    );
}

/// At this size a dot shows the press better than a ring would.
pub(super) fn paint_thumbnail(painter: &Painter, grid: &Grid, board: &Board, press: Option<Cell>) {
    paint_felt(painter, grid);
    if grid.pitch < TINY {
        let mut mesh = Mesh::default();
        for cell in grid.size.cells() {
            let colour = if board.is_black(cell) {
                BLACK_PIECE
            } else {
                WHITE_PIECE
            };
            mesh.add_colored_rect(grid.cell_rect(cell), colour);
        }
        painter.add(mesh);
    } else {
        grid.size
            .cells()
            .for_each(|cell| paint_piece(painter, grid, cell, board.is_black(cell).into()));
    }
    if let Some(cell) = press {
        let (centre, radius) = (grid.cell_rect(cell).center(), (0.24 * grid.pitch).max(2.5));
        painter.circle(centre, radius, PRESS_MARK, (1.0, WHITE_PIECE));
    }
}
