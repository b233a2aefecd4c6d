//! The part of a session that is saved. Copying it shares the cases, so it costs little.

use std::path::PathBuf;

use crate::puzzles::Kind;
use crate::window::document::{Content, Example};
use crate::window::modes::test::TestChoices;
use crate::window::settings::Settings;

#[derive(Clone, Debug)]
pub(crate) struct State {
    pub shown: Kind,
    pub settings: Settings,
    pub recent: Vec<PathBuf>,
    pub flip: TabState,
    pub numbers: TabState,
    /// Documents of closed windows that their files are thought to hold. They are not written.
    pub adopted_from_files: Vec<Content>,
}

impl Default for State {
    /// The first start.
    fn default() -> Self {
        Self {
            shown: Kind::Flip,
            settings: Settings::default(),
            recent: Vec::new(),
            flip: TabState::first(Kind::Flip),
            numbers: TabState::first(Kind::Numbers),
            adopted_from_files: Vec::new(),
        }
    }
}

impl State {
    /// Takes in a closed window's work, and returns how many documents went to Bring back.
    pub(super) fn adopt(&mut self, other: Self) -> usize {
        for tab in [&other.flip, &other.numbers] {
            if tab.is_in_file {
                self.adopted_from_files.push(tab.content.clone());
            }
        }
        let flip_documents = self.flip.adopt(other.flip);
        let number_documents = self.numbers.adopt(other.numbers);
        flip_documents + number_documents
    }

    /// Every document in it.
    pub(super) fn contents(&self) -> impl Iterator<Item = &Content> {
        let tabs = [&self.flip, &self.numbers].into_iter();
        tabs.flat_map(|tab| tab.kept.iter().chain([&tab.content]))
    }
}

#[derive(Clone, Debug)]
pub(crate) struct TabState {
    pub content: Content,
    /// Whether the content's file was last seen to hold it.
    pub is_in_file: bool,
    /// The entries of Bring back.
    pub kept: Vec<Content>,
    pub is_trying: bool,
    pub test: TestChoices,
}

impl TabState {
    /// The tab as the first start shows it.
    pub(super) fn first(kind: Kind) -> Self {
        let example = Example::of(kind)[0];
        Self {
            content: Content::example(example),
            is_in_file: false,
            kept: Vec::new(),
            is_trying: false,
            test: TestChoices::default(),
        }
    }

    /// Adds another window's work to Bring back, and returns how many documents that was.
    fn adopt(&mut self, other: Self) -> usize {
        let mut work = other.kept;
        if !other.is_in_file && !other.content.is_untouched() {
            work.push(other.content);
        }
        let count = work.len();
        for content in work {
            self.kept.retain(|kept| kept.cases != content.cases);
            self.kept.push(content);
        }
        count
    }
}
