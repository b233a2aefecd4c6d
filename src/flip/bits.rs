//! A set of cell indices, wide enough for the largest board.

use std::cmp::Ordering;
use std::ops::{BitAnd, BitOr, BitXor, BitXorAssign};

use crate::grid::{Cell, Size};

const WORD_BITS: usize = u64::BITS as usize;
const WORDS: usize = (Size::MAX_SIDE * Size::MAX_SIDE).div_ceil(WORD_BITS);

/// One bit for each cell. It is also a vector over GF(2), where `^` is addition.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Bits([u64; WORDS]);

impl Bits {
    /// A few more than the largest board has cells.
    pub const CAPACITY: usize = WORDS * WORD_BITS;

    /// The set that holds only this index.
    pub fn single(index: usize) -> Self {
        let mut bits = Self::default();
        bits.toggle(index);
        bits
    }

    pub fn contains(&self, index: usize) -> bool {
        let word = self.0[index / WORD_BITS];
        word & (1 << (index % WORD_BITS)) != 0
    }

    pub fn toggle(&mut self, index: usize) {
        self.0[index / WORD_BITS] ^= 1 << (index % WORD_BITS);
    }

    pub fn count(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.first().is_none()
    }

    /// The lowest index in the set.
    pub fn first(&self) -> Option<usize> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(word * WORD_BITS + self.0[word].trailing_zeros() as usize)
    }

    /// Sorts sets of one size as their lists of indices would be sorted.
    pub fn compare_by_indices(self, other: Self) -> Ordering {
        match (self ^ other).first() {
            None => Ordering::Equal,
            Some(index) if self.contains(index) => Ordering::Less,
            Some(_) => Ordering::Greater,
        }
    }

    /// The cells with these indices, in reading order.
    pub fn cells(self, size: Size) -> Vec<Cell> {
        self.indices().map(|index| size.cell_at(index)).collect()
    }

    /// The indices in ascending order.
    pub fn indices(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let index = self.first()?;
            self.toggle(index);
            Some(index)
        })
    }
}

impl FromIterator<usize> for Bits {
    /// An index given twice cancels out.
    fn from_iter<I: IntoIterator<Item = usize>>(indices: I) -> Self {
        let mut bits = Self::default();
        for index in indices {
            bits.toggle(index);
        }
        bits
    }
}

impl BitXor for Bits {
    type Output = Self;

    fn bitxor(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] ^ other.0[word]))
    }
}

impl BitXorAssign for Bits {
    fn bitxor_assign(&mut self, other: Self) {
        *self = *self ^ other;
    }
}

impl BitAnd for Bits {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl BitOr for Bits {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}
