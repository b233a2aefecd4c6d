//! What each language is compiled with.

use std::path::Path;

/// The extensions of the source files that can be compiled.
pub(crate) const SOURCE_EXTENSIONS: [&str; 7] = ["c", "cpp", "cc", "cxx", "py", "java", "rs"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Language {
    C,
    Cpp,
    Python,
    Java,
    Rust,
}

impl Language {
    pub const ALL: [Self; 5] = [Self::C, Self::Cpp, Self::Python, Self::Java, Self::Rust];

    pub fn name(self) -> &'static str {
        match self {
            Self::C => "C",
            Self::Cpp => "C++",
            Self::Python => "Python",
            Self::Java => "Java",
            Self::Rust => "Rust",
        }
    }

    /// Goes by the extension, in capitals or not.
    pub fn of_file(path: &Path) -> Option<Self> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "c" => Some(Self::C),
            "cpp" | "cc" | "cxx" => Some(Self::Cpp),
            "py" => Some(Self::Python),
            "java" => Some(Self::Java),
            "rs" => Some(Self::Rust),
            _ => None,
        }
    }

    /// The file that source code is put into, if it comes in none.
    pub fn name_for_text(self) -> &'static str {
        match self {
            Self::C => "pasted.c",
            Self::Cpp => "pasted.cpp",
            Self::Python => "pasted.py",
            Self::Java => "pasted.java",
            Self::Rust => "pasted.rs",
        }
    }

    /// The first of these that is on the `PATH` is used.
    pub(super) fn compilers(self) -> &'static [&'static str] {
        match self {
            Self::C => &["cc", "gcc", "clang"],
            Self::Cpp => &["c++", "g++", "clang++"],
            // On Windows, `python3` is often only a link to the store.
            Self::Python if cfg!(windows) => &["py", "python", "python3"],
            Self::Python => &["python3", "python"],
            Self::Java => &["javac"],
            Self::Rust => &["rustc"],
        }
    }
}
