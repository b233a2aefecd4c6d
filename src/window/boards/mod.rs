//! What several modes draw and say of the two boards.

pub mod flip;
pub mod numbers;
pub mod pen;
pub mod words;

use egui::Ui;

use crate::flip::{Colour, Goal, Tree};
use crate::language::say;
use crate::picture::{Grid, Look};
use crate::window::analysis::{Analysis, FlipAnalysis, NumberAnalysis};
use crate::window::boards::words::goal_key;
use crate::window::intent::ModelLink;
use crate::window::modes::Mode;
use crate::window::style::palette;
use crate::window::tab::Tab;
use crate::window::widgets::{Headline, Mood, paint_shapes};

/// The letters of the columns and the numbers of the rows.
pub fn paint_labels(ui: &Ui, grid: &Grid) {
    paint_shapes(ui.painter(), grid.labels(palette(ui)));
}

/// The headline while there is nothing to solve: the case is pending, impossible or finished.
pub fn unsolved_headline(tab: &Tab) -> Option<Headline> {
    let analysis = tab.analysis();
    if !analysis.has_verdict() {
        return Some(if analysis.has_failed() {
            Headline::new(Mood::Waiting, say!("no-answer"), say!("no-answer-text"))
        } else {
            Headline::new(Mood::Waiting, say!("solving"), String::new())
        });
    }
    match analysis {
        Analysis::Flip(analysis) => flip_headline(analysis, tab.content().look, tab.mode()),
        Analysis::Numbers(analysis) => numbers_headline(analysis),
    }
}

fn flip_headline(analysis: &FlipAnalysis, look: Look, mode: Mode) -> Option<Headline> {
    let goal = reached_goal(analysis, look);
    let Some(solution) = analysis.solution() else {
        let text = match mode {
            Mode::SetUp => reassurance(analysis),
            _ => say!("flip-impossible-text", goal = goal),
        };
        return Some(Headline::new(Mood::Impossible, say!("impossible"), text));
    };
    if !solution.presses.is_empty() {
        return None;
    }
    let title = if look == Look::Lights && analysis.board.is_finished(Goal::White) {
        say!("flip-empty")
    } else {
        say!("flip-finished")
    };
    let text = say!("flip-finished-text", goal = goal);
    Some(Headline::new(Mood::Plain, title, text))
}

/// Most boards are impossible while a puzzle is half copied, which a newcomer cannot know.
fn reassurance(analysis: &FlipAnalysis) -> String {
    let game = analysis.board.game();
    match Tree::of(game, analysis.goal) {
        Some(tree) => say!(
            "flip-impossible-share",
            count = (1_usize << game.piece_count()) / tree.reached()
        ),
        None => say!("flip-impossible-usual"),
    }
}

fn numbers_headline(analysis: &NumberAnalysis) -> Option<Headline> {
    if analysis.is_solvable() {
        return None;
    }
    // An empty conflict means that the rules are at fault, and no clue is.
    let blamed = match analysis.conflict() {
        Some(conflict) if conflict.obstacle.conflict.is_empty() => 0,
        _ => analysis.board.clues().count(),
    };
    let text = say!("numbers-impossible-text", count = blamed);
    Some(Headline::new(Mood::Impossible, say!("impossible"), text))
}

/// The catalogue's key for the colour that the shown solution ends in, or else for the goal.
pub fn reached_goal(analysis: &FlipAnalysis, look: Look) -> &'static str {
    let ends = analysis.solution().map(|solution| solution.ends);
    let goal = match (analysis.goal, ends) {
        (Goal::Either, Some(Colour::White)) => Goal::White,
        (Goal::Either, Some(Colour::Black)) => Goal::Black,
        (goal, _) => goal,
    };
    goal_key(goal, look)
}

/// The rule of the puzzle, for the rules in force.
pub fn rule_ui(ui: &mut Ui, model: &ModelLink) {
    match model.tab().analysis() {
        Analysis::Flip(analysis) => flip::rule_ui(ui, analysis, model),
        Analysis::Numbers(analysis) => numbers::rule_ui(ui, analysis),
    }
}
