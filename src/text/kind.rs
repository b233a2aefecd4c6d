//! The fourth stage: which puzzle the words belong to.

use super::rows::Table;
use super::{Kind, word};

#[derive(Clone, Copy, Debug)]
pub(super) struct Guess {
    pub kind: Kind,
    /// Whether pieces are written `b` and `w`, not `1` and `0`.
    pub letters: bool,
}

/// A `b` or `w` means Flip and a `-1` means numbers. Without either, the ones are weighed against
/// the other cells, so that a typo among bits is an error and not a number board full of ones.
pub(super) fn guess(table: &Table) -> Guess {
    let (mut ones, mut others) = (0, 0);
    let by_weight = |ones: usize, others: usize| {
        if others == 0 || ones > others + 1 {
            Kind::Flip
        } else {
            Kind::Numbers
        }
    };
    for (index, row) in table.rows.iter().enumerate() {
        let filled = || table.texts(row).filter(|text| !text.is_empty());
        let letters = filled().filter(|text| word::is_mostly(text, b"bw")).count();
        if letters > 0 && 2 * letters >= filled().count() {
            return Guess {
                kind: by_weight(ones, others),
                letters: true,
            };
        }
        if filled().any(|text| word::empty_mark(text) == Some(b"-1")) && letters == 0 {
            return Guess {
                kind: Kind::Numbers,
                letters: false,
            };
        }
        // A count or a size says nothing about the puzzle.
        if row.words.len() < 3 || index < 2 && table.texts(row).skip(2).all(<[u8]>::is_empty) {
            continue;
        }
        for text in table.texts(row) {
            match word::integer(text) {
                _ if text.len() >= 3 && word::is_bits(text) => ones += text.len(),
                Some(bit @ (0 | 1)) => ones += bit,
                _ => others += 1,
            }
        }
    }
    Guess {
        kind: by_weight(ones, others),
        letters: false,
    }
}
