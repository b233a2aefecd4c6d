//! Which boards count as finished.

use std::fmt;

use super::board::{Board, Colour};
use super::game::Game;
use crate::grid::Cell;

/// Which boards count as finished. It prints as files and options spell it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// All white or all black.
    #[default]
    Either,
    /// All white.
    White,
    /// All black.
    Black,
    /// Black where this board is black, and white everywhere else.
    Picture(Board),
}

impl Goal {
    /// The goals that have a name.
    pub(crate) const ALL: [Self; 3] = [Self::Either, Self::White, Self::Black];

    /// The kind of goal, in one word.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Either => "either",
            Self::White => "white",
            Self::Black => "black",
            Self::Picture(_) => "picture",
        }
    }

    /// The finished boards of a game: one, or for either colour two.
    pub(crate) fn boards(self, game: Game) -> Vec<Board> {
        match self {
            Self::Either => vec![game.filled(Colour::White), game.filled(Colour::Black)],
            Self::White => vec![game.filled(Colour::White)],
            Self::Black => vec![game.filled(Colour::Black)],
            Self::Picture(picture) => vec![picture.in_game(game)],
        }
    }

    /// The goal that a finished board meets, which for either colour is one of the two.
    pub(crate) fn met_by(self, finished: &Board) -> Self {
        match self {
            Self::Either if finished.is_finished(Self::White) => Self::White,
            Self::Either => Self::Black,
            other => other,
        }
    }

    /// How many of these pieces differ from the finished board. For either colour, that is from
    /// all white.
    pub(crate) fn differences(self, board: &Board, pieces: &[Cell]) -> usize {
        let finished = self.boards(board.game())[0];
        let differs = |piece: &&Cell| board.get(**piece) != finished.get(**piece);
        pieces.iter().filter(differs).count()
    }

    /// The same goal, with its picture as a board of this game. Cases hold goals in this form, so
    /// that two which mean the same are equal.
    pub(crate) fn in_game(self, game: Game) -> Self {
        match self {
            Self::Picture(picture) => Self::Picture(picture.in_game(game)),
            named => named,
        }
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Picture(board) => f.write_str(&board.to_string().trim_end().replace('\n', "/")),
            named => f.write_str(named.name()),
        }
    }
}
