//! One value for each of the two tabs.

use std::ops::{Index, IndexMut};

use crate::puzzles::Kind;

#[derive(Debug)]
pub struct PerKind<T> {
    flip: T,
    numbers: T,
}

impl<T> PerKind<T> {
    pub fn new(mut make: impl FnMut(Kind) -> T) -> Self {
        Self {
            flip: make(Kind::Flip),
            numbers: make(Kind::Numbers),
        }
    }
}

impl<T> Index<Kind> for PerKind<T> {
    type Output = T;

    fn index(&self, kind: Kind) -> &T {
        match kind {
            Kind::Flip => &self.flip,
            Kind::Numbers => &self.numbers,
        }
    }
}

impl<T> IndexMut<Kind> for PerKind<T> {
    fn index_mut(&mut self, kind: Kind) -> &mut T {
        match kind {
            Kind::Flip => &mut self.flip,
            Kind::Numbers => &mut self.numbers,
        }
    }
}
