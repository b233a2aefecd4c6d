//! Random edits, undo, saves, exports, reloads, outside changes and restarts.
//!
//! The test keeps its own account of the user's work, and reads the files itself. It is stricter
//! than the promise, since it does not count the undo history as a safe place.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::desk::{Desk, FIRST, SECOND};
use crate::puzzles::Kind;
use crate::text::{self, Options};
use crate::window::command::{BoardInput, Command, FileCommand, TabCommand};
use crate::window::document::{Example, Name};

const STEPS: usize = 400;
const FILES: [&str; 3] = ["a.in", "b.in", "c.in"];
const OUTSIDE_TEXTS: [&str; 6] = [
    FIRST,
    SECOND,
    "",
    "# a comment\nbw\nwb\n",
    "bb\r\nwb\r\n",
    "1\n8 1 6\n3 5 7\n4 9 -1\n",
];

/// The puzzles in a file, in the clean form.
fn puzzles_in(path: &Path) -> Option<String> {
    let reading = text::read(&fs::read(path).ok()?, &Options::default()).ok()?;
    Some(text::write(&reading.puzzles))
}

struct Run {
    desk: Desk,
    rng: ChaCha8Rng,
    /// The latest state of each document that the user has edited.
    work: HashSet<String>,
    /// Files that another program has changed since the session had reason to look.
    unseen: HashSet<PathBuf>,
}

impl Run {
    fn step(&mut self) {
        let file = *FILES.choose(&mut self.rng).unwrap();
        let own_file = self
            .desk
            .session
            .tab()
            .content()
            .origin
            .path()
            .map(Path::to_owned);
        match self.rng.random_range(0..20) {
            0..5 => self.edit(),
            5 | 6 => self.change_in_place(TabCommand::Undo),
            7 => self.change_in_place(TabCommand::Redo),
            8 => {
                self.release_version_in(own_file.as_deref());
                self.desk.apply(FileCommand::Save);
            }
            9 => {
                if own_file == Some(self.desk.path(file)) {
                    self.release_version_in(own_file.as_deref());
                }
                self.desk.save_as(file);
            }
            10 => self.desk.export(file),
            11 | 12 => self.desk.open(file),
            13 => self.desk.apply(FileCommand::Reload),
            14 => self.change_from_outside(file),
            15 => {
                self.desk.restart();
                self.unseen.clear();
            }
            16 => {
                self.desk.apply(FileCommand::LookAgain);
                self.unseen.clear();
            }
            17 => self.desk.apply(FileCommand::Example(Example::FlipSample)),
            18 => self
                .desk
                .apply(FileCommand::BringBack(self.rng.random_range(0..4))),
            _ => self
                .desk
                .apply(Command::ShowTab(*Kind::ALL.choose(&mut self.rng).unwrap())),
        }
    }

    fn edit(&mut self) {
        let cell = self
            .desk
            .session
            .tab()
            .case()
            .size()
            .cell_at(self.rng.random_range(0..4));
        self.change_in_place(TabCommand::Board(BoardInput::Click(cell)));
        let number = self.rng.random_range(1..=9);
        self.change_in_place(TabCommand::Board(BoardInput::Put(Some(number))));
    }

    /// Within one document, the new state takes over from the old as the work to keep.
    fn change_in_place(&mut self, command: TabCommand) {
        let before = self.desk.text();
        let document = self.desk.session.tab().content().origin.id;
        self.desk.apply(command);
        let content = self.desk.session.tab().content();
        if content.origin.id == document && self.desk.text() != before {
            self.work.remove(&before);
            if !content.is_untouched() {
                self.work.insert(self.desk.text());
            }
        }
    }

    /// What only this file holds may go: the user saves over it, or another program destroys it.
    fn release_version_in(&mut self, path: Option<&Path>) {
        if let Some(version) = path.and_then(puzzles_in)
            && !self.open_documents().contains(&version)
        {
            self.work.remove(&version);
        }
    }

    fn change_from_outside(&mut self, file: &str) {
        let path = self.desk.path(file);
        self.release_version_in(Some(&path));
        if path.exists() && self.rng.random_ratio(1, 4) {
            fs::remove_file(&path).unwrap();
        } else {
            self.desk
                .write(file, OUTSIDE_TEXTS.choose(&mut self.rng).unwrap());
        }
        self.unseen.insert(path);
    }

    fn open_documents(&self) -> [String; 2] {
        Kind::ALL.map(|kind| self.desk.session.tabs[kind].content().cases.text())
    }

    fn assert_the_title_is_true(&self, context: &str) {
        let text = self.desk.text();
        let is_saved = match &self.desk.session.tab().content().origin.name {
            Name::File(path) if self.unseen.contains(path) => return,
            Name::File(path) => puzzles_in(path) == Some(text),
            // An example that was edited back by hand after a restart may be called unsaved.
            Name::Example(_) if self.desk.session.is_unsaved() => return,
            Name::Example(example) => text::write(&example.puzzles()) == text,
            _ => false,
        };
        assert_eq!(self.desk.session.is_unsaved(), !is_saved, "{context}");
    }

    fn assert_all_work_is_somewhere(&self, context: &str) {
        let mut found: HashSet<String> = self.open_documents().into();
        found.extend(
            FILES
                .iter()
                .filter_map(|file| puzzles_in(&self.desk.path(file))),
        );
        for kind in Kind::ALL {
            let kept = self.desk.session.storage.kept(kind);
            found.extend(kept.iter().map(|content| content.cases.text()));
            let examples = Example::of(kind).iter().take(1);
            found.extend(examples.map(|example| text::write(&example.puzzles())));
        }
        let lost: Vec<_> = self.work.difference(&found).collect();
        assert!(lost.is_empty(), "{context}: lost {lost:?}");
    }
}

#[test]
fn the_title_tells_the_truth_and_no_edit_is_lost() {
    for seed in 1..=6 {
        let mut run = Run {
            desk: Desk::new(),
            rng: ChaCha8Rng::seed_from_u64(seed),
            work: HashSet::new(),
            unseen: HashSet::new(),
        };
        for step in 0..STEPS {
            run.step();
            let context = format!("seed {seed}, step {step}");
            run.assert_the_title_is_true(&context);
            run.assert_all_work_is_somewhere(&context);
        }
        assert!(
            run.work.len() > 5,
            "seed {seed} made too little work to show anything"
        );
    }
}
