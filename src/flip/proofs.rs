//! Why a board is impossible, and the fewest pieces to recolour so that it is not.
//!
//! Call a set of pieces *steady* if every press turns an even number of them. Pressing never changes
//! whether an odd number of a steady set's pieces differ from the finished board. So a steady set in
//! which an odd number differs is a *proof* that the board is impossible, and linear algebra says
//! that every impossible board has one.
//!
//! With either colour as the goal, turning every piece counts as one more press. A steady set then
//! has an even number of pieces, and one proof serves both colours.

use super::bits::Bits;
use super::board::Board;
use super::elimination::{Elimination, is_worth_trying};
use super::game::Game;
use crate::cancel::{Cancel, Cancelled};

/// Two bits that no cell has: one for the press that turns every piece, and one for "differs".
const EXTRA_PRESS: usize = Bits::CAPACITY - 2;
const DIFFERS: usize = Bits::CAPACITY - 1;

#[derive(Debug)]
pub(super) struct Proofs {
    /// The items are the pieces, and their vectors the presses that turn them. Its quiet sets are
    /// the steady sets.
    pieces: Elimination,
    /// The items are the pieces, and their vectors the basic steady sets that they are in.
    recolourings: Elimination,
}

impl Proofs {
    /// `presses` holds each press's index, and the pieces that it turns.
    pub fn new(game: Game, presses: &[(usize, Bits)], finished: &[Board]) -> Self {
        let size = game.size();
        let mut turned_by = vec![Bits::default(); size.area()];
        for &(press, turned) in presses {
            for piece in turned.indices() {
                turned_by[piece].toggle(press);
            }
        }
        if let [first, second] = finished {
            for piece in (first.black() ^ second.black()).indices() {
                turned_by[piece].toggle(EXTRA_PRESS);
            }
        }
        let indices: Vec<usize> = game.pieces().filter_map(|cell| size.index(cell)).collect();
        let items = indices.iter().map(|&piece| (piece, turned_by[piece]));
        let pieces = Elimination::new(items.collect());

        let steady = pieces.quiet_basis();
        let items = indices
            .iter()
            .map(|&piece| (piece, odd_sets(steady, Bits::single(piece))));
        let recolourings = Elimination::new(items.collect());
        Self {
            pieces,
            recolourings,
        }
    }

    /// Whether any board is impossible.
    pub fn exist(&self) -> bool {
        !self.pieces.quiet_basis().is_empty()
    }

    /// `differences` are the pieces that differ from the first finished board. `None` if the board
    /// can be solved.
    pub fn proof(&self, differences: Bits, cancel: &Cancel) -> Result<Option<Bits>, Cancelled> {
        let steady = self.pieces.quiet_basis();
        if odd_sets(steady, differences).is_empty() {
            return Ok(None);
        }
        if is_worth_trying(steady.len(), self.pieces.rank()) {
            let sets = self.pieces.sets_like(Bits::default());
            let proofs = sets.filter(|&set| overlap_is_odd(set, differences));
            return Ok(proofs.min_by_key(Bits::count));
        }
        // With few presses there are too many steady sets to try. So look instead for pieces whose
        // presses cancel out, and whose marks for "differs" do not.
        let mut items = self.pieces.items().to_vec();
        for (piece, vector) in &mut items {
            if differences.contains(*piece) {
                vector.toggle(DIFFERS);
            }
        }
        Elimination::new(items).small_set(Bits::single(DIFFERS), cancel)
    }

    /// The pieces to recolour so that an even number differs in every steady set.
    pub fn repair(&self, differences: Bits, cancel: &Cancel) -> Result<Option<Bits>, Cancelled> {
        let odd = odd_sets(self.pieces.quiet_basis(), differences);
        self.recolourings.small_set(odd, cancel)
    }
}

/// Which of the sets hold an odd number of these pieces.
fn odd_sets(sets: &[Bits], pieces: Bits) -> Bits {
    (0..sets.len())
        .filter(|&place| overlap_is_odd(sets[place], pieces))
        .collect()
}

fn overlap_is_odd(first: Bits, second: Bits) -> bool {
    (first & second).count() % 2 == 1
}
