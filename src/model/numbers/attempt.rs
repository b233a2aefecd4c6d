//! The user's own entries on a number board, and hints about them.

use crate::grid::Cell;
use crate::model::Puzzle;
use crate::model::history::{History, Travel};
use crate::model::task::Task;
use crate::numbers::{Board, Rules, Solver};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hint {
    /// With the entries made before it, this one leaves no solution.
    Mistake(Cell, u8),
    Filled(Cell, u8),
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
        Self { history: History::new(puzzle), hint: None, asked: Task::default(), extensible: false }
    }

    pub fn enter(&mut self, cell: Cell, number: Option<u8>, continues: bool) {
        if continues && self.extensible {
            self.travel(Travel::Undo);
        }
        let board = self.history.now().with(cell, number);
        self.extensible = board != self.history.now();
        if self.extensible {
            self.history.push(board);
            (self.hint, self.asked) = (None, Task::default());
        }
    }

    pub fn travel(&mut self, travel: Travel) {
        self.history.travel(travel);
        (self.hint, self.asked, self.extensible) = (None, Task::default(), false);
    }

    /// The hint fills `preferred` if that is empty.
    pub fn ask_hint(&mut self, rules: Rules, preferred: Cell) {
        let past = self.history.past().to_vec();
        let quick = self.history.now().is_quick();
        self.asked = Task::start(quick, move |cancel| find_hint(&Solver::cancellable(rules, cancel), &past, preferred));
        self.poll();
    }

    pub fn poll(&mut self) {
        self.asked.poll();
        if let Some(hint) = self.asked.take().flatten() {
            if let Hint::Filled(cell, number) = hint {
                self.enter(cell, Some(number), false);
            }
            self.hint = Some(hint);
        }
    }

    pub fn is_working(&self) -> bool {
        self.asked.is_running()
    }
}

fn find_hint(solver: &Solver, past: &[Board], preferred: Cell) -> Option<Hint> {
    let (puzzle, now) = (past.first()?, past.last()?);
    if let Some(solution) = solver.smallest(now) {
        let cell = now.empty_cells().find(|&cell| cell == preferred).or(now.empty_cells().next())?;
        return Some(Hint::Filled(cell, solution.get(cell)?));
    }
    let mut entries: Vec<Cell> = now.clues().filter(|&cell| puzzle.get(cell).is_none()).collect();
    entries.sort_by_key(|&cell| past.iter().rposition(|board| board.get(cell) != now.get(cell)));
    let mut board = *puzzle;
    let mistake = entries.into_iter().find(|&cell| {
        board = board.with(cell, now.get(cell));
        !solver.has_solution(&board)
    })?;
    Some(Hint::Mistake(mistake, now.get(mistake)?))
}
