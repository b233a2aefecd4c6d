//! What a picture can show, and its drawing.

use std::sync::Arc;

use super::Error;
use super::boards::{flip_drawing, framed, number_drawing, numbered_from};
use super::finding::conflict;
use super::formats::{Fonts, Pixels};
use super::strip::strip;
use crate::cancel::{Cancel, Stop};
use crate::flip;
use crate::grid::Cell;
use crate::language::say;
use crate::numbers::{Completion, Rules, Solver, Square};
use crate::picture::{Drawing, FlipPicture, Look, NumberPicture};
use crate::puzzles::Case;

#[derive(Clone, Debug)]
pub(crate) enum Subject {
    Board(Case, Look),
    /// With no chosen solution, the case is solved. An impossible one shows its proof.
    Solution(Case, Look, Option<Chosen>),
    /// The chain of boards that these presses lead through.
    Strip(flip::Board, Vec<Cell>, Look),
    /// Why the case is impossible.
    Proof(Case, Look),
    /// What the window shows. It has no shapes, so it can only be a PNG.
    Screenshot(Arc<Pixels>),
}

/// One of a case's solutions.
#[derive(Clone, Debug)]
pub(crate) enum Chosen {
    Presses(Vec<Cell>),
    Numbers(Square),
}

/// A drawing and the sentence under it, which may be empty.
struct Figure {
    body: Drawing,
    caption: String,
}

impl From<Drawing> for Figure {
    fn from(body: Drawing) -> Self {
        let caption = String::new();
        Self { body, caption }
    }
}

/// The subject in the light palette. An empty title takes no room.
pub(super) fn drawing(
    subject: &Subject,
    title: &str,
    fonts: &mut Fonts,
    cancel: &Cancel,
) -> Result<Drawing, Error> {
    cancel.check()?;
    let figure = match subject {
        Subject::Board(Case::Flip(board, _), look) => {
            flip_drawing(&FlipPicture::plain(*board, *look)).into()
        }
        Subject::Board(Case::Numbers(clues, _), _) => {
            number_drawing(&NumberPicture::plain(*clues), None).into()
        }
        Subject::Solution(Case::Flip(board, goal), look, chosen) => {
            match presses(board, *goal, chosen.as_ref()) {
                Some(presses) => flip_solution(*board, &presses, *look),
                None => flip_proof(*board, *look)?,
            }
        }
        Subject::Solution(Case::Numbers(clues, rules), _, chosen) => {
            number_solution(*clues, *rules, chosen.as_ref(), cancel)?
        }
        Subject::Strip(board, presses, look) => strip(*board, presses, *look, fonts)?.into(),
        Subject::Proof(Case::Flip(board, _), look) => flip_proof(*board, *look)?,
        Subject::Proof(Case::Numbers(clues, rules), _) => number_proof(*clues, *rules, cancel)?,
        Subject::Screenshot(_) => return Err(Error::WrongFormat),
    };
    framed(figure.body, title, &figure.caption, fonts)
}

/// The chosen presses, or else the solver's. `None` if the board is impossible.
pub(super) fn presses(
    board: &flip::Board,
    goal: flip::Goal,
    chosen: Option<&Chosen>,
) -> Option<Vec<Cell>> {
    match chosen {
        Some(Chosen::Presses(presses)) => Some(presses.clone()),
        _ => flip::solve(board, goal).map(|solution| solution.presses),
    }
}

fn flip_solution(board: flip::Board, presses: &[Cell], look: Look) -> Figure {
    let mut picture = FlipPicture::plain(board, look);
    picture.numbered = numbered_from(presses, 0);
    let mut figure = Figure::from(flip_drawing(&picture));
    if presses.is_empty() {
        figure.caption = say!("picture-finished");
    }
    figure
}

fn flip_proof(board: flip::Board, look: Look) -> Result<Figure, Error> {
    let proof = flip::obstacle(&board).ok_or(Error::NothingToProve)?.proof;
    let black = proof.iter().filter(|&&cell| board.is_black(cell)).count();
    let marked = proof.len();
    let caption = match look {
        Look::Discs => say!("picture-discs-proof", count = black, marked = marked),
        Look::Lights => say!("picture-lights-proof", count = black, marked = marked),
    };
    let mut picture = FlipPicture::plain(board, look);
    picture.dashed = proof;
    let body = flip_drawing(&picture);
    Ok(Figure { body, caption })
}

fn number_solution(
    clues: Square,
    rules: Rules,
    chosen: Option<&Chosen>,
    cancel: &Cancel,
) -> Result<Figure, Error> {
    let completion = match chosen {
        Some(Chosen::Numbers(numbers)) if numbers.empty_cells().next().is_none() => {
            Completion::Solved(*numbers)
        }
        _ => Solver::new(rules).try_complete(&clues, cancel)?,
    };
    let mut picture = NumberPicture::plain(clues);
    let mut caption = String::new();
    match completion {
        Completion::Solved(solution) => picture.numbers = solution,
        Completion::Undetermined { pinned, missing } => {
            picture.numbers = pinned;
            caption = say!("picture-undetermined", count = missing);
        }
        Completion::Impossible => return number_proof(clues, rules, cancel),
    }
    let body = number_drawing(&picture, Some(rules));
    Ok(Figure { body, caption })
}

fn number_proof(clues: Square, rules: Rules, cancel: &Cancel) -> Result<Figure, Error> {
    let mut picture = NumberPicture::plain(clues);
    picture.dashed = conflict(&clues, rules, cancel)?.ok_or(Error::NothingToProve)?;
    Ok(Figure {
        body: number_drawing(&picture, Some(rules)),
        caption: say!("picture-conflict", count = picture.dashed.len()),
    })
}
