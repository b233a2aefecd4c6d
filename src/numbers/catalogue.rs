//! Every solution of 3×3 and 4×4, kept as families.
//!
//! Swapping two rows or two columns of a solution keeps every row and column sum. So the 549,504
//! solutions of 4×4 are 954 grids, each with its rows in one of 24 orders and its columns in one of
//! 24. A clue rules out orders, and a count is a few mask operations for each grid.

use std::sync::OnceLock;

use super::board::MAX_CELLS;
use super::{Board, Rules, bits};
use crate::grid::Cell;

pub(super) const MAX_SIDE: usize = 4;
const MAX_ORDERS: usize = 24;

/// One grid in all its orders. Sets of orders are masks.
#[derive(Debug)]
struct Family {
    grid: [[u8; MAX_SIDE]; MAX_SIDE],
    /// For each number, its row and column in `grid`.
    homes: [(u8, u8); MAX_SIDE * MAX_SIDE + 1],
    /// For each order of the rows, the orders of the columns that the rules allow with it.
    allowed: [u32; MAX_ORDERS],
}

/// Those of a family that have their rows, and their columns, in one of some orders.
#[derive(Clone, Copy)]
struct Members<'a> {
    family: &'a Family,
    rows: u32,
    columns: u32,
}

#[derive(Debug)]
pub(super) struct Catalogue {
    empty: Board,
    rules: Rules,
    /// Each order says which of a grid's lines comes first, second and so on.
    orders: Vec<Vec<usize>>,
    /// For each position and each of a grid's lines, the orders that put the line there.
    putting: [[u32; MAX_SIDE]; MAX_SIDE],
    families: Vec<Family>,
}

