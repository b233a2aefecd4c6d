//! Writing the state on a thread of its own, and trying again when that fails.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use super::slots::{self, Slot};
use super::state::State;
use crate::files::WriteFailure;
use crate::window::messages::Message;
use crate::window::work::{Reporter, Worker, send_if_wanted};

/// How long changes are gathered before they are written: the most that a kill can lose.
const DELAY: Duration = Duration::from_millis(500);
const RETRY_DELAY: Duration = Duration::from_secs(3);
/// How long dropping the saver waits for its last write.
const LAST_WRITE: Duration = Duration::from_secs(4);

enum Order {
    Soon(Box<State>),
    /// With a channel for whether it was written.
    Now(Box<State>, Sender<StateWrite>),
    /// Write what is waiting, and end.
    Finish,
}

/// What came of asking for the state to be written at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StateWrite {
    Done,
    /// [`Saver::news`] has given the reason, or gives it next.
    Failed,
    /// The write goes on, and may still succeed.
    TimedOut,
    /// [`Saver::news`] reports why.
    WorkerGone,
}

pub(crate) enum SaverNews {
    /// Sent for the first failure of a row, since every retry would repeat it.
    Failing(Message),
    Recovered,
}

pub(crate) struct Saver {
    orders: Sender<Order>,
    /// `None` once it has failed, and that has been reported.
    worker: Option<Worker<(), SaverNews>>,
}

impl Saver {
    /// Claims a place in the folder, and reads what was left there.
    pub fn start(
        folder: &Path,
        messages: &mut Vec<Message>,
        wake: impl Fn() + Send + 'static,
    ) -> (Self, State) {
        let (slot, state) = match slots::restore(folder, messages) {
            Ok((slot, state)) => (Some(slot), state),
            Err(message) => {
                messages.push(message);
                (None, State::default())
            }
        };
        let writer = Writer {
            folder: folder.to_owned(),
            is_failing: slot.is_none(),
            slot,
            waiting: None,
            wake: Box::new(wake),
        };
        let (orders, received) = mpsc::channel();
        let worker = Worker::start(move |_, reporter| {
            writer.run(&received, reporter);
            Ok(())
        });
        let saver = Self {
            orders,
            worker: Some(worker),
        };
        (saver, state)
    }

    /// If the worker has failed, the order is lost, and [`Self::news`] says so.
    pub fn save_soon(&self, state: State) {
        send_if_wanted(&self.orders, Order::Soon(Box::new(state)));
    }

    pub fn save_now(&self, state: State, patience: Duration) -> StateWrite {
        let (sender, answer) = mpsc::channel();
        send_if_wanted(&self.orders, Order::Now(Box::new(state), sender));
        match answer.recv_timeout(patience) {
            Ok(outcome) => outcome,
            Err(RecvTimeoutError::Timeout) => StateWrite::TimedOut,
            Err(RecvTimeoutError::Disconnected) => StateWrite::WorkerGone,
        }
    }

    pub fn news(&mut self) -> Option<SaverNews> {
        let worker = self.worker.as_ref()?;
        if let Some(news) = worker.progress().next() {
            return Some(news);
        }
        let failure = worker.result()?.err()?;
        self.worker = None;
        Some(SaverNews::Failing(Message::WorkerFailed(failure)))
    }
}

impl Drop for Saver {
    /// Closing has written the state already and told the user of any failure. This catches a
    /// program that ends in another way, when there is nobody left to tell.
    fn drop(&mut self) {
        send_if_wanted(&self.orders, Order::Finish);
        if let Some(worker) = &self.worker {
            worker.result_within(LAST_WRITE);
        }
    }
}

/// The saver's other half, on its thread.
struct Writer {
    folder: PathBuf,
    /// `None` until a place in the folder can be claimed.
    slot: Option<Slot>,
    /// The newest state that is not on disk, and when to write it.
    waiting: Option<(Box<State>, Instant)>,
    is_failing: bool,
    wake: Box<dyn Fn() + Send>,
}

impl Writer {
    fn run(mut self, orders: &Receiver<Order>, reporter: &Reporter<SaverNews>) {
        loop {
            match self.next_order(orders) {
                Ok(Order::Soon(state)) => {
                    let mut due = Instant::now() + DELAY;
                    if let Some((_, earlier)) = &self.waiting {
                        due = due.min(*earlier);
                    }
                    self.waiting = Some((state, due));
                }
                Ok(Order::Now(state, answer)) => {
                    self.waiting = Some((state, Instant::now()));
                    self.write_waiting(reporter);
                    let outcome = if self.is_failing {
                        StateWrite::Failed
                    } else {
                        StateWrite::Done
                    };
                    send_if_wanted(&answer, outcome);
                }
                Err(RecvTimeoutError::Timeout) => self.write_waiting(reporter),
                Ok(Order::Finish) | Err(RecvTimeoutError::Disconnected) => {
                    return self.write_waiting(reporter);
                }
            }
        }
    }

    /// Times out when the waiting state is due. With none waiting, the thread sleeps.
    fn next_order(&self, orders: &Receiver<Order>) -> Result<Order, RecvTimeoutError> {
        match &self.waiting {
            Some((_, due)) => orders.recv_timeout(due.saturating_duration_since(Instant::now())),
            None => Ok(orders.recv()?),
        }
    }

    fn write_waiting(&mut self, reporter: &Reporter<SaverNews>) {
        let Some((state, _)) = self.waiting.take() else {
            return;
        };
        let was_failing = self.is_failing;
        let written = self.write(&state);
        self.is_failing = written.is_err();
        let news = match written {
            Ok(()) => SaverNews::Recovered,
            Err(failure) => {
                self.waiting = Some((state, Instant::now() + RETRY_DELAY));
                SaverNews::Failing(Message::StateNotWritten(self.folder.clone(), failure))
            }
        };
        if self.is_failing != was_failing && reporter.report(news).is_ok() {
            (self.wake)();
        }
    }

    fn write(&mut self, state: &State) -> Result<(), WriteFailure> {
        let slot = match &mut self.slot {
            Some(slot) => slot,
            None => self.slot.insert(Slot::claim_unused(&self.folder)?),
        };
        slot.write(state)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slow_worker_and_one_that_is_gone_are_told_apart() {
        let (orders, received) = mpsc::channel();
        let saver = Saver {
            orders,
            worker: None,
        };
        let unanswered = saver.save_now(State::default(), Duration::ZERO);
        assert_eq!(unanswered, StateWrite::TimedOut);

        drop(received);
        let unheard = saver.save_now(State::default(), Duration::ZERO);
        assert_eq!(unheard, StateWrite::WorkerGone);
    }
}
