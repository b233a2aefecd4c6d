//! A list of cases that is cheap to copy and to compare.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::{Deref, Range};
use std::sync::Arc;

use crate::puzzles::{Case, Kind, Puzzles};
use crate::text;

/// A hash that stands for some cases. It holds only within one run of the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CasesHash(pub u64);

/// At least one case. All are of one puzzle and have the same rules.
#[derive(Clone, Debug)]
pub(crate) struct Cases {
    list: Arc<Vec<Case>>,
    hash: CasesHash,
}

impl Cases {
    pub fn one(case: Case) -> Self {
        Self::new(vec![case])
    }

    /// The reader gives at least one board, so its puzzles always qualify.
    pub fn of(puzzles: &Puzzles) -> Self {
        Self::new(puzzles.cases().collect())
    }

    fn new(list: Vec<Case>) -> Self {
        let mut hasher = DefaultHasher::new();
        list.hash(&mut hasher);
        Self {
            list: Arc::new(list),
            hash: CasesHash(hasher.finish()),
        }
    }

    pub fn kind(&self) -> Kind {
        self.list[0].kind()
    }

    pub fn hash(&self) -> CasesHash {
        self.hash
    }

    /// The clean form.
    pub fn text(&self) -> String {
        let puzzles = Puzzles::from_cases(&self.list);
        text::write(&puzzles.expect("every edit keeps the cases of one puzzle and its rules"))
    }

    /// Every case changed. All must come out with the same rules.
    pub fn map(&self, change: impl Fn(Case) -> Case) -> Self {
        Self::new(self.list.iter().map(|&case| change(case)).collect())
    }

    /// As [`Self::map`], or the first error.
    pub fn try_map<E>(&self, change: impl Fn(Case) -> Result<Case, E>) -> Result<Self, E> {
        let changed: Result<Vec<Case>, E> = self.list.iter().map(|&case| change(case)).collect();
        Ok(Self::new(changed?))
    }

    /// The list with the cases in `range` replaced.
    pub fn spliced(&self, range: Range<usize>, new: &[Case]) -> Self {
        let before = &self.list[..range.start];
        let after = &self.list[range.end..];
        Self::new([before, new, after].concat())
    }
}

impl Deref for Cases {
    type Target = [Case];

    fn deref(&self) -> &[Case] {
        &self.list
    }
}

impl PartialEq for Cases {
    fn eq(&self, other: &Self) -> bool {
        self.hash == other.hash && self.list == other.list
    }
}
