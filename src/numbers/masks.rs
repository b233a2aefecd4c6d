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

/// The set of `lowest` to `highest`, as far as those lie from 0 to 62.
pub(super) fn numbers_between(lowest: i32, highest: i32) -> u64 {
    let too_small = bits_below(lowest.clamp(0, 63) as usize);
    let small_enough = bits_below((highest + 1).clamp(0, 63) as usize);
    small_enough & !too_small
}

/// The sets of `count` numbers out of `numbers` that add up to `sum`.
pub(super) fn subsets(numbers: u64, count: usize, sum: i32) -> Vec<u64> {
    let mut sets = Vec::new();
    add_subsets(&mut sets, 0, numbers, count as i32, sum);
    sets
}

/// Adds each such set, together with the numbers already `taken`.
fn add_subsets(sets: &mut Vec<u64>, taken: u64, numbers: u64, count: i32, sum: i32) {
    if count == 0 {
        // Only the empty set has no numbers, and its sum is 0.
        if sum == 0 {
            sets.push(taken);
        }
        return;
    }
    // The others are at least 1, 2, 3 and so on, and are below the largest by at least as much.
    let staircase = count * (count - 1) / 2;
    let at_least = (sum + staircase + count - 1) / count;
    let at_most = sum - staircase;
    for largest in bits(numbers & numbers_between(at_least, at_most)) {
        let with_largest = taken | (1 << largest);
        let smaller = numbers & bits_below(largest);
        let rest = sum - largest as i32;
        // The last number of a pair is looked up, which saves a call for each set.
        if count != 2 {
            add_subsets(sets, with_largest, smaller, count - 1, rest);
        } else if has_bit(smaller, rest as usize) {
            sets.push(with_largest | (1 << rest));
        }
    }
}
