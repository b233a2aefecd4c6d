//! The commands and their options.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::error::ErrorKind;
use clap::{Args, Parser, Subcommand};

use super::values::{one_of, parse_seconds, parse_symbol, parse_word, problem};
use super::variant::{ReadingArguments, VariantArguments};
use crate::export::Paper;
use crate::judge::tester::{self, Form};
use crate::judge::{self, Problem};
use crate::level::Level;
use crate::text::reader::{MAX_CASES, Symbol};

/// Solve, replay and explain the Flip Game and the Number Board.
///
/// With no command, the window opens.
#[derive(Debug, Parser)]
#[command(name = "quadrille", version, args_conflicts_with_subcommands = true)]
#[command(after_help = "Exit status: 0 done, 1 a program is wrong, 2 bad input or usage.")]
pub(crate) struct Arguments {
    /// A puzzle file to open in the window
    pub file: Option<PathBuf>,
    #[command(subcommand)]
    pub command: Option<Command>,
}

impl Arguments {
    /// Exits on bad usage.
    pub fn read() -> Self {
        // Alone, `test` or `export` is no complete command, so it may name a file.
        let words: Vec<OsString> = std::env::args_os().skip(1).collect();
        if let [word] = words.as_slice()
            && (word == "test" || word == "export")
            && Path::new(word).is_file()
        {
            return Self {
                file: Some(PathBuf::from(word)),
                command: None,
            };
        }
        let error = match Self::try_parse() {
            Ok(arguments) => return arguments,
            Err(error) => error,
        };
        // A mistyped command passes for a file, so what follows it conflicts. Parsing again with
        // no place for a file lets clap suggest the right name.
        if error.kind() == ErrorKind::ArgumentConflict {
            let only_commands = Command::augment_subcommands(clap::Command::new("quadrille"));
            if let Err(suggestion) = only_commands.try_get_matches() {
                suggestion.exit();
            }
        }
        error.exit()
    }
}

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// Answer every case of a file
    Solve(SolveArguments),
    /// Judge a program's output
    Check(CheckArguments),
    /// Print a file of random puzzles
    Generate(GenerateArguments),
    /// Run a program on many boards, and show the simplest that breaks it
    Test(TestArguments),
    /// Write a picture of a board, or a worksheet to print
    Export(ExportArguments),
}

#[derive(Debug, Args)]
pub(crate) struct SolveArguments {
    /// The puzzle file; - is standard input
    #[arg(default_value = "-")]
    pub file: PathBuf,
    /// Print one JSON object a case, with presses, counts, proofs and repairs
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub reading: ReadingArguments,
}

#[derive(Debug, Args)]
pub(crate) struct CheckArguments {
    /// The puzzle file that the program read
    pub input: PathBuf,
    /// What the program printed; - is standard input
    pub output: PathBuf,
    #[command(flatten)]
    pub judging: JudgingArguments,
    #[command(flatten)]
    pub reading: ReadingArguments,
}

#[derive(Debug, Args)]
pub(crate) struct JudgingArguments {
    /// Compare bytes, apart from line ends and trailing spaces and tabs
    #[arg(long)]
    strict: bool,
    /// What the judge expects for an impossible board, such as -1 or inf [default: Impossible]
    #[arg(long, value_name = "WORD", allow_hyphen_values = true, value_parser = parse_word)]
    impossible: Option<String>,
    /// Accept any solution of a number board, and any shortest grid of presses
    #[arg(long)]
    any_solution: bool,
}

impl JudgingArguments {
    pub fn options(&self) -> judge::Options {
        judge::Options {
            strict: self.strict,
            impossible: self.impossible.clone(),
            any_solution: self.any_solution,
        }
    }
}

#[derive(Debug, Args)]
pub(crate) struct GenerateArguments {
    /// The puzzle to make, or the judge's problem to make an input for
    #[arg(value_name = "PUZZLE", value_parser = problem())]
    pub problem: Problem,
    /// How many boards
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=MAX_CASES as i64))]
    pub count: u32,
    /// The same seed and options give the same file [default: a new one]
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
    /// How hard: Flip by its presses, numbers by the reasoning needed (with one solution)
    #[arg(long, value_parser = one_of(&Level::ALL, Level::name))]
    #[arg(conflicts_with_all = ["presses", "mixed", "clues"])]
    pub level: Option<Level>,
    /// Flip: the shortest solution has exactly K presses
    #[arg(long, value_name = "K")]
    pub presses: Option<usize>,
    /// Flip: add impossible and finished boards
    #[arg(long)]
    pub mixed: bool,
    /// Numbers: how many clues [default: 3, 7, 12 and 20 on 3x3 to 6x6; with any numbers, one more
    /// than a single solution needs]
    #[arg(long, value_name = "K")]
    pub clues: Option<usize>,
    /// Numbers: exactly one solution
    #[arg(long)]
    pub unique: bool,
    #[command(flatten)]
    pub variant: VariantArguments,
}

