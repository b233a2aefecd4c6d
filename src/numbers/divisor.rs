//! Euclid's algorithm.

/// Never negative.
pub(super) fn greatest_common_divisor(first: i64, second: i64) -> i64 {
    if second == 0 {
        return first.abs();
    }
    greatest_common_divisor(second, first % second)
}
