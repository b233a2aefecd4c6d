//! The program to test, and telling a program from boards.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use crate::judge::runner::{Language, Program};

/// On a memory stick or a shared folder, even these may be marked as executable.
const ENDINGS_OF_BOARDS: [&str; 3] = ["in", "txt", "csv"];

/// Nothing is read, compiled or run until the user asks for a run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Candidate {
    File(PathBuf),
    Pasted { source: String, language: Language },
}

impl Candidate {
    /// A source file is always a program. An executable is one only if a program is expected.
    pub fn of_file(path: &Path, expects_program: bool) -> Option<Self> {
        let ending = path.extension().and_then(OsStr::to_str).unwrap_or_default();
        let is_named_as_boards = ENDINGS_OF_BOARDS.contains(&ending.to_lowercase().as_str());
        let may_be_executable = expects_program && !is_named_as_boards;
        if Language::of_file(path).is_none() && !may_be_executable {
            return None;
        }
        let can_run = Program::File(path.to_owned()).check().is_ok();
        can_run.then(|| Self::File(path.to_owned()))
    }

    /// Only a whole program counts, since the reader takes boards that are written as arrays.
    pub fn of_text(text: &str) -> Option<Self> {
        let has_any = |marks: &[&str]| marks.iter().any(|mark| text.contains(mark));
        let has_main = has_any(&["main(", "main ("]);
        let language = if has_any(&["fn main("]) {
            Language::Rust
        } else if has_any(&["static void main", "public void main"]) && !has_any(&["#include"]) {
            Language::Java
        } else if has_any(&["input(", "sys.stdin", "import stdin", "open(0", "os.read("])
            && has_any(&["print", "stdout"])
            && !has_any(&["#include"])
        {
            Language::Python
        } else if has_main && has_any(&["#include", "# include", "int main", "void main"]) {
            // What compiles as both is C, since right C may crash as C++, as when a function returns
            // nothing. If the guess does not compile, the runner tries the other.
            let has_cpp_bool = has_any(&["bool "]) && !has_any(&["stdbool"]);
            if has_cpp_bool || has_any(&["namespace", "std::", "<cstd", "<iostream", "<bits/"]) {
                Language::Cpp
            } else {
                Language::C
            }
        } else {
            return None;
        };
        let source = text.to_owned();
        Some(Self::Pasted { source, language })
    }

    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::File(path) => Some(path),
            Self::Pasted { .. } => None,
        }
    }

    pub(super) fn to_program(&self) -> Program {
        match self.clone() {
            Self::File(path) => Program::File(path),
            Self::Pasted { source, language } => Program::Text { source, language },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn language_of(text: &str) -> Option<Language> {
        match Candidate::of_text(text)? {
            Candidate::Pasted { language, .. } => Some(language),
            Candidate::File(_) => None,
        }
    }

    #[test]
    fn a_whole_program_is_known_by_its_text() {
        for (text, language) in [
            ("#include<cstdio>\nsigned main () {}", Language::Cpp),
            (
                "#include <stdio.h>\nvoid input() {}\nmain() { printf(\"0\"); }",
                Language::C,
            ),
            ("int main(void) { return 0; }", Language::C),
            ("bool seen[9];\nint main() {}", Language::Cpp),
            (
                "class A { static public void main(String[] a) {} }",
                Language::Java,
            ),
            (
                "class A { public static void main(String[] a) {} }",
                Language::Java,
            ),
            (
                "fn main() { let input = read_input(); print!(\"0\") }",
                Language::Rust,
            ),
            ("def main():\n  raw_input()\nprint main()", Language::Python),
            (
                "import sys\nsys.stdout.write(sys.stdin.read())",
                Language::Python,
            ),
        ] {
            assert_eq!(language_of(text), Some(language), "{text}");
        }
    }

    #[test]
    fn a_board_that_is_written_as_code_is_no_program() {
        for text in [
            "int a[2][2] = {{1, 0}, {0, 1}};",
            "import numpy as np\nprint(np.array([[1, 0], [0, 1]]))",
            "Input (stdin): print the fewest presses.\nbw\nwb",
        ] {
            assert_eq!(language_of(text), None, "{text}");
        }
    }
}
