//! What a session holds, how it starts, and how it moves on with time.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::file_queue::FileQueue;
use super::file_reading::Input;
use super::job::Job;
use crate::grid::Size;
use crate::puzzles::Kind;
use crate::window::command::Request;
use crate::window::document::Content;
use crate::window::exporting::{Preview, WorksheetOrder};
use crate::window::message::{Message, Status};
use crate::window::modes::Mode;
use crate::window::new_puzzle::Difficulty;
use crate::window::settings::Settings;
use crate::window::storage::saved::{Saver, SaverNews, State, TabState};
use crate::window::storage::{Disk, FileState};
use crate::window::tab::Tab;
use crate::window::work::Task;

const RECENT_FILES: usize = 8;

/// Content that its file is thought to hold, and that is let go once a look confirms that.
pub(super) struct Unconfirmed {
    pub content: Content,
    pub is_from_other_window: bool,
}

/// The window only reads a session. It changes it through [`Self::apply`].
pub(crate) struct Session {
    pub(super) shown: Kind,
    flip: Tab,
    numbers: Tab,
    /// A tab does no work until it has been shown, which keeps the start quick.
    seen_tabs: Vec<Kind>,
    pub(super) settings: Settings,
    /// Newest first.
    recent: Vec<PathBuf>,
    pub(super) messages: Vec<Message>,
    pub(super) status: Option<Status>,
    pub(super) requests: Vec<Request>,

    pub(super) disk: Disk,
    pub(super) unconfirmed: Vec<Unconfirmed>,
    pub(super) file_queue: FileQueue,
    /// What was last opened or pasted, so that it can be read again with other numbers.
    pub(super) latest_input: Option<Input>,
    pub(super) jobs: Vec<Job>,
    /// The preview of the latest export that a dialog has asked about.
    pub(super) preview: Task<Result<Arc<Preview>, Message>>,
    pub(super) next_seed: u64,
    pub(super) latest_worksheet: Option<WorksheetOrder>,
    /// For how long a save or an export has been known to have missed its file, if one has.
    pub(super) seconds_since_missed_write: Option<f64>,
    /// What "New puzzle" was last asked for, by puzzle and size.
    pub(super) difficulties: Vec<(Kind, Size, Difficulty)>,
    pub(super) rng: ChaCha8Rng,
    pub(super) saver: Option<Saver>,
    /// Whether anything may have changed since the saver was last told.
    pub(super) has_changed: bool,
}

impl Session {
    /// Restores the state that is kept in a folder, and goes on saving it there. `wake` is called
    /// from another thread when there is news about the saving.
    pub fn start(folder: Option<&Path>, seed: u64, wake: impl Fn() + Send + 'static) -> Self {
        let mut messages = Vec::new();
        let (saver, state) = match folder {
            Some(folder) => {
                let (saver, state) = Saver::start(folder, &mut messages, wake);
                (Some(saver), state)
            }
            None => (None, State::default()),
        };
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let mut disk = Disk::default();
        let mut session = Self {
            shown: state.shown,
            flip: restore_tab(state.flip, &mut disk, &mut rng),
            numbers: restore_tab(state.numbers, &mut disk, &mut rng),
            seen_tabs: Vec::new(),
            settings: state.settings,
            recent: state.recent,
            messages,
            status: None,
            requests: Vec::new(),
            disk,
            unconfirmed: Vec::new(),
            file_queue: FileQueue::default(),
            latest_input: None,
            jobs: Vec::new(),
            preview: Task::NotAsked,
            next_seed: seed,
            latest_worksheet: None,
            seconds_since_missed_write: None,
            difficulties: Vec::new(),
            rng,
            saver,
            has_changed: false,
        };
        session.look_at_open_files();
        for content in state.adopted_from_files {
            session.confirm_with_file(Unconfirmed {
                content,
                is_from_other_window: true,
            });
        }
        session.tick(0.0);
        session
    }

    pub fn shown(&self) -> Kind {
        self.shown
    }

    /// The tab that is shown.
    pub fn tab(&self) -> &Tab {
        self.tab_of(self.shown)
    }

    pub(super) fn tab_of(&self, kind: Kind) -> &Tab {
        match kind {
            Kind::Flip => &self.flip,
            Kind::Numbers => &self.numbers,
        }
    }

