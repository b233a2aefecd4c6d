//! What a judge accepts.

use crate::puzzles::{Answer, Case};

/// The word that `solve` prints for a board with no solution.
const IMPOSSIBLE: &str = "Impossible";

/// The default is a lenient judge that expects the answers of `solve`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Options {
    /// A right answer is wrong unless its bytes are the expected ones, apart from line ends and
    /// trailing spaces and tabs.
    pub strict: bool,
    /// What stands in the place of `Impossible`. It is one line, with no space at either end.
    pub impossible: Option<String>,
    /// A number board may be any solution, not only the smallest.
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

    /// The lines that a strict judge expects for the case at `index`.
    pub fn expected_text(&self, case: &Case, answer: &Answer, index: usize) -> String {
        let text = answer.printed(case.kind(), index).to_string();
        match &self.impossible {
            Some(word) => text.replace(IMPOSSIBLE, word),
            None => text,
        }
    }
}
