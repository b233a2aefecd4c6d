//! What Search puts into the window's parts.

use egui::{Align, Layout, Rect, Response, RichText, Ui, vec2};

use super::state::{Lesson, LessonChoice, SearchCommand};
use super::{comparison, drawing, layers, panel, queue, replay, stack, tree, words};
use crate::language::say;
use crate::numbers::Rules;
use crate::picture::{LineSum, NumberPicture, OpenLines};
use crate::puzzles::Case;
use crate::search::{Backtracking, ChoiceFate, Method, Moment, Standing, StepSize};
use crate::window::actions::Action;
use crate::window::boards::numbers::paint_with_sums;
use crate::window::boards::paint_labels;
use crate::window::command::{FileCommand, TabCommand};
use crate::window::document::Example;
use crate::window::intent::ModelLink;
use crate::window::modes::{Mode, ModeView};
use crate::window::playback::Playback;
use crate::window::style::{fonts, icons};
use crate::window::widgets::{self, Button, region};

/// A narrower bar has the step sizes in a list.
const ROOMY: f32 = 700.0;

impl ModeView for Lesson {
    fn picture_ui(&self, ui: &mut Ui, area: Rect, model: &mut ModelLink) -> String {
        if !model.is_presenting {
            return step_ui(ui, area, self, model);
        }
        let code_width = (0.31 * area.width()).max(290.0);
        let (picture, code) = area.split_left_right_at_x(area.right() - code_width);
        panel::code_card_ui(ui, code.with_min_x(code.left() + 10.0), self, model);
        step_ui(ui, picture, self, model)
    }

    fn panel_ui(&self, ui: &mut Ui, model: &mut ModelLink) {
        panel::panel_ui(ui, self, model);
    }

    fn controls_ui(&self, ui: &mut Ui, _area: Rect, model: &mut ModelLink) {
        if let Some(playback) = model.tab().playback() {
            bar_ui(ui, self, &playback, model);
        }
    }

    fn menu_button(&self, ui: &Ui, room: f32) -> Option<Button> {
        let name = words::long_name(self.choice().method);
        let spoken = say!("lesson-method-button", method = &name);
        let mut button = Button::soft(name).with_arrow();
        if button.width(ui) > room {
            button = Button::soft(words::short_name(self.choice().method)).with_arrow();
        }
        Some(
            button
                .spoken_as(spoken)
                .with_shortcut(Action::NextMethod.shortcut(ui.ctx())),
        )
    }

    fn menu_ui(&self, button: &Response, model: &mut ModelLink) {
        let methods = Method::of(model.session.shown()).iter();
        let methods: Vec<_> = methods
            .map(|&method| (method, words::long_name(method)))
            .collect();
        if let Some(method) = widgets::choices_menu_ui(button, self.choice().method, &methods) {
            model.send(SearchCommand::Watch(self.choice().with_method(method)));
        }
    }
}

/// The way into Search from another mode's panel.
pub fn watch_search_ui(ui: &mut Ui, model: &mut ModelLink) {
    let button = Button::soft(say!("action-search")).with_icon(icons::RUN);
    button
        .wide()
        .send(ui, TabCommand::Play(Mode::Search), model);
}

/// The transport bar, with the step sizes at its end if the method has several.
fn bar_ui(ui: &mut Ui, lesson: &Lesson, playback: &Playback, model: &mut ModelLink) {
    let LessonChoice { method, step_size } = lesson.choice();
    let name_of = |size: StepSize| words::step_size(method, size);
    let sizes: Vec<_> = method
        .step_sizes()
        .iter()
        .map(|&size| (size, name_of(size)))
        .collect();
    if sizes.len() == 1 {
        return widgets::transport_ui(ui, playback, 0.0, model);
    }
    let name = say!("lesson-step-size");
    let chosen = if ui.available_width() >= ROOMY {
        widgets::transport_ui(ui, playback, 68.0 * sizes.len() as f32 + 4.0, model);
        widgets::switch_ui(ui, &name, step_size, &sizes)
    } else {
        widgets::transport_ui(ui, playback, 82.0, model);
        let spoken = say!("lesson-step-size-button", size = name_of(step_size));
        let response = ui.add(
            Button::soft(name_of(step_size))
                .spoken_as(spoken)
                .with_arrow(),
        );
        widgets::choices_menu_ui(&response, step_size, &sizes)
    };
    if let Some(step_size) = chosen {
        model.send(SearchCommand::Watch(LessonChoice { method, step_size }));
    }
}

