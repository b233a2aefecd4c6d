//! A number board's answers and reasons, in words.

use crate::model::numbers::{Hint, NumberStudy, View};
use crate::model::{Mode, Playback, Study};
use crate::numbers::{Board, Cause, Count, Event, LineState, Reason, Rules, Trace};
use crate::puzzles::Answer;
use crate::ui::tab_view::{Caption, Headline, Mood};
use crate::words::{capitalised, counted, grouped, listed, sentence};

pub(super) fn solutions(count: Count) -> String {
    format!(
        "{}{}",
        if count.exact { "" } else { "at least " },
        counted(count.found, "solution")
    )
}

pub(super) fn lines(rules: Rules) -> &'static str {
    if rules == Rules::Diagonals {
        "row, column and diagonal"
    } else {
        "row and column"
    }
}

pub(super) fn headline(study: &NumberStudy) -> Headline {
    let (clues, sum) = (
        counted(study.board.clues().count(), "clue"),
        study.board.line_sum(),
    );
    match (study.answer(), study.mode(), study.count()) {
        (None, ..) => Headline::working(),
        (Some(Answer::Impossible), ..) => Headline::new(
            Mood::Impossible,
            "Impossible",
            format!("0 solutions from {clues}."),
        ),
        (_, Mode::TryIt, _) if study.is_won() => Headline::new(
            Mood::Won,
            "Solved",
            format!("Every {} sums to {sum}.", lines(study.rules)),
        ),
        (_, Mode::TryIt, _) => match study.attempt().now().empty_cells().count() {
            0 => Headline::new(
                Mood::Plain,
                "Not yet",
                "The board is full, but a sum is wrong or a number repeats.",
            ),
            empty => Headline::new(
                Mood::Plain,
                format!("{} to go", counted(empty, "cell")),
                "This puzzle can be solved.",
            ),
        },
        (_, Mode::SetUp, None) => Headline::new(
            Mood::Plain,
            "Solvable",
            format!("from {clues}. Counting the solutions…"),
        ),
        (_, Mode::SetUp, Some(count)) => {
            let showing = match study.shown() {
                _ if count.found == 1 || study.is_searching() => String::new(),
                Some((index @ 1.., _)) => format!(" Showing number {}.", grouped(index + 1)),
                _ => " Showing the smallest.".into(),
            };
            Headline::new(
                Mood::Plain,
                capitalised(&solutions(count)),
                format!("from {clues}.{showing}"),
            )
        }
    }
}

pub(super) fn caption(study: &NumberStudy, previewing: bool) -> Caption {
    let cell = study.selected;
    match &study.view {
        View::Search(trace, playback) => search_caption(trace, playback),
        View::Attempt if study.board.empty_cells().next().is_none() => {
            Caption::new("", "Every cell is a clue.")
        }
        View::Attempt if study.is_won() => {
            Caption::new("", "Restart to try again, or make a new puzzle.")
        }
        View::Attempt => {
            let hint = study.last_hint().map(|hint| match hint {
                Hint::Mistake(cell, number) => {
                    format!("Hint: {number} in {cell} leaves no solution")
                }
                Hint::Clash(cell, number) => {
                    format!(
                        "Hint: after your earlier entries, {number} in {cell} leaves no solution"
                    )
                }
                Hint::Filled(cell, number, Some(line)) => {
                    format!("Hint: {number} in {cell} completes {line}")
                }
                Hint::Filled(cell, number, None) => format!("Hint: {cell} can be {number}"),
            });
            let help = match study.board.get(cell) {
                Some(_) => format!("{cell} is a clue, so it is locked."),
                None => format!("Type a number for {cell}, or pick one."),
            };
            Caption::new(hint.unwrap_or_default(), help)
        }
        View::Puzzle => {
            let repair = study
                .conflict()
                .filter(|_| previewing)
                .map(|conflict| &conflict.obstacle.repair);
            Caption::new(
                repair
                    .map(|repair| format!("Preview: {} cleared", counted(repair.len(), "clue")))
                    .unwrap_or_default(),
                format!(
                    "Type a number for {cell}, or pick one. Small figures: the solutions it leaves."
                ),
            )
        }
    }
}

fn search_caption(trace: &Trace, playback: &Playback) -> Caption {
    let step = &trace.steps[playback.begun()];
    let (state, why) = match step.event {
        None => (
            "The search starts from the clues".into(),
            "Esc returns to the puzzle.".into(),
        ),
        Some(Event::Try { cell, number }) => (
            format!("Try {number} in {cell}"),
            "Smaller numbers are used, have failed, or leave a line no last number.".into(),
        ),
        Some(Event::Force { cell, number, line }) => (
            format!("Place {number} in {cell}"),
            format!("Only {number} completes {line}."),
        ),
        Some(Event::StepBack {
            cell,
            number,
            reason: why,
        }) => (
            format!("Take {number} back from {cell}"),
            sentence(&reason(why, &step.board)),
        ),
    };
    match trace.outcome {
        _ if playback.begun() < playback.length() => Caption::new(state, why),
        Ok(_) if step.event.is_none() => Caption::new("The clues are a solution already", why),
        Ok(_) => Caption::new(format!("{state}: the smallest solution"), why),
        Err(last) => Caption::new(
            "The search ends: there is no solution",
            sentence(&reason(last, &step.board)),
        ),
    }
}

fn reason(reason: Reason, board: &Board) -> String {
    match reason {
        Reason::Clues => "a clue is repeated, or a full line has the wrong sum".into(),
        Reason::Missing { line, need } => format!(
            "{line} would need {need}, {}",
            unavailable(need.into(), board)
        ),
        Reason::NoPair { line, need } => {
            format!("{line} would need {need} from two cells, and no unused pair makes that")
        }
        Reason::NothingFits(cell) => {
            format!("no unused number in {cell} lets all its lines be completed")
        }
        Reason::Exhausted(cell) => format!("every number that could go in {cell} has failed"),
    }
}

fn unavailable(need: i32, board: &Board) -> String {
    match (1..=board.largest().into()).contains(&need) {
        true => "which is already used".into(),
        false => format!("but numbers run from 1 to {}", board.largest()),
    }
}

pub(super) fn cause(cause: &Cause, board: &Board) -> String {
    sentence(&match *cause {
        Cause::Repeated { number, cells } => format!("{number} is in {}", listed(cells)),
        Cause::Unreachable(LineState {
            line,
            sum,
            need,
            open,
        }) => match open {
            0 => format!("{line} sums to {sum}, not {}", board.line_sum()),
            1 => format!("{line} would need {need}, {}", unavailable(need, board)),
            _ => format!(
                "{line} would need {need} from {open} cells, and no unused numbers make that"
            ),
        },
        Cause::Crossing {
            cell,
            lines: [a, b],
        } => {
            format!(
                "{} needs {} in {cell}, but {} needs {} there",
                a.line, a.need, b.line, b.need
            )
        }
        Cause::Rivals([a, b]) => format!(
            "{} and {} both need {}, in different cells",
            a.line, b.line, a.need
        ),
    })
}
