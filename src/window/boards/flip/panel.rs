//! What the side panel says about a Flip board.

use egui::Ui;

use super::chart;
use super::chart::chart_ui;
use super::moves::moves_ui;
use crate::flip::{Colour, Goal, Obstacle, Solution, Tree};
use crate::language::listed;
use crate::language::say;
use crate::picture::Look;
use crate::window::analysis::FlipAnalysis;
use crate::window::intent::ModelLink;
use crate::window::modes::{Mode, View};
use crate::window::tab::Tab;
use crate::window::widgets;
use crate::window::widgets::{Headline, Mood};
use crate::window::wording::{goal_key, look_key};

/// The height that the list of presses leaves for "How it was found", folded and unfolded.
const FOLDED_METHOD: f32 = 52.0;
const OPEN_METHOD: f32 = chart::HEIGHT + 168.0;
/// The height of a note under the list, which may take two lines.
const NOTE: f32 = 42.0;

/// Call it once the answer is known.
pub fn headline(tab: &Tab, analysis: &FlipAnalysis) -> Headline {
    let look = tab.content().look;
    let Some(solution) = analysis.solution() else {
        let text = say!("flip-impossible-text", goal = goal_key(analysis.goal, look));
        return Headline::new(Mood::Impossible, say!("impossible"), text);
    };
    let goal = goal_key(reached(solution), look);
    let best = solution.presses.len();
    let made = tab.attempt().history().moves();
    if best == 0 {
        let text = say!("flip-finished-text", goal = goal);
        let title = match (look, solution.ends) {
            (Look::Lights, Colour::White) => say!("flip-empty"),
            _ => say!("flip-finished"),
        };
        return Headline::new(Mood::Plain, title, text);
    }
    if tab.mode() != Mode::TryIt {
        let title = say!("press-count", count = best);
        return Headline::new(Mood::Plain, title, say!("flip-solved-text", goal = goal));
    }
    if !tab.attempt().is_won() {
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

fn reached(solution: &Solution) -> Goal {
    match solution.ends {
        Colour::White => Goal::White,
        Colour::Black => Goal::Black,
    }
}

pub fn details_ui(ui: &mut Ui, analysis: &FlipAnalysis, model: &mut ModelLink) {
    let tab = model.tab();
    match tab.view() {
        View::Attempt if tab.attempt().is_won() => widgets::won_ui(ui, model),
        View::Attempt => instructions_ui(ui, analysis, model),
        View::ShowMe(route, playback) => {
            widgets::section_ui(ui, &say!("flip-rest-heading"));
            moves_ui(ui, route, playback, FOLDED_METHOD, model);
            widgets::note_ui(ui, say!("flip-rest-note"));
        }
        View::Puzzle | View::Solution(..) | View::Search(_) | View::Test => {
            match analysis.obstacle() {
                Some(obstacle) => obstacle_ui(ui, analysis, obstacle, model),
                None => solution_ui(ui, analysis, model),
            }
            method_ui(ui, analysis, model);
        }
    }
}

fn instructions_ui(ui: &mut Ui, analysis: &FlipAnalysis, model: &ModelLink) {
    widgets::section_ui(ui, &say!("try-heading"));
    if analysis.obstacle().is_some() {
        ui.label(say!("try-impossible"));
    } else {
        ui.label(say!(
            "flip-try-goal",
            goal = goal_key(analysis.goal, model.look())
        ));
    }
    widgets::note_ui(ui, say!("flip-try-note"));
}

fn solution_ui(ui: &mut Ui, analysis: &FlipAnalysis, model: &mut ModelLink) {
    let Some((route, playback)) = model.tab().route() else {
        return;
    };
    if route.presses.is_empty() {
        widgets::section_ui(ui, &say!("flip-edit-heading"));
        ui.label(say!("flip-edit-text", look = look_key(model.look())));
        return;
    }
    let title = say!("flip-solutions-heading", count = analysis.solution_count());
    widgets::solutions_heading_ui(ui, &title, model);
    if Tree::of(analysis.board.size(), analysis.board.press(), analysis.goal).is_some() {
        moves_ui(ui, route, &playback, OPEN_METHOD, model);
        widgets::note_ui(ui, say!("flip-chain-note"));
    } else {
        moves_ui(ui, route, &playback, FOLDED_METHOD + NOTE, model);
        widgets::note_ui(ui, say!("flip-pictures-note"));
    }
}

fn obstacle_ui(ui: &mut Ui, analysis: &FlipAnalysis, obstacle: &Obstacle, model: &mut ModelLink) {
    let label = match obstacle.repair.len() {
        ..=2 => say!("flip-repair", cells = listed(&obstacle.repair)),
        count => say!("flip-repair-many", count = count),
    };
    ui.add_space(2.0);
    widgets::repair_ui(ui, label, model);
    widgets::section_ui(ui, &say!("why-heading"));
    let proof = obstacle.proof.iter();
    let black = proof.filter(|&&cell| analysis.board.is_black(cell)).count();
    let marked = obstacle.proof.len();
    let look = look_key(model.look());
    ui.label(say!(
        "flip-why-count",
        count = black,
        marked = marked,
        look = look
    ));
    ui.label(say!("flip-why-stays-odd"));
    ui.label(say!(
        "flip-why-goal",
        goal = analysis.goal.name(),
        marked = marked
    ));
    widgets::note_ui(ui, say!("flip-why-note", look = look));
}

fn method_ui(ui: &mut Ui, analysis: &FlipAnalysis, model: &mut ModelLink) {
    let cells = analysis.board.size().area();
    let tree = Tree::of(analysis.board.size(), analysis.board.press(), analysis.goal);
    ui.separator();
    widgets::foldable_ui(ui, &say!("method-heading"), tree.is_some(), |ui| {
        let Some(tree) = tree else {
            widgets::note_ui(ui, say!("flip-method-equations", count = cells));
            widgets::note_ui(ui, say!("flip-method-algebra"));
            return;
        };
        let route = model.tab().route();
        let distance = route.map(|(route, playback)| route.presses.len() - playback.done());
        let text = match distance {
            Some(_) => say!("flip-method-search"),
            None => say!(
                "flip-method-unmet",
                count = tree.reached(),
                all = 1_usize << cells
            ),
        };
        widgets::note_ui(ui, text);
        chart_ui(ui, tree, distance);
        widgets::watch_search_ui(ui, model);
    });
}
