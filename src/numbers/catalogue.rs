//! Every solution of 3×3 and 4×4, kept as families.
//!
//! Swapping two rows or two columns of a solution keeps every row and column sum. So the 549,504
//! solutions of 4×4 are 954 grids, each with its rows in one of 24 orders and its columns in one of
//! 24. A clue rules out orders, and a count is a few mask operations for each grid.

use std::sync::OnceLock;

use rand::{Rng, RngExt};

use super::board::{Board, MAX_CELLS, MAX_SMALL_SIDE, Rules};
use super::family::{Family, MAX_ORDERS, Orders};
use super::masks::{bits, has_bit, lowest_bit};
use crate::grid::Cell;

#[derive(Clone, Copy)]
struct Clue {
    cell: Cell,
    number: u8,
}

/// The solutions of one family that have their rows, and their columns, in one of a set of orders.
#[derive(Clone, Copy)]
struct Members<'a> {
    family: &'a Family,
    row_orders: u64,
    column_orders: u64,
}

#[derive(Debug)]
pub(super) struct Catalogue {
    empty: Board,
    rules: Rules,
    orders: Orders,
    families: Vec<Family>,
}

impl Catalogue {
    /// The catalogue for the board's size, built on first use; `None` on 5×5 and 6×6.
    pub fn of(board: &Board, rules: Rules) -> Option<&'static Self> {
        static CATALOGUES: [[OnceLock<Catalogue>; 2]; MAX_SMALL_SIDE + 1] =
            [const { [const { OnceLock::new() }; _] }; _];
        if !board.is_small() {
            return None;
        }
        let catalogue = &CATALOGUES[board.side()][rules as usize];
        Some(catalogue.get_or_init(|| Self::build(board.cleared(), rules)))
    }

    fn build(empty: Board, rules: Rules) -> Self {
        let orders = Orders::new(empty.side());
        let families = Family::all(&empty, rules, &orders);
        Self {
            empty,
            rules,
            orders,
            families,
        }
    }

    /// How many solutions the board has.
    pub fn count(&self, board: &Board) -> usize {
        let clues = clues(board);
        let mut count = 0;
        for family in &self.families {
            count += self.count_members(self.members_with(family, &clues));
        }
        count
    }

    /// Whichever solution is met first.
    pub fn any(&self, board: &Board) -> Option<Board> {
        let clues = clues(board);
        for family in &self.families {
            let members = self.members_with(family, &clues);
            for row_order in bits(members.row_orders) {
                let column_orders = family.allowed[row_order] & members.column_orders;
                if column_orders != 0 {
                    return Some(self.solution(family, row_order, lowest_bit(column_orders)));
                }
            }
        }
        None
    }

    /// The empty cells that hold the same number in every solution.
    pub fn settled(&self, board: &Board) -> Vec<Cell> {
        let Some(solution) = self.any(board) else {
            return Vec::new();
        };
        let total = self.count(board);
        let mut settled = Vec::new();
        for cell in board.empty_cells() {
            let filled = board.with(cell, solution.get(cell));
            if self.count(&filled) == total {
                settled.push(cell);
            }
        }
        settled
    }

    /// The solution that has `rank` smaller ones before it.
    ///
    /// For each empty cell in turn, the solutions fall into groups by the number in that cell.
    /// Whole groups are skipped by their counts.
    pub fn nth(&self, board: &Board, mut rank: usize) -> Option<Board> {
        let clues = clues(board);
        let mut remaining = Vec::new();
        for family in &self.families {
            remaining.push(self.members_with(family, &clues));
        }

        let mut solution = *board;
        for cell in board.empty_cells() {
            remaining.retain(|&members| self.count_members(members) > 0);
            let (clue, skipped) = self.group_at_rank(&remaining, cell, rank)?;
            rank -= skipped;
            for members in &mut remaining {
                *members = self.narrowed(*members, clue);
            }
            solution = solution.with(cell, Some(clue.number));
        }
        Some(solution)
    }

    /// What the solution at `rank` has in the cell, and how many have a smaller number there.
    fn group_at_rank(
        &self,
        remaining: &[Members],
        cell: Cell,
        rank: usize,
    ) -> Option<(Clue, usize)> {
        let mut skipped = 0;
        for number in 1..=self.empty.largest() {
            let clue = Clue { cell, number };
            let mut group = 0;
            for &members in remaining {
                group += self.count_members(self.narrowed(members, clue));
            }
            if rank < skipped + group {
                return Some((clue, skipped));
            }
            skipped += group;
        }
        None
    }

    /// The board with as many of its clues as any solution keeps.
    pub fn largest_solvable_part(&self, board: &Board) -> Board {
        // A set of clues is a mask of indices into this list.
        let clues = clues(board);
        let mut best: u64 = 0;
        for family in &self.families {
            // For each order, the clues that it puts in their row, and in their column.
            let mut in_row = [0_u64; MAX_ORDERS];
            let mut in_column = [0_u64; MAX_ORDERS];
            for (index, &clue) in clues.iter().enumerate() {
                let members = self.members_with(family, &[clue]);
                for order in bits(members.row_orders) {
                    in_row[order] |= 1 << index;
                }
                for order in bits(members.column_orders) {
                    in_column[order] |= 1 << index;
                }
            }

            for (row_order, &column_orders) in family.allowed.iter().enumerate() {
                // A kept clue is in its row, so this order of the rows cannot do better.
                if in_row[row_order].count_ones() <= best.count_ones() {
                    continue;
                }
                for column_order in bits(column_orders) {
                    let kept = in_row[row_order] & in_column[column_order];
                    if kept.count_ones() > best.count_ones() {
                        best = kept;
                    }
                }
            }
        }
        let cells: Vec<Cell> = bits(best).map(|index| clues[index].cell).collect();
        board.keeping(&cells)
    }

    /// A solution of the empty board. All are equally likely.
    pub fn random_solution(&self, rng: &mut impl Rng) -> Board {
        let order_count = self.orders.list.len();
        loop {
            let family = &self.families[rng.random_range(0..self.families.len())];
            let row_order = rng.random_range(0..order_count);
            let column_order = rng.random_range(0..order_count);
            if has_bit(family.allowed[row_order], column_order) {
                return self.solution(family, row_order, column_order);
            }
        }
    }

    /// The family's solutions that have all these clues.
    fn members_with<'a>(&self, family: &'a Family, clues: &[Clue]) -> Members<'a> {
        let mut members = Members {
            family,
            row_orders: self.orders.all(),
            column_orders: self.orders.all(),
        };
        for &clue in clues {
            members = self.narrowed(members, clue);
        }
        members
    }

    /// Keeps the orders that move the number's row and column in the grid to the clue's cell.
    fn narrowed<'a>(&self, mut members: Members<'a>, clue: Clue) -> Members<'a> {
        let in_grid = members.family.positions[usize::from(clue.number)];
        let row = usize::from(in_grid.row);
        let column = usize::from(in_grid.column);
        members.row_orders &= self.orders.putting(row, clue.cell.row());
        members.column_orders &= self.orders.putting(column, clue.cell.column());
        members
    }

    fn count_members(&self, members: Members) -> usize {
        if self.rules == Rules::RowsAndColumns {
            // Every order of the rows goes with every order of the columns.
            let count = members.row_orders.count_ones() * members.column_orders.count_ones();
            return count as usize;
        }
        let mut count = 0;
        for row_order in bits(members.row_orders) {
            let column_orders = members.family.allowed[row_order] & members.column_orders;
            count += column_orders.count_ones();
        }
        count as usize
    }

    /// The family's grid with its rows and columns in these orders.
    fn solution(&self, family: &Family, row_order: usize, column_order: usize) -> Board {
        let mut board = self.empty;
        let mut index = 0;
        for &row in &self.orders.list[row_order] {
            for &column in &self.orders.list[column_order] {
                board.numbers[index] = family.grid[row][column];
                index += 1;
            }
        }
        board
    }
}

fn clues(board: &Board) -> Vec<Clue> {
    let mut clues = Vec::with_capacity(MAX_CELLS);
    for cell in board.size().cells() {
        if let Some(number) = board.get(cell) {
            clues.push(Clue { cell, number });
        }
    }
    clues
}
