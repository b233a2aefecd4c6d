//! Small sets kept as the bits of a `u64`.
//!
//! Bit *n* is set when *n* is in the set. The members may be numbers, cells, lines or orders.
//! Then `&` is the intersection of two sets, `|` their union and `count_ones` a set's size.

/// The set's members, lowest first.
pub(super) fn bits(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if mask == 0 {
            return None;
        }
        let lowest = lowest_bit(mask);
        // Subtracting one clears the lowest set bit and leaves the higher ones.
        mask &= mask - 1;
        Some(lowest)
    })
}

/// The lowest member of a set that has one.
pub(super) fn lowest_bit(mask: u64) -> usize {
    mask.trailing_zeros() as usize
}

pub(super) fn has_bit(mask: u64, member: usize) -> bool {
    mask & (1 << member) != 0
}

/// The set of 0 to `count - 1`, for a count of up to 63.
pub(super) fn bits_below(count: usize) -> u64 {
    (1 << count) - 1
}

/// The set of 1 to `largest`.
pub(super) fn numbers_up_to(largest: u8) -> u64 {
    bits_below(largest.into()) << 1
}

/// The sets of `count` numbers out of `numbers` that add up to `sum`.
pub(super) fn subsets(numbers: u64, count: usize, sum: i32) -> Vec<u64> {
    if count == 0 {
        // Only the empty set has no numbers, and its sum is 0.
        return if sum == 0 { vec![0] } else { Vec::new() };
    }
    let mut sets = Vec::new();
    for largest in bits(numbers) {
        let least_sum = largest as i32;
        let greatest_sum = (largest * count) as i32;
        if sum < least_sum || sum > greatest_sum {
            continue;
        }
        let smaller = numbers & bits_below(largest);
        for rest in subsets(smaller, count - 1, sum - largest as i32) {
            sets.push(rest | (1 << largest));
        }
    }
    sets
}
