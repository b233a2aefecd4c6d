//! The rule at the head of the side panel.

use egui::{Rect, Ui, Vec2, vec2};

use crate::flip::{Board, Colour, Press};
use crate::grid::Size;
use crate::language::say;
use crate::picture::FlipPicture;
use crate::window::analysis::FlipAnalysis;
use crate::window::boards::words::{goal_key, look_key};
use crate::window::intent::ModelLink;
use crate::window::style::{icons, palette};
use crate::window::widgets;

/// The side of each of the two small boards, and the room for the arrow between them.
const SIDE: f32 = 42.0;
const ARROW: f32 = 16.0;

/// A small board before and after one press, and the rule in words.
pub fn rule_ui(ui: &mut Ui, analysis: &FlipAnalysis, model: &ModelLink) {
    let press = analysis.board.press();
    let look = look_key(model.look());
    let goal = say!(
        "flip-rule-goal",
        goal = goal_key(analysis.goal, model.look())
    );
    // Wrapping shows only at an edge, and a whole row only where it is longer than three.
    let (side, index, sentence) = match press {
        Press::Neighbours => (3, 4, say!("flip-rule", look = look, aim = goal)),
        Press::Wrap => (4, 4, say!("flip-rule-wrap", look = look, aim = goal)),
        Press::RowColumn => (4, 5, say!("flip-rule-row-column", look = look, aim = goal)),
    };
    let size = Size::new(side, side).expect("3×3 and 4×4 are sizes that exist");
    let board = Board::filled(size, Colour::White).with_suitable_press(press);
    let pressed = size.cell_at(index);
    let mut before = FlipPicture::plain(board, model.look());
    before.dotted = Some(pressed);
    let after = FlipPicture::plain(board.pressed(pressed), model.look());

    let paint = |ui: &Ui, rect: Rect| {
        let left = Rect::from_min_size(rect.min, Vec2::splat(SIDE));
        widgets::paint_flip(ui, left, &before);
        widgets::paint_icon(ui, rect.center(), icons::RIGHT, 14.0, palette(ui).muted);
        widgets::paint_flip(ui, left.translate(vec2(SIDE + ARROW, 0.0)), &after);
    };
    widgets::rule_card_ui(ui, vec2(2.0 * SIDE + ARROW, SIDE), paint, &sentence);
}
