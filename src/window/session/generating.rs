//! New puzzle.

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::job::{Job, JobOutcome};
use super::state::Session;
use crate::level::Level;
use crate::puzzles::{Answer, Case, Kind};
use crate::text::reader::MAX_CASES;
use crate::window::analysis::effort;
use crate::window::command::TabCommand;
use crate::window::document::{Cases, Content, Name};
use crate::window::message::Work;
use crate::window::modes::Mode;
use crate::window::new_puzzle::{Difficulty, Placement, Recipe};
use crate::window::tab::Tab;
use crate::window::work::Effort;

impl Session {
    /// What "New puzzle" offers: the last choice for this puzzle, or else the selected case's level.
    /// A level suits every size, but a number of presses or clues only its own.
    pub fn difficulty(&self) -> Difficulty {
        let case = self.tab().case();
        for &(kind, size, difficulty) in self.difficulties.iter().rev() {
            if kind != case.kind() {
                continue;
            }
            match difficulty {
                Difficulty::Level(level) => return Difficulty::at_most(level, case),
                Difficulty::Exact(_) if size == case.size() => return difficulty,
                Difficulty::Exact(_) => {}
            }
        }
        // Grading a large Flip board can take longer than a frame.
        let level = match (case, effort(case)) {
            (Case::Flip(..), Effort::Unbounded) => self.tab().answers().level(case),
            _ => case.level(),
        };
        Difficulty::at_most(level.unwrap_or(Level::Medium), case)
    }

    /// How many more cases the shown document can hold.
    pub fn room_for_cases(&self) -> usize {
        MAX_CASES.saturating_sub(self.tab().content().cases.len())
    }

    pub(super) fn next_puzzle(&mut self) {
        let content = self.tab().content();
        let mut later = content.selected() + 1..content.cases.len();
        if let Some(next) = later.find(|&index| is_worth_trying(self.tab(), index)) {
            return self.tab_mut(self.shown).apply(TabCommand::Select(next));
        }
        let placement = match content.cases.len() {
            1 => Placement::Fill,
            _ => Placement::Add(1),
        };
        self.generate(Recipe {
            difficulty: self.difficulty(),
            placement,
        });
    }

    pub(super) fn generate(&mut self, recipe: Recipe) {
        let count = match recipe.placement {
            Placement::Fill => 1,
            Placement::Add(count) => count.min(self.room_for_cases()),
        };
        let like = self.tab().case();
        let kind = like.kind();
        self.forget_passing_messages();
        self.cancel_generating();
        self.difficulties
            .push((kind, like.size(), recipe.difficulty));

        let mut rng = ChaCha8Rng::from_rng(&mut self.rng);
        let mut job = Job::start(Work::Generating, move |cancel, reporter| {
            let mut cases = Vec::new();
            for done in 0..count {
                reporter.report((done, count))?;
                match recipe.difficulty.generate(like, &mut rng, cancel)? {
                    Ok(case) => cases.push(case),
                    Err(message) => return Ok(JobOutcome::Stopped(message)),
                }
            }
            Ok(JobOutcome::Generated(kind, cases, recipe.placement))
        });
        job.depends_on = Some((kind, self.tab().content().cases.hash()));
        self.jobs.push(job);
    }

    pub(super) fn cancel_generating(&mut self) {
        self.jobs.retain(|job| job.work != Work::Generating);
    }

    /// The new puzzle opens in Try it, so that its answer is hidden.
    pub(super) fn take_generated(&mut self, kind: Kind, cases: Vec<Case>, placement: Placement) {
        self.shown = kind;
        let tab = self.tab_mut(kind);
        tab.set_mode(Mode::TryIt);
        let selected = tab.content().selected();
        match (placement, cases.as_slice()) {
            (_, []) => {}
            (Placement::Fill, &[case]) if tab.content().cases.len() == 1 => {
                let mut content = Content::ready_made(Cases::one(case), Name::Generated);
                content.look = tab.content().look;
                tab.replace(content);
            }
            (Placement::Fill, _) => {
                // The case that goes may be the user's work, and undo ends with the window.
                tab.awaiting_keep_decision.push(tab.content().clone());
                splice_generated(tab, selected..selected + 1, cases);
            }
            (Placement::Add(_), _) => splice_generated(tab, selected + 1..selected + 1, cases),
        }
    }
}

/// Whether a case has something left to do, and is not known to be impossible.
fn is_worth_trying(tab: &Tab, index: usize) -> bool {
    let has_work_left = match tab.content().cases[index] {
        Case::Flip(board, goal) => !board.is_finished(goal),
        Case::Numbers(board, _) => board.empty_cells().next().is_some(),
    };
    has_work_left && tab.answers().get(index) != Some(Answer::Impossible)
}

/// A document of nothing but generated puzzles stays untouched when it gets more of them.
fn splice_generated(tab: &mut Tab, range: std::ops::Range<usize>, cases: Vec<Case>) {
    let before = tab.content().clone();
    tab.splice(range, cases);
    let hash = tab.content().cases.hash();
    if before.origin.name == Name::Generated
        && before.is_untouched()
        && let Some(origin) = tab.origin_mut(before.origin.id)
    {
        origin.untouched.push(hash);
    }
}
