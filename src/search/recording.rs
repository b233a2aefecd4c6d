//! Going to any step of a long search, without a copy of every step.

use crate::cancel::{Cancel, Cancelled};

/// A search is given up after so many steps.
pub(crate) const MOST_STEPS: usize = 5_000_000;
/// A jump replays fewer steps than this, and the longest search keeps about 5,000 checkpoints.
const CHECKPOINT_INTERVAL: usize = 1024;

/// A search whose whole state is one small value.
pub(super) trait Stepper: Clone {
    fn has_ended(&self) -> bool;

    /// Is not called once the search has ended.
    fn step(&mut self);
}

/// A search that has been run to its end, or to [`MOST_STEPS`].
#[derive(Debug)]
pub(super) struct Recording<T> {
    /// The state at step 0, and after each interval.
    checkpoints: Vec<T>,
    pub steps: usize,
    pub last: T,
}

impl<T: Stepper> Recording<T> {
    pub fn make(mut search: T, cancel: &Cancel) -> Result<Self, Cancelled> {
        let mut checkpoints = Vec::new();
        let mut steps = 0;
        loop {
            if steps % CHECKPOINT_INTERVAL == 0 {
                cancel.check()?;
                checkpoints.push(search.clone());
            }
            if search.has_ended() || steps == MOST_STEPS {
                break;
            }
            search.step();
            steps += 1;
        }
        Ok(Self {
            checkpoints,
            steps,
            last: search,
        })
    }

    /// The state after so many steps, replayed from the checkpoint before it.
    pub fn at(&self, step: usize) -> T {
        let step = step.min(self.steps);
        let mut search = self.checkpoints[step / CHECKPOINT_INTERVAL].clone();
        for _ in 0..step % CHECKPOINT_INTERVAL {
            search.step();
        }
        search
    }
}
