//! A Flip board in Set up: its picture, its sentence and its panel.

use std::collections::BTreeSet;

use egui::{PointerButton, Rect, Response, Ui};

use super::chart::{self, chart_ui};
use super::controls::{is_previewing_repair, marks_why, repair_ui, solutions_heading_ui};
use super::state::SetUp;
use crate::flip::{Board, Obstacle, Tree};
use crate::grid::Cell;
use crate::language::{listed, say};
use crate::picture::{FlipPicture, Look};
use crate::window::analysis::FlipAnalysis;
use crate::window::boards::flip::{self, FOLDED_METHOD, LargeBoard, moves_ui};
use crate::window::boards::words::{counted_key, look_key};
use crate::window::boards::{paint_labels, reached_goal};
use crate::window::intent::ModelLink;
use crate::window::modes::search::watch_search_ui;
use crate::window::playback::{Playback, Route};
use crate::window::settings::Section;
use crate::window::widgets::{self, Headline, Mood, board_id};

/// A sentence counts more cells than this, and does not name them.
const MOST_NAMED_CELLS: usize = 4;

/// The height that the list of presses leaves for "How it was found", once that is open.
const OPEN_METHOD: f32 = chart::HEIGHT + 210.0;
/// The height of the line under a folded heading, which may wrap once.
const NOTE: f32 = 42.0;

/// Returns the sentence that goes under the board.
pub fn board_ui(
    ui: &mut Ui,
    area: Rect,
    set_up: &SetUp,
    analysis: &FlipAnalysis,
    model: &mut ModelLink,
) -> String {
    let mut picture = picture(set_up, analysis, is_previewing_repair(ui), model);
    let board = LargeBoard::place(ui, area, &picture, model);
    let edited = just_edited(ui, &board.response, board.pointed, picture.look);
    if let Some(cell) = board.pointed {
        let is_press = match &set_up.steps {
            Some(steps) => steps.is_still_to_press(cell),
            None => {
                model.session.settings().click_presses || ui.input(|input| input.modifiers.shift)
            }
        };
        let explains_proof = shows_proof(analysis, model) && edited.is_none();
        // Nothing else shows what a switch with wires of its own turns.
        let is_wired = analysis.board.game().has_own_wires(cell);
        picture.lit = if is_press || explains_proof || is_wired {
            picture.board.reach(cell)
        } else {
            vec![cell]
        };
    }
    board.paint(ui, picture, set_up.steps.as_ref(), model);
    paint_labels(ui, &board.grid);
    match &set_up.steps {
        Some(route) => flip::step_sentence(route, look_key(model.look())),
        None => sentence(ui, analysis, board.pointed, edited, model),
    }
}

fn shows_proof(analysis: &FlipAnalysis, model: &ModelLink) -> bool {
    analysis.obstacle().is_some() && marks_why(model)
}

/// The board and its marks, before the pointer and time have their say.
fn picture(
    set_up: &SetUp,
    analysis: &FlipAnalysis,
    is_previewing: bool,
    model: &ModelLink,
) -> FlipPicture {
    let mut picture = FlipPicture::plain(analysis.board, model.look());
    if let Some(route) = set_up.route(model.tab().analysis()) {
        flip::mark_presses(&mut picture, route);
        // A ring means that a click takes the step. On the puzzle itself a click edits.
        if set_up.steps.is_none() {
            picture.ringed = None;
        }
    } else if let Some(obstacle) = analysis.obstacle() {
        if is_previewing {
            picture.board = picture.board.turned(obstacle.repair.iter().copied());
            picture.dashed.clone_from(&obstacle.repair);
        } else if marks_why(model) {
            picture.dashed.clone_from(&obstacle.proof);
        }
    }
    picture
}

/// The cell of the latest plain click, for as long as the pointer stays on it. Lights are copied
/// one after another, so there it lasts until the pointer leaves the board.
fn just_edited(ui: &Ui, board: &Response, pointed: Option<Cell>, look: Look) -> Option<Cell> {
    let key = board_id().with("just edited");
    let mut edited: Option<Cell> = ui.data(|data| data.get_temp(key)).flatten();
    let is_editing = ui.input(|input| input.pointer.button_down(PointerButton::Primary))
        && board.is_pointer_button_down_on();
    if is_editing || board.clicked_by(PointerButton::Primary) {
        edited = pointed;
    }
    let has_moved_on = look == Look::Discs && edited != pointed;
    if has_moved_on || !board.contains_pointer() {
        edited = None;
    }
    ui.data_mut(|data| data.insert_temp(key, edited));
    edited
}

/// `edited` is the cell that the user has just recoloured.
fn sentence(
    ui: &Ui,
    analysis: &FlipAnalysis,
    pointed: Option<Cell>,
    edited: Option<Cell>,
    model: &ModelLink,
) -> String {
    let look = look_key(model.look());
    let click_presses = model.session.settings().click_presses;
    if let Some(cell) = pointed
        && edited.is_none()
        && !shows_proof(analysis, model)
        && let Some(turned) = analysis.board.game().wiring().switches.get(&cell)
    {
        return wires(cell, turned);
    }
    if let Some(solution) = analysis.solution() {
        return match solution.presses.len() {
            _ if click_presses => say!("flip-say-pressing", look = look),
            0 => say!("flip-say-blank", look = look),
            _ => say!("flip-say-puzzle", look = look),
        };
    }
    let Some(obstacle) = analysis.obstacle() else {
        return String::new();
    };
    match (edited, pointed) {
        _ if is_previewing_repair(ui) => preview(obstacle),
        (Some(_), _) if click_presses => say!("flip-say-still-impossible"),
        (Some(cell), _) => say!("flip-say-edited", cell = cell, look = look),
        _ if !marks_why(model) => say!("flip-say-unsolved"),
        (None, Some(pressed)) => parity(analysis.board, obstacle, pressed, look),
        // The side panel, which gives the reason otherwise, is hidden.
        (None, None) if model.is_presenting => say!(
            "flip-say-reason",
            look = counted_key(analysis.goal, model.look())
        ),
        (None, None) => say!("flip-say-impossible", look = look),
    }
}

