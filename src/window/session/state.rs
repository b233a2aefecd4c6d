//! What a session holds, how it starts and closes, and how it moves on with time.

use std::path::Path;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::generating::Generator;
use super::jobs::{Job, JobOutcome};
use crate::puzzles::Kind;
use crate::window::command::{Purpose, Request};
use crate::window::exporting::Previews;
use crate::window::messages::{Loss, Message, Messages, Work};
use crate::window::modes::{Errand, Mode};
use crate::window::per_kind::PerKind;
use crate::window::settings::Settings;
use crate::window::storage::{Choices, Input, News, Storage};
use crate::window::tab::{Outcome, Tab};
use crate::window::work::Jobs;

/// Drawing only gets a shared reference, so it can read these parts but not change them.
pub struct Session {
    pub(super) shown: Kind,
    pub(super) tabs: PerKind<Tab>,
    /// A tab does no work until it has been shown, which keeps the start quick.
    has_been_shown: PerKind<bool>,
    pub(super) settings: Settings,
    pub messages: Messages,
    pub(super) requests: Vec<Request>,
    pub storage: Storage,
    /// Whether anything may have changed since the state was last handed over to be saved.
    pub(super) has_changed: bool,
    /// What was last opened or pasted, so that it can be read again with other numbers.
    pub(super) latest_input: Option<Input>,
    pub(super) jobs: Jobs<Job, JobOutcome>,
    pub generator: Generator,
    pub previews: Previews,
}

impl Session {
    /// Restores the state that is kept in a folder, and goes on saving it there. `wake` is called
    /// from another thread when there is news about the saving.
    pub fn start(folder: Option<&Path>, seed: u64, wake: impl Fn() + Send + 'static) -> Self {
        let mut messages = Messages::default();
        let (storage, choices) = Storage::start(folder, wake, &mut messages);
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let tabs = PerKind::new(|kind| {
            let mut tab = Tab::new(
                storage.content(kind).clone(),
                ChaCha8Rng::from_rng(&mut rng),
            );
            tab.change_test(|test, _| test.choices = choices.tests[kind].clone());
            if choices.is_trying[kind] {
                tab.enter(Mode::TryIt);
            }
            tab
        });
        let mut session = Self {
            shown: choices.shown,
            tabs,
            has_been_shown: PerKind::new(|_| false),
            settings: choices.settings,
            messages,
            requests: Vec::new(),
            storage,
            has_changed: false,
            latest_input: None,
            jobs: Jobs::new(),
            generator: Generator::new(rng),
            previews: Previews::new(seed),
        };
        session.tick(0.0);
        session
    }

    pub fn shown(&self) -> Kind {
        self.shown
    }

    /// The tab that is shown.
    pub fn tab(&self) -> &Tab {
        &self.tabs[self.shown]
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// Whether the shown document is not what its file or example holds.
    pub fn is_unsaved(&self) -> bool {
        self.storage.is_unsaved(self.shown)
    }

    pub fn is_working(&self) -> bool {
        let is_tab_working = Kind::ALL
            .into_iter()
            .any(|kind| self.tabs[kind].is_working());
        is_tab_working
            || self.storage.is_busy()
            || self.jobs.latest().is_some()
            || self.previews.is_working()
    }

    /// What the window should do for the session.
    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    /// Collects finished work, and moves the shown tab's playback on by the time that has passed.
    pub fn tick(&mut self, seconds: f64) {
        self.tabs[self.shown].advance(seconds, self.settings.speed);
        if let Some(news) = self.storage.poll(seconds, &mut self.messages) {
            self.take_news(news);
        }
        self.collect_jobs();
        let mut failures = Vec::new();
        if let Err(failure) = self.previews.poll() {
            failures.push(failure);
        }
        self.has_been_shown[self.shown] = true;
        for kind in Kind::ALL {
            if self.has_been_shown[kind] {
                failures.extend(self.tabs[kind].poll());
            }
        }
        for failure in failures {
            self.messages.report(Message::WorkerFailed(failure));
        }
        let changed = self.has_changed.then(|| self.choices());
        self.storage.go_on(changed, &mut self.messages);
        self.has_changed = false;
    }

    /// Finishes saves, writes the state at once, and says what closing would still lose.
    pub fn prepare_to_close(&mut self) -> Option<Loss> {
        for kind in Kind::ALL {
            self.tabs[kind].close();
        }
        self.collect_jobs();
        for news in self.storage.finish_writing(&mut self.messages) {
            self.take_news(news);
        }
        let loss = self.storage.close(&self.choices(), &mut self.messages);
        let is_exporting = self
            .jobs
            .names()
            .any(|job| matches!(job.work, Work::Exporting(_)));
        loss.or(is_exporting.then_some(Loss::UnfinishedWrite))
    }

    fn choices(&self) -> Choices {
        Choices {
            shown: self.shown,
            settings: self.settings,
            is_trying: PerKind::new(|kind| self.tabs[kind].mode() == Mode::TryIt),
            tests: PerKind::new(|kind| self.tabs[kind].modes().test.choices.clone()),
        }
    }

    fn take_news(&mut self, news: News) {
        self.has_changed = true;
        match news {
            News::Read(input, found, options) => self.take_read(input, found, *options),
            News::Saved(kind, saved) => self.change_tab(kind, |tab| {
                if let Some(origin) = tab.origin_mut(saved.id) {
                    *origin = saved;
                }
                Outcome::Done
            }),
            News::NeedsName(content) => self.ask_for_path(Purpose::SaveAs(content)),
            News::Noted => {}
        }
    }

    /// Every change of a tab's document goes through here, so the storage and the jobs follow it.
    pub(super) fn change_tab(&mut self, kind: Kind, change: impl FnOnce(&mut Tab) -> Outcome) {
        let tab = &mut self.tabs[kind];
        let cases_before = tab.content().cases.hash();
        let outcome = change(tab);
        self.storage.follow(tab.content());
        if tab.content().cases.hash() != cases_before {
            self.jobs
                .cancel(|job| job.work == Work::Generating && job.tab == kind);
            // "Nothing was changed" is no longer true.
            self.messages
                .list
                .retain(|message| !matches!(message, Message::RulesDoNotFit(_)));
        }
        match outcome {
            Outcome::Done => {}
            Outcome::Replaced(content) => self.storage.let_go(content),
            Outcome::Unfit(unfit) => self.messages.report(Message::RulesDoNotFit(unfit)),
            Outcome::Errand(Errand::Copy(text, status)) => self.copy(text, status),
            Outcome::Errand(Errand::Open(content)) => self.open_content(content),
            Outcome::Errand(Errand::ChooseProgram) => self.ask_for_path(Purpose::Program(kind)),
        }
    }
}
