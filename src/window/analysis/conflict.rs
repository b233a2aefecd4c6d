//! Why a number board has no solution.

use crate::numbers::{Cause, Implied, Obstacle, any};

/// An impossible board's conflict and repair, and its cause if one sentence can give it.
#[derive(Debug)]
pub(crate) struct Conflict {
    pub obstacle: Obstacle,
    pub reason: Option<Reason>,
}

#[derive(Debug)]
pub(crate) enum Reason {
    Seen(Cause),
    /// What several lines of a range demand together. It is in ranks.
    Implied(Implied),
    /// What elimination has found among any numbers.
    Eliminated(any::Flaw),
}
