//! Each method's pseudocode, and which of its lines a step has just run.

use egui::{Role, Sense, Ui, WidgetInfo, vec2};

use super::words::pseudocode;
use crate::language::say;
use crate::search::flip::{ChildFate, DeepeningEvent, QueueEvent, QueueMoment};
use crate::search::{Backtracking, ChoiceFate, Method, Moment, Pruning, Standing, StepSize};
use crate::window::boards::pen::Pen;
use crate::window::style::{fonts, palette};
use crate::window::widgets::text_width;

const LARGEST_FONT: f32 = 13.0;

/// Counted from 0. The catalogue says that a translation must keep the lines as they are.
fn lit_line(method: Method, moment: &Moment, step_size: StepSize) -> usize {
    match moment {
        Moment::Queue(moment) => queue_line(moment, step_size),
        Moment::Deepening(search) => match search.event {
            DeepeningEvent::Pressed { .. } if step_size == StepSize::Layer => 1,
            DeepeningEvent::NewLimit => 0,
            DeepeningEvent::Pressed { .. } if search.presses().len() == search.limit => 5,
            DeepeningEvent::Pressed { .. } => 7,
            DeepeningEvent::Found => 4,
            DeepeningEvent::Exhausted => 2,
        },
        Moment::EverySet(search) => match search.latest() {
            None => 0,
            _ if search.is_last() => 7,
            _ if search.is_best() => 6,
            _ if search.is_finished() => 5,
            Some(_) => 4,
        },
        Moment::Replay(_) => match method {
            Method::Deepening => 4,
            Method::EverySet | Method::BothEnds => 7,
            _ => 9,
        },
        Moment::Backtracking(search) => backtracking_line(search),
    }
}

fn queue_line(moment: &QueueMoment, step_size: StepSize) -> usize {
    let fate = moment.children.last().map(|child| child.fate);
    // The lines in the code for one end, and for both.
    let [one_end, both_ends] = match (moment.event, fate, step_size) {
        (QueueEvent::Start | QueueEvent::AlreadyFinished, ..) => [0, 0],
        (QueueEvent::Exhausted, ..) => [10, 10],
        (_, Some(ChildFate::Finished | ChildFate::Met), _) => [8, 6],
        (_, _, StepSize::Layer) => [1, 2],
        (_, _, StepSize::Board) => [3, 4],
        (_, None, _) if moment.picks_a_side() => [2, 2],
        (_, None, _) => [2, 3],
        (_, Some(ChildFate::Seen), _) => [5, 8],
        (_, Some(ChildFate::New), _) => [7, 9],
    };
    if moment.has_two_ends {
        both_ends
    } else {
        one_end
    }
}

fn backtracking_line(search: &Backtracking) -> usize {
    let tests_full_board = search.pruning() == Pruning::FullBoard;
    match (search.standing, search.latest()) {
        (Standing::Solved, _) => 1,
        (Standing::Exhausted, _) => 8,
        (_, None) => 0,
        (_, Some((_, choice))) if choice.fate == ChoiceFate::OnPath => 6,
        _ if tests_full_board => 2,
        _ if search.cell_to_go_back_to().is_some() => 8,
        _ => 5,
    }
}

pub fn code_ui(
    ui: &mut Ui,
    method: Method,
    moment: Option<&Moment>,
    size: StepSize,
    line_height: f32,
) {
    let code = pseudocode(method);
    let lit = moment.map(|moment| lit_line(method, moment, size));
    let widest = text_width(ui, &code, &fonts::mono(LARGEST_FONT));
    let fitting = LARGEST_FONT * (ui.available_width() / widest).min(1.0);
    let font = fonts::mono((2.0 * fitting).floor() / 2.0);
    let colours = palette(ui);
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (index, line) in code.lines().enumerate() {
            let is_lit = lit == Some(index);
            let size = vec2(ui.available_width(), line_height);
            let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
            let spoken = || match is_lit {
                true => say!("lesson-current-line", line = line.trim()),
                false => line.trim().to_owned(),
            };
            response.widget_info(|| WidgetInfo::labeled(Role::Label, true, spoken()));

            let mut colour = colours.text;
            if is_lit {
                ui.painter()
                    .rect_filled(rect.expand2(vec2(8.0, 0.0)), 6.0, colours.selection);
                let marker = egui::Rect::from_min_size(
                    rect.min - vec2(8.0, -3.0),
                    vec2(3.0, line_height - 6.0),
                );
                ui.painter().rect_filled(marker, 1.5, colours.accent);
                colour = colours.accent;
            }
            Pen::new(ui, font.clone(), colour).left(rect, line);
        }
    });
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::cancel::Cancel;
    use crate::text::reader;
    use crate::text::reader::Options;

    /// Every line that is ever lit on these boards.
    fn lit_lines(method: Method, boards: &str) -> Vec<String> {
        let mut indices = BTreeSet::new();
        let reading = reader::read(boards.as_bytes(), &Options::default()).unwrap();
        for case in reading.puzzles.cases() {
            let run = method.run(case, &Cancel::default()).unwrap();
            let run = run.unwrap();
            for step in 0..=run.steps() {
                indices.insert(lit_line(method, &run.moment(step), StepSize::Smallest));
            }
        }
        let code = pseudocode(method);
        let lines: Vec<&str> = code.lines().map(str::trim).collect();
        indices
            .into_iter()
            .map(|index| lines[index].to_owned())
            .collect()
    }

    #[test]
    fn breadth_first_lights_the_lines_that_act() {
        let lit = lit_lines(Method::BreadthFirst, "2 3\nbwb\nbwb\nbww\nwww\n");
        let expected = [
            "queue = seen = [puzzle]",
            "board = take the front",
            "if child was seen: skip it",
            "add child at the back",
            "if child is finished:",
            "follow its parents home",
            "the puzzle is impossible",
        ];
        assert_eq!(lit, expected);
    }

    #[test]
    fn backtracking_lights_the_lines_that_act() {
        let method = Method::Backtracking(Pruning::TwoLeft);
        let lit = lit_lines(method, "15 6 9 _/_ _ _ 1/_ _ _ 16/_ _ 8 13");
        let expected = [
            "fill(board):",
            "if it is full: done",
            "test lines with 0 to 2 left",
            "if all pass: fill(board)",
            "no number is left: go back",
        ];
        assert_eq!(lit, expected);
    }
}