/// Returns the sentence that goes under it.
fn step_ui(ui: &mut Ui, area: Rect, lesson: &Lesson, model: &mut ModelLink) -> String {
    let area = area.with_min_y(area.top() + 4.0);
    if lesson.is_too_large() {
        too_large_ui(ui, area, model);
        return String::new();
    }
    if lesson.shows_comparison() {
        return comparison::card_ui(ui, area, lesson, model);
    }
    let Some(position) = lesson.position() else {
        drawing::card_ui(ui, area, "main", || say!("lesson-running"));
        return String::new();
    };
    let size = lesson.choice().step_size;
    let look = model.look();
    match &position.moment {
        Moment::Queue(moment) => {
            // A graph shows its layers better than totals would.
            if size == StepSize::Layer && moment.graph.is_none() {
                layers::layers_ui(ui, area, moment, look);
            } else {
                queue::queue_ui(ui, area, moment, size == StepSize::Smallest, look);
            }
            words::queue(moment, size)
        }
        Moment::DepthFirst(moment) => {
            stack::depth_first_ui(ui, area, moment, look);
            words::depth_first(moment)
        }
        Moment::Deepening(search) => {
            stack::deepening_ui(ui, area, search, look);
            words::deepening(search, size)
        }
        Moment::EverySet(search) => {
            stack::every_set_ui(ui, area, search, look);
            words::every_set(search)
        }
        Moment::Replay(moment) => {
            let graph = match &position.search_moment {
                Moment::Queue(last) => last.graph.as_ref(),
                _ => None,
            };
            replay::replay_ui(ui, area, moment, graph, model);
            words::replay(moment)
        }
        Moment::Backtracking(search) => {
            let (board, tree) = area.split_left_right_at_fraction(0.46);
            if let Case::Numbers(_, rules) = model.tab().case() {
                number_board_ui(ui, board, search, rules);
            }
            tree::tree_ui(ui, tree, search, model);
            words::backtracking(search)
        }
    }
}

fn number_board_ui(ui: &Ui, area: Rect, search: &Backtracking, rules: Rules) {
    let mut picture = NumberPicture::plain(search.clues());
    picture.numbers = search.board();
    let mut hopeless_line = None;
    if let Standing::HopelessClues(dead_end) = search.standing {
        hopeless_line = Some(dead_end.line);
    }
    if search.standing == Standing::Exhausted {
        // Going back from the last dead end takes every number out again.
        picture.numbers = search.clues();
    } else if let Some((cell, choice)) = search.latest() {
        picture.cursor = Some(cell);
        if let ChoiceFate::DeadEnd(dead_end) = choice.fate {
            hopeless_line = Some(dead_end.line);
        }
    }
    if let Some(line) = hopeless_line {
        picture.hopeless = line.cells(search.board().size()).collect();
    }
    // The sums are at the right, so the board needs less room at its left than it is given.
    let area = area.with_min_x(area.left() - 36.0);
    let grid = widgets::grid_within(area, Case::Numbers(search.board(), rules));
    widgets::describe_picture(ui, &grid, || picture.rows());

    let sums = LineSum::in_search(&picture.numbers, rules, hopeless_line);
    paint_with_sums(ui, &grid, &picture, &sums, OpenLines::ShowSum);
    paint_labels(ui, &grid);
}

fn too_large_ui(ui: &mut Ui, area: Rect, model: &mut ModelLink) {
    let mut title = say!("lesson-too-large");
    let size = model.tab().case().size();
    let (why, example) = match model.tab().case() {
        Case::Flip(board, _) => (
            say!(
                "lesson-too-large-flip",
                count = board.game().piece_count(),
                presses = board.game().presses().len()
            ),
            Example::FlipLesson,
        ),
        Case::Numbers(board, _) if board.range().is_none() => {
            title = say!("numbers-nothing-to-search");
            (
                say!("numbers-nothing-to-search-text"),
                Example::NumberLesson,
            )
        }
        Case::Numbers(..) => (
            say!("lesson-too-large-numbers", size = size),
            Example::NumberLesson,
        ),
    };
    let inner = drawing::card_ui(ui, area, "main", || title.clone());
    let room = Rect::from_center_size(inner.center(), vec2(inner.width().min(440.0), 220.0));
    region(ui, "too large", room, |ui| {
        ui.with_layout(Layout::top_down(Align::Center), |ui| {
            ui.label(RichText::new(&title).font(fonts::bold(22.0)));
            ui.label(why);
            ui.add_space(6.0);
            let button = Button::filled(say!("lesson-smaller")).with_icon(icons::SEARCH);
            button.send(ui, FileCommand::Example(example), model);
            widgets::note_ui(ui, say!("lesson-smaller-note"));
        });
    });
}
