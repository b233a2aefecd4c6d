//! The search that completes a random start to a 5×5 solution, for the generator.
//!
//! A seed must always give the same boards, and they depend on which solution this search meets
//! first. So its order of work is fixed, and it stands apart from the finder, which is free to get
//! faster. It fills one cell at a time, always where the fewest choices are left.

use super::board::{Board, MAX_SIDE, Rules};
use super::masks::{bits, bits_below, numbers_between};
use super::partial::{MAX_LINES, Partial};
use crate::cancel::Stop;

/// Positions that the first run may visit.
const FIRST_BUDGET: u64 = 200;

/// The solution that is met first. Showing that there is none can take seconds.
///
/// An unlucky early choice can hide easy solutions behind a huge dead end. So a run that spends its
/// budget is followed by a fresh one, with twice the budget, other first choices and what has been
/// learned about the lines that fail most.
pub(super) fn first_solution<S: Stop>(
    board: &Board,
    rules: Rules,
    stop: &S,
) -> Result<Option<Board>, S::Reason> {
    let Some(start) = Partial::new(board, rules) else {
        return Ok(None);
    };
    let mut budget = FIRST_BUDGET;
    let mut search = CellSearch {
        board: *board,
        positions_left: budget,
        run: 0,
        failures: [1; MAX_LINES],
        stop,
    };
    loop {
        match search.fill(&start)? {
            Ending::AllTried => return Ok(None),
            Ending::Solved => return Ok(Some(search.board)),
            Ending::BudgetSpent => {
                budget = budget.saturating_mul(2);
                search.positions_left = budget;
                search.run += 1;
            }
        }
    }
}

/// How the search below a position ended.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Ending {
    AllTried,
    Solved,
    BudgetSpent,
}

/// An empty cell, and the set of numbers to try in it.
#[derive(Clone, Copy)]
struct Choice {
    cell: usize,
    candidates: u64,
}

struct CellSearch<'a, S> {
    board: Board,
    positions_left: u64,
    /// How many runs came before this one.
    run: usize,
    /// For each line, one more than the number of branches that it has ended.
    failures: [u32; MAX_LINES],
    stop: &'a S,
}

impl<S: Stop> CellSearch<'_, S> {
    fn fill(&mut self, partial: &Partial) -> Result<Ending, S::Reason> {
        if partial.empty == 0 {
            return Ok(Ending::Solved);
        }
        self.stop.check()?;
        if self.positions_left == 0 {
            return Ok(Ending::BudgetSpent);
        }
        self.positions_left -= 1;

        let Some(Choice { cell, candidates }) = self.choose_cell(partial) else {
            return Ok(Ending::AllTried);
        };
        // Each run and each cell starts at another number. The factors only scatter the starts.
        let first_number = (self.run * 7 + cell * 11) % self.board.size().area();
        let from_first = candidates & !bits_below(first_number);
        let before_first = candidates & bits_below(first_number);
        for number in bits(from_first).chain(bits(before_first)) {
            self.board.numbers[cell] = number as u8;
            let ending = self.fill(&partial.placed(cell, number))?;
            if ending != Ending::AllTried {
                return Ok(ending);
            }
        }
        Ok(Ending::AllTried)
    }

    /// The cell with the fewest candidates for its weight; `None` if the position has no solution.
    fn choose_cell(&mut self, partial: &Partial) -> Option<Choice> {
        let suiting = self.numbers_suiting_each_line(partial)?;
        let mut placeable = 0;
        let mut best = None;
        let mut best_score = f32::INFINITY;
        for cell in bits(partial.empty) {
            let lines = partial.geometry.lines_of[cell];
            let mut candidates = partial.unused;
            for line in bits(lines) {
                candidates &= suiting[line];
            }
            if candidates == 0 {
                for line in bits(lines) {
                    self.count_failure(line);
                }
                return None;
            }
            placeable |= candidates;

            // A cell with one candidate scores 0, whatever its weight.
            let score = (candidates.count_ones() - 1) as f32 / self.weight(partial, lines);
            if score < best_score {
                best_score = score;
                best = Some(Choice { cell, candidates });
            }
        }
        // Every unused number must go somewhere.
        if placeable != partial.unused {
            return None;
        }
        best
    }

    /// For each line, the numbers that its empty cells could hold; `None` if a line has none.
    fn numbers_suiting_each_line(&mut self, partial: &Partial) -> Option<[u64; MAX_LINES]> {
        let bounds = SumBounds::of(partial.unused);
        let mut suiting = [0; MAX_LINES];
        for (line, numbers) in suiting[..partial.geometry.lines.len()]
            .iter_mut()
            .enumerate()
        {
            let need = partial.need[line];
            // The sets are exact for up to three empty cells. For more they may be too large.
            *numbers = match partial.open(line) {
                0 => continue,
                1 => partial.single(need),
                2 => partial.pairs(need),
                3 => triples(partial, need),
                open => partial.unused & bounds.numbers_within(need, open),
            };
            if *numbers == 0 {
                self.count_failure(line);
                return None;
            }
        }
        Some(suiting)
    }

    /// Lines weigh more when they are nearly full and when they have often failed.
    fn weight(&self, partial: &Partial, lines: u64) -> f32 {
        let mut weight = 0.0;
        for line in bits(lines) {
            let open = partial.open(line) as f32;
            weight += self.failures[line] as f32 / (open * open);
        }
        weight
    }

    fn count_failure(&mut self, line: usize) {
        self.failures[line] = self.failures[line].saturating_add(1);
    }
}

/// The set of unused numbers that make `sum` with two other unused numbers.
fn triples(partial: &Partial, sum: i8) -> u64 {
    let mut numbers = 0;
    for number in bits(partial.unused) {
        let rest = sum - number as i8;
        // The pair that makes the rest must not use `number` again.
        let pair_with_number = (1 << number) | partial.single(rest - number as i8);
        if partial.pairs(rest) & !pair_with_number != 0 {
            numbers |= 1 << number;
        }
    }
    numbers
}

/// The least and the most that unused numbers can add up to, by how many are added.
struct SumBounds {
    least: [i32; MAX_SIDE],
    most: [i32; MAX_SIDE],
}

impl SumBounds {
    fn of(unused: u64) -> Self {
        let mut least = [0; MAX_SIDE];
        let mut most = [0; MAX_SIDE];
        let ascending = bits(unused);
        let descending = bits(unused.reverse_bits()).map(|reversed| 63 - reversed);
        for (count, (low, high)) in (1..MAX_SIDE).zip(ascending.zip(descending)) {
            least[count] = least[count - 1] + low as i32;
            most[count] = most[count - 1] + high as i32;
        }
        Self { least, most }
    }

    /// The set of numbers that are neither too small nor too large to be one of `count` numbers
    /// that make `sum`.
    fn numbers_within(&self, sum: i8, count: usize) -> u64 {
        let others = count - 1;
        let lowest = i32::from(sum) - self.most[others];
        let highest = i32::from(sum) - self.least[others];
        numbers_between(lowest, highest)
    }
}
