//! A slow and simple solver that shares nothing with the engine.

use crate::numbers::{Board, Rules};

/// Every solution in order. It tries numbers in reading order, and looks at a row or a column only
/// once it is full.
pub fn plain_search(board: &Board, rules: Rules) -> Vec<Board> {
    let mut search = PlainSearch {
        side: board.side(),
        cells: board.numbers().to_vec(),
        is_used: [false; 37],
        found: Vec::new(),
    };
    for &number in board.numbers() {
        search.is_used[usize::from(number)] = true;
    }
    search.fill(0);
    search.found.retain(|board| is_solution(board, rules));
    search.found
}

struct PlainSearch {
    side: usize,
    cells: Vec<u8>,
    is_used: [bool; 37],
    found: Vec<Board>,
}

impl PlainSearch {
    /// Fills the cells from `index` on.
    fn fill(&mut self, index: usize) {
        if index > 0 && self.ends_a_wrong_line(index - 1) {
            return;
        }
        if index == self.cells.len() {
            self.found.push(Board::from_numbers(&self.cells).unwrap());
            return;
        }
        if self.cells[index] != 0 {
            self.fill(index + 1);
            return;
        }
        for number in 1..=self.cells.len() {
            if !self.is_used[number] {
                self.cells[index] = number as u8;
                self.is_used[number] = true;
                self.fill(index + 1);
                self.is_used[number] = false;
            }
        }
        self.cells[index] = 0;
    }

    /// Whether the cell is the last of a row or a column that has the wrong sum.
    fn ends_a_wrong_line(&self, index: usize) -> bool {
        let side = self.side;
        let wanted = side * (side * side + 1) / 2;
        let row = index / side;
        let column = index % side;
        if column == side - 1 && line_sum(&self.cells, side, row * side, 1) != wanted {
            return true;
        }
        row == side - 1 && line_sum(&self.cells, side, column, side) != wanted
    }
}

pub fn is_solution(board: &Board, rules: Rules) -> bool {
    let side = board.side();
    let cells = board.numbers();
    let mut sums = Vec::new();
    for line in 0..side {
        sums.push(line_sum(cells, side, line * side, 1));
        sums.push(line_sum(cells, side, line, side));
    }
    if rules == Rules::Diagonals {
        sums.push(line_sum(cells, side, 0, side + 1));
        sums.push(line_sum(cells, side, side - 1, side - 1));
    }
    let has_every_number = (1..=board.largest()).all(|number| cells.contains(&number));
    has_every_number && sums.iter().all(|&sum| sum == sums[0])
}

/// The sum of `side` cells that begin at `start` and are `stride` apart.
fn line_sum(cells: &[u8], side: usize, start: usize, stride: usize) -> usize {
    let mut sum = 0;
    for step in 0..side {
        sum += usize::from(cells[start + step * stride]);
    }
    sum
}