/// What a switch with wires of its own turns.
fn wires(switch: Cell, turned: &BTreeSet<Cell>) -> String {
    let cells: Vec<Cell> = turned.iter().copied().collect();
    if cells.is_empty() || cells.len() > MOST_NAMED_CELLS {
        return say!("flip-say-wires-counted", cell = switch, count = cells.len());
    }
    say!("flip-say-wires", cell = switch, cells = listed(&cells))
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

/// With nothing to play, the controls stay in their place, disabled.
pub fn controls_ui(ui: &mut Ui, model: &mut ModelLink) {
    let playback = model.tab().playback().unwrap_or(Playback::new(0, 1.0));
    ui.add_enabled_ui(playback.length() > 0, |ui| {
        widgets::transport_ui(ui, &playback, 0.0, model);
    });
}

pub fn headline(analysis: &FlipAnalysis, model: &ModelLink) -> Headline {
    let count = analysis
        .solution()
        .map_or(0, |solution| solution.presses.len());
    let text = say!(
        "flip-solved-text",
        goal = reached_goal(analysis, model.look())
    );
    Headline::new(Mood::Plain, say!("press-count", count = count), text)
}

pub fn details_ui(ui: &mut Ui, set_up: &SetUp, analysis: &FlipAnalysis, model: &mut ModelLink) {
    let route = set_up.route(model.tab().analysis());
    if let Some(obstacle) = analysis.obstacle() {
        obstacle_ui(ui, analysis, obstacle, model);
    } else if let Some(route) = route {
        let shown_step = set_up.steps.as_ref().map(|steps| steps.playback.done());
        solution_ui(ui, analysis, route, shown_step, model);
    }
    method_ui(ui, analysis, route, model);
}

fn solution_ui(
    ui: &mut Ui,
    analysis: &FlipAnalysis,
    route: &Route,
    shown_step: Option<usize>,
    model: &mut ModelLink,
) {
    if route.presses.is_empty() {
        widgets::section_ui(ui, &say!("flip-edit-heading"));
        ui.label(say!("flip-edit-text", look = look_key(model.look())));
        return;
    }
    let title = say!("flip-solutions-heading", count = analysis.solution_count());
    solutions_heading_ui(ui, &title, model);
    let reserved = if model.session.settings().is_open(Section::Method) {
        OPEN_METHOD
    } else {
        FOLDED_METHOD + NOTE
    };
    moves_ui(ui, route, shown_step, reserved, model);
}

fn obstacle_ui(ui: &mut Ui, analysis: &FlipAnalysis, obstacle: &Obstacle, model: &mut ModelLink) {
    let label = match obstacle.repair.len() {
        ..=2 => say!("flip-repair", cells = listed(&obstacle.repair)),
        count => say!("flip-repair-many", count = count),
    };
    ui.add_space(2.0);
    repair_ui(ui, label, model);
    let look = look_key(model.look());
    let summary = say!("flip-why-summary", look = look);
    if !widgets::foldable_ui(ui, Section::Why, &say!("why-heading"), &summary, model) {
        return;
    }
    if let [cell] = obstacle.proof[..] {
        ui.label(say!("flip-why-unreached", cell = cell));
        return;
    }
    let marked = obstacle.proof.len();
    ui.label(say!(
        "flip-why-count",
        count = analysis.goal.differences(&analysis.board, &obstacle.proof),
        marked = marked,
        look = counted_key(analysis.goal, model.look())
    ));
    ui.label(say!("flip-why-stays-odd"));
    ui.label(say!(
        "flip-why-goal",
        goal = analysis.goal.name(),
        marked = marked
    ));
    widgets::note_ui(ui, say!("flip-why-note", look = look));
}

fn method_ui(ui: &mut Ui, analysis: &FlipAnalysis, route: Option<&Route>, model: &mut ModelLink) {
    let cells = analysis.board.game().piece_count();
    let tree = Tree::of(analysis.board.game(), analysis.goal);
    let summary = match (&tree, route) {
        (None, _) => say!("flip-found-by-elimination"),
        (Some(_), Some(_)) => say!("flip-found-by-search"),
        (Some(tree), None) => say!("flip-found-unmet", count = tree.reached()),
    };
    if !widgets::foldable_ui(
        ui,
        Section::Method,
        &say!("method-heading"),
        &summary,
        model,
    ) {
        return;
    }
    let Some(tree) = tree else {
        widgets::note_ui(ui, say!("flip-method-equations", count = cells));
        widgets::note_ui(ui, say!("flip-method-algebra"));
        return;
    };
    let distance = route.map(|route| route.presses.len() - route.playback.done());
    if route.is_some_and(|route| !route.presses.is_empty()) {
        widgets::note_ui(ui, say!("flip-chain-note"));
    }
    let text = match distance {
        Some(_) => say!("flip-method-search"),
        None => say!(
            "flip-method-unmet",
            count = tree.reached(),
            all = 1_usize << cells
        ),
    };
    widgets::note_ui(ui, text);
    chart_ui(ui, &tree, distance);
    watch_search_ui(ui, model);
}
