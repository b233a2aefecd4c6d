//! Finding the families of solutions of 3×3 and 4×4.
//!
//! A solution splits the numbers into rows that have the common sum, and again into columns. Two
//! such splits make a grid exactly when each row shares a number with each column.

use super::board::{Board, MAX_SMALL_SIDE, Rules};
use super::masks::{bits_below, has_bit, lowest_bit, numbers_up_to, subsets};

type Grid = [[u8; MAX_SMALL_SIDE]; MAX_SMALL_SIDE];

/// Where a number stands in a family's grid.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Position {
    pub row: u8,
    pub column: u8,
}

/// The solutions that are one grid with its rows and its columns in different orders.
#[derive(Debug)]
pub(super) struct Family {
    pub grid: Grid,
    /// For each number, where it stands in `grid`.
    pub positions: [Position; MAX_SMALL_SIDE * MAX_SMALL_SIDE + 1],
    /// For each order of the rows, the set of orders of the columns that the rules allow with it.
    pub allowed: [u64; MAX_ORDERS],
}

impl Family {
    /// Every family of the board's size in which the rules allow a solution.
    pub fn all(empty: &Board, rules: Rules, orders: &Orders) -> Vec<Self> {
        let numbers = numbers_up_to(empty.largest());
        let lines = subsets(numbers, empty.side(), empty.line_sum());
        let splits = splits(numbers, &lines);

        let mut families = Vec::new();
        for rows in &splits {
            for columns in &splits {
                if !each_row_meets_each_column(rows, columns) {
                    continue;
                }
                let mut family = Self::new(rows, columns);
                match rules {
                    Rules::RowsAndColumns => family.allow_every_order(orders),
                    Rules::Diagonals => family.allow_magic_orders(orders, empty.line_sum()),
                }
                if family.allowed != [0; MAX_ORDERS] {
                    families.push(family);
                }
            }
        }
        families
    }

    /// The grid whose rows and columns hold these sets of numbers, with no order allowed yet.
    fn new(rows: &[u64], columns: &[u64]) -> Self {
        let mut family = Self {
            grid: Grid::default(),
            positions: [Position::default(); _],
            allowed: [0; MAX_ORDERS],
        };
        for (row, in_row) in rows.iter().enumerate() {
            for (column, in_column) in columns.iter().enumerate() {
                let number = lowest_bit(in_row & in_column);
                family.grid[row][column] = number as u8;
                family.positions[number] = Position {
                    row: row as u8,
                    column: column as u8,
                };
            }
        }
        family
    }

    fn allow_every_order(&mut self, orders: &Orders) {
        self.allowed[..orders.list.len()].fill(orders.all());
    }

    /// Allows the orders that give both diagonals the sum.
    fn allow_magic_orders(&mut self, orders: &Orders, line_sum: i32) {
        let diagonals = self.possible_diagonals(orders, line_sum);
        for (index, row_order) in orders.list.iter().enumerate() {
            // The orders of the columns that give the falling diagonal the sum, and the rising one.
            let mut falling = 0;
            let mut rising = 0;
            for diagonal in &diagonals {
                let mut as_falling = orders.all();
                let mut as_rising = orders.all();
                for (from_top, &row) in row_order.iter().enumerate() {
                    let from_bottom = row_order.len() - 1 - from_top;
                    as_falling &= orders.putting(diagonal[row], from_top);
                    as_rising &= orders.putting(diagonal[row], from_bottom);
                }
                falling |= as_falling;
                rising |= as_rising;
            }
            self.allowed[index] = falling & rising;
        }
    }

    /// A diagonal takes one cell from each row and each column, so it can be written as a column
    /// for each row. These are the few such choices that have the sum.
    fn possible_diagonals<'a>(&self, orders: &'a Orders, line_sum: i32) -> Vec<&'a [usize]> {
        let mut diagonals = Vec::new();
        for columns in &orders.list {
            let mut sum = 0;
            for (row, &column) in columns.iter().enumerate() {
                sum += i32::from(self.grid[row][column]);
            }
            if sum == line_sum {
                diagonals.push(columns.as_slice());
            }
        }
        diagonals
    }
}

fn each_row_meets_each_column(rows: &[u64], columns: &[u64]) -> bool {
    for row in rows {
        for column in columns {
            if row & column == 0 {
                return false;
            }
        }
    }
    true
}

/// The ways to split the set `numbers` into some of the sets `lines`.
fn splits(numbers: u64, lines: &[u64]) -> Vec<Vec<u64>> {
    if numbers == 0 {
        return vec![Vec::new()];
    }
    // Choosing the smallest number's line first gives each way once, and not in every order.
    let smallest = lowest_bit(numbers);
    let mut ways = Vec::new();
    for &line in lines {
        let is_available = line & numbers == line;
        if is_available && has_bit(line, smallest) {
            for mut way in splits(numbers & !line, lines) {
                way.push(line);
                ways.push(way);
            }
        }
    }
    ways
}

/// Four rows have 4 × 3 × 2 × 1 orders, so a set of orders fits a `u64` mask.
pub(super) const MAX_ORDERS: usize = 24;

/// The orders in which a grid's rows, or its columns, can be put. Each is named by its index.
#[derive(Debug)]
pub(super) struct Orders {
    /// Each order says which of a grid's lines comes first, second and so on.
    pub list: Vec<Vec<usize>>,
    /// For each position and each of a grid's lines, the orders that put the line there.
    putting: [[u64; MAX_SMALL_SIDE]; MAX_SMALL_SIDE],
}

impl Orders {
    pub fn new(side: usize) -> Self {
        let list = permutations(side);
        let mut putting = [[0; MAX_SMALL_SIDE]; MAX_SMALL_SIDE];
        for (index, order) in list.iter().enumerate() {
            for (position, &line) in order.iter().enumerate() {
                putting[position][line] |= 1 << index;
            }
        }
        Self { list, putting }
    }

    /// The set of all orders.
    pub fn all(&self) -> u64 {
        bits_below(self.list.len())
    }

    /// The set of orders that put a grid's line at this position.
    pub fn putting(&self, line: usize, position: usize) -> u64 {
        self.putting[position][line]
    }
}

/// Every order of 0 to `length - 1`: the last item goes into each gap of each shorter order.
fn permutations(length: usize) -> Vec<Vec<usize>> {
    if length == 0 {
        return vec![Vec::new()];
    }
    let mut orders = Vec::new();
    for shorter in permutations(length - 1) {
        for gap in 0..length {
            let mut order = shorter.clone();
            order.insert(gap, length - 1);
            orders.push(order);
        }
    }
    orders
}