    pub(super) fn tab_mut(&mut self, kind: Kind) -> &mut Tab {
        match kind {
            Kind::Flip => &mut self.flip,
            Kind::Numbers => &mut self.numbers,
        }
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    pub fn recent(&self) -> &[PathBuf] {
        &self.recent
    }

    pub fn messages(&self) -> &[Message] {
        &self.messages
    }

    pub fn status(&self) -> Option<&Status> {
        self.status.as_ref()
    }

    /// Whether the shown document is not what its file or example holds.
    pub fn is_unsaved(&self) -> bool {
        self.disk.is_unsaved(self.tab().content())
    }

    pub fn is_working(&self) -> bool {
        self.file_queue.is_busy()
            || !self.jobs.is_empty()
            || self.preview.is_running()
            || self.flip.is_working()
            || self.numbers.is_working()
    }

    pub fn is_moving(&self) -> bool {
        let playback = self.tab().playback();
        playback.is_some_and(|playback| playback.is_moving())
    }

    /// What the window should do for the model.
    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    /// Collects finished work, and moves the shown tab's playback on by the time that has passed.
    pub fn tick(&mut self, seconds: f64) {
        let speed = self.settings.speed;
        self.tab_mut(self.shown).advance(seconds, speed);
        if let Some(since) = &mut self.seconds_since_missed_write {
            *since += seconds;
        }
        self.collect_jobs();
        if let Err(failure) = self.preview.poll() {
            self.report(Message::WorkerFailed(failure));
        }
        self.collect_file_work();
        self.keep_replaced_work();
        self.trim_bring_back();
        self.start_file_work();
        if !self.seen_tabs.contains(&self.shown) {
            self.seen_tabs.push(self.shown);
        }
        for kind in self.seen_tabs.clone() {
            for failure in self.tab_mut(kind).poll() {
                self.report(Message::WorkerFailed(failure));
            }
        }
        self.hear_from_saver();
        if let Some(saver) = &self.saver
            && self.has_changed
        {
            saver.save_soon(self.state());
        }
        self.has_changed = false;
    }

    pub(super) fn hear_from_saver(&mut self) {
        while let Some(news) = self.saver.as_mut().and_then(Saver::news) {
            match news {
                SaverNews::Failing(message) => self.report(message),
                SaverNews::Recovered => {
                    let is_outdated = |old: &Message| matches!(old, Message::StateNotWritten(..));
                    self.messages.retain(|old| !is_outdated(old));
                }
            }
        }
    }

    pub(super) fn state(&self) -> State {
        let tab_state = |tab: &Tab| TabState {
            content: tab.content().clone(),
            is_in_file: self.disk.holds(tab.content()),
            kept: tab.kept().to_vec(),
            is_trying: tab.mode() == Mode::TryIt,
        };
        State {
            shown: self.shown,
            settings: self.settings,
            recent: self.recent.clone(),
            flip: tab_state(&self.flip),
            numbers: tab_state(&self.numbers),
            adopted_from_files: Vec::new(),
        }
    }

    /// Only the window can find this out. The message goes when another language is chosen.
    pub fn set_lacks_chinese_font(&mut self, lacks_font: bool) {
        if lacks_font {
            self.report(Message::NoChineseFont);
        } else {
            self.messages
                .retain(|message| *message != Message::NoChineseFont);
        }
    }

    pub(super) fn report(&mut self, message: Message) {
        if !self.messages.contains(&message) {
            self.messages.push(message);
        }
    }

    pub(super) fn forget_passing_messages(&mut self) {
        self.messages.retain(|message| !message.is_passing());
    }

    pub(super) fn remember(&mut self, path: &Path) {
        self.recent.retain(|other| other != path);
        self.recent.insert(0, path.to_owned());
        self.recent.truncate(RECENT_FILES);
    }
}

fn restore_tab(state: TabState, disk: &mut Disk, rng: &mut ChaCha8Rng) -> Tab {
    if let Some(path) = state.content.origin.path()
        && state.is_in_file
    {
        disk.note(path, FileState::Remembered(state.content.cases.hash()));
    }
    let mut tab = Tab::new(state.content, state.kept, ChaCha8Rng::from_rng(rng));
    if state.is_trying {
        tab.set_mode(Mode::TryIt);
        tab.move_cursor_off_clues();
    }
    tab
}
