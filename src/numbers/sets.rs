//! The search for 5×5 and 6×6, which gives a whole line its numbers at once.
//!
//! Each line has a list of the sets of unused numbers that make its sum. Choosing a set says which
//! numbers the line holds, but not in which order, so one choice stands for up to 720 ways to fill
//! its cells. Two lines that cross in an empty cell share exactly one number, and any other two
//! share none. Each choice shortens the other lists by that rule. When every line has its set,
//! each cell holds the number that its row and its column share.
//!
//! The lists cannot show that the lines are out of reach together, so positions are also weighed.

use std::collections::BTreeSet;
use std::ops::Range;

use super::board::{Board, MAX_CELLS};
use super::equation::{self, Candidates};
use super::masks::{bits, lowest_bit, subsets};
use super::partial::{MAX_LINES, Partial};
use super::weighing::{ChosenSets, Weights};
use crate::cancel::{Cancel, Cancelled};

/// Looking at one set is one step. The rest of a position's work takes as long as this many.
const STEPS_PER_POSITION: u64 = 50;
/// The same for making a set.
const STEPS_PER_NEW_SET: u64 = 10;
/// A position gets a round of weighing for every so many sets in its lists. So weighing costs about
/// as much as the shortening that it may save.
const SETS_PER_ROUND: u64 = 200;
/// Fewer rounds than this seldom show anything.
const FEWEST_ROUNDS: u64 = 3;
/// More rounds than this seldom show more.
const MOST_ROUNDS: u64 = 100;
/// A prime, so that multiplying by it scatters the places where lists are entered.
const SCATTER: u64 = 2_654_435_761;

/// How a search, or the part of it below one position, ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum RunEnd {
    AllTried,
    EnoughFound,
    StepsSpent,
}

/// What is still possible after some choices.
#[derive(Clone)]
struct Position {
    /// The set of lines that have no set yet.
    open_lines: u64,
    /// For each open line, where its list is in [`SetSearch::sets`].
    lists: [Range<usize>; MAX_LINES],
    candidates: Candidates,
    chosen: ChosenSets,
    weights: Weights,
}

pub(super) struct SetSearch<'a> {
    board: Board,
    partial: Partial,
    start: Position,
    /// The lists of every position from the start to the current one, end to end.
    sets: Vec<u64>,
    /// The numbers of each solution. A solution that is met twice is kept once.
    found: BTreeSet<[u8; MAX_CELLS]>,
    wanted: usize,
    steps: u64,
    /// The count of steps at which the current run ends.
    last_step: u64,
    cancel: &'a Cancel,
}

impl<'a> SetSearch<'a> {
    /// A search that ends when it has `wanted` solutions.
    pub fn new(board: &Board, partial: Partial, wanted: usize, cancel: &'a Cancel) -> Self {
        let mut start = Position {
            open_lines: 0,
            lists: [const { 0..0 }; MAX_LINES],
            candidates: [partial.unused; MAX_CELLS],
            chosen: [0; MAX_LINES],
            weights: Weights::default(),
        };
        let mut sets = Vec::new();
        for line in 0..partial.geometry.lines.len() {
            let open = partial.open(line);
            if open > 0 {
                let first = sets.len();
                sets.extend(subsets(partial.unused, open, partial.need[line].into()));
                start.lists[line] = first..sets.len();
                start.open_lines |= 1 << line;
            }
        }
        Self {
            board: *board,
            partial,
            start,
            steps: sets.len() as u64 * STEPS_PER_NEW_SET,
            sets,
            found: BTreeSet::new(),
            wanted,
            last_step: 0,
            cancel,
        }
    }

    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// The solutions found so far, in ascending order.
    pub fn solutions(&self) -> Vec<Board> {
        let mut boards = Vec::new();
        for &numbers in &self.found {
            let mut board = self.board;
            board.numbers = numbers;
            boards.push(board);
        }
        boards
    }

    /// Leaves each cell only these candidates, and each line only the sets that suit them.
    pub fn restrict(&mut self, candidates: &Candidates) {
        for cell in bits(self.partial.empty) {
            self.start.candidates[cell] &= candidates[cell];
        }
        let candidates = self.start.candidates;
        for line in bits(self.start.open_lines) {
            let list = self.start.lists[line].clone();
            self.start.lists[line] = self.shorten(list, self.empty_cells(line), 0, &candidates);
        }
    }

