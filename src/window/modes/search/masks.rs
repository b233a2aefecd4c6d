//! A board with its press as bits: `board ^ press = child`.

use egui::{Align2, Id, Rect, Role, Sense, StrokeKind, Ui, WidgetInfo, pos2, vec2};

use super::drawing::board_size_within;
use crate::flip::{Board, Colour, Game};
use crate::grid::Cell;
use crate::language::say;
use crate::picture::{FlipPicture, Grid, Look};
use crate::puzzles::Kind;
use crate::window::boards::pen::{CAPTION_HEIGHT, Pen};
use crate::window::style::{fonts, palette};
use crate::window::widgets;

/// A letter's width in the font of the bits, as a share of its size.
const LETTER: f32 = 0.6;
/// The letters before the bits, for a row's name.
const NAME_LETTERS: f32 = 6.0;
const LARGEST_BOARD: f32 = 290.0;

/// Where the bits are. There is a gap after each of the board's rows.
struct Bits {
    game: Game,
    rect: Rect,
    font_size: f32,
}

impl Bits {
    fn letters(game: Game) -> f32 {
        NAME_LETTERS + game.piece_count() as f32 + (game.size().rows() - 1) as f32 * 0.7
    }

    fn font_size_for(game: Game, width: f32) -> f32 {
        let fitting = width / (LETTER * Self::letters(game));
        ((2.0 * fitting).floor() / 2.0).clamp(8.0, 16.0)
    }

    fn row_height(&self) -> f32 {
        self.rect.height() / 3.0
    }

    /// A piece's bit, in all three rows.
    fn column(&self, cell: Cell) -> Rect {
        let index = pieces_before(self.game, cell);
        let letters = NAME_LETTERS + index as f32 + 0.7 * cell.row() as f32;
        let width = LETTER * self.font_size;
        let left = self.rect.left() + letters * width;
        Rect::from_x_y_ranges(left..=left + width, self.rect.y_range())
    }
}

fn pieces_before(game: Game, piece: Cell) -> usize {
    game.pieces().take_while(|&other| other != piece).count()
}

/// The board under a title, with its bits below. Returns the board's rectangle.
pub fn board_with_bits_ui(
    ui: &Ui,
    area: Rect,
    title: &str,
    board: Board,
    press: Option<Cell>,
    look: Look,
) -> Rect {
    let game = board.game();
    let font_size = Bits::font_size_for(game, area.width());
    let bits_size = vec2(LETTER * Bits::letters(game), 3.0 * 1.45) * font_size;
    let text_height = 2.0 * CAPTION_HEIGHT + bits_size.y + 12.0;
    let room = vec2(0.92 * area.width(), area.height() - text_height);
    let board_size = board_size_within(&board, room.min(egui::Vec2::splat(LARGEST_BOARD)));
    let top = area.center().y - (board_size.y + text_height) / 2.0;
    let middle = area.center().x;

    let board_top = top + CAPTION_HEIGHT + 4.0;
    let board_rect = Rect::from_min_size(pos2(middle - board_size.x / 2.0, board_top), board_size);
    let grid = Grid::within(board_rect, game.size(), Kind::Flip);
    let bits_corner = pos2(middle - bits_size.x / 2.0, board_rect.bottom() + 8.0);
    let bits = Bits {
        game,
        rect: Rect::from_min_size(bits_corner, bits_size),
        font_size,
    };
    let pointed = pointed_cell(ui, &grid, &bits, board, press);

    Pen::strong(ui, 13.0).caption(
        pos2(middle, top + CAPTION_HEIGHT / 2.0),
        area.width(),
        title,
    );
    let mut picture = FlipPicture::plain(board, look);
    picture.dotted = press;
    picture.lit.extend(pointed);
    picture.dashed.extend(pointed);
    widgets::paint_shapes(ui.painter(), picture.shapes(&grid));
    paint_bits(ui, &bits, board, press, pointed);
    let below = pos2(middle, bits.rect.bottom() + CAPTION_HEIGHT / 2.0);
    let note = Rect::from_center_size(below, vec2(area.width(), CAPTION_HEIGHT));
    let text = note_text(game, pointed, look);
    let id = Id::unique("pointed bit");
    widgets::describe(ui, note, id, Role::Label, || text.clone());
    Pen::muted(ui, 12.0).centre(note, &text);
    grid.whole()
}

