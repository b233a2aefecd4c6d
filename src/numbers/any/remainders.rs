//! Linear equations in remainders, solved by Hermite's elimination.
//!
//! Swapping two columns, or subtracting a multiple of one from another, does not change what whole
//! multiples of the columns can add up to. Euclid's algorithm uses those two steps to leave one
//! column that is not 0 in a row. That column must then give the target's number there by itself.

/// Whether whole multiples of the columns can add up to `target`, apart from multiples of `modulus`.
pub(super) fn can_combine(mut columns: Vec<Vec<i64>>, mut target: Vec<i64>, modulus: i64) -> bool {
    for column in &mut columns {
        keep_remainders(column, modulus);
    }
    keep_remainders(&mut target, modulus);

    for row in 0..target.len() {
        // Adding the modulus in this row is free, so it counts as one more column.
        let mut leader = vec![0; target.len()];
        leader[row] = modulus;
        for column in &mut columns {
            while column[row] != 0 {
                let times = leader[row] / column[row];
                subtract(&mut leader, column, times, modulus);
                std::mem::swap(&mut leader, column);
            }
        }
        if target[row] % leader[row] != 0 {
            return false;
        }
        let times = target[row] / leader[row];
        subtract(&mut target, &leader, times, modulus);
    }
    true
}

fn subtract(column: &mut [i64], other: &[i64], times: i64, modulus: i64) {
    for (number, other) in column.iter_mut().zip(other) {
        *number -= times * other;
    }
    keep_remainders(column, modulus);
}

fn keep_remainders(column: &mut [i64], modulus: i64) {
    for number in column {
        *number = number.rem_euclid(modulus);
    }
}