    /// Takes from each cell its smallest and its largest candidates, as far as weighing refutes
    /// them in up to so many rounds each. Then narrows by the equations that the weights suggest.
    pub fn trim_candidates(&mut self, rounds: u64) -> Result<(), Cancelled> {
        let mut candidates = self.start.candidates;
        let mut tight_weights = BTreeSet::new();
        for cell in bits(self.partial.empty) {
            let ascending: Vec<usize> = bits(candidates[cell]).collect();
            let descending = ascending.iter().rev().copied().collect();
            for numbers in [ascending, descending] {
                self.cancel.check()?;
                let mut weights = Weights::default();
                for number in numbers {
                    let placed = self.partial.placed(cell, number);
                    if !weights.refute(&placed, &self.start.chosen, rounds, &mut self.steps) {
                        break;
                    }
                    candidates[cell] &= !(1 << number);
                }
                // The weights have moved towards an equation that can only just be met.
                tight_weights.extend(weights.rounded(self.board.side()));
            }
        }
        for weights in &tight_weights {
            equation::narrow_by_lines(&self.board, &self.partial, weights, &mut candidates);
        }
        self.restrict(&candidates);
        Ok(())
    }

    /// Searches for about so many steps.
    ///
    /// An unlucky early choice can hide easy solutions behind a huge dead end, so each run begins
    /// with another first choice. A first choice that has been searched to its end leaves its list,
    /// so no run repeats it.
    pub fn run(&mut self, steps: u64) -> Result<RunEnd, Cancelled> {
        self.last_step = self.steps.saturating_add(steps);
        if self.is_out_of_reach(&mut self.start.clone()) {
            return Ok(RunEnd::AllTried);
        }
        let Some(line) = shortest_list(&self.start) else {
            return self.search(&self.start.clone());
        };
        while !self.start.lists[line].is_empty() {
            let list = self.start.lists[line].clone();
            let index = list.start + self.scattered_below(list.len());
            let ending = self.try_set(&self.start.clone(), line, self.sets[index])?;
            if ending != RunEnd::AllTried {
                return Ok(ending);
            }
            self.sets.swap(index, list.end - 1);
            self.start.lists[line].end -= 1;
        }
        Ok(RunEnd::AllTried)
    }

    fn search(&mut self, position: &Position) -> Result<RunEnd, Cancelled> {
        let Some(line) = shortest_list(position) else {
            return Ok(self.keep_solution(position));
        };
        let list = position.lists[line].clone();
        let first = list.start + self.scattered_below(list.len());
        for index in (first..list.end).chain(list.start..first) {
            let ending = self.try_set(position, line, self.sets[index])?;
            if ending != RunEnd::AllTried {
                return Ok(ending);
            }
        }
        Ok(RunEnd::AllTried)
    }

    fn try_set(&mut self, position: &Position, line: usize, set: u64) -> Result<RunEnd, Cancelled> {
        self.cancel.check()?;
        if self.steps >= self.last_step {
            return Ok(RunEnd::StepsSpent);
        }
        self.steps += STEPS_PER_POSITION;
        let length = self.sets.len();
        let ending = match self.after_choice(position, line, set) {
            Some(next) => self.search(&next)?,
            None => RunEnd::AllTried,
        };
        self.sets.truncate(length);
        Ok(ending)
    }

