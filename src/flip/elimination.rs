//! Gaussian elimination over GF(2), on the pieces that each press turns.

use super::bits::Bits;

/// Some presses and the pieces that they turn.
#[derive(Clone, Copy, Debug)]
struct Effect {
    turned: Bits,
    presses: Bits,
}

/// The equations of every press, eliminated.
#[derive(Debug)]
pub(super) struct Elimination {
    /// For each cell, an equation whose first turned piece is that cell.
    pivots: Vec<Option<Effect>>,
    quiet_basis: Vec<Bits>,
}

impl Elimination {
    /// `turned_by_press` has, for each cell in reading order, the pieces that its press turns.
    pub fn new(turned_by_press: &[Bits]) -> Self {
        let mut elimination = Self {
            pivots: vec![None; turned_by_press.len()],
            quiet_basis: Vec::new(),
        };
        for (index, &turned) in turned_by_press.iter().enumerate() {
            let rest = elimination.reduce(Effect {
                turned,
                presses: Bits::single(index),
            });
            match rest.turned.first() {
                Some(first) => elimination.pivots[first] = Some(rest),
                None => elimination.quiet_basis.push(rest.presses),
            }
        }
        elimination
    }

    /// Every set of presses that changes nothing is the sum of some of these.
    pub fn quiet_basis(&self) -> &[Bits] {
        &self.quiet_basis
    }

    /// Some set of presses that turns exactly these pieces, if there is one.
    pub fn presses_that_turn(&self, turned: Bits) -> Option<Bits> {
        let rest = self.reduce(Effect {
            turned,
            presses: Bits::default(),
        });
        rest.turned.is_empty().then_some(rest.presses)
    }

    /// Adds pivots to the equation until it turns nothing, or its first piece has no pivot.
    fn reduce(&self, mut equation: Effect) -> Effect {
        while let Some(first) = equation.turned.first() {
            let Some(pivot) = &self.pivots[first] else {
                break;
            };
            equation.turned ^= pivot.turned;
            equation.presses ^= pivot.presses;
        }
        equation
    }
}
