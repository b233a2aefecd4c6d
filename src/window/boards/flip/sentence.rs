//! The sentence under a Flip board.

use egui::Ui;

use crate::flip::{Board, Obstacle, Press};
use crate::grid::Cell;
use crate::language::{listed, say};
use crate::window::analysis::FlipAnalysis;
use crate::window::intent::ModelLink;
use crate::window::modes::View;
use crate::window::modes::try_it::attempt::Hint;
use crate::window::playback::{Playback, Route};
use crate::window::tab::Tab;
use crate::window::widgets;
use crate::window::wording::look_key;

/// A preview of more changes than this counts them and does not name them.
const MOST_NAMED_CELLS: usize = 4;

/// `edited` is the cell that the user has just recoloured.
pub fn sentence(
    ui: &Ui,
    analysis: &FlipAnalysis,
    pointed: Option<Cell>,
    edited: Option<Cell>,
    model: &ModelLink,
) -> String {
    let tab = model.tab();
    let look = look_key(tab.content().look);
    match tab.view() {
        View::Solution(route, playback) | View::ShowMe(route, playback) => {
            step_sentence(route, playback, look)
        }
        View::Attempt => attempt(tab, analysis, look),
        View::Puzzle | View::Search(_) | View::Test => {
            match (analysis.solution(), analysis.obstacle()) {
                (Some(solution), _) if solution.presses.is_empty() => {
                    say!("flip-say-blank", look = look)
                }
                (Some(solution), _) => {
                    say!(
                        "flip-say-puzzle",
                        count = solution.presses.len(),
                        look = look
                    )
                }
                (_, Some(obstacle)) if widgets::is_previewing_repair(ui) => preview(obstacle),
                (_, Some(_)) if let Some(cell) = edited => {
                    say!("flip-say-edited", cell = cell, look = look)
                }
                (_, Some(obstacle)) => match pointed {
                    Some(pressed) => parity(analysis.board, obstacle, pressed, look),
                    // The side panel, which gives the reason otherwise, is hidden.
                    None if model.is_presenting => say!("flip-say-reason", look = look),
                    None => say!("flip-say-impossible", look = look),
                },
                (None, None) => String::new(),
            }
        }
    }
}

pub fn step_sentence(route: &Route, playback: &Playback, look: &str) -> String {
    let Some(&cell) = route.presses.get(playback.done()) else {
        return say!("flip-say-finished", count = route.presses.len());
    };
    let turned = route.boards[0].reach(cell).len();
    say!("flip-say-next", cell = cell, count = turned, look = look)
}

fn attempt(tab: &Tab, analysis: &FlipAnalysis, look: &str) -> String {
    let attempt = tab.attempt();
    if analysis.board.is_finished(analysis.goal) {
        return say!("flip-say-nothing-to-press");
    }
    if attempt.is_won() {
        return say!("flip-say-won", count = attempt.history().moves());
    }
    match attempt.hint() {
        Some(&Hint::Press { cell, presses_left }) => {
            say!("flip-say-hint", cell = cell, count = presses_left)
        }
        _ => how_to_press(analysis.board.press(), look),
    }
}

fn how_to_press(press: Press, look: &str) -> String {
    match press {
        Press::Neighbours => say!("flip-say-try", look = look),
        Press::Wrap => say!("flip-say-try-wrap", look = look),
        Press::RowColumn => say!("flip-say-try-row-column", look = look),
    }
}

fn preview(obstacle: &Obstacle) -> String {
    if obstacle.repair.len() > MOST_NAMED_CELLS {
        return say!("flip-say-preview-many", count = obstacle.repair.len());
    }
    say!("flip-say-preview", cells = listed(&obstacle.repair))
}

fn parity(board: Board, obstacle: &Obstacle, pressed: Cell, look: &str) -> String {
    let reach = board.reach(pressed).into_iter();
    let marked = reach.filter(|cell| obstacle.proof.contains(cell)).count();
    say!(
        "flip-say-parity",
        cell = pressed,
        count = marked,
        look = look
    )
}
