//! Each method's pseudocode, and which of its lines a step has just run.

use egui::{Role, Sense, Ui, WidgetInfo, vec2};

use super::words::pseudocode;
use crate::language::say;
use crate::search::flip::{
    ChildFate, Deepening, DeepeningEvent, DepthFirstEvent, DepthFirstMoment, EverySet, QueueEvent,
    QueueMoment,
};
use crate::search::{Backtracking, ChoiceFate, Method, Moment, Standing, StepSize};
use crate::window::boards::pen::Pen;
use crate::window::style::{fonts, palette};
use crate::window::widgets::text_width;

/// The font's size as a share of a line's height, if the width allows.
const FONT_SHARE: f32 = 0.82;

/// The lines that a step has run, counted from 0. The one that its sentence is about comes last.
/// The catalogue says that a translation must keep the lines as they are.
type Lines = &'static [usize];

fn lit_lines(method: Method, moment: &Moment, step_size: StepSize) -> Lines {
    match moment {
        Moment::Queue(moment) => queue_lines(moment, step_size),
        Moment::DepthFirst(moment) => depth_first_lines(moment),
        Moment::Deepening(search) => deepening_lines(search, step_size),
        Moment::EverySet(search) => every_set_lines(search),
        Moment::Replay(_) => match method {
            Method::Deepening => &[1],
            Method::EverySet | Method::BothEnds => &[8],
            _ => &[10],
        },
        Moment::Backtracking(search) => backtracking_lines(search),
    }
}

fn queue_lines(moment: &QueueMoment, step_size: StepSize) -> Lines {
    let fate = moment.children.last().map(|child| child.fate);
    // The lines in the code for one end, and for both.
    let [one_end, both_ends]: [Lines; 2] = match (moment.event, fate, step_size) {
        (QueueEvent::AlreadyFinished, ..) => [&[0], &[0]],
        (QueueEvent::Start, ..) => [&[0, 1], &[0, 1]],
        (QueueEvent::Exhausted, ..) => [&[2, 11], &[2, 11]],
        (_, Some(ChildFate::Finished | ChildFate::Met), _) => [&[5, 7, 8, 9], &[6, 7]],
        (_, _, StepSize::Layer) => [&[2], &[3]],
        (_, _, StepSize::Board) => [&[3, 4], &[4, 5]],
        (_, None, _) if moment.picks_a_side() => [&[2, 3], &[2, 4, 3]],
        (_, None, _) => [&[2, 3], &[4]],
        (_, Some(ChildFate::Seen), _) => [&[4, 5, 6], &[5, 6, 9]],
        (_, Some(ChildFate::New), _) => [&[4, 5, 7, 8], &[5, 6, 10]],
    };
    if moment.has_two_ends {
        both_ends
    } else {
        one_end
    }
}

fn depth_first_lines(moment: &DepthFirstMoment) -> Lines {
    match moment.event {
        DepthFirstEvent::Start => &[2, 4, 0],
        DepthFirstEvent::Pushed => &[6, 7, 4, 8],
        DepthFirstEvent::Seen(_) => &[6, 7, 8, 10, 3],
        DepthFirstEvent::Popped(_) => &[11, 10],
        DepthFirstEvent::Found if moment.depth == 0 => &[0, 5],
        DepthFirstEvent::Found => &[7, 8, 9, 0, 5],
        DepthFirstEvent::Exhausted => &[11, 1],
    }
}

fn deepening_lines(search: &Deepening, step_size: StepSize) -> Lines {
    let is_at_limit = search.presses().len() == search.limit;
    match search.event {
        DeepeningEvent::Pressed { .. } if step_size == StepSize::Layer => &[1],
        DeepeningEvent::NewLimit => &[1, 3, 0],
        DeepeningEvent::Pressed { taken_back: 0 } if is_at_limit => &[6, 7, 8, 5],
        DeepeningEvent::Pressed { taken_back: 0 } => &[6, 8, 7],
        DeepeningEvent::Pressed { .. } if is_at_limit => &[10, 6, 7, 8, 5],
        DeepeningEvent::Pressed { .. } => &[11, 10, 6, 8, 7],
        DeepeningEvent::Found if search.limit == 0 => &[1, 4],
        DeepeningEvent::Found => &[7, 8, 9, 4],
        DeepeningEvent::Exhausted => &[11, 2],
    }
}

