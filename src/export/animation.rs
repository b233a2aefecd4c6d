//! A Flip solution playing, as a GIF. Its times are in hundredths of a second.

use std::f32::consts::PI;

use super::boards::{flip_drawing, framed};
use super::formats::{Fonts, Gif};
use super::subject::{Subject, presses};
use super::{Error, words};
use crate::cancel::Cancel;
use crate::flip::Board;
use crate::grid::Cell;
use crate::picture::{FlipPicture, Look};
use crate::puzzles::Case;

/// Pixels to a unit are chosen so that the board's picture has at least this longer side.
const LONGER_SIDE: f32 = 720.0;
/// A longer solution would be tedious to watch, and make a file of many megabytes.
const MOST_PRESSES: usize = 100;
const FIRST_PAUSE: u16 = 120;
const LAST_PAUSE: u16 = 200;
const TURNING_FRAME: u16 = 5;

struct Playing {
    board: Board,
    presses: Vec<Cell>,
    look: Look,
}

/// How one press is shown.
struct Pace {
    /// How long the cell is only ringed.
    ringed: u16,
    turning_frames: usize,
}

impl Pace {
    /// A long solution plays faster, so that it ends within about half a minute and the file stays small.
    fn of(presses: usize) -> Self {
        let (ringed, turning_frames) = match presses {
            0..=15 => (50, 8),
            16..=60 => (25, 4),
            _ => (10, 2),
        };
        Self {
            ringed,
            turning_frames,
        }
    }
}

pub(super) fn gif(
    subject: &Subject,
    title: &str,
    fonts: &mut Fonts,
    cancel: &Cancel,
    mut progress: impl FnMut(usize, usize),
) -> Result<Vec<u8>, Error> {
    cancel.check()?;
    let Playing {
        mut board,
        presses,
        look,
    } = playing(subject)?;
    let caption = words::unusual_presses(board.game());
    let still = flip_drawing(&FlipPicture::plain(board, look));
    let mut gif = Gif::new((LONGER_SIDE / still.width.max(still.height)).max(1.0));
    let mut show = |picture: &FlipPicture, time: u16| -> Result<(), Error> {
        cancel.check()?;
        let drawing = framed(flip_drawing(picture), title, &caption, fonts)?;
        gif.add(&drawing, time, fonts)
    };

    let pace = Pace::of(presses.len());
    for (index, &cell) in presses.iter().enumerate() {
        let mut picture = FlipPicture::plain(board, look);
        picture.number_presses(&presses, index);
        if index == 0 {
            show(&picture, FIRST_PAUSE)?;
        }
        picture.ringed = Some(cell);
        show(&picture, pace.ringed)?;

        // The number leaves a piece that has begun to turn.
        picture.number_presses(&presses, index + 1);
        for frame in 1..=pace.turning_frames {
            let time = frame as f32 / (pace.turning_frames + 1) as f32;
            picture.turning = turning(&board, cell, time);
            show(&picture, TURNING_FRAME)?;
        }
        board = board.pressed(cell);
        progress(index + 1, presses.len());
    }
    show(&FlipPicture::plain(board, look), LAST_PAUSE)?;
    gif.finish()
}

/// Says why the subject cannot be played, without drawing it.
pub(crate) fn check_playable(subject: &Subject) -> Result<(), Error> {
    playing(subject)?;
    Ok(())
}

fn playing(subject: &Subject) -> Result<Playing, Error> {
    let (board, presses, look) = match subject {
        Subject::Strip(board, presses, look) => (*board, Some(presses.clone()), *look),
        Subject::Solution(Case::Flip(board, goal), look, chosen) => {
            (*board, presses(board, *goal, chosen.as_ref()), *look)
        }
        Subject::Board(Case::Flip(board, goal), look)
        | Subject::Proof(Case::Flip(board, goal), look) => {
            (*board, presses(board, *goal, None), *look)
        }
        _ => return Err(Error::OnlyFlipPlays),
    };
    let presses = presses.ok_or(Error::NothingToPlay)?;
    if presses.len() > MOST_PRESSES {
        return Err(Error::TooManyPresses {
            count: presses.len(),
            most: MOST_PRESSES,
        });
    }
    Ok(Playing {
        board,
        presses,
        look,
    })
}

/// The pieces of a press when `time`, from 0 to 1, has passed. They start and end slowly.
fn turning(board: &Board, pressed: Cell, time: f32) -> Vec<(Cell, f32)> {
    let turned = (1.0 - (PI * time).cos()) / 2.0;
    let mut pieces = Vec::new();
    for cell in board.reach(pressed) {
        if board.is_black(cell) {
            pieces.push((cell, 1.0 - turned));
        } else {
            pieces.push((cell, turned));
        }
    }
    pieces
}
