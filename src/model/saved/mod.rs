//! What comes back at the next start.

mod format;
mod slots;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::document::{Content, shelve};
use super::{Message, Mode, Puzzle, Settings, Study, Tab, TabCommand, examples};
use crate::puzzles::Kind;
use crate::{files, flip, numbers};
use slots::Slot;

/// How long changes are gathered before they are written: the most that a kill can lose.
const DELAY: Duration = Duration::from_millis(500);

/// The folder for the saved state, as the system's conventions place it.
pub(crate) fn usual_folder() -> Option<PathBuf> {
    let folders = directories::ProjectDirs::from("", "", "quadrille")?;
    Some(
        folders
            .state_dir()
            .unwrap_or(folders.data_local_dir())
            .to_owned(),
    )
}

#[derive(Clone, Debug)]
pub(super) struct State {
    pub shown: Kind,
    pub settings: Settings,
    pub recent: Vec<PathBuf>,
    pub flip: TabState<flip::Board>,
    pub numbers: TabState<numbers::Board>,
}

impl Default for State {
    /// The first start.
    fn default() -> Self {
        let (flip, numbers) = (TabState::sample(), TabState::sample());
        Self {
            shown: Kind::Flip,
            settings: Settings::default(),
            recent: Vec::new(),
            flip,
            numbers,
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct TabState<P: Puzzle> {
    pub content: Content<P>,
    pub shelf: Vec<Content<P>>,
    pub mode: Mode,
}

impl<P: Puzzle> TabState<P> {
    fn sample() -> Self {
        Self {
            content: examples::sample(),
            shelf: Vec::new(),
            mode: Mode::SetUp,
        }
    }

    pub fn of(tab: &Tab<impl Study<Board = P>>) -> Self {
        Self {
            content: tab.content().clone(),
            shelf: tab.shelf().to_vec(),
            mode: tab.study().mode(),
        }
    }

    pub fn into_tab<S: Study<Board = P>>(self) -> Tab<S> {
        let mut tab = Tab::new(self.content, self.shelf);
        tab.apply(TabCommand::Mode(self.mode));
        tab
    }

    /// Shelves the other's unsaved work, and says whether it had any.
    fn adopt(&mut self, other: Self) -> bool {
        let unsaved: Vec<_> = other
            .shelf
            .into_iter()
            .chain([other.content])
            .filter(Content::is_unsaved)
            .collect();
        let any = !unsaved.is_empty();
        unsaved
            .into_iter()
            .for_each(|content| shelve(&mut self.shelf, content));
        any
    }
}

enum Order {
    Save(Box<State>),
    /// Write at once, then drop the sender.
    Finish(Sender<()>),
}

/// Writes the state on a thread of its own. Dropping it waits for the last write.
pub(super) struct Saver {
    /// Taken when dropping, which ends the thread.
    running: Option<(Sender<Order>, JoinHandle<()>)>,
    failures: Receiver<Message>,
    /// Whether the latest write failed.
    failing: Arc<AtomicBool>,
}

impl Saver {
    /// Claims a place in the folder and reads what was left there; `None` if the folder is unusable.
    pub fn start(
        folder: &Path,
        messages: &mut Vec<Message>,
        wake: impl Fn() + Send + 'static,
    ) -> Option<(Self, State)> {
        let claimed = slots::restore(folder, messages);
        let (slot, state) = claimed
            .map_err(|error| messages.push(not_kept(folder, &error)))
            .ok()?;
        let ((sender, states), (reporter, failures)) = (mpsc::channel(), mpsc::channel());
        let failing = Arc::<AtomicBool>::default();
        let flag = Arc::clone(&failing);
        let thread = thread::spawn(move || {
            keep_writing(&slot, &states, &flag, |failure| {
                let _ = reporter.send(failure);
                wake();
            });
        });
        Some((
            Self {
                running: Some((sender, thread)),
                failures,
                failing,
            },
            state,
        ))
    }

    pub fn save(&self, state: State) {
        if let Some((sender, _)) = &self.running {
            let _ = sender.send(Order::Save(Box::new(state)));
        }
    }

    pub fn wait(&self) {
        if let Some((sender, _)) = &self.running {
            let (done, finished) = mpsc::channel();
            let _ = sender.send(Order::Finish(done));
            let _ = finished.recv();
        }
    }

    pub fn is_failing(&self) -> bool {
        self.failing.load(Ordering::Relaxed)
    }

    pub fn failure(&self) -> Option<Message> {
        self.failures.try_recv().ok()
    }
}

impl Drop for Saver {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.running.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}

/// Reports only the first failure of a row, since every later change would repeat it.
fn keep_writing(
    slot: &Slot,
    states: &Receiver<Order>,
    failing: &AtomicBool,
    report: impl Fn(Message),
) {
    let mut written = String::new();
    while let Ok(order) = states.recv() {
        let Order::Save(mut state) = order else {
            continue;
        };
        let mut _waiting = None;
        let deadline = Instant::now() + DELAY;
        while let Ok(newer) =
            states.recv_timeout(deadline.saturating_duration_since(Instant::now()))
        {
            match newer {
                Order::Save(newer) => state = newer,
                Order::Finish(done) => {
                    _waiting = Some(done);
                    break;
                }
            }
        }
        let text = format::write(&state);
        if text != written {
            let result = slot.write(&text);
            let was_failing = failing.swap(result.is_err(), Ordering::Relaxed);
            match result {
                Ok(()) => written = text,
                Err(error) if !was_failing => report(not_kept(&slot.path, &error)),
                Err(_) => {}
            }
        }
    }
}

fn not_kept(place: &Path, error: &std::io::Error) -> Message {
    let text = format!(
        "{} cannot be used: {}. Save your puzzles before you close.",
        files::shown(place),
        files::reason(error)
    );
    Message::error("Your work is not kept for the next start", text).lasting()
}
