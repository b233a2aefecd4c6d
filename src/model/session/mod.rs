//! The whole application state: two tabs and what they share.

mod files;
mod generate;
mod jobs;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::flip::{self, FlipStudy};
use super::numbers::NumberStudy;
use super::saved::{Saver, State, TabState};
use super::{
    Command, Message, Puzzle, Recipe, Request, Settings, Study, Tab, TabCommand, Transport,
};
use crate::grid::Size;
use crate::puzzles::Kind;
use crate::text;
use jobs::{Job, Work};

/// Runs the same code on the tab of one kind, whichever type it has.
macro_rules! on_tab {
    (&mut $session:ident, $kind:expr, |$tab:ident| $body:expr) => {
        match $kind {
            $crate::puzzles::Kind::Flip => {
                let $tab = &mut $session.flip;
                $body
            }
            $crate::puzzles::Kind::Numbers => {
                let $tab = &mut $session.numbers;
                $body
            }
        }
    };
    ($session:expr, |$tab:ident| $body:expr) => {
        match $session.shown {
            $crate::puzzles::Kind::Flip => {
                let $tab = &$session.flip;
                $body
            }
            $crate::puzzles::Kind::Numbers => {
                let $tab = &$session.numbers;
                $body
            }
        }
    };
}
pub(crate) use on_tab;

/// What closing would lose, as a sentence.
pub(crate) type Loss = &'static str;

/// The window only reads these fields. It changes them through [`Self::apply`].
pub(crate) struct Session {
    pub shown: Kind,
    pub flip: Tab<FlipStudy>,
    pub numbers: Tab<NumberStudy>,
    pub settings: Settings,
    /// Newest first.
    pub recent: Vec<PathBuf>,
    pub messages: Vec<Message>,
    /// What the latest command did, where nothing else shows it.
    pub status: Option<String>,
    jobs: Vec<Job>,
    /// What "New puzzle" last made, and at which size.
    recipes: Vec<(Size, Recipe)>,
    rng: ChaCha8Rng,
    /// Opened once it is known whether the document that it replaces is the only copy.
    first_file: Option<PathBuf>,
    saver: Option<Saver>,
    /// Whether anything may have changed since the saver was last told.
    touched: bool,
}

impl Session {
    /// Restores the state kept in a folder, goes on saving it there, and then opens the file. `wake` is
    /// called from another thread when there is news about the saving.
    pub fn start(
        folder: Option<&Path>,
        file: Option<PathBuf>,
        seed: u64,
        wake: impl Fn() + Send + 'static,
    ) -> Self {
        let mut messages = Vec::new();
        let (saver, state) = folder
            .and_then(|folder| Saver::start(folder, &mut messages, wake))
            .unzip();
        let State {
            shown,
            settings,
            recent,
            flip,
            numbers,
        } = state.unwrap_or_default();
        let mut session = Self {
            shown,
            flip: flip.into_tab(),
            numbers: numbers.into_tab(),
            settings,
            recent,
            messages,
            status: None,
            jobs: Vec::new(),
            recipes: Vec::new(),
            rng: ChaCha8Rng::seed_from_u64(seed),
            first_file: file,
            saver,
            touched: false,
        };
        session.compare_with_file(session.flip.content().clone());
        session.compare_with_file(session.numbers.content().clone());
        session
    }

    /// Writes the state, waits for that, and says what closing would still lose.
    pub fn prepare_to_close(&mut self) -> Option<Loss> {
        self.touched = true;
        self.tick(0.0);
        if let Some(saver) = &self.saver {
            saver.wait();
        }
        let has_work = self.flip.has_unsaved_work() || self.numbers.has_unsaved_work();
        if has_work && self.saver.as_ref().is_none_or(Saver::is_failing) {
            return Some(
                "The state for the next start cannot be written, so unsaved changes will be gone.",
            );
        }
        self.is_doing(Work::Exporting)
            .then_some("The export is not finished, so its file will not be written.")
    }

