//! What the side panel says about a Flip board.

use egui::Ui;

use super::chart::{Marks, chart_ui};
use super::presses::presses_ui;
use crate::flip::{Colour, Goal, Obstacle, Tree};
use crate::model::flip::{Action, FlipStudy, Outcome, View};
use crate::model::{Mode, Study};
use crate::ui::pass::Pass;
use crate::ui::tab_view::{Headline, Mood};
use crate::ui::widgets;
use crate::words::{counted, grouped, listed};

pub(super) fn headline(study: &FlipStudy) -> Headline {
    if study.outcome().is_none() {
        return Headline::working();
    }
    let Some(solution) = study.solution() else {
        let goal = if study.goal == Goal::Either {
            "one colour"
        } else {
            super::goal_name(study.goal)
        };
        return Headline::new(
            Mood::Impossible,
            "Impossible",
            format!("No presses make this board {goal}."),
        );
    };
    let (best, made) = (solution.presses.len(), study.attempt().moves());
    match study.mode() {
        _ if best == 0 => Headline::new(
            Mood::Plain,
            "Already solved",
            format!("The board is all {}.", solution.ends),
        ),
        Mode::SetUp => Headline::new(
            Mood::Plain,
            counted(best, "press"),
            format!("to all {}. No shorter way exists.", solution.ends),
        ),
        Mode::TryIt if !study.is_won() => Headline::new(
            Mood::Plain,
            format!("{} made", counted(made, "press")),
            format!("The best possible is {best}."),
        ),
        Mode::TryIt if made == best => Headline::new(
            Mood::Won,
            "Solved",
            format!("in {}, the best possible.", counted(made, "press")),
        ),
        Mode::TryIt => Headline::new(
            Mood::Won,
            "Solved",
            format!(
                "in {}. The best possible is {best}.",
                counted(made, "press")
            ),
        ),
    }
}

pub(super) fn detail_ui(ui: &mut Ui, study: &FlipStudy, pass: &mut Pass) {
    if let Some((route, playback)) = study
        .replay()
        .filter(|(route, _)| !route.presses.is_empty())
    {
        presses_ui(ui, route, &playback, pass);
    }
    match (study.outcome(), study.mode()) {
        (None, _) => {}
        (Some(outcome), Mode::TryIt) => attempt_ui(ui, study.goal, outcome),
        (Some(_), Mode::SetUp) if study.is_searching() => method_ui(ui, study, pass),
        (Some(outcome), Mode::SetUp) => {
            match outcome {
                Outcome::Solved(ties) => ties_ui(ui, study, ties.len(), pass),
                Outcome::Impossible(obstacle) => obstacle_ui(ui, study, obstacle, pass),
            }
            method_ui(ui, study, pass);
        }
    }
}

fn attempt_ui(ui: &mut Ui, goal: Goal, outcome: &Outcome) {
    widgets::section(ui, "Try it");
    ui.label(match (outcome, goal) {
        (Outcome::Impossible(_), _) => {
            "You can press, but not win. Switch to \"Set up\" to see why.".into()
        }
        (_, Goal::Either) => {
            "Make the board all white or all black, in as few presses as you can.".into()
        }
        _ => format!(
            "Make the board {}, in as few presses as you can.",
            super::goal_name(goal)
        ),
    });
    widgets::note(ui, "Your presses do not change the puzzle.");
}

fn ties_ui(ui: &mut Ui, study: &FlipStudy, ties: usize, pass: &mut Pass) {
    if ties > 1 {
        ui.label(format!(
            "Shortest solution {} of {}",
            grouped(study.tie + 1),
            grouped(ties)
        ));
        widgets::browser_ui(ui, "solution", (study.tie, ties), Action::Tie, pass);
    } else if study.playback().is_some() {
        widgets::muted(
            ui,
            "The only shortest solution. Its presses work in any order.",
        );
    }
}

fn obstacle_ui(
    ui: &mut Ui,
    study: &FlipStudy,
    Obstacle { proof, repair }: &Obstacle,
    pass: &mut Pass,
) {
    let change = if repair.len() <= 2 {
        listed(repair)
    } else {
        counted(repair.len(), "piece")
    };
    widgets::repair_ui(ui, &format!("change {change}"), pass);
    widgets::section(ui, "Why");
    let black = proof
        .iter()
        .filter(|&&cell| study.board.is_black(cell))
        .count();
    let (marked, verb) = (proof.len(), if black == 1 { "is" } else { "are" });
    let finished = study
        .goal
        .colours()
        .iter()
        .map(|&colour| if colour == Colour::Black { marked } else { 0 });
    let finished = finished
        .map(|count| count.to_string())
        .collect::<Vec<_>>()
        .join(" or ");
    ui.label(format!(
        "{black} of the {marked} marked pieces {verb} black. Every press turns an even number of them, so that \
         count stays odd. On a finished board it is {finished}, which is even."
    ));
    widgets::note(ui, "Point at any cell to check its press.");
}

fn method_ui(ui: &mut Ui, study: &FlipStudy, pass: &mut Pass) {
    let area = study.board.size().area();
    let Some(tree) = Tree::of(study.board.size(), study.goal) else {
        widgets::section(ui, "Elimination over GF(2)");
        let result = match study.solution() {
            Some(_) => "All their solutions are compared, so the shortest is proven.",
            None => "For this board they have no solution.",
        };
        ui.label(format!(
            "No cell needs two presses, and their order does not matter. That makes {area} equations modulo 2, one \
             for each piece. {result}"
        ));
        widgets::note(
            ui,
            "Boards of 16 cells or fewer get a breadth-first search that you can watch.",
        );
        return;
    };
    widgets::section(ui, "Breadth-first search");
    widgets::watch_ui(ui, study, pass);
    let puzzle = tree.place(&study.board).map(|place| tree.depth(place));
    let marks = if let View::Search(search) = &study.view {
        ui.label("It starts from the goal because a press undoes itself, so one search outward finds the way home for every board.");
        Marks {
            puzzle,
            current: Some(search.depth()),
            queued: search.queued(),
        }
    } else {
        let current = study
            .replay()
            .map(|(route, playback)| route.presses.len() - playback.done());
        Marks {
            puzzle,
            current,
            queued: tree.reached(),
        }
    };
    widgets::note(ui, "Boards by distance from the goal");
    chart_ui(ui, tree, &marks);
    let others = if puzzle.is_none() {
        " This one is not among them."
    } else {
        ""
    };
    widgets::note(
        ui,
        format!(
            "{} of {} boards can be solved.{others}",
            grouped(tree.reached()),
            grouped(1 << area)
        ),
    );
}
