//! The options that choose a puzzle's size and rules, and the empty board that they describe.

use clap::Args;

use super::values::{
    parse_goal, parse_numbering, parse_press, parse_size, parse_sum, parse_symbol, problem,
};
use super::words::Failure;
use crate::flip::{self, Colour, Goal, Press};
use crate::grid::Size;
use crate::judge::Problem;
use crate::numbers::{self, Numbering, Rules, Square};
use crate::puzzles::{Case, Kind};
use crate::text::reader::{Options, Symbol, fit_goal, fit_numbering};

#[derive(Debug, Args)]
pub(crate) struct ReadingArguments {
    /// Which puzzle the file holds, or which judge's problem it is an input of [default: from its
    /// content]
    #[arg(long, value_parser = problem())]
    puzzle: Option<Problem>,
    /// Flip: the symbol that is black (lit) in the file [default: from its content]
    #[arg(long, value_name = "SYMBOL", allow_hyphen_values = true, value_parser = parse_symbol)]
    black: Option<Symbol>,
    #[command(flatten)]
    variant: VariantArguments,
}

#[derive(Debug, Args)]
pub(crate) struct VariantArguments {
    /// Rows and columns: Flip 1 to 20 each; numbers 3x3 to 6x6
    #[arg(long, value_name = "RxC", value_parser = parse_size)]
    size: Option<Size>,
    /// Flip: the finished board is either (colour), white, black, or a picture such as bwb/wbw/bwb
    /// [default: either]
    #[arg(long, value_parser = parse_goal)]
    goal: Option<Goal>,
    /// Flip: a press turns the piece and its neighbours; the same with opposite edges joined
    /// (wrap); its row and column (row-column); or each x of a pattern such as x.x/.x./x.x
    /// [default: neighbours]
    #[arg(long, value_parser = parse_press)]
    press: Option<Press>,
    /// Numbers: both diagonals have the common sum too
    #[arg(long)]
    diagonals: bool,
    /// Numbers: one each of the evenly spaced numbers from A to B, or any whole numbers
    /// [default: 1 to the number of cells]
    #[arg(long, value_name = "A..B|any", allow_hyphen_values = true)]
    #[arg(value_parser = parse_numbering)]
    numbers: Option<Numbering>,
    /// Numbers: the common sum; alone, it implies --numbers any
    #[arg(long, value_name = "S", allow_hyphen_values = true, value_parser = parse_sum)]
    sum: Option<i32>,
}

/// An option that belongs to one puzzle.
#[derive(Clone, Copy)]
pub(super) struct PuzzleOption {
    name: &'static str,
    puzzle: Kind,
    is_given: bool,
}

impl PuzzleOption {
    pub fn new(name: &'static str, puzzle: Kind, is_given: bool) -> Self {
        Self {
            name,
            puzzle,
            is_given,
        }
    }
}

impl ReadingArguments {
    /// The problem that was named, if a judge has set its rules.
    pub(super) fn judges_problem(&self) -> Result<Option<Problem>, Failure> {
        let Some(problem) = self.puzzle.filter(Problem::has_judge) else {
            return Ok(None);
        };
        let own = [
            ("--black", self.black.is_some()),
            ("--size", self.variant.size.is_some()),
        ];
        self.variant.fit(problem, &own).map(Some)
    }

    pub fn options(&self) -> Options {
        Options {
            puzzle: self.puzzle.as_ref().map(Problem::puzzle),
            black: self.black,
            ..self.variant.options()
        }
    }
}

impl VariantArguments {
    /// For reading a file of either puzzle.
    pub fn options(&self) -> Options {
        Options {
            size: self.size,
            goal: self.goal,
            press: self.press,
            rules: self.rules(),
            numbering: self.numbers,
            sum: self.sum,
            ..Options::default()
        }
    }

    /// A judge's problem in the size that was asked for. It has no use for the other options here,
    /// nor for the command's `own`, which come with whether they were given.
    pub(super) fn fit(
        &self,
        problem: Problem,
        own: &[(&'static str, bool)],
    ) -> Result<Problem, Failure> {
        if !problem.has_judge() {
            return Ok(problem);
        }
        let shared = self
            .rule_options()
            .map(|option| (option.name, option.is_given));
        if let Some(&(option, _)) = own.iter().chain(&shared).find(|(_, is_given)| *is_given) {
            let problem = problem.name;
            return Err(Failure::FixedByProblem { option, problem });
        }
        let Some(size) = self.size else {
            return Ok(problem);
        };
        problem.with_size(size).ok_or(Failure::OtherProblemsSize {
            size,
            problem: problem.name,
        })
    }

    /// Refuses any given option, of the command's own and these, that is not for `puzzle`.
    pub(super) fn refuse_misplaced(
        &self,
        command: &'static str,
        puzzle: Kind,
        own: &[PuzzleOption],
    ) -> Result<(), Failure> {
        for option in own.iter().chain(&self.rule_options()) {
            if option.is_given && option.puzzle != puzzle {
                return Err(Failure::OtherPuzzlesOption {
                    option: option.name,
                    command,
                    puzzle: option.puzzle,
                });
            }
        }
        Ok(())
    }

    fn rule_options(&self) -> [PuzzleOption; 5] {
        [
            PuzzleOption::new("--goal", Kind::Flip, self.goal.is_some()),
            PuzzleOption::new("--press", Kind::Flip, self.press.is_some()),
            PuzzleOption::new("--diagonals", Kind::Numbers, self.diagonals),
            PuzzleOption::new("--numbers", Kind::Numbers, self.numbers.is_some()),
            PuzzleOption::new("--sum", Kind::Numbers, self.sum.is_some()),
        ]
    }

    /// A case with the size and the rules that were asked for, and nothing on its board.
    /// A judge's problem has its own rules, and gives its largest size.
    pub(super) fn empty_case(&self, problem: &Problem) -> Result<Case, Failure> {
        if let Some(case) = problem.largest_case() {
            return Ok(case);
        }
        let goal = self.goal.unwrap_or_default();
        let size = self.size.unwrap_or(match goal {
            Goal::Picture(picture) => picture.size(),
            _ => Size::FOUR,
        });
        match problem.puzzle() {
            Kind::Flip => {
                let board = self.white_board(size)?;
                let goal = fit_goal(goal, board.game()).map_err(Failure::UnfitGoal)?;
                Ok(Case::Flip(board, goal))
            }
            Kind::Numbers => {
                let square = self.empty_square(size)?;
                Ok(Case::Numbers(square, self.rules().unwrap_or_default()))
            }
        }
    }

    fn rules(&self) -> Option<Rules> {
        self.diagonals.then_some(Rules::Diagonals)
    }

    fn white_board(&self, size: Size) -> Result<flip::Board, Failure> {
        let press = self.press.unwrap_or_default();
        let board = flip::Board::filled(size, Colour::White).with_press(press);
        board.ok_or(Failure::TooManyQuietSets { press, size })
    }

    fn empty_square(&self, size: Size) -> Result<Square, Failure> {
        if numbers::Board::empty(size).is_none() {
            return Err(Failure::NumberBoardSize(size));
        }
        let numbering =
            fit_numbering(self.numbers, self.sum, size).map_err(Failure::UnfitNumbers)?;
        Square::empty(size, numbering).ok_or(Failure::NumberBoardSize(size))
    }
}
