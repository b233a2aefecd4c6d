//! Choosing the picture and the sentence for the step that is shown.

use egui::{Align, Layout, Rect, RichText, Ui, vec2};

use super::state::{Lesson, Position};
use super::{drawing, ending, flip_sentence, layers, number_sentence, queue, stack, tree};
use crate::language::say;
use crate::numbers::Rules;
use crate::picture::{LineSum, NumberPicture, OpenLines, sum_shapes};
use crate::puzzles::Case;
use crate::search::{Backtracking, Fate, Moment, Progress, StepSize};
use crate::window::command::FileCommand;
use crate::window::document::Example;
use crate::window::intent::ModelLink;
use crate::window::style::{fonts, icons, palette};
use crate::window::widgets;
use crate::window::widgets::{Button, paint_shapes, region};

/// Returns the sentence that goes under it.
pub fn picture_ui(ui: &mut Ui, area: Rect, lesson: &Lesson, model: &mut ModelLink) -> String {
    let area = area.with_min_y(area.top() + 4.0);
    if lesson.is_too_large() {
        too_large_ui(ui, area, model);
        return String::new();
    }
    let Some(position) = lesson.position() else {
        drawing::card_ui(ui, area, "main", || say!("lesson-running"));
        return String::new();
    };
    moment_ui(ui, area, position, lesson.choice().step_size, model)
}

fn moment_ui(
    ui: &Ui,
    area: Rect,
    position: &Position,
    size: StepSize,
    model: &mut ModelLink,
) -> String {
    let look = model.look();
    match &position.moment {
        Moment::Queue(moment) => {
            // A graph shows its layers better than totals would.
            if size == StepSize::Layer && moment.graph.is_none() {
                layers::layers_ui(ui, area, moment, look);
            } else {
                queue::queue_ui(ui, area, moment, size == StepSize::Smallest, look);
            }
            flip_sentence::queue(moment, size)
        }
        Moment::Deepening(search) => {
            stack::deepening_ui(ui, area, search, look);
            flip_sentence::deepening(search, size)
        }
        Moment::EverySet(search) => {
            stack::every_set_ui(ui, area, search, look);
            flip_sentence::every_set(search)
        }
        Moment::Ending(moment) => {
            let graph = match &position.search_moment {
                Moment::Queue(last) => last.graph.as_ref(),
                _ => None,
            };
            ending::ending_ui(ui, area, moment, graph, model);
            flip_sentence::ending(moment)
        }
        Moment::Backtracking(search) => {
            let (board, tree) = area.split_left_right_at_fraction(0.46);
            if let Case::Numbers(_, rules) = model.tab().case() {
                number_board_ui(ui, board, search, rules);
            }
            tree::tree_ui(ui, tree, search, model);
            number_sentence::sentence(search)
        }
    }
}

fn number_board_ui(ui: &Ui, area: Rect, search: &Backtracking, rules: Rules) {
    let mut picture = NumberPicture::plain(search.clues());
    picture.numbers = search.board();
    let mut hopeless_line = None;
    if let Progress::HopelessClues(dead_end) = search.progress {
        hopeless_line = Some(dead_end.line);
    }
    if search.progress == Progress::Exhausted {
        // Going back from the last dead end takes every number out again.
        picture.numbers = search.clues();
    } else if let Some((cell, choice)) = search.latest() {
        picture.cursor = Some(cell);
        if let Fate::DeadEnd(dead_end) = choice.fate {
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
    paint_shapes(ui.painter(), picture.shapes(&grid, palette(ui)));
    let sums = LineSum::in_search(&picture.numbers, rules, hopeless_line);
    paint_shapes(
        ui.painter(),
        sum_shapes(&sums, OpenLines::ShowSum, &grid, palette(ui)),
    );
    paint_shapes(ui.painter(), grid.labels(palette(ui)));
}

fn too_large_ui(ui: &mut Ui, area: Rect, model: &mut ModelLink) {
    let mut title = say!("lesson-too-large");
    let size = model.tab().case().size();
    let (why, example) = match model.tab().case() {
        Case::Flip(..) => (
            say!("lesson-too-large-flip", size = size, count = size.area()),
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