    pub fn apply(&mut self, command: Command) -> Option<Request> {
        (self.status, self.touched) = (None, true);
        let versions = |session: &Self| {
            (
                session.flip.content().version(),
                session.numbers.content().version(),
            )
        };
        let (before, mut request) = (versions(self), None);
        match command {
            Command::ShowTab(kind) => self.shown = kind,
            Command::Tab(command) => {
                if let TabCommand::Transport(Transport::Speed(speed)) = command
                    && Settings::SPEEDS.contains(&speed)
                {
                    self.settings.speed = speed;
                }
                if command == TabCommand::GoBack {
                    self.jobs.retain(Job::outlives_edits);
                }
                on_tab!(&mut self, self.shown, |tab| tab.apply(command));
            }
            Command::Flip(action) => self.flip.act(action),
            Command::Numbers(action) => self.numbers.act(action),
            Command::File(command) => request = self.file(command),
            Command::Generate(recipe) => self.generate(recipe),
            Command::Scramble => self.flip.act(flip::Action::Scramble {
                seed: self.rng.random(),
            }),
            Command::Cancel => self.status = self.jobs.pop().map(|_| "Cancelled".into()),
            Command::CopyBoard => {
                request = self.copy("board", on_tab!(self, |tab| Some(board_text(tab))))
            }
            Command::CopyAnswer => request = self.copy("answer", self.answer_text()),
            Command::Settings(settings) => self.settings = settings,
            Command::Report(message) => self.report(message),
            Command::Dismiss => self.messages.clear(),
        }
        if versions(self) != before {
            self.jobs.retain(Job::outlives_edits);
        }
        self.tick(0.0);
        request
    }

    /// Collects finished work, and moves the shown tab's playback on by the time since the last call.
    pub fn tick(&mut self, seconds: f64) {
        self.collect_jobs();
        for kind in Kind::ALL {
            let seconds = if kind == self.shown { seconds } else { 0.0 };
            on_tab!(&mut self, kind, |tab| tab
                .tick(seconds, self.settings.speed));
        }
        if let Some(failure) = self.saver.as_ref().and_then(Saver::failure) {
            self.report(failure);
        }
        if let Some(saver) = self.saver.as_ref().filter(|_| self.touched) {
            let (flip, numbers) = (TabState::of(&self.flip), TabState::of(&self.numbers));
            saver.save(State {
                shown: self.shown,
                settings: self.settings,
                recent: self.recent.clone(),
                flip,
                numbers,
            });
        }
        self.touched = false;
    }

    pub fn is_working(&self) -> bool {
        !self.jobs.is_empty() || self.flip.is_working() || self.numbers.is_working()
    }

    pub fn is_moving(&self) -> bool {
        on_tab!(self, |tab| tab.study().playback()).is_some_and(|playback| playback.is_moving())
    }

    /// Whether the command would do anything now.
    pub fn allows(&self, command: &Command) -> bool {
        match command {
            Command::Tab(command) => on_tab!(self, |tab| tab.allows(*command)),
            Command::CopyAnswer => self.answer_text().is_some(),
            Command::File(command) => self.allows_file(command),
            _ => true,
        }
    }

    /// What `solve` prints for the selected case, unless Try it hides it.
    fn answer_text(&self) -> Option<String> {
        on_tab!(self, |tab| {
            let answer = tab.study().answer().filter(|_| tab.is_editable())?;
            Some(
                answer
                    .printed(self.shown, tab.content().selected())
                    .to_string(),
            )
        })
    }

    fn copy(&mut self, what: &str, text: Option<String>) -> Option<Request> {
        self.status = text.is_some().then(|| format!("Copied the {what}"));
        text.map(Request::Copy)
    }

    fn report(&mut self, message: Message) {
        if !self.messages.contains(&message) {
            self.messages.push(message);
        }
    }
}

fn board_text<S: Study>(tab: &Tab<S>) -> String {
    text::write(&S::Board::pack(
        tab.content().rules,
        vec![tab.content().board()],
    ))
}
