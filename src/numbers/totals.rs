//! The totals that different numbers of a range can make.

use super::board::MAX_SIDE;
use super::numbering::NumberRange;

pub(super) struct Totals {
    range: NumberRange,
    /// Bit `t` of entry `k` is set if some `k` numbers lie `t` steps above the range's first number
    /// in all. No line of a 6×6 board needs more than 105 steps, so higher bits can be dropped.
    by_count: [u128; MAX_SIDE + 1],
}

impl Totals {
    /// The numbers must be different, and in the range.
    pub fn of(numbers: impl IntoIterator<Item = i32>, range: NumberRange) -> Self {
        let mut by_count = [0; MAX_SIDE + 1];
        // No numbers at all make 0.
        by_count[0] = 1;
        for number in numbers {
            let steps = (number - range.first) / range.step;
            // The shift adds the number to every total of one number fewer. Going from the largest
            // count down keeps it from being added twice.
            for count in (1..by_count.len()).rev() {
                by_count[count] |= by_count[count - 1] << steps;
            }
        }
        Self { range, by_count }
    }

    /// Whether `count` of the numbers add up to `total`.
    pub fn can_make(&self, total: i32, count: usize) -> bool {
        let above_first = total - count as i32 * self.range.first;
        let steps = above_first / self.range.step;
        if above_first % self.range.step != 0 || !(0..128).contains(&steps) {
            return false;
        }
        self.by_count[count] & (1 << steps) != 0
    }
}
