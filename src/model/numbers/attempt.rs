//! The user's own entries on a number board, and hints about them.

use crate::grid::Cell;
use crate::model::Puzzle;
use crate::model::history::{History, Travel};
use crate::model::task::Task;
use crate::numbers::{Board, Line, LineState, Rules, Solver};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hint {
    /// No solution has this entry.
    Mistake(Cell, u8),
    /// Some solution has this entry, but none has the earlier entries too.
    Clash(Cell, u8),
    /// With the line that the number completes, if it does.
    Filled(Cell, u8, Option<Line>),
}

impl Hint {
    pub fn cell(self) -> Cell {
        let (Self::Mistake(cell, _) | Self::Clash(cell, _) | Self::Filled(cell, ..)) = self;
        cell
    }
}

#[derive(Debug)]
pub(super) struct Attempt {
    pub history: History<Board>,
    /// Shown until the next move.
    pub hint: Option<Hint>,
    asked: Task<Option<Hint>>,
    /// Whether the latest move is a first digit that a second may replace.
    extensible: bool,
}

impl Attempt {
    pub fn new(puzzle: Board) -> Self {
        Self {
            history: History::new(puzzle),
            hint: None,
            asked: Task::default(),
            extensible: false,
        }
    }

    pub fn enter(&mut self, cell: Cell, number: Option<u8>, continues: bool) {
        if continues && self.extensible {
            self.travel(Travel::Undo);
        }
        let board = self.history.now().with(cell, number);
        self.extensible = board != self.history.now();
        if self.extensible {
            self.history.push(board);
            self.forget_hint();
        }
    }

    pub fn travel(&mut self, travel: Travel) {
        self.history.travel(travel);
        self.extensible = false;
        self.forget_hint();
    }

    /// Also one that is still being worked out.
    pub fn forget_hint(&mut self) {
        (self.hint, self.asked) = (None, Task::default());
    }

    pub fn ask_hint(&mut self, rules: Rules) {
        let past = self.history.past().to_vec();
        let quick = self.history.now().is_quick();
        self.asked = Task::start(quick, move |cancel| {
            find_hint(&Solver::cancellable(rules, cancel), rules, &past)
        });
    }

    /// Returns a hint that has just come.
    pub fn poll(&mut self) -> Option<Hint> {
        self.asked.poll();
        let hint = self.asked.take().flatten()?;
        if let Hint::Filled(cell, number, _) = hint {
            self.enter(cell, Some(number), false);
        }
        self.hint = Some(hint);
        self.hint
    }

    pub fn is_working(&self) -> bool {
        self.asked.is_running()
    }
}

fn find_hint(solver: &Solver, rules: Rules, past: &[Board]) -> Option<Hint> {
    let (puzzle, now) = (past.first()?, past.last()?);
    if let Some(solution) = solver.smallest(now) {
        // The fullest line is where a person would look next.
        let unfinished = Line::all(now.size(), rules)
            .map(|line| LineState::of(now, line))
            .filter(|state| state.open > 0);
        let LineState { line, open, .. } = unfinished.min_by_key(|state| state.open)?;
        let cell = line
            .cells(now.size())
            .find(|&cell| now.get(cell).is_none())?;
        return Some(Hint::Filled(
            cell,
            solution.get(cell)?,
            (open == 1).then_some(line),
        ));
    }
    let mut entries: Vec<Cell> = now
        .clues()
        .filter(|&cell| puzzle.get(cell).is_none())
        .collect();
    entries.sort_by_key(|&cell| {
        past.iter()
            .rposition(|board| board.get(cell) != now.get(cell))
    });
    if let Some(&cell) = entries
        .iter()
        .find(|&&cell| !solver.has_solution(&puzzle.with(cell, now.get(cell))))
    {
        return Some(Hint::Mistake(cell, now.get(cell)?));
    }
    let mut board = *puzzle;
    let clash = entries.into_iter().find(|&cell| {
        board = board.with(cell, now.get(cell));
        !solver.has_solution(&board)
    })?;
    Some(Hint::Clash(clash, now.get(clash)?))
}
