//! What a judge accepts.

use crate::judge::Problem;

/// The word that `solve` prints for a board with no solution.
const IMPOSSIBLE: &str = "Impossible";

/// The default is a lenient judge that expects the answers of `solve`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Options {
    /// A right answer is wrong unless its bytes are the expected ones, apart from line ends and
    /// trailing spaces and tabs.
    pub strict: bool,
    /// What stands for an impossible board, in the place of the problem's own word.
    /// It is one line, with no space at either end.
    pub impossible: Option<String>,
    /// A number board may be any solution, not only the smallest, and a grid of presses any shortest
    /// one.
    pub any_solution: bool,
}

impl Options {
    /// A phrase such as `No solution` counts as a word. An option such as `--strict` does not,
    /// since it means that the word was left out.
    pub fn is_valid_word(word: &str) -> bool {
        let is_option = word.starts_with("--") && word.contains(char::is_alphabetic);
        !word.is_empty() && !is_option && !word.contains(char::is_control)
    }

    /// What a program must print for a board with no solution.
    pub fn impossible_word(&self) -> &str {
        self.impossible.as_deref().unwrap_or(IMPOSSIBLE)
    }

    /// With the problem's own word for an impossible board, unless another is given.
    pub(super) fn for_problem(&self, problem: &Problem) -> Self {
        let mut options = self.clone();
        if options.impossible.is_none() {
            options.impossible = problem.output.impossible.map(str::to_owned);
        }
        options
    }
}
