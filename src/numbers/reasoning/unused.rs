//! The steps that rest on a range's numbers being used once each.

use super::step::{Forced, Reason, Refutation, Shortfall, Step};
use crate::grid::Cell;
use crate::numbers::line::Totals;
use crate::numbers::{Line, Rules, Square};

/// Which unused numbers each unfinished line can take.
pub(super) struct Choices {
    pub square: Square,
    pub rules: Rules,
    pub sum: i32,
    pub unused: Vec<i32>,
    lines: Vec<OpenLine>,
}

struct OpenLine {
    line: Line,
    need: i32,
    cells: Vec<Cell>,
    /// The numbers that are part of some way to complete the line.
    numbers: Vec<i32>,
}

impl OpenLine {
    /// What the line would be left needing if it took a number that is not one of its own.
    fn shortfall(&self, number: i32) -> Option<Shortfall> {
        if self.numbers.contains(&number) {
            return None;
        }
        Some(Shortfall {
            line: self.line,
            need: self.need - number,
            open: self.cells.len() - 1,
        })
    }
}

impl Choices {
    /// `None` with any numbers.
    pub fn of(square: &Square, rules: Rules) -> Option<Self> {
        let range = square.range()?;
        let sum = range.line_sum();
        let unused = square.unused_numbers();
        let mut lines = Vec::new();
        for line in Line::all(square.size(), rules) {
            let cells: Vec<Cell> = line.empty_cells(square).collect();
            if !cells.is_empty() {
                lines.push(OpenLine {
                    line,
                    need: sum - line.sum(square),
                    cells,
                    numbers: Vec::new(),
                });
            }
        }
        for &number in &unused {
            let others = unused.iter().copied().filter(|&other| other != number);
            let totals = Totals::of(others, range);
            for line in &mut lines {
                if totals.can_make(line.need - number, line.cells.len() - 1) {
                    line.numbers.push(number);
                }
            }
        }
        Some(Self {
            square: *square,
            rules,
            sum,
            unused,
            lines,
        })
    }

    pub fn lines_through(&self, cell: Cell) -> Vec<Line> {
        let lines = Line::all(self.square.size(), self.rules);
        lines
            .filter(|&line| line.passes_through(self.square.size(), cell))
            .collect()
    }

    /// The unused numbers that every line through the cell can take.
    pub fn candidates(&self, cell: Cell) -> Vec<i32> {
        let mut numbers = self.unused.clone();
        numbers.retain(|&number| self.obstacle(cell, number).is_none());
        numbers
    }

    /// Why the number cannot go in the cell. The fullest line gives the plainest reason.
    fn obstacle(&self, cell: Cell, number: i32) -> Option<Shortfall> {
        let through_cell = self.lines.iter().filter(|line| line.cells.contains(&cell));
        let shortfalls = through_cell.filter_map(|line| line.shortfall(number));
        shortfalls.min_by_key(|shortfall| shortfall.open)
    }

    /// A line that only one pair completes, where another line decides the pair's order.
    pub fn only_pair(&self) -> Option<Step> {
        for line in &self.lines {
            if line.cells.len() != 2 {
                continue;
            }
            let [low, high] = line.numbers[..] else {
                continue;
            };
            for &cell in &line.cells {
                for (number, partner) in [(low, high), (high, low)] {
                    if let Some(blocked) = self.obstacle(cell, partner) {
                        let reason = Reason::OnlyPair {
                            line: line.line,
                            need: line.need,
                            partner,
                            blocked,
                        };
                        return Step::new(&self.square, cell, number, reason);
                    }
                }
            }
        }
        None
    }

    /// A number that fits only one cell.
    pub fn only_place(&self) -> Option<Step> {
        for &number in &self.unused {
            let mut places = Vec::new();
            let mut others = Vec::new();
            for cell in self.square.empty_cells() {
                match self.obstacle(cell, number) {
                    None => places.push(cell),
                    Some(_) => others.push(cell),
                }
            }
            if let [cell] = places[..] {
                let blocked = self.lines_that_shut_out(number, others);
                return Step::new(&self.square, cell, number, Reason::OnlyPlace { blocked });
            }
        }
        None
    }

    /// A few lines that cannot take the number, and that hold all these cells between them.
    fn lines_that_shut_out(&self, number: i32, mut cells: Vec<Cell>) -> Vec<Shortfall> {
        let mut blocked = Vec::new();
        while !cells.is_empty() {
            let covered = |line: &&OpenLine| {
                let shared = line.cells.iter().filter(|cell| cells.contains(cell));
                shared.count()
            };
            let lines = self.lines.iter();
            let closed = lines.filter(|line| !line.numbers.contains(&number));
            let Some(widest) = closed.max_by_key(covered) else {
                break;
            };
            cells.retain(|cell| !widest.cells.contains(cell));
            blocked.extend(widest.shortfall(number));
        }
        blocked
    }
}

/// A trial puts in each number that a cell might hold, until easy steps refute all but one. This is
/// the trial that takes the fewest words, among those that refute at most `limit` numbers.
pub(super) fn shortest_trial(choices: &Choices, limit: usize) -> Option<Step> {
    let cells = choices.square.empty_cells();
    let trials = cells.filter_map(|cell| try_cell(choices, cell, limit));
    trials.min_by_key(length)
}

fn length(step: &Step) -> usize {
    let Reason::Trial { refuted, .. } = &step.reason else {
        return 0;
    };
    refuted.iter().map(|each| 2 + each.forced.len()).sum()
}

fn try_cell(choices: &Choices, cell: Cell, limit: usize) -> Option<Step> {
    let candidates = choices.candidates(cell);
    if candidates.len().saturating_sub(1) > limit {
        return None;
    }
    let mut survivor = None;
    let mut refuted = Vec::new();
    for number in candidates {
        match refute(choices, cell, number) {
            Some(refutation) => refuted.push(refutation),
            None if survivor.is_some() => return None,
            None => survivor = Some(number),
        }
    }
    let lines = choices.lines_through(cell);
    let reason = Reason::Trial { lines, refuted };
    Step::new(&choices.square, cell, survivor?, reason)
}

/// Fills last cells until a line goes wrong. `None` if none does.
fn refute(choices: &Choices, cell: Cell, tried: i32) -> Option<Refutation> {
    let mut square = choices.square.with(cell, Some(tried));
    let mut unused = choices.unused.clone();
    unused.retain(|&number| number != tried);
    let mut forced = Vec::new();
    loop {
        let mut next = None;
        for line in Line::all(square.size(), choices.rules) {
            let need = choices.sum - line.sum(&square);
            let open = line.open_cells(&square);
            if (open == 0 && need != 0) || (open == 1 && !unused.contains(&need)) {
                return Some(Refutation {
                    tried,
                    forced,
                    dead_end: Shortfall { line, need, open },
                });
            }
            if open == 1 && next.is_none() {
                next = Some(Forced {
                    line,
                    cell: line.empty_cells(&square).next()?,
                    number: need,
                });
            }
        }
        let next = next?;
        square = square.with(next.cell, Some(next.number));
        unused.retain(|&number| number != next.number);
        forced.push(next);
    }
}
