//! New puzzle.

use std::ops::Range;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::jobs::{Job, JobOutcome};
use super::state::Session;
use crate::grid::Size;
use crate::level::Level;
use crate::puzzles::{Answer, Case, Difficulty, Kind, Series};
use crate::text::reader::MAX_CASES;
use crate::window::analysis::effort;
use crate::window::command::TabCommand;
use crate::window::document::{Cases, Name};
use crate::window::messages::Work;
use crate::window::modes::Mode;
use crate::window::new_puzzle::{Placement, Recipe};
use crate::window::tab::{Outcome, Tab};
use crate::window::work::Effort;

/// What New puzzle keeps between its uses.
pub struct Generator {
    /// What it has been asked for, by puzzle and size. The latest is last.
    asked: Vec<(Kind, Size, Difficulty)>,
    rng: ChaCha8Rng,
}

impl Generator {
    pub fn new(rng: ChaCha8Rng) -> Self {
        Self {
            asked: Vec::new(),
            rng,
        }
    }

    /// What "New puzzle" offers: the last choice for this puzzle, or else the selected case's level.
    /// A level suits every size, but a number of presses or clues only its own.
    pub fn difficulty(&self, tab: &Tab) -> Difficulty {
        let case = tab.case();
        for &(kind, size, difficulty) in self.asked.iter().rev() {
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
            (Case::Flip(..), Effort::Unbounded) => tab.answers().level(case),
            _ => case.level(),
        };
        Difficulty::at_most(level.unwrap_or(Level::Medium), case)
    }
}

impl Session {
    /// How many more cases the shown document can hold.
    pub fn room_for_cases(&self) -> usize {
        MAX_CASES.saturating_sub(self.tab().content().cases.len())
    }

    pub(super) fn next_puzzle(&mut self) {
        let content = self.tab().content();
        let mut later = content.selected() + 1..content.cases.len();
        if let Some(next) = later.find(|&index| is_worth_trying(self.tab(), index)) {
            return self.apply_to_tab(TabCommand::Select(next));
        }
        let placement = match content.cases.len() {
            1 => Placement::Fill,
            _ => Placement::Add(1),
        };
        self.generate(Recipe {
            difficulty: self.generator.difficulty(self.tab()),
            placement,
        });
    }

    pub(super) fn generate(&mut self, recipe: Recipe) {
        let count = match recipe.placement {
            Placement::Fill => 1,
            Placement::Add(count) => count.min(self.room_for_cases()),
        };
        let like = self.tab().case();
        let tab = like.kind();
        self.messages.forget_passing();
        self.cancel_generating();
        self.generator
            .asked
            .push((tab, like.size(), recipe.difficulty));

        let open = self.tab().content().cases.clone();
        let mut rng = ChaCha8Rng::from_rng(&mut self.generator.rng);
        let work = Work::Generating;
        self.jobs.start(Job { work, tab }, move |cancel, reporter| {
            let mut series = Series::default();
            for &case in open.iter() {
                series.avoid(case);
            }
            series.follow(like, cancel)?;
            let mut cases = Vec::new();
            for done in 0..count {
                reporter.report((done, count))?;
                cases.push(series.next(like, Some(recipe.difficulty), &mut rng, cancel)?);
            }
            Ok(JobOutcome::Generated(cases, recipe.placement))
        });
    }

    pub(super) fn cancel_generating(&mut self) {
        self.jobs.cancel(|job| job.work == Work::Generating);
    }

    /// The new puzzle opens in Try it, so that its answer is hidden.
    pub(super) fn take_generated(&mut self, kind: Kind, cases: Vec<Case>, placement: Placement) {
        self.shown = kind;
        self.change_tab(kind, |tab| {
            tab.enter(Mode::TryIt);
            place_generated(tab, cases, placement)
        });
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

fn place_generated(tab: &mut Tab, cases: Vec<Case>, placement: Placement) -> Outcome {
    let before = tab.content().clone();
    let selected = before.selected();
    match (placement, cases.as_slice()) {
        (_, []) => Outcome::Done,
        (Placement::Fill, &[case]) if before.cases.len() == 1 => {
            tab.replace_with_ready_made(Cases::one(case), Name::Generated, before.look)
        }
        (Placement::Fill, _) => {
            splice_generated(tab, selected..selected + 1, cases);
            // The case that goes may be the user's work, and undo ends with the window.
            Outcome::Replaced(before)
        }
        (Placement::Add(_), _) => {
            splice_generated(tab, selected + 1..selected + 1, cases);
            Outcome::Done
        }
    }
}

/// A document of nothing but generated puzzles stays untouched when it gets more of them.
fn splice_generated(tab: &mut Tab, range: Range<usize>, cases: Vec<Case>) {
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
