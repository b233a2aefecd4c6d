//! What the number board shows in each view, before any of it is painted.

use crate::grid::Cell;
use crate::model::Study;
use crate::model::numbers::{Hint, NumberStudy, View};
use crate::numbers::{Board, Event, Line, Reason, repeated_cells};

pub(super) struct Picture<'a> {
    pub clues: Board,
    /// The clues, and whatever else stands on the board.
    pub numbers: Board,
    /// What the numbers that are not clues are called.
    pub others: &'static str,
    pub settled: &'a [Cell],
    pub repeated: Vec<Cell>,
    /// In a conflict, or pointed out by a hint.
    pub faulty: Vec<Cell>,
    /// Numbers that are shown crossed out: being taken back, or about to be cleared.
    pub struck: Vec<(Cell, u8)>,
    /// The cells that the search or a hint is concerned with.
    pub lit: Vec<Cell>,
}

impl<'a> Picture<'a> {
    pub fn of(study: &'a NumberStudy, previewing: bool) -> Self {
        let clues = study.board;
        let (faulty, struck, lit, repeated) = Default::default();
        let mut picture = Self {
            clues,
            numbers: clues,
            others: "solution",
            settled: &[],
            repeated,
            faulty,
            struck,
            lit,
        };
        match (&study.view, study.conflict()) {
            (View::Puzzle, Some(conflict)) => {
                let repair = conflict
                    .obstacle
                    .repair
                    .iter()
                    .copied()
                    .filter(|_| previewing);
                picture.faulty.clone_from(&conflict.obstacle.conflict);
                picture.struck = repair
                    .clone()
                    .filter_map(|cell| Some((cell, clues.get(cell)?)))
                    .collect();
                picture.numbers = clues.without(repair);
            }
            (View::Puzzle, None) => {
                picture.numbers = study.shown().map_or(clues, |(_, solution)| solution);
                picture.settled = study.settled();
            }
            (View::Search(trace, playback), _) => {
                let step = &trace.steps[playback.begun()];
                (picture.numbers, picture.others) = (step.board, "placed");
                step.event
                    .into_iter()
                    .for_each(|event| picture.show_move(event));
            }
            (View::Attempt, _) => {
                (picture.numbers, picture.others) = (study.attempt().now(), "your entry");
                match study.last_hint() {
                    Some(Hint::Mistake(cell, _) | Hint::Clash(cell, _)) => {
                        picture.faulty.push(cell)
                    }
                    Some(Hint::Filled(cell, ..)) => picture.lit.push(cell),
                    None => {}
                }
            }
        }
        picture.repeated = repeated_cells(&picture.numbers).collect();
        picture
    }

    fn show_move(&mut self, event: Event) {
        let cells = |line: Line| line.cells(self.clues.size()).collect();
        self.lit = match event {
            Event::Try { cell, .. } => vec![cell],
            Event::Force { line, .. } => cells(line),
            Event::StepBack {
                reason: Reason::Missing { line, .. } | Reason::NoPair { line, .. },
                ..
            } => cells(line),
            Event::StepBack {
                reason: Reason::NothingFits(cell) | Reason::Exhausted(cell),
                ..
            } => vec![cell],
            Event::StepBack {
                reason: Reason::Clues,
                ..
            } => Vec::new(),
        };
        if let Event::StepBack { cell, number, .. } = event {
            self.struck.push((cell, number));
        }
    }

    /// The cell's state, for screen readers.
    pub fn describe(&self, cell: Cell) -> String {
        let mut text = match self.numbers.get(cell) {
            Some(number) if self.clues.get(cell).is_some() => format!("{number}, clue"),
            Some(number) => format!("{number}, {}", self.others),
            None => "empty".into(),
        };
        for (cells, remark) in [
            (self.settled, ", settled"),
            (&self.repeated, ", repeated"),
            (&self.faulty, ", in conflict"),
        ] {
            if cells.contains(&cell) {
                text += remark;
            }
        }
        text
    }
}