fn every_set_lines(search: &EverySet) -> Lines {
    match search.latest() {
        None => &[1, 0],
        _ if search.is_last() => &[8],
        _ if search.is_best() => &[2, 3, 4, 5, 6, 7],
        _ if search.is_finished() => &[2, 3, 4, 5, 6],
        Some(_) => &[2, 3, 4, 5],
    }
}

fn backtracking_lines(search: &Backtracking) -> Lines {
    match (search.standing, search.latest()) {
        (Standing::Solved, None) => &[0, 2],
        (_, None) => &[0],
        (Standing::Solved, _) => &[5, 6, 7, 8, 2],
        (Standing::Exhausted, _) => &[5, 6, 9, 10],
        (_, Some((_, choice))) if choice.fate == ChoiceFate::OnPath => &[4, 5, 6, 1, 3, 7],
        _ if search.cell_to_go_back_to().is_some() => &[5, 6, 9, 10],
        _ => &[4, 5, 6, 9],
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
    let lit = moment.map_or(&[][..], |moment| lit_lines(method, moment, size));
    let largest = FONT_SHARE * line_height;
    let widest = text_width(ui, &code, &fonts::mono(largest));
    let fitting = largest * (ui.available_width() / widest).min(1.0);
    let font = fonts::mono((2.0 * fitting).floor() / 2.0);
    let colours = palette(ui);
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (index, line) in code.lines().enumerate() {
            let is_lit = lit.last() == Some(&index);
            let size = vec2(ui.available_width(), line_height);
            let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
            let mut spoken = line.trim().to_owned();
            if is_lit {
                spoken = say!("lesson-current-line", line = spoken);
            }
            response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &spoken));

            let mut colour = colours.text;
            if lit.contains(&index) {
                ui.painter()
                    .rect_filled(rect.expand2(vec2(8.0, 0.0)), 3.0, colours.selection);
            }
            if is_lit {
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
    use crate::puzzles::Kind;
    use crate::search::Pruning;
    use crate::text::reader;
    use crate::text::reader::Options;

    /// The lines that light at some step on these boards.
    fn ever_lit(method: Method, boards: &[&str]) -> BTreeSet<usize> {
        let mut lit = BTreeSet::new();
        for board in boards {
            let reading = reader::read(board.as_bytes(), &Options::default()).unwrap();
            let case = reading.puzzles.cases().next().unwrap();
            let run = method.run(case, &Cancel::default()).unwrap().unwrap();
            for step in 0..=run.steps() {
                lit.extend(lit_lines(method, &run.moment(step), StepSize::Smallest));
            }
        }
        lit
    }

    #[test]
    fn every_line_of_every_method_can_light() {
        let flip = [
            "goal: white\nbw\nww\n",
            "2 3\nbwb\nbwb\n",
            "2 3\nbww\nwww\n",
            "2 2\nww\nww\n",
        ];
        let numbers = ["15 6 9 _/_ _ _ 1/_ _ _ 16/_ _ 8 13"];
        let few_gaps = ["16 3 2 13/5 10 11 8/9 6 _ _/4 _ _ _"];
        for &method in Method::of(Kind::Flip)
            .iter()
            .chain(Method::of(Kind::Numbers))
        {
            let boards: &[&str] = match method {
                Method::Backtracking(Pruning::FullBoard) => &few_gaps,
                Method::Backtracking(_) => &numbers,
                _ => &flip,
            };
            let all: BTreeSet<usize> = (0..pseudocode(method).lines().count()).collect();
            assert_eq!(ever_lit(method, boards), all, "{method:?}");
        }
    }
}
