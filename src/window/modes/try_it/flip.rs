//! A Flip board in Try it: its picture, its sentence and its panel.

use egui::{Rect, Ui};

use super::attempt::{Attempt, Hint};
use super::celebration::labels_or_celebration_ui;
use super::state::TryIt;
use crate::flip::Press;
use crate::language::say;
use crate::picture::FlipPicture;
use crate::puzzles::Case;
use crate::window::analysis::FlipAnalysis;
use crate::window::boards::flip::{self, FOLDED_METHOD, LargeBoard};
use crate::window::boards::words::goal_key;
use crate::window::boards::words::look_key;
use crate::window::intent::ModelLink;
use crate::window::playback::Route;
use crate::window::widgets::{self, Headline, Mood};

/// Returns the sentence that goes under the board.
pub fn board_ui(
    ui: &mut Ui,
    area: Rect,
    try_it: &TryIt,
    analysis: &FlipAnalysis,
    model: &mut ModelLink,
) -> String {
    let steps = try_it.shown_presses.as_ref();
    let mut picture = FlipPicture::plain(analysis.board, model.look());
    if let Some(route) = steps {
        flip::mark_presses(&mut picture, route);
    } else if let Case::Flip(now, _) = try_it.attempt.history().now() {
        picture.board = now;
        picture.ringed = try_it.attempt.hint().and_then(Hint::cell);
    }
    let board = LargeBoard::place(ui, area, &picture, model);
    if let Some(cell) = board.pointed {
        let is_pressing = steps.is_none() && !try_it.shows_win();
        picture.lit = if is_pressing {
            picture.board.reach(cell)
        } else {
            vec![cell]
        };
    }
    board.paint(ui, picture, steps, model);
    let is_won = try_it.shows_win() && try_it.attempt.history().moves() > 0;
    labels_or_celebration_ui(ui, &board.grid, board.grid.whole(), is_won, model);

    let look = look_key(model.look());
    match steps {
        Some(route) => flip::step_sentence(route, look),
        None => sentence(&try_it.attempt, analysis, look),
    }
}

fn sentence(attempt: &Attempt, analysis: &FlipAnalysis, look: &str) -> String {
    if analysis.board.is_finished(analysis.goal) {
        return say!("flip-say-nothing-to-press");
    }
    if attempt.is_won() {
        return say!("flip-say-won", count = attempt.history().moves());
    }
    if let Some(&Hint::Press { cell, presses_left }) = attempt.hint() {
        return say!("flip-say-hint", cell = cell, count = presses_left);
    }
    match analysis.board.press() {
        Press::Neighbours => say!("flip-say-try", look = look),
        Press::Wrap => say!("flip-say-try-wrap", look = look),
        Press::RowColumn => say!("flip-say-try-row-column", look = look),
    }
}

pub fn headline(attempt: &Attempt, analysis: &FlipAnalysis) -> Headline {
    let best = analysis
        .solution()
        .map_or(0, |solution| solution.presses.len());
    let made = attempt.history().moves();
    if !attempt.is_won() {
        let title = say!("flip-presses-made", count = made);
        return Headline::new(Mood::Plain, title, say!("flip-best", count = best));
    }
    let text = if made == best {
        say!("flip-won-best", count = made)
    } else {
        say!("flip-won-longer", count = made, best = best)
    };
    Headline::new(Mood::Won, say!("won-title"), text)
}

pub fn instructions_ui(ui: &mut Ui, analysis: &FlipAnalysis, model: &ModelLink) {
    if analysis.obstacle().is_some() {
        ui.label(say!("try-impossible"));
    } else {
        let goal = goal_key(analysis.goal, model.look());
        ui.label(say!("flip-try-goal", goal = goal));
    }
    widgets::note_ui(ui, say!("flip-try-note"));
}

pub fn shown_presses_ui(ui: &mut Ui, route: &Route, model: &mut ModelLink) {
    widgets::section_ui(ui, &say!("flip-rest-heading"));
    flip::moves_ui(ui, route, Some(route.playback.done()), FOLDED_METHOD, model);
    widgets::note_ui(ui, say!("flip-rest-note"));
}