impl Catalogue {
    /// The catalogue for the board's size, built on first use; `None` on 5×5.
    pub fn of(board: &Board, rules: Rules) -> Option<&'static Self> {
        static ALL: [[OnceLock<Catalogue>; 2]; MAX_SIDE + 1] =
            [const { [const { OnceLock::new() }; _] }; _];
        Some(
            ALL.get(board.side())?[rules as usize]
                .get_or_init(|| Self::build(board.keeping(&[]), rules)),
        )
    }

    fn build(empty: Board, rules: Rules) -> Self {
        let orders = permutations(empty.side());
        let mut putting = [[0; _]; _];
        for (index, order) in orders.iter().enumerate() {
            for (position, &line) in order.iter().enumerate() {
                putting[position][line] |= 1 << index;
            }
        }
        let mut catalogue = Self {
            empty,
            rules,
            orders,
            putting,
            families: Vec::new(),
        };

        let numbers = ((1 << empty.largest()) - 1) << 1;
        let splits = splits(numbers, &subsets(numbers, empty.side(), empty.line_sum()));
        for rows in &splits {
            for columns in &splits {
                if rows
                    .iter()
                    .all(|row| columns.iter().all(|column| row & column != 0))
                {
                    catalogue.families.push(catalogue.family(rows, columns));
                }
            }
        }
        catalogue.families.retain(|family| family.allowed != [0; _]);
        catalogue
    }

    /// The grid whose rows and columns hold these sets of numbers.
    fn family(&self, rows: &[u32], columns: &[u32]) -> Family {
        let mut family = Family {
            grid: [[0; _]; _],
            homes: [(0, 0); _],
            allowed: [0; _],
        };
        for cell in self.empty.size().cells() {
            let number = (rows[cell.row()] & columns[cell.column()]).trailing_zeros();
            family.grid[cell.row()][cell.column()] = number as u8;
            family.homes[number as usize] = (cell.row() as u8, cell.column() as u8);
        }
        match self.rules {
            Rules::RowsAndColumns => family.allowed[..self.orders.len()].fill(self.all_orders()),
            Rules::Diagonals => family.allowed = self.magic_orders(&family.grid),
        }
        family
    }

    /// For each order of the rows, the orders of the columns that give both diagonals the sum.
    fn magic_orders(&self, grid: &[[u8; MAX_SIDE]; MAX_SIDE]) -> [u32; MAX_ORDERS] {
        // A diagonal takes one cell from each row and column. Few such choices have the sum.
        let sum = |columns: &[usize]| {
            grid.iter()
                .zip(columns)
                .map(|(row, &at)| i32::from(row[at]))
                .sum::<i32>()
        };
        let choices: Vec<_> = self
            .orders
            .iter()
            .filter(|columns| sum(columns) == self.empty.line_sum())
            .collect();
        let mut allowed = [0; _];
        for (allowed, rows) in allowed.iter_mut().zip(&self.orders) {
            let lining_up = |position: &dyn Fn(usize) -> usize| {
                let orders = |choice: &[usize]| {
                    let cells = rows
                        .iter()
                        .enumerate()
                        .map(|(at, &row)| self.putting[position(at)][choice[row]]);
                    cells.fold(u32::MAX, |orders, more| orders & more)
                };
                choices.iter().fold(0, |all, choice| all | orders(choice))
            };
            *allowed = lining_up(&|at| at) & lining_up(&|at| rows.len() - 1 - at);
        }
        allowed
    }

    fn all_orders(&self) -> u32 {
        (1 << self.orders.len()) - 1
    }

    /// The orders of rows and of columns that put a family's `number` in `cell`.
    fn orders_for(&self, family: &Family, cell: Cell, number: u8) -> (u32, u32) {
        let (row, column) = family.homes[usize::from(number)];
        (
            self.putting[cell.row()][usize::from(row)],
            self.putting[cell.column()][usize::from(column)],
        )
    }

    /// Each family's members that keep the clues.
    fn keeping(&self, board: &Board) -> impl Iterator<Item = Members<'_>> {
        let (clues, all) = (clues(board), self.all_orders());
        self.families.iter().map(move |family| {
            let whole = Members {
                family,
                rows: all,
                columns: all,
            };
            clues.iter().fold(whole, |members, &(cell, number)| {
                self.narrowed(members, cell, number)
            })
        })
    }

    fn narrowed<'a>(&self, members: Members<'a>, cell: Cell, number: u8) -> Members<'a> {
        let (rows, columns) = self.orders_for(members.family, cell, number);
        Members {
            rows: members.rows & rows,
            columns: members.columns & columns,
            ..members
        }
    }

    fn size(
        &self,
        Members {
            family,
            rows,
            columns,
        }: Members,
    ) -> usize {
        let size = match self.rules {
            Rules::RowsAndColumns => rows.count_ones() * columns.count_ones(),
            Rules::Diagonals => bits(rows)
                .map(|order| (family.allowed[order] & columns).count_ones())
                .sum(),
        };
        size as usize
    }

    pub fn count(&self, board: &Board) -> usize {
        self.keeping(board).map(|members| self.size(members)).sum()
    }

    /// Whichever solution is met first.
    pub fn any(&self, board: &Board) -> Option<Board> {
        self.keeping(board).find_map(
            |Members {
                 family,
                 rows,
                 columns,
             }| {
                bits(rows).find_map(|order| {
                    Some(self.member(family, order, bits(family.allowed[order] & columns).next()?))
                })
            },
        )
    }

    /// The solution with `rank` smaller ones before it: each cell in turn skips whole groups of
    /// solutions by their counts.
    pub fn nth(&self, board: &Board, mut rank: usize) -> Option<Board> {
        let (mut left, mut solution): (Vec<Members>, _) = (self.keeping(board).collect(), *board);
        for cell in board.empty_cells() {
            left.retain(|&members| self.size(members) > 0);
            let number = (1..=board.largest()).find(|&number| {
                let group = left
                    .iter()
                    .map(|&members| self.size(self.narrowed(members, cell, number)))
                    .sum();
                rank.checked_sub(group).map(|rest| rank = rest).is_none()
            })?;
            left.iter_mut()
                .for_each(|members| *members = self.narrowed(*members, cell, number));
            solution = solution.with(cell, Some(number));
        }
        Some(solution)
    }

    /// A solution that keeps as many clues as any does.
    pub fn nearest(&self, board: &Board) -> Board {
        let clues = clues(board);
        let (mut most, mut nearest) = (None, self.empty);
        for family in &self.families {
            // For each order, the clues that it puts in their row, and in their column.
            let (mut in_row, mut in_column) = ([0_u32; MAX_ORDERS], [0_u32; MAX_ORDERS]);
            for (clue, &(cell, number)) in clues.iter().enumerate() {
                let (rows, columns) = self.orders_for(family, cell, number);
                bits(rows).for_each(|order| in_row[order] |= 1 << clue);
                bits(columns).for_each(|order| in_column[order] |= 1 << clue);
            }
            for (rows, &allowed) in family.allowed.iter().enumerate() {
                if Some(in_row[rows].count_ones()) <= most {
                    continue;
                }
                for columns in bits(allowed) {
                    let kept = Some((in_row[rows] & in_column[columns]).count_ones());
                    if kept > most {
                        (most, nearest) = (kept, self.member(family, rows, columns));
                    }
                }
            }
        }
        nearest
    }

    /// A solution of the empty board; `pick(n)` chooses a number below `n`.
    pub fn sample(&self, mut pick: impl FnMut(usize) -> usize) -> Board {
        loop {
            let family = &self.families[pick(self.families.len())];
            let (rows, columns) = (pick(self.orders.len()), pick(self.orders.len()));
            if family.allowed[rows] >> columns & 1 == 1 {
                return self.member(family, rows, columns);
            }
        }
    }

    fn member(&self, family: &Family, rows: usize, columns: usize) -> Board {
        let mut board = self.empty;
        for (number, cell) in board.numbers.iter_mut().zip(self.empty.size().cells()) {
            *number =
                family.grid[self.orders[rows][cell.row()]][self.orders[columns][cell.column()]];
        }
        board
    }
}

