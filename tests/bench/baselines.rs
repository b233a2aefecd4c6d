//! The methods that a first contest solution uses.

use std::collections::VecDeque;

/// Tries every arrangement of the unused numbers, and looks at the sums only when the board is full.
/// An empty cell is 0.
pub fn plain_dfs(mut cells: [u8; 16]) -> Option<[u8; 16]> {
    fn fill(cells: &mut [u8; 16], from: usize, used: u32) -> bool {
        let Some(index) = (from..16).find(|&index| cells[index] == 0) else {
            let sum = |first: usize, step: usize| {
                (0..4).map(|along| cells[first + along * step]).sum::<u8>()
            };
            return (0..4).all(|line| sum(4 * line, 1) == 34 && sum(line, 4) == 34);
        };
        for number in (1..=16).filter(|number| used >> number & 1 == 0) {
            cells[index] = number;
            if fill(cells, index + 1, used | 1 << number) {
                return true;
            }
        }
        cells[index] = 0;
        false
    }
    let used = cells.iter().fold(0, |used, number| used | 1 << number);
    fill(&mut cells, 0, used).then_some(cells)
}

/// A new search outward from each 4×4 board, until a board of one colour is met.
pub fn per_board_bfs(start: u16) -> Option<usize> {
    let presses: [u16; 16] = std::array::from_fn(|cell| {
        let near =
            |other: &usize| (other / 4).abs_diff(cell / 4) + (other % 4).abs_diff(cell % 4) <= 1;
        (0..16).filter(near).map(|other| 1 << other).sum()
    });
    let (mut seen, mut queue) = (vec![false; 1 << 16], VecDeque::from([(start, 0)]));
    seen[usize::from(start)] = true;
    while let Some((board, depth)) = queue.pop_front() {
        if board == 0 || board == u16::MAX {
            return Some(depth);
        }
        let unseen = |next: &u16| !std::mem::replace(&mut seen[usize::from(*next)], true);
        queue.extend(
            presses
                .iter()
                .map(|press| board ^ press)
                .filter(unseen)
                .map(|next| (next, depth + 1)),
        );
    }
    None
}
