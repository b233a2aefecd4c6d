//! Going to any step of a long search, without a copy of every step.
//!
//! A new method implements [`Stepper`], and [`record`] does the rest.

use std::fmt::Debug;

use super::flip::Replay;
use super::method::{Moment, StepSize};
use crate::cancel::{Cancel, Cancelled};

/// A search is given up after so many steps.
pub(crate) const MOST_STEPS: usize = 5_000_000;
/// A jump replays fewer steps than this, and the longest search keeps about 5,000 checkpoints.
const CHECKPOINT_INTERVAL: usize = 1024;

/// A search that has been run, and can show any of its steps.
pub(super) trait Record: Debug + Send {
    fn steps(&self) -> usize;
    /// The presses tried, or the numbers put down.
    fn work(&self) -> usize;
    /// The most boards that it holds at once.
    fn boards_kept(&self) -> usize;
    fn moment(&self, step: usize) -> Moment;
    /// The last step of each stretch of this size; `None` if playback stops at every step.
    fn stops(&self, size: StepSize) -> Option<Vec<usize>>;
    /// The presses that it has found, if any.
    fn replay(&self) -> Option<Replay>;

    /// Only [`record`] gives a search up.
    fn is_cut_short(&self) -> bool {
        false
    }
}

pub(super) type Recorded = Result<Box<dyn Record>, Cancelled>;

/// A search whose whole state is one small value. [`Record`] explains the methods that they share.
pub(super) trait Stepper: Clone + Debug + Send + 'static {
    fn has_ended(&self) -> bool;
    /// Is not called once the search has ended.
    fn step(&mut self);
    fn work(&self) -> usize;
    fn into_moment(self) -> Moment;

    /// Most of these searches change one board in place.
    fn boards_kept(&self) -> usize {
        1
    }

    fn stops(&self, _size: StepSize) -> Option<Vec<usize>> {
        None
    }

    fn replay(&self) -> Option<Replay> {
        None
    }
}

#[derive(Debug)]
struct Recording<T> {
    /// The state at step 0, and after each interval.
    checkpoints: Vec<T>,
    steps: usize,
    last: T,
}

/// Runs the search to its end, or to [`MOST_STEPS`].
pub(super) fn record(mut search: impl Stepper, cancel: &Cancel) -> Recorded {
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
    Ok(Box::new(Recording {
        checkpoints,
        steps,
        last: search,
    }))
}

impl<T: Stepper> Record for Recording<T> {
    fn steps(&self) -> usize {
        self.steps
    }

    fn work(&self) -> usize {
        self.last.work()
    }

    fn boards_kept(&self) -> usize {
        self.last.boards_kept()
    }

    fn is_cut_short(&self) -> bool {
        !self.last.has_ended()
    }

    /// The steps are made again, from the checkpoint before this one.
    fn moment(&self, step: usize) -> Moment {
        let step = step.min(self.steps);
        let mut search = self.checkpoints[step / CHECKPOINT_INTERVAL].clone();
        for _ in 0..step % CHECKPOINT_INTERVAL {
            search.step();
        }
        search.into_moment()
    }

    fn stops(&self, size: StepSize) -> Option<Vec<usize>> {
        self.last.stops(size)
    }

    fn replay(&self) -> Option<Replay> {
        self.last.replay()
    }
}
