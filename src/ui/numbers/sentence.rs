//! The sentence under a number board.

use crate::language::{self, say};
use crate::model::{Hint, NumberAnalysis, Tab, View};

pub fn sentence(tab: &Tab, analysis: &NumberAnalysis, is_previewing: bool) -> String {
    let board = &analysis.board;
    if let Some(typed) = tab.refused_number() {
        let typed = typed.replace('-', "−");
        return say!(
            "numbers-say-refused",
            typed = typed,
            largest = board.largest()
        );
    }
    match (tab.view(), analysis.conflict()) {
        (View::Attempt, _) => attempt(tab, analysis),
        (_, Some(conflict)) if is_previewing => {
            say!(
                "numbers-say-preview",
                count = conflict.obstacle.repair.len()
            )
        }
        (_, Some(_)) => say!("numbers-say-impossible"),
        _ => say!("numbers-say-type", cell = tab.cursor()),
    }
}

fn attempt(tab: &Tab, analysis: &NumberAnalysis) -> String {
    let cell = tab.cursor();
    if analysis.board.empty_cells().next().is_none() {
        return say!("numbers-say-all-clues");
    }
    if tab.attempt().is_won() {
        return say!("numbers-say-won", sum = analysis.board.line_sum());
    }
    match tab.attempt().hint() {
        Some(Hint::Mistake { cell, number }) => say!("hint-mistake", cell = cell, number = number),
        Some(Hint::Clash { cell, number }) => say!("hint-clash", cell = cell, number = number),
        Some(Hint::Fill {
            cell,
            number,
            completes: Some(line),
        }) => {
            let line = language::puzzles::line(line);
            say!("hint-completes", cell = cell, number = number, line = line)
        }
        Some(Hint::Fill { cell, number, .. }) => say!("hint-fits", cell = cell, number = number),
        _ if analysis.board.get(cell).is_some() => say!("numbers-say-locked", cell = cell),
        _ => say!("numbers-say-type", cell = cell),
    }
}
