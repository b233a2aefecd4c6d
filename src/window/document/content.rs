//! What a document holds, and where that came from.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::{Deref, Range};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use super::example::Example;
use crate::flip::Goal;
use crate::picture::Look;
use crate::puzzles::{Case, Kind, Puzzles};
use crate::text;

/// A hash of a file's bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BytesHash(pub u64);

impl BytesHash {
    /// FNV-1a. The saved state keeps it, so unlike the standard hasher it must never change.
    pub fn of(bytes: &[u8]) -> Self {
        let mut hash: u64 = 0xcbf2_9ce4_8422_2325;
        for &byte in bytes {
            hash ^= u64::from(byte);
            hash = hash.wrapping_mul(0x100_0000_01b3);
        }
        Self(hash)
    }
}

/// What a document is called.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Name {
    File(PathBuf),
    Example(Example),
    Generated,
    Pasted,
    /// The boards that a tested program got wrong.
    FailingBoards,
    /// All that a saved state could tell.
    Other(String),
}

/// Tells one document from another, whatever edits and saves it goes through.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct DocumentId(u64);

#[derive(Clone, Debug)]
pub(crate) struct Origin {
    pub id: DocumentId,
    pub name: Name,
    /// The file's bytes when they were read or written, if they were in the clean form. Save
    /// overwrites no other bytes without asking.
    pub clean_bytes: Option<BytesHash>,
    /// The states of the cases that came from an example or from the generator alone.
    pub untouched: Vec<CasesHash>,
    /// The cases as a file or the clipboard gave them.
    pub as_read: Option<CasesHash>,
}

impl Origin {
    pub fn new(name: Name) -> Self {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        Self {
            id: DocumentId(NEXT_ID.fetch_add(1, Ordering::Relaxed)),
            name,
            clean_bytes: None,
            untouched: Vec::new(),
            as_read: None,
        }
    }

    pub fn path(&self) -> Option<&Path> {
        match &self.name {
            Name::File(path) => Some(path),
            _ => None,
        }
    }
}

/// All that Open replaces and undo brings back. Cloning it shares the cases.
///
/// There is no "saved" flag here. That depends on the disk too, so [`Disk`] works it out.
///
/// [`Disk`]: crate::window::storage::Disk
#[derive(Clone, Debug)]
pub(crate) struct Content {
    pub cases: Cases,
    pub origin: Origin,
    pub look: Look,
    selected: usize,
}

impl Content {
    pub fn new(cases: Cases, origin: Origin) -> Self {
        Self {
            cases,
            origin,
            look: Look::Discs,
            selected: 0,
        }
    }

    /// Cases that the program made, and that the user has had no hand in yet.
    pub fn ready_made(cases: Cases, name: Name) -> Self {
        let mut origin = Origin::new(name);
        origin.untouched.push(cases.hash());
        Self::new(cases, origin)
    }

    pub fn example(example: Example) -> Self {
        let cases = Cases::of(&example.puzzles());
        let mut content = Self::ready_made(cases, Name::Example(example));
        if matches!(
            example,
            Example::LightsOut | Example::FlipWrap | Example::FlipRing | Example::FlipPanel
        ) {
            content.look = Look::Lights;
        }
        content
    }

    pub fn selected(&self) -> usize {
        self.selected
    }

    pub fn select(&mut self, index: usize) {
        self.selected = index.min(self.cases.len() - 1);
    }

    /// The selected case.
    pub fn case(&self) -> Case {
        self.cases[self.selected]
    }

    pub fn is_untouched(&self) -> bool {
        self.origin.untouched.contains(&self.cases.hash())
    }

    /// Whether the cases were opened or pasted, and have no edit.
    pub fn is_as_read(&self) -> bool {
        self.origin.as_read == Some(self.cases.hash())
    }

    /// Lights stay lights for a file whose goal is to switch them all off.
    pub fn inherit_look(&mut self, earlier: &Self) {
        if matches!(self.case(), Case::Flip(_, Goal::White)) {
            self.look = earlier.look;
        }
    }
}

/// A hash that stands for some cases. It holds only within one run of the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CasesHash(pub u64);

/// At least one case. All are of one puzzle and have the same rules. The list is cheap to copy
/// and to compare.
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
