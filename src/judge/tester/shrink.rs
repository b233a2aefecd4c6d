//! Making a failure simpler, one small change at a time.
//!
//! Clues are never changed, so a number board stays one that a judge could send.

use std::collections::HashSet;
use std::ops::ControlFlow;

use super::findings::Found;
use super::plan::Boards;
use super::pool::Pool;
use super::report::Error;
use super::sample::{Sample, complexity};
use super::trial::LineEnd;
use crate::cancel::Cancelled;
use crate::grid::{Cell, Size};
use crate::judge::Problem;
use crate::judge::runner::RunEnd;
use crate::puzzles::{Answer, Case};

const MOST_RUNS: usize = 300;
const MOST_TIMEOUTS: usize = 3;
/// A file is cut into at most so many parts, of which each in turn is left out.
const MOST_PARTS: usize = 16;
/// So many of the simplest boards are tried in the place of each board of a short file.
const STAND_INS: usize = 4;
const SHORT_FILE: usize = 3;

pub(super) struct Shrunk {
    pub simplest: Found,
    /// The new boards that were run alone on the way.
    pub passed: Vec<Sample>,
    pub failed: Vec<Sample>,
}

/// `tried` are the boards that testing has been through.
pub(super) fn shrink(pool: &mut Pool, start: Found, tried: &[Sample]) -> Result<Shrunk, Error> {
    let mut stand_ins = tried.to_vec();
    stand_ins.sort_by_key(Sample::complexity);
    stand_ins.truncate(STAND_INS);
    let mut seen: HashSet<Vec<Case>> = tried.iter().map(|sample| vec![sample.case]).collect();
    let mut shrunk = Shrunk {
        simplest: start,
        passed: Vec::new(),
        failed: Vec::new(),
    };
    let mut runs = 0;
    let mut timeouts = 0;

    while runs < MOST_RUNS && timeouts < MOST_TIMEOUTS {
        let current = &shrunk.simplest.file;
        let changed = match (current.as_slice(), &pool.plan.boards) {
            ([sample], Boards::Sample(_)) => changed_boards(sample, pool)?,
            ([_], _) => Vec::new(),
            _ => changed_files(&shrunk.simplest, &stand_ins),
        };
        let mut candidates: Vec<&[Sample]> = Vec::new();
        for file in &changed {
            if complexity(file) < complexity(current) {
                let is_new = seen.insert(file.iter().map(|sample| sample.case).collect());
                if is_new {
                    candidates.push(file);
                }
            }
        }
        candidates.sort_by_key(|file| complexity(file));
        candidates.truncate(MOST_RUNS - runs);

        let mut has_improved = false;
        pool.run(&candidates, LineEnd::Lf, |index, trial, _| {
            let file = candidates[index];
            runs += 1;
            timeouts += usize::from(trial.has_timed_out());
            match (file, &trial.failure) {
                ([sample], None) => shrunk.passed.push(*sample),
                ([sample], Some(_)) => shrunk.failed.push(*sample),
                _ => {}
            }
            let Some(failure) = trial.failure else {
                return ControlFlow::Continue(());
            };
            shrunk.simplest = Found {
                file: file.to_vec(),
                failure,
            };
            has_improved = true;
            ControlFlow::Break(())
        })?;
        if !has_improved {
            break;
        }
    }
    Ok(shrunk)
}

/// A Flip board after one press, with one piece turned over, or in a smaller size.
fn changed_boards(sample: &Sample, pool: &Pool) -> Result<Vec<Vec<Sample>>, Cancelled> {
    let Case::Flip(board, goal) = sample.case else {
        return Ok(Vec::new());
    };
    let mut cases = smaller_boards(sample, &pool.plan.problem);
    for cell in board.size().cells() {
        cases.push(Case::Flip(board.pressed(cell), goal));
        cases.push(Case::Flip(board.turned([cell]), goal));
    }
    let mut files = Vec::new();
    for case in cases {
        files.push(vec![Sample::new(case, pool.stop)?]);
    }
    Ok(files)
}

/// In some smaller sizes that the judge sends: the board's top left corner, and a board that is
/// made with as many presses.
fn smaller_boards(sample: &Sample, problem: &Problem) -> Vec<Case> {
    let Case::Flip(board, _) = &sample.case else {
        return Vec::new();
    };
    let shorter = |side: usize| [1, side / 2, side - 1, side];
    let mut cases = Vec::new();
    for rows in shorter(board.size().rows()) {
        for columns in shorter(board.size().columns()) {
            let smaller = Size::stated(rows, columns).and_then(|size| problem.white_case(size));
            let Some(Case::Flip(white, goal)) = smaller else {
                continue;
            };
            let black = white.size().cells().filter(|&cell| board.is_black(cell));
            cases.push(Case::Flip(white.turned(black), goal));
            if let Answer::Presses(count) = sample.answer {
                let presses: Vec<Cell> = white.size().cells().take(count).collect();
                let finished = goal.boards(white.game())[0];
                cases.push(Case::Flip(finished.pressed_all(&presses), goal));
            }
        }
    }
    cases
}

/// The file with some boards left out, or with a simpler board in the place of one.
fn changed_files(found: &Found, stand_ins: &[Sample]) -> Vec<Vec<Sample>> {
    let file = &found.file;
    let mut files = Vec::new();

    // Most often, one earlier case leaves something behind that spoils the first wrong one.
    if let Some(&wrong) = found.failure.wrong_cases().first() {
        for earlier in wrong.saturating_sub(MOST_PARTS)..wrong {
            files.push(vec![file[earlier], file[wrong]]);
        }
        files.push(file[..=wrong].to_vec());
    }
    // Leaving out a few boards would only find the length that is just too slow, at great cost.
    let is_slow = matches!(found.failure.end, RunEnd::TimedOut(_)) && file.len() > MOST_PARTS;
    let cuts: &[usize] = if is_slow { &[2] } else { &[2, 4, MOST_PARTS] };
    for &parts in cuts {
        let length = file.len().div_ceil(parts);
        for start in (0..file.len()).step_by(length) {
            let end = file.len().min(start + length);
            files.push([&file[..start], &file[end..]].concat());
        }
    }
    if file.len() <= SHORT_FILE {
        for place in 0..file.len() {
            for &stand_in in stand_ins {
                let mut changed = file.clone();
                changed[place] = stand_in;
                files.push(changed);
            }
        }
    }
    files
}
