//! Backtracking on a number board: fill the first empty cell with each unused number in turn.
//!
//! A step puts down one number. The recursion is kept as a list of forks, one for each cell on the
//! current path, and each fork remembers how its earlier numbers ended. That list is all of the
//! tree that is drawn, so it stays small however long the search has run.

use std::sync::Arc;

use super::method::Moment;
use super::recording::Stepper;
use crate::grid::Cell;
use crate::numbers::{Line, NumberRange, Rules, Square, repeated_cells};

/// When a line is tested. Each kind also makes the tests of those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pruning {
    /// Only once every cell of the board is filled.
    FullBoard,
    FullLine,
    /// With one cell left: is the number that it needs free?
    OneLeft,
    /// With two cells left: do two free numbers make what it needs?
    TwoLeft,
}

/// Why a line cannot be completed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DeadEnd {
    pub line: Line,
    /// What its empty cells would have to add up to, and how many they are.
    pub need: i32,
    pub open: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ChoiceFate {
    /// The search is somewhere below it.
    OnPath,
    DeadEnd(DeadEnd),
    /// Everything below it failed, in so many steps.
    Failed {
        steps: u32,
    },
}

/// A node of the tree: one number in one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Choice {
    pub number: i32,
    /// Its place among the range's numbers.
    index: usize,
    /// The step that put it down.
    pub step: u32,
    pub fate: ChoiceFate,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fork {
    pub cell: Cell,
    /// The numbers tried here so far. The last is on the board.
    pub choices: Vec<Choice>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Standing {
    Searching,
    Solved,
    /// Every choice has failed.
    Exhausted,
    /// It ended before its first step.
    RepeatedClue(i32),
    HopelessClues(DeadEnd),
}

/// What does not change during a search.
#[derive(Debug, PartialEq, Eq)]
struct Plan {
    clues: Square,
    range: NumberRange,
    /// The range's numbers, in ascending order.
    numbers: Vec<i32>,
    pruning: Pruning,
    empty_cells: Vec<Cell>,
    lines: Vec<(Line, Vec<Cell>)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Backtracking {
    plan: Arc<Plan>,
    board: Square,
    /// Bit *n* is set while the number at index *n* of the plan's list is on the board.
    used: u32,
    pub forks: Vec<Fork>,
    /// The fork that was left last, if it hangs under an earlier number of the deepest fork.
    pub just_left: Option<Fork>,
    pub standing: Standing,
    pub placed: usize,
    pub dead_ends: usize,
    /// How often a cell has run out of numbers, so that the search went back to the one before.
    pub steps_back: usize,
}

impl Backtracking {
    /// `None` with any numbers, which cannot be tried one after another.
    pub(super) fn start(clues: Square, rules: Rules, pruning: Pruning) -> Option<Self> {
        let range = clues.range()?;
        let size = clues.size();
        let lines = Line::all(size, rules).map(|line| (line, line.cells(size).collect()));
        let plan = Plan {
            clues,
            range,
            numbers: range.numbers().collect(),
            pruning,
            empty_cells: clues.empty_cells().collect(),
            lines: lines.collect(),
        };
        let mut search = Self {
            plan: Arc::new(plan),
            board: clues,
            used: 0,
            forks: Vec::new(),
            just_left: None,
            standing: Standing::Searching,
            placed: 0,
            dead_ends: 0,
            steps_back: 0,
        };
        let unused = clues.unused_numbers();
        for (index, number) in range.numbers().enumerate() {
            if !unused.contains(&number) {
                search.used |= 1 << index;
            }
        }
        if let Some(number) = repeated_cells(&clues).find_map(|cell| clues.get(cell)) {
            search.standing = Standing::RepeatedClue(number);
        } else if let Some(dead_end) = search.find_dead_end() {
            search.standing = Standing::HopelessClues(dead_end);
        } else if search.is_full() {
            search.standing = Standing::Solved;
        }
        Some(search)
    }

    pub fn clues(&self) -> Square {
        self.plan.clues
    }

    /// The clues, and the numbers on the current path.
    pub fn board(&self) -> Square {
        self.board
    }

    pub fn range(&self) -> NumberRange {
        self.plan.range
    }

    pub fn pruning(&self) -> Pruning {
        self.plan.pruning
    }

    /// The cells in the order in which they are filled.
    pub fn empty_cells(&self) -> &[Cell] {
        &self.plan.empty_cells
    }

    /// The number that the latest step put down, and its cell.
    pub fn latest(&self) -> Option<(Cell, Choice)> {
        let fork = self.forks.last()?;
        Some((fork.cell, *fork.choices.last()?))
    }

    /// The cell in which the next number will be tried, if the latest was a dead end and the last
    /// that its own cell could take.
    pub fn cell_to_go_back_to(&self) -> Option<Cell> {
        let (_, choice) = self.latest()?;
        if choice.fate == ChoiceFate::OnPath {
            return None;
        }
        let depth = self.deepest_fork_with_a_number_left()?;
        (depth + 1 < self.forks.len()).then(|| self.forks[depth].cell)
    }

    fn is_full(&self) -> bool {
        self.forks.len() == self.plan.empty_cells.len()
    }

    fn is_free(&self, number: i32) -> bool {
        let index = self.plan.numbers.binary_search(&number);
        index.is_ok_and(|index| self.used & (1 << index) == 0)
    }

    /// The first index, from `first` on, that is not in the set `used`.
    fn next_index(&self, first: usize, used: u32) -> Option<usize> {
        (first..self.plan.numbers.len()).find(|index| used & (1 << index) == 0)
    }

    fn deepest_fork_with_a_number_left(&self) -> Option<usize> {
        let mut used = self.used;
        for (depth, fork) in self.forks.iter().enumerate().rev() {
            let index = fork.choices.last()?.index;
            used &= !(1 << index);
            if self.next_index(index + 1, used).is_some() {
                return Some(depth);
            }
        }
        None
    }

    /// The fullest line that fails its test, since that is the one that people notice.
    fn find_dead_end(&self) -> Option<DeadEnd> {
        let most_open = match self.plan.pruning {
            Pruning::FullBoard if !self.is_full() => return None,
            Pruning::FullBoard | Pruning::FullLine => 0,
            Pruning::OneLeft => 1,
            Pruning::TwoLeft => 2,
        };
        let sum = self.plan.range.line_sum();
        let mut fullest: Option<DeadEnd> = None;
        for (line, cells) in &self.plan.lines {
            let mut need = sum;
            let mut open = 0;
            for &cell in cells {
                match self.board.get(cell) {
                    Some(number) => need -= number,
                    None => open += 1,
                }
            }
            let is_fuller = fullest.is_none_or(|other| open < other.open);
            if open <= most_open && is_fuller && !self.can_make(need, open) {
                fullest = Some(DeadEnd {
                    line: *line,
                    need,
                    open,
                });
            }
        }
        fullest
    }

    /// Whether so many free numbers, at most two, add up to `need`.
    fn can_make(&self, need: i32, open: u8) -> bool {
        match open {
            0 => need == 0,
            1 => self.is_free(need),
            _ => {
                let mut lower = self.plan.numbers.iter().filter(|&&low| low < need - low);
                lower.any(|&low| self.is_free(low) && self.is_free(need - low))
            }
        }
    }

    /// Takes out the number of the fork at this depth, and returns its index.
    fn take_out(&mut self, depth: usize) -> usize {
        let Fork { cell, choices } = &mut self.forks[depth];
        // A fork gets its first choice in the step that makes it.
        let last = choices.len() - 1;
        let choice = &mut choices[last];
        if choice.fate == ChoiceFate::OnPath {
            let steps = self.placed as u32 - choice.step;
            choice.fate = ChoiceFate::Failed { steps };
        }
        self.used &= !(1 << choice.index);
        self.board = self.board.with_entry(*cell, None);
        choice.index
    }

    /// Leaves a dead end for the fork at this depth, and returns the index last tried there.
    fn back_up(&mut self, depth: usize) -> usize {
        while self.forks.len() > depth + 1 {
            self.take_out(self.forks.len() - 1);
            self.just_left = self.forks.pop();
        }
        self.take_out(depth)
    }

    fn go_deeper(&mut self) {
        self.just_left = None;
        self.forks.push(Fork {
            cell: self.plan.empty_cells[self.forks.len()],
            choices: Vec::new(),
        });
    }

    fn put_down(&mut self, index: usize) {
        let number = self.plan.numbers[index];
        let depth = self.forks.len() - 1;
        self.board = self.board.with_entry(self.forks[depth].cell, Some(number));
        self.used |= 1 << index;
        self.placed += 1;

        let dead_end = self.find_dead_end();
        self.forks[depth].choices.push(Choice {
            number,
            index,
            step: self.placed as u32,
            fate: dead_end.map_or(ChoiceFate::OnPath, ChoiceFate::DeadEnd),
        });
        if dead_end.is_some() {
            self.dead_ends += 1;
            // The next step goes back, but it is this one that says so, and so counts it.
            match self.deepest_fork_with_a_number_left() {
                Some(earlier) => self.steps_back += depth - earlier,
                None => {
                    self.steps_back += depth;
                    self.standing = Standing::Exhausted;
                }
            }
        } else if self.is_full() {
            self.standing = Standing::Solved;
        }
    }
}

impl Stepper for Backtracking {
    fn work(&self) -> usize {
        self.placed
    }

    fn into_moment(self) -> Moment {
        Moment::Backtracking(self)
    }

    fn has_ended(&self) -> bool {
        self.standing != Standing::Searching
    }

    fn step(&mut self) {
        let is_stuck = self
            .latest()
            .is_some_and(|(_, choice)| choice.fate != ChoiceFate::OnPath);
        let mut first_untried = 0;
        if !is_stuck {
            self.go_deeper();
        } else if let Some(depth) = self.deepest_fork_with_a_number_left() {
            first_untried = self.back_up(depth) + 1;
        }
        // With no clue repeated, there are as many free numbers as empty cells.
        if let Some(index) = self.next_index(first_untried, self.used) {
            self.put_down(index);
        }
    }
}