#[derive(Debug, Args)]
#[command(override_usage = "quadrille test <PUZZLE> [OPTIONS] <FILE>...
       quadrille test <PUZZLE> [OPTIONS] -- <COMMAND>...")]
#[command(after_help = "This is no sandbox: the program can do all that you can.")]
pub(crate) struct TestArguments {
    /// The puzzle or the judge's problem that the program solves
    #[arg(value_name = "PUZZLE", value_parser = problem())]
    pub problem: Problem,
    /// A source file (.c .cpp .py .java .rs) or an executable; several get a line each
    #[arg(
        value_name = "FILE",
        required_unless_present = "command",
        conflicts_with = "command"
    )]
    pub files: Vec<PathBuf>,
    /// A command to run as given, with no shell
    #[arg(last = true)]
    pub command: Vec<OsString>,
    /// Boards to try, spread over every kind, edge cases first [default: 500]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=MAX_CASES as i64))]
    pub count: Option<u32>,
    /// Flip: try every board, up to 16 pieces
    #[arg(long, conflicts_with = "count")]
    pub all: bool,
    /// Try the cases of this file; with --count or --all, boards with its first case's size and rules
    #[arg(long, value_name = "FILE")]
    pub input: Option<PathBuf>,
    /// Flip: the symbol that is black (lit) in the file of --input [default: from its content]
    #[arg(long, value_name = "SYMBOL", allow_hyphen_values = true, value_parser = parse_symbol)]
    #[arg(requires = "input")]
    pub black: Option<Symbol>,
    /// What a run reads: one board, a count and boards, or boards until the end
    /// [default: single for flip, counted for numbers]
    #[arg(long, value_parser = one_of(&Form::ALL, Form::name))]
    pub form: Option<Form>,
    /// For each run [default: 2]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    pub time_limit: Option<Duration>,
    /// For each run
    #[arg(long, value_name = "MIB", default_value_t = tester::USUAL_MEMORY_MIB)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    pub memory_limit: u32,
    /// More options for the compiler, split at spaces, as in --flags=-std=c++20
    #[arg(long, allow_hyphen_values = true)]
    pub flags: Option<String>,
    /// C and C++: build with the address and undefined-behaviour sanitizers
    #[arg(long)]
    pub sanitize: bool,
    /// Runs at a time; the result does not depend on it [default: the cores]
    #[arg(long, value_name = "N")]
    pub jobs: Option<NonZeroUsize>,
    /// The same seed and options give the same boards
    #[arg(long, value_name = "S", default_value_t = tester::USUAL_SEED)]
    pub seed: u64,
    /// Write the failing boards to this file, simplest first
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    /// Print a JSON object for each program: program, verdict, tried, failed, simplest, reason,
    /// notices
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub judging: JudgingArguments,
    #[command(flatten)]
    pub variant: VariantArguments,
}

#[derive(Debug, Args)]
pub(crate) struct ExportArguments {
    /// The puzzle file; - is standard input
    #[arg(default_value = "-")]
    pub file: PathBuf,
    /// The file to write: .svg or .png (one board), .gif (a Flip solution playing) or .pdf (a
    /// worksheet of every case)
    #[arg(short, long, value_name = "OUT")]
    pub output: PathBuf,
    /// The case to draw, counted from 1; not for .pdf [default: 1]
    #[arg(long, value_name = "N")]
    pub case: Option<NonZeroUsize>,
    /// Show the solution; in a .pdf, add an answer key
    #[arg(long)]
    pub solution: bool,
    /// A title above the picture, or on each sheet
    #[arg(
        long,
        value_name = "TEXT",
        default_value = "",
        hide_default_value = true
    )]
    pub title: String,
    /// The paper of a .pdf [default: a4]
    #[arg(long, value_parser = one_of(&Paper::ALL, Paper::name))]
    pub paper: Option<Paper>,
    #[command(flatten)]
    pub reading: ReadingArguments,
    /// In a .pdf, print each puzzle's level
    #[arg(long)]
    pub levels: bool,
    /// In a .pdf, keep the boards that are impossible
    #[arg(long)]
    pub keep_impossible: bool,
}
