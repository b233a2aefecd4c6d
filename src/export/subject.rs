//! What a picture can show, and its drawing.

use std::sync::Arc;

use super::boards::{flip_drawing, framed, number_drawing, side_by_side};
use super::formats::{Fonts, Pixels};
use super::strip::strip;
use super::{Error, words};
use crate::cancel::Cancel;
use crate::flip;
use crate::grid::Cell;
use crate::language::{paragraph, say};
use crate::numbers::{self, Completion, Rules, Square};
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
    let mut figure = match subject {
        Subject::Board(Case::Flip(board, _), look) => {
            flip_drawing(&FlipPicture::plain(*board, *look)).into()
        }
        Subject::Board(Case::Numbers(clues, _), _) => {
            number_drawing(&NumberPicture::plain(*clues), None).into()
        }
        Subject::Solution(Case::Flip(board, goal), look, chosen) => {
            match presses(board, *goal, chosen.as_ref()) {
                Some(presses) => flip_solution(*board, &presses, *look),
                None => proof(Case::Flip(*board, *goal), *look, cancel)?,
            }
        }
        Subject::Solution(Case::Numbers(clues, rules), _, chosen) => {
            number_solution(*clues, *rules, chosen.as_ref(), cancel)?
        }
        Subject::Strip(board, presses, look) => strip(*board, presses, *look, fonts)?.into(),
        Subject::Proof(case, _) if case.has_solution(cancel)? => return Err(Error::NothingToProve),
        Subject::Proof(case, look) => proof(*case, *look, cancel)?,
        Subject::Screenshot(_) => return Err(Error::WrongFormat),
    };
    match *subject {
        Subject::Board(Case::Flip(board, goal), look)
        | Subject::Solution(Case::Flip(board, goal), look, _)
        | Subject::Proof(Case::Flip(board, goal), look) => {
            if let flip::Goal::Picture(goal) = goal {
                let goal = FlipPicture::plain(goal.in_game(board.game()), look);
                figure.body = side_by_side(figure.body, flip_drawing(&goal));
                figure.caption = paragraph(&[say!("picture-goal-beside"), figure.caption]);
            }
            figure.caption = paragraph(&[words::unusual_presses(board.game()), figure.caption]);
        }
        Subject::Strip(board, ..) => figure.caption = words::unusual_presses(board.game()),
        _ => {}
    }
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
    picture.number_presses(presses, 0);
    let mut figure = Figure::from(flip_drawing(&picture));
    if presses.is_empty() {
        figure.caption = say!("picture-finished");
    }
    figure
}

/// For a case that is known to be impossible.
fn proof(case: Case, look: Look, cancel: &Cancel) -> Result<Figure, Error> {
    let explanation = case.explain(cancel)?.ok_or(Error::NothingToProve)?;
    let blamed = explanation.blamed();
    let marked = blamed.len();
    match case {
        Case::Flip(board, goal) => {
            let count = goal.differences(&board, blamed);
            let end = match goal {
                flip::Goal::Either => say!("picture-none-or-all", marked = marked),
                _ => "0".to_owned(),
            };
            let caption = match (goal, look) {
                _ if marked == 1 => say!("picture-unreached", cell = blamed[0]),
                (flip::Goal::Black | flip::Goal::Picture(_), _) => {
                    say!("picture-differing-proof", count = count, marked = marked)
                }
                (_, Look::Discs) => say!(
                    "picture-discs-proof",
                    count = count,
                    marked = marked,
                    end = end
                ),
                (_, Look::Lights) => say!(
                    "picture-lights-proof",
                    count = count,
                    marked = marked,
                    end = end
                ),
            };
            let mut picture = FlipPicture::plain(board, look);
            picture.dashed = blamed.to_vec();
            let body = flip_drawing(&picture);
            Ok(Figure { body, caption })
        }
        Case::Numbers(clues, rules) => {
            let mut picture = NumberPicture::plain(clues);
            picture.dashed = blamed.to_vec();
            let body = number_drawing(&picture, Some(rules));
            let caption = say!("picture-conflict", count = marked);
            Ok(Figure { body, caption })
        }
    }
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
        _ => numbers::complete(&clues, rules, cancel)?,
    };
    let mut picture = NumberPicture::plain(clues);
    let mut caption = String::new();
    match completion {
        Completion::Solved(solution) => picture.numbers = solution,
        Completion::Undetermined { pinned, missing } => {
            picture.numbers = pinned;
            caption = say!("picture-undetermined", count = missing);
        }
        Completion::Impossible => return proof(Case::Numbers(clues, rules), Look::Discs, cancel),
    }
    let body = number_drawing(&picture, Some(rules));
    Ok(Figure { body, caption })
}
