//! Edits of a whole board, and of the rules.

use super::game_edits::GameEdit;
use super::renumbering;
use crate::flip::{self, Colour, Game, GameError, Goal, Press, Wiring};
use crate::grid::Size;
use crate::numbers::{Numbering, Rules, Square};
use crate::picture::Look;
use crate::puzzles::{Case, Kind};
use crate::text::{OtherRules, with_same_clues};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Edit {
    Clear,
    Invert,
    /// Inverts every case.
    SwapColours,
    Scramble,
    /// "Make it solvable".
    Repair,
    Resize(Size),
    Goal(Goal),
    Press(Press),
    Game(GameEdit),
    Rules(Rules),
    Numbering(Numbering),
    /// Other numbers and lines, with every clue left as it was typed.
    Reinterpret(OtherRules),
    /// Puts a number that did not fit under the cursor, with rules that hold it.
    Admit(i32, OtherRules),
    Look(Look),
    Preset(Preset),
}

impl From<GameEdit> for Edit {
    fn from(edit: GameEdit) -> Self {
        Self::Game(edit)
    }
}

/// A rule that a board of this size cannot have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum UnfitRules {
    Game(GameError, Size),
    Numbering(Numbering, Size),
}

/// A well-known game: a size, rules and a look that go together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Preset {
    FlipGame,
    LightsOut,
    /// Lights Out, with the goal of all on.
    LightsOn,
    MiniLightsOut,
    Refrigerator,
    NumberBoard,
    /// With this side.
    MagicSquare(usize),
}

impl Preset {
    pub fn of(kind: Kind) -> &'static [Self] {
        match kind {
            Kind::Flip => &[
                Self::FlipGame,
                Self::Refrigerator,
                Self::LightsOut,
                Self::LightsOn,
                Self::MiniLightsOut,
            ],
            Kind::Numbers => &[
                Self::NumberBoard,
                Self::MagicSquare(3),
                Self::MagicSquare(4),
                Self::MagicSquare(5),
            ],
        }
    }

    /// The preset that a case already follows, if any.
    pub fn matching(case: Case, look: Look) -> Option<Self> {
        let mut presets = Self::of(case.kind()).iter().copied();
        presets.find(|preset| preset.empty_case() == cleared(case) && preset.look() == look)
    }

    pub(crate) fn look(self) -> Look {
        match self {
            Self::LightsOut | Self::LightsOn | Self::MiniLightsOut => Look::Lights,
            _ => Look::Discs,
        }
    }

    pub(crate) fn kind(self) -> Kind {
        self.empty_case().kind()
    }

    pub fn empty_case(self) -> Case {
        let square = |side| Size::new(side, side).expect("each preset has a size that exists");
        let flip = |side, press, goal| {
            let board = flip::Board::filled(square(side), Colour::White).with_press(press);
            Case::Flip(board.expect("each preset's press suits its size"), goal)
        };
        let numbers = |side, rules| {
            let board = Square::empty(square(side), Numbering::Usual);
            Case::Numbers(board.expect("each preset's side is 3 to 6"), rules)
        };
        match self {
            Self::FlipGame => flip(4, Press::Neighbours, Goal::Either),
            Self::LightsOut => flip(5, Press::Neighbours, Goal::White),
            Self::LightsOn => flip(5, Press::Neighbours, Goal::Black),
            Self::MiniLightsOut => flip(4, Press::Wrap, Goal::White),
            Self::Refrigerator => flip(4, Press::RowColumn, Goal::White),
            Self::NumberBoard => numbers(4, Rules::RowsAndColumns),
            Self::MagicSquare(side) => numbers(side, Rules::Diagonals),
        }
    }

    /// A board of another size is started afresh, since its cells would mean nothing in the new
    /// game.
    pub(crate) fn applied_to(self, case: Case) -> Result<Case, UnfitRules> {
        let empty = self.empty_case();
        if empty.size() == case.size() {
            with_rules_of(case, empty)
        } else {
            Ok(empty)
        }
    }
}

/// An empty board of the same size and rules.
pub(crate) fn cleared(case: Case) -> Case {
    match case {
        Case::Flip(board, goal) => Case::Flip(board.all(Colour::White), goal),
        Case::Numbers(board, rules) => Case::Numbers(board.keeping(&[]), rules),
    }
}

/// A Flip board with every piece turned over.
pub(crate) fn inverted(case: Case) -> Case {
    match case {
        Case::Flip(board, goal) => Case::Flip(board.turned(board.size().cells()), goal),
        Case::Numbers(..) => case,
    }
}

/// The board at another size, with the cells that still fit.
pub(crate) fn resized(case: Case, size: Size) -> Result<Case, UnfitRules> {
    match case {
        Case::Flip(board, goal) => {
            let (game, goal) = GameEdit::Resize(size).applied_to(board.game(), goal)?;
            Ok(in_game(case, game, goal))
        }
        Case::Numbers(board, rules) => {
            let numbering = renumbering::numbering_at(&board, size);
            let empty =
                Square::empty(size, numbering).ok_or(UnfitRules::Numbering(numbering, size))?;
            Ok(Case::Numbers(empty.with_clues_of(&board), rules))
        }
    }
}

/// Whether the rules name cells, so that all boards under them must be of one size.
pub(crate) fn has_one_size(case: Case) -> bool {
    match case {
        Case::Flip(board, goal) => board.game().has_one_size(goal),
        Case::Numbers(..) => false,
    }
}

/// A Flip board in another game, with the pieces that this has room for.
pub(crate) fn in_game(case: Case, game: Game, goal: Goal) -> Case {
    match case {
        Case::Flip(board, _) => Case::Flip(board.in_game(game), goal),
        Case::Numbers(..) => case,
    }
}

pub(crate) fn with_press(board: flip::Board, press: Press) -> Result<flip::Board, UnfitRules> {
    let game = game_of(board.size(), press, board.game().wiring())?;
    Ok(board.in_game(game))
}

pub(super) fn game_of(size: Size, press: Press, wiring: &Wiring) -> Result<Game, UnfitRules> {
    Game::new(size, press, wiring).map_err(|why| UnfitRules::Game(why, size))
}

pub(crate) fn with_numbering(board: Square, numbering: Numbering) -> Result<Square, UnfitRules> {
    board
        .renumbered(numbering)
        .ok_or(UnfitRules::Numbering(numbering, board.size()))
}

/// The same board under all the rules of `like`, and at its size if they need that.
pub(crate) fn with_rules_of(case: Case, like: Case) -> Result<Case, UnfitRules> {
    Ok(match (case, like) {
        (Case::Flip(..), Case::Flip(ruled, goal)) if has_one_size(like) => {
            in_game(case, ruled.game(), goal)
        }
        (Case::Flip(board, _), Case::Flip(ruled, goal)) => {
            let game = game_of(board.size(), ruled.press(), &Wiring::default())?;
            in_game(case, game, goal)
        }
        (Case::Numbers(board, _), Case::Numbers(ruled, rules)) => {
            Case::Numbers(with_numbering(board, ruled.numbering())?, rules)
        }
        // The other puzzle's rules say nothing about this one.
        _ => case,
    })
}

/// The same clues under other rules, unless those lack one of them.
pub(crate) fn reinterpreted(case: Case, other: OtherRules) -> Result<Case, UnfitRules> {
    let Case::Numbers(board, _) = case else {
        return Ok(case);
    };
    match with_same_clues(&board, other.numbering) {
        Some(board) => Ok(Case::Numbers(board, other.rules)),
        None => Err(UnfitRules::Numbering(other.numbering, board.size())),
    }
}
