//! The orders in which a small grid's rows, or its columns, can be put.

use super::board::MAX_SMALL_SIDE;
use super::masks::bits_below;

/// Four rows have 4 × 3 × 2 × 1 orders, so a set of orders fits a `u64` mask.
pub(super) const MAX_ORDERS: usize = 24;

/// An order is named by its index in this list.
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
