//! The rule at the head of the side panel.

use egui::{Rect, Ui, Vec2, vec2};

use crate::flip::{Board, Colour, Game, Goal, Press};
use crate::grid::Cell;
use crate::language::say;
use crate::picture::{FlipPicture, Look};
use crate::window::analysis::FlipAnalysis;
use crate::window::boards::words::{goal_key, look_key};
use crate::window::intent::ModelLink;
use crate::window::style::{icons, palette};
use crate::window::widgets;

/// The side of each of the two small boards, and the room for the arrow between them.
const SIDE: f32 = 42.0;
const ARROW: f32 = 16.0;

/// A small board before and after one press, and the rule in words. A goal picture follows.
pub fn rule_ui(ui: &mut Ui, analysis: &FlipAnalysis, model: &ModelLink) {
    let game = analysis.board.game();
    let (board, pressed) = example_press(game);
    let mut before = FlipPicture::plain(board, model.look());
    before.dotted = Some(pressed);
    let after = FlipPicture::plain(board.pressed(pressed), model.look());
    let paint = |ui: &Ui, rect: Rect| {
        let left = Rect::from_min_size(rect.min, Vec2::splat(SIDE));
        widgets::paint_flip(ui, left, &before);
        widgets::paint_icon(ui, rect.center(), icons::RIGHT, 14.0, palette(ui).muted);
        widgets::paint_flip(ui, left.translate(vec2(SIDE + ARROW, 0.0)), &after);
    };
    let width = 2.0 * SIDE + ARROW;
    let sentence = sentence(game, analysis.goal, model.look());
    widgets::rule_card_ui(ui, vec2(width, SIDE), paint, &sentence);

    if let Goal::Picture(goal) = analysis.goal {
        let picture = FlipPicture::plain(goal.in_game(game), model.look());
        let paint = |ui: &Ui, rect: Rect| {
            widgets::paint_flip(ui, rect, &picture);
        };
        let size = game.size();
        let height = (width * size.rows() as f32 / size.columns() as f32).clamp(SIDE, width);
        widgets::rule_card_ui(ui, vec2(width, height), paint, &say!("flip-goal-picture"));
    }
}

fn sentence(game: Game, goal: Goal, look: Look) -> String {
    if !game.has_a_press() {
        return say!("flip-rule-no-press");
    }
    let aim = say!("flip-rule-goal", goal = goal_key(goal, look));
    let look = look_key(look);
    match game.common_press() {
        Some(Press::Neighbours) => say!("flip-rule", look = look, aim = aim),
        Some(Press::Wrap) if game.size().rows() == 1 => {
            say!("flip-rule-ring", look = look, aim = aim)
        }
        Some(Press::Wrap) => say!("flip-rule-wrap", look = look, aim = aim),
        Some(Press::RowColumn) => say!("flip-rule-row-column", look = look, aim = aim),
        Some(Press::Pattern(_)) => say!("flip-rule-pattern", look = look, aim = aim),
        None => say!("flip-rule-switches", look = look, aim = aim),
    }
}

/// A white board, and a cell whose press shows the rule: the own switch that turns most, if any.
fn example_press(game: Game) -> (Board, Cell) {
    let switches = game.wiring().switches.iter();
    match switches.max_by_key(|(_, turned)| turned.len()) {
        Some((&switch, _)) => (game.filled(Colour::White), switch),
        None => game.common_press_example(),
    }
}
