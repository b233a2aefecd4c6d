//! Gaussian elimination over GF(2): which items add up to a target?
//!
//! An item is a cell with a vector of bits. For a solution the items are the presses, and a vector
//! is the pieces that the press turns. Proofs and repairs ask the same question of other vectors.

use std::collections::VecDeque;
use std::sync::OnceLock;

use super::bits::Bits;
use crate::cancel::{Cancel, Cancelled};

/// The search for a smallest set tries at most 2 to this power sets.
pub(super) const MOST_TRIES_EXPONENT: usize = 20;
/// So few tries cost next to nothing.
const FEW_TRIES_EXPONENT: usize = 12;

/// Whether to choose a way that takes 2^`exponent` tries over one that takes 2^`other`.
pub(super) fn is_worth_trying(exponent: usize, other: usize) -> bool {
    exponent <= other.clamp(FEW_TRIES_EXPONENT, MOST_TRIES_EXPONENT)
}

/// Some items, and the sum of their vectors.
#[derive(Clone, Copy, Debug)]
struct Equation {
    sum: Bits,
    items: Bits,
}

/// The equations of every item, eliminated.
#[derive(Debug)]
pub(super) struct Elimination {
    /// Each item's index and vector.
    items: Vec<(usize, Bits)>,
    /// For each bit, an equation whose sum starts with that bit.
    pivots: Vec<Option<Equation>>,
    /// The items that no earlier ones add up to. Every possible sum is the sum of some of them.
    independent: Vec<usize>,
    quiet_basis: Vec<Bits>,
    /// For each possible sum, by its [`Self::code`], the last step of a shortest way to make it.
    last_steps: OnceLock<Vec<Option<Step>>>,
}

/// Adding one item to a sum.
#[derive(Clone, Copy, Debug)]
struct Step {
    item: u16,
    /// The code of the item's vector.
    code: u32,
}

impl Elimination {
    pub fn new(items: Vec<(usize, Bits)>) -> Self {
        let mut elimination = Self {
            items: Vec::new(),
            pivots: vec![None; Bits::CAPACITY],
            independent: Vec::new(),
            quiet_basis: Vec::new(),
            last_steps: OnceLock::new(),
        };
        for &(item, vector) in &items {
            let rest = elimination.reduce(Equation {
                sum: vector,
                items: Bits::single(item),
            });
            match rest.sum.first() {
                Some(first) => {
                    elimination.pivots[first] = Some(rest);
                    elimination.independent.push(item);
                }
                None => elimination.quiet_basis.push(rest.items),
            }
        }
        elimination.items = items;
        elimination
    }

    pub fn items(&self) -> &[(usize, Bits)] {
        &self.items
    }

    /// The sum of these items' vectors.
    pub fn sum(&self, set: Bits) -> Bits {
        let mut sum = Bits::default();
        for &(item, vector) in &self.items {
            if set.contains(item) {
                sum ^= vector;
            }
        }
        sum
    }

    /// There are 2 to this power possible sums.
    pub fn rank(&self) -> usize {
        self.independent.len()
    }

    /// Every *quiet* set of items, whose sum is nothing, is the sum of some of these.
    pub fn quiet_basis(&self) -> &[Bits] {
        &self.quiet_basis
    }

    /// Some set of items with this sum, if there is one.
    pub fn some_set(&self, sum: Bits) -> Option<Bits> {
        let items = Bits::default();
        let rest = self.reduce(Equation { sum, items });
        rest.sum.is_empty().then_some(rest.items)
    }

    /// Every set with the same sum as `start`, which is `start` plus each quiet set.
    ///
    /// Step *n* adds the basic set numbered by the lowest set bit of *n*. That order, the Gray
    /// code, meets every sum of basic sets once and costs one addition a step.
    pub fn sets_like(&self, start: Bits) -> impl Iterator<Item = Bits> {
        let mut set = start;
        (0..1_usize << self.quiet_basis.len()).map(move |step| {
            if step > 0 {
                set ^= self.quiet_basis[step.trailing_zeros() as usize];
            }
            set
        })
    }

