//! A goal or a press as a line or an option spells it: by its name, or drawn with `/` between rows.

use crate::flip::{Colour, Game, Goal, Pattern, Press, Wiring};
use crate::grid::{Cell, Size};

/// The cells of a drawing, in reading order.
struct Drawing {
    rows: usize,
    columns: usize,
    marks: Vec<u8>,
}

impl Drawing {
    /// `None` unless all rows are equally long.
    fn parse(text: &str) -> Option<Self> {
        let rows: Vec<&str> = text.split('/').map(str::trim).collect();
        let columns = rows[0].len();
        if rows.iter().any(|row| row.len() != columns) {
            return None;
        }
        Some(Self {
            rows: rows.len(),
            columns,
            marks: rows.concat().into_bytes(),
        })
    }
}

/// Reads `white` or `bwb/w.w/bwb`. Whether a picture suits a game is left to [`fit_goal`].
pub(crate) fn parse_goal(text: &str) -> Option<Goal> {
    match text {
        "on" => return Some(Goal::Black),
        "off" => return Some(Goal::White),
        _ => {}
    }
    if let Some(goal) = Goal::ALL.into_iter().find(|goal| goal.name() == text) {
        return Some(goal);
    }
    let drawing = Drawing::parse(text)?;
    let size = Size::stated(drawing.rows, drawing.columns)?;
    let mut wiring = Wiring::default();
    let mut black = Vec::new();
    for (cell, mark) in size.cells().zip(drawing.marks) {
        match mark {
            b'b' => black.push(cell),
            b'w' => {}
            b'.' => {
                wiring.holes.insert(cell);
            }
            _ => return None,
        }
    }
    // The picture's own press is never used. One that turns a single piece suits every shape.
    let press = Press::Pattern(Pattern::new(&[(0, 0)])?);
    let game = Game::new(size, press, &wiring).ok()?;
    Some(Goal::Picture(game.filled(Colour::White).turned(black)))
}

/// Whether the text has nothing but the characters of a pattern, so that it is meant as one.
pub(super) fn is_like_pattern(text: &[u8]) -> bool {
    !text.is_empty() && text.iter().all(|byte| b"x#./ ".contains(byte))
}

/// Reads `wrap` or `x.x/.x./x.x`. A pattern may have `#` for `x`.
pub(crate) fn parse_press(text: &str) -> Option<Press> {
    if text == "neighbors" {
        return Some(Press::Neighbours);
    }
    if let Some(press) = Press::ALL.into_iter().find(|press| press.name() == text) {
        return Some(press);
    }
    let drawing = Drawing::parse(text)?;
    let has_centre = |side: usize| side % 2 == 1 && side <= Pattern::MAX_SIDE;
    if !has_centre(drawing.rows) || !has_centre(drawing.columns) {
        return None;
    }
    let from_centre = |place: usize, side: usize| place as isize - side as isize / 2;
    let mut steps = Vec::new();
    for (index, mark) in drawing.marks.iter().enumerate() {
        let down = from_centre(index / drawing.columns, drawing.rows);
        let right = from_centre(index % drawing.columns, drawing.columns);
        match mark {
            b'x' | b'#' => steps.push((down, right)),
            b'.' => {}
            _ => return None,
        }
    }
    Pattern::new(&steps).map(Press::Pattern)
}

/// Why a picture is no board of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum UnfitGoal {
    OtherSize { goal: Size, board: Size },
    PieceInHole(Cell),
    UnstatedHole(Cell),
}

/// The goal as a case of this game holds it. A picture must have the game's size and holes.
pub(crate) fn fit_goal(goal: Goal, game: Game) -> Result<Goal, UnfitGoal> {
    let Goal::Picture(picture) = goal else {
        return Ok(goal);
    };
    if picture.size() != game.size() {
        return Err(UnfitGoal::OtherSize {
            goal: picture.size(),
            board: game.size(),
        });
    }
    for cell in game.size().cells() {
        match (picture.get(cell), game.has_piece(cell)) {
            (Some(_), false) => return Err(UnfitGoal::PieceInHole(cell)),
            (None, true) => return Err(UnfitGoal::UnstatedHole(cell)),
            _ => {}
        }
    }
    Ok(goal.in_game(game))
}