    /// The position in which the line has this set; `None` if it is seen to have no solution.
    fn after_choice(&mut self, position: &Position, chosen: usize, set: u64) -> Option<Position> {
        let mut next = position.clone();
        next.open_lines &= !(1 << chosen);
        next.chosen[chosen] = set;
        if self.is_out_of_reach(&mut next) {
            return None;
        }
        let chosen_cells = self.empty_cells(chosen);
        self.keep_within(&mut next.candidates, chosen_cells, set, set);

        for line in bits(next.open_lines) {
            let cells = self.empty_cells(line);
            let shared = if cells & chosen_cells == 0 { 0 } else { set };
            let list = self.shorten(
                position.lists[line].clone(),
                cells,
                shared,
                &next.candidates,
            );
            if list.is_empty() {
                return None;
            }
            let mut in_some = 0;
            let mut in_all = u64::MAX;
            for &set in &self.sets[list.clone()] {
                in_some |= set;
                in_all &= set;
            }
            self.keep_within(&mut next.candidates, cells, in_some, in_all);
            next.lists[line] = list;
        }

        // Every cell needs a number, and every number a cell.
        let mut placeable = 0;
        for cell in bits(self.partial.empty) {
            if next.candidates[cell] == 0 {
                return None;
            }
            placeable |= next.candidates[cell];
        }
        if placeable != self.partial.unused {
            return None;
        }
        Some(next)
    }

    /// Whether weighing shows that the position has no solution. It keeps the weights reached.
    fn is_out_of_reach(&mut self, position: &mut Position) -> bool {
        let lists = bits(position.open_lines).map(|line| position.lists[line].len() as u64);
        let rounds = (lists.sum::<u64>() / SETS_PER_ROUND).min(MOST_ROUNDS);
        if rounds < FEWEST_ROUNDS {
            return false;
        }
        let weights = &mut position.weights;
        weights.refute(&self.partial, &position.chosen, rounds, &mut self.steps)
    }

    /// Notes that a line's cells hold only `possible` numbers, and that the `certain` ones are
    /// among them, and so nowhere else.
    fn keep_within(&self, candidates: &mut Candidates, cells: u64, possible: u64, certain: u64) {
        for cell in bits(cells) {
            candidates[cell] &= possible;
        }
        if certain != 0 {
            for cell in bits(self.partial.empty & !cells) {
                candidates[cell] &= !certain;
            }
        }
    }

    /// Makes a new list of the sets that hold only candidates of the line's cells, a candidate for
    /// each of them, and at most one number of `shared`.
    fn shorten(
        &mut self,
        list: Range<usize>,
        cells: u64,
        shared: u64,
        candidates: &Candidates,
    ) -> Range<usize> {
        self.steps += list.len() as u64;
        let mut allowed = 0;
        for cell in bits(cells) {
            allowed |= candidates[cell];
        }
        let first = self.sets.len();
        self.sets.extend_from_within(list);
        let sets = &mut self.sets[first..];
        let mut length = move_to_front(sets, |set| {
            let not_allowed = set & !allowed;
            let common = set & shared;
            // Subtracting one clears the lowest bit, so only a second shared number is left.
            let shared_beyond_one = common & common.wrapping_sub(1);
            (not_allowed | shared_beyond_one) == 0
        });
        for cell in bits(cells) {
            length = move_to_front(&mut sets[..length], |set| set & candidates[cell] != 0);
        }
        self.sets.truncate(first + length);
        first..first + length
    }

    fn keep_solution(&mut self, position: &Position) -> RunEnd {
        let mut numbers = self.board.numbers;
        for cell in bits(self.partial.empty) {
            numbers[cell] = lowest_bit(position.candidates[cell]) as u8;
        }
        self.found.insert(numbers);
        if self.found.len() >= self.wanted {
            return RunEnd::EnoughFound;
        }
        RunEnd::AllTried
    }

    fn empty_cells(&self, line: usize) -> u64 {
        self.partial.empty & self.partial.geometry.cells_of[line]
    }

    /// An index that looks random, but is the same whenever the search is repeated.
    fn scattered_below(&self, length: usize) -> usize {
        let fraction = self.steps.wrapping_mul(SCATTER) % (1 << 32);
        ((fraction * length as u64) >> 32) as usize
    }
}

/// The open line with the fewest sets.
fn shortest_list(position: &Position) -> Option<usize> {
    bits(position.open_lines).min_by_key(|&line| position.lists[line].len())
}

/// Moves the sets that suit to the front, and returns how many there are. It has no branch, because
/// the processor cannot predict which sets suit.
fn move_to_front(sets: &mut [u64], suits: impl Fn(u64) -> bool) -> usize {
    let mut length = 0;
    for index in 0..sets.len() {
        let set = sets[index];
        sets[length] = set;
        length += usize::from(suits(set));
    }
    length
}