/// The cell under the pointer, on the board or among the bits.
fn pointed_cell(
    ui: &Ui,
    grid: &Grid,
    bits: &Bits,
    board: Board,
    press: Option<Cell>,
) -> Option<Cell> {
    let on_board = ui.interact(grid.cells(), Id::unique("searched board"), Sense::hover());
    on_board.widget_info(|| WidgetInfo::labeled(Role::Image, true, say!("lesson-board-name")));
    let on_bits = ui.interact(bits.rect, Id::unique("bits"), Sense::hover());
    on_bits.widget_info(|| WidgetInfo::labeled(Role::Label, true, spoken_bits(board, press)));

    if let Some(position) = on_bits.hover_pos() {
        return bits
            .game
            .pieces()
            .find(|&cell| bits.column(cell).contains(position));
    }
    widgets::pointed_cell(&on_board, grid).filter(|&cell| bits.game.has_piece(cell))
}

fn note_text(game: Game, pointed: Option<Cell>, look: Look) -> String {
    match (pointed, look) {
        (Some(cell), _) => {
            let bit = game.piece_count() - 1 - pieces_before(game, cell);
            say!("lesson-bit-of-cell", cell = cell, bit = bit)
        }
        (None, Look::Lights) => say!("lesson-on-is-one"),
        (None, _) => say!("lesson-black-is-one"),
    }
}

/// The pieces that a press turns, as a board.
fn press_mask(board: Board, cell: Cell) -> Board {
    board.all(Colour::White).pressed(cell)
}

fn bit(board: &Board, cell: Cell) -> char {
    if board.is_black(cell) { '1' } else { '0' }
}

fn spoken_bits(board: Board, press: Option<Cell>) -> String {
    let text = |board: Board| -> String {
        board
            .game()
            .pieces()
            .map(|cell| bit(&board, cell))
            .collect()
    };
    match press {
        Some(cell) => say!(
            "lesson-bits-spoken",
            board = text(board),
            press = text(press_mask(board, cell)),
            child = text(board.pressed(cell))
        ),
        None => say!("lesson-mask-spoken", board = text(board)),
    }
}

fn paint_bits(ui: &Ui, bits: &Bits, board: Board, press: Option<Cell>, pointed: Option<Cell>) {
    let colours = palette(ui);
    if let Some(cell) = pointed {
        let edge = (1.0, colours.accent);
        let column = bits.column(cell).expand(1.0);
        ui.painter()
            .rect(column, 3.0, colours.selection, edge, StrokeKind::Outside);
    }
    let mut rows = vec![(say!("lesson-bits-board"), board)];
    let mut turned = board.all(Colour::White);
    if let Some(cell) = press {
        turned = press_mask(board, cell);
        rows.push((format!("{:<4}^", cell.to_string()), turned));
        rows.push((say!("lesson-bits-child"), board.pressed(cell)));
    }
    let font = fonts::mono(bits.font_size);
    for (index, (name, row)) in rows.iter().enumerate() {
        let top = bits.rect.top() + index as f32 * bits.row_height();
        let name_size = vec2(
            (NAME_LETTERS - 0.5) * LETTER * bits.font_size,
            bits.row_height(),
        );
        let name_rect = Rect::from_min_size(pos2(bits.rect.left(), top), name_size);
        Pen::new(ui, font.clone(), colours.muted).left(name_rect, name);
        for cell in bits.game.pieces() {
            // The bits that the press changes stand out in its row and in the child's.
            let colour = match index {
                1.. if turned.is_black(cell) => colours.accent,
                1 => colours.muted,
                _ => colours.text,
            };
            let centre = pos2(bits.column(cell).center().x, name_rect.center().y);
            ui.painter().text(
                centre,
                Align2::CENTER_CENTER,
                bit(row, cell),
                font.clone(),
                colour,
            );
        }
    }
}