    /// A set of items with this sum, if there is one. It is a smallest if there are few possible
    /// sums, or few quiet sets, or if it has very few items.
    pub fn small_set(&self, sum: Bits, cancel: &Cancel) -> Result<Option<Bits>, Cancelled> {
        let Some(some_set) = self.some_set(sum) else {
            return Ok(None);
        };
        let quiet = self.quiet_basis.len();
        if is_worth_trying(self.rank(), quiet) {
            return Ok(Some(self.follow_last_steps(some_set, cancel)?));
        }
        if quiet <= MOST_TRIES_EXPONENT {
            return Ok(self.sets_like(some_set).min_by_key(Bits::count));
        }
        let mut tries_left = 1 << MOST_TRIES_EXPONENT;
        for count in 0..some_set.count() {
            if let Some(set) = set_of_size(&self.items, count, sum, &mut tries_left) {
                return Ok(Some(set));
            }
        }
        Ok(Some(some_set))
    }

    /// Adds pivots to the equation until its sum is nothing, or starts with a bit that has no pivot.
    fn reduce(&self, mut equation: Equation) -> Equation {
        while let Some(first) = equation.sum.first() {
            let Some(pivot) = &self.pivots[first] else {
                break;
            };
            equation.sum ^= pivot.sum;
            equation.items ^= pivot.items;
        }
        equation
    }

    /// A number for the sum of a set from [`Self::some_set`], which holds only independent items:
    /// one bit for each of them. Adding two sums adds their codes.
    fn code(&self, set: Bits) -> u32 {
        let mut code = 0;
        for &item in &self.independent {
            code = (code << 1) | u32::from(set.contains(item));
        }
        code
    }

    fn follow_last_steps(&self, some_set: Bits, cancel: &Cancel) -> Result<Bits, Cancelled> {
        let last_steps = match self.last_steps.get() {
            Some(known) => known,
            None => {
                let found = self.search_sums(cancel)?;
                self.last_steps.get_or_init(|| found)
            }
        };
        let mut code = self.code(some_set);
        let mut set = Bits::default();
        while let Some(step) = last_steps[code as usize] {
            set.toggle(step.item.into());
            code ^= step.code;
        }
        Ok(set)
    }

    /// A breadth-first search over the possible sums, outward from nothing. A step adds one item.
    ///
    /// It tries every item on every sum, which can take a second. The other ways to a small set
    /// take milliseconds, so only this one looks at `cancel`.
    fn search_sums(&self, cancel: &Cancel) -> Result<Vec<Option<Step>>, Cancelled> {
        // Of the items with the same vector, only the first is ever used.
        let mut steps: Vec<Step> = Vec::new();
        for &(item, vector) in &self.items {
            let code = self.code(self.some_set(vector).unwrap_or_default());
            if steps.iter().all(|other| other.code != code) {
                let item = item as u16;
                steps.push(Step { item, code });
            }
        }

        let mut last_steps = vec![None; 1 << self.rank()];
        let mut missing = last_steps.len() - 1;
        let mut queue = VecDeque::from([0]);
        while missing > 0
            && let Some(code) = queue.pop_front()
        {
            cancel.check()?;
            for step in &steps {
                let next = code ^ step.code;
                if next != 0 && last_steps[next as usize].is_none() {
                    last_steps[next as usize] = Some(*step);
                    missing -= 1;
                    queue.push_back(next);
                }
            }
        }
        Ok(last_steps)
    }
}

/// The first set of exactly `count` items with this sum, unless the tries run out before it.
fn set_of_size(
    items: &[(usize, Bits)],
    count: usize,
    sum: Bits,
    tries_left: &mut usize,
) -> Option<Bits> {
    if count == 0 {
        return sum.is_empty().then(Bits::default);
    }
    for (place, &(item, vector)) in items.iter().enumerate() {
        if *tries_left == 0 {
            return None;
        }
        *tries_left -= 1;
        let later = &items[place + 1..];
        if let Some(rest) = set_of_size(later, count - 1, sum ^ vector, tries_left) {
            return Some(rest | Bits::single(item));
        }
    }
    None
}