fn clues(board: &Board) -> Vec<(Cell, u8)> {
    let mut clues = Vec::with_capacity(MAX_CELLS);
    clues.extend(
        board
            .size()
            .cells()
            .filter_map(|cell| Some((cell, board.get(cell)?))),
    );
    clues
}

/// The sets of `count` numbers out of `numbers` that add up to `sum`.
pub(super) fn subsets(numbers: u32, count: usize, sum: i32) -> Vec<u32> {
    if count == 0 {
        return if sum == 0 { vec![0] } else { Vec::new() };
    }
    let mut sets = Vec::new();
    for largest in bits(numbers)
        .filter(|&largest| (largest..=largest * count).contains(&(sum.max(0) as usize)))
    {
        let rests = subsets(
            numbers & ((1 << largest) - 1),
            count - 1,
            sum - largest as i32,
        );
        sets.extend(rests.into_iter().map(|rest| rest | 1 << largest));
    }
    sets
}

/// The ways to split `numbers` into some of `lines`, each way once.
fn splits(numbers: u32, lines: &[u32]) -> Vec<Vec<u32>> {
    let Some(smallest) = bits(numbers).next() else {
        return vec![Vec::new()];
    };
    let mut ways = Vec::new();
    for &line in lines
        .iter()
        .filter(|&line| line & !numbers == 0 && line >> smallest & 1 == 1)
    {
        for mut way in splits(numbers & !line, lines) {
            way.push(line);
            ways.push(way);
        }
    }
    ways
}

fn permutations(length: usize) -> Vec<Vec<usize>> {
    (0..length).fold(vec![Vec::new()], |shorter, item| {
        let insertions = |order: &Vec<usize>| -> Vec<Vec<usize>> {
            (0..=item)
                .map(|at| [&order[..at], &[item], &order[at..]].concat())
                .collect()
        };
        shorter.iter().flat_map(insertions).collect()
    })
}
