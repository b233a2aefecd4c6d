//! The chosen problem, and the options of each problem. They are part of the saved state, so a
//! field's name is part of that format.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::judge::tester::{
    Boards, Build, Form, Plan, USUAL_COUNT, USUAL_MEMORY_MIB, USUAL_TIME_LIMIT,
};
use crate::judge::{self, Problem};
use crate::puzzles::{Case, Kind};
use crate::window::document::Content;

pub(super) const TIME_LIMITS_SECONDS: [u64; 4] = [1, 2, 5, 10];
pub(super) const MEMORY_LIMITS_MIB: [u32; 6] = [64, 128, 256, 512, USUAL_MEMORY_MIB, 4096];
const LARGER_COUNT: usize = 5000;

/// Problems go by their names, so a state that names an unknown one still opens.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct TestChoices {
    pub(super) problem: String,
    pub(super) options: BTreeMap<String, TestOptions>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct TestOptions {
    pub(super) amount: Amount,
    pub(super) seconds: u64,
    pub(super) memory_mib: u32,
    /// `None` stands for the problem's own, here and for the word.
    pub(super) form: Option<Form>,
    pub(super) impossible_word: Option<String>,
    pub(super) any_solution: bool,
    pub(super) strict: bool,
    pub(super) flags: String,
    pub(super) sanitize: bool,
}

/// Which boards to try.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Amount {
    Sample(usize),
    Every,
    Open,
}

impl Default for TestOptions {
    fn default() -> Self {
        Self {
            amount: Amount::Sample(USUAL_COUNT),
            seconds: USUAL_TIME_LIMIT.as_secs(),
            memory_mib: USUAL_MEMORY_MIB,
            form: None,
            impossible_word: None,
            any_solution: false,
            strict: false,
            flags: String::new(),
            sanitize: false,
        }
    }
}

impl TestChoices {
    /// The tab's problems: those of the judges, and then the puzzle with the tab's own rules.
    pub(super) fn offered(puzzle: Kind) -> Vec<&'static Problem> {
        let mut problems: Vec<_> = Problem::ALL.iter().collect();
        problems.retain(|problem| problem.puzzle() == puzzle);
        problems.sort_by_key(|problem| !problem.has_judge());
        problems
    }

    pub fn problem(&self, puzzle: Kind) -> Problem {
        let mut offered = Self::offered(puzzle).into_iter().copied();
        let chosen = offered.find(|problem| problem.name == self.problem);
        chosen.unwrap_or(Problem::of_puzzle(puzzle))
    }

    /// A value that the menus do not offer, as in a file edited by hand, gives way to the usual one.
    pub fn options(&self, problem: &Problem) -> TestOptions {
        let usual = TestOptions::default();
        let mut options = self.options.get(problem.name).unwrap_or(&usual).clone();
        if !TIME_LIMITS_SECONDS.contains(&options.seconds) {
            options.seconds = usual.seconds;
        }
        if !MEMORY_LIMITS_MIB.contains(&options.memory_mib) {
            options.memory_mib = usual.memory_mib;
        }
        let word = options.impossible_word.take();
        options.impossible_word = word.filter(|word| judge::Options::is_valid_word(word));
        options
    }

    /// The test that Run would start while this document is open.
    pub(super) fn plan(&self, content: &Content) -> Plan {
        let problem = self.problem(content.cases.kind());
        let options = self.options(&problem);
        let usual = Plan::for_problem(problem, content.case());
        let boards = match options.amount_for(content.case(), &problem) {
            Amount::Sample(count) => Boards::Sample(count),
            Amount::Every => Boards::All,
            Amount::Open => {
                let cases = content.cases.iter();
                let cases = cases.map(|&case| with_rules_of(&problem, case));
                Boards::Given(judge::Input::new(cases.collect()))
            }
        };
        Plan {
            boards,
            form: options.form.unwrap_or(usual.form),
            time_limit: Duration::from_secs(options.seconds),
            memory_mib: options.memory_mib,
            judging: options.judging(),
            build: Build {
                flags: options.flags,
                sanitize: options.sanitize,
            },
            ..usual
        }
    }
}

impl TestOptions {
    pub fn judging(&self) -> judge::Options {
        judge::Options {
            strict: self.strict,
            impossible: self.impossible_word.clone(),
            any_solution: self.any_solution,
        }
    }

    /// The chosen amount, or the usual one while the size has too many boards to try them all.
    pub(super) fn amount_for(&self, open: Case, problem: &Problem) -> Amount {
        if Amount::offered(open, problem).contains(&self.amount) {
            self.amount
        } else {
            Amount::Sample(USUAL_COUNT)
        }
    }
}

impl Amount {
    pub fn offered(open: Case, problem: &Problem) -> Vec<Self> {
        let mut amounts = vec![Self::Sample(USUAL_COUNT), Self::Sample(LARGER_COUNT)];
        if Plan::can_try_all(&problem.largest_case().unwrap_or(open)) {
            amounts.push(Self::Every);
        }
        amounts.push(Self::Open);
        amounts
    }
}

/// A judge's input states no rules, so its boards get them from the problem. A board of a size that
/// the judge never sends stays as it is, and the tester refuses it.
fn with_rules_of(problem: &Problem, case: Case) -> Case {
    match (case, problem.white_case(case.size())) {
        (Case::Flip(board, _), Some(Case::Flip(white, goal))) => {
            let black = board.size().cells().filter(|&cell| board.is_black(cell));
            Case::Flip(white.turned(black), goal)
        }
        _ => case,
    }
}
