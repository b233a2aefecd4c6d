//! The sentence about a step of backtracking.

use crate::grid::Cell;
use crate::language::puzzles::line;
use crate::language::say;
use crate::numbers::Board;
use crate::search::{Backtracking, Choice, DeadEnd, Fate, MOST_STEPS, Progress, Pruning};

pub fn sentence(search: &Backtracking) -> String {
    match (search.progress, search.latest()) {
        (Progress::RepeatedClue(number), _) => say!("lesson-say-repeated-clue", number = number),
        (Progress::HopelessClues(dead_end), _) => hopeless_clues_sentence(dead_end, &search.board),
        (Progress::Solved, None) => say!("lesson-say-clues-solve"),
        (Progress::Solved, Some((cell, choice))) => {
            say!("lesson-say-solved", cell = cell, number = choice.number)
        }
        (Progress::Exhausted, _) => say!("lesson-say-no-solution", count = search.placed),
        (Progress::Searching, _) if search.placed == MOST_STEPS => {
            say!("lesson-say-given-up", count = MOST_STEPS)
        }
        (Progress::Searching, None) => {
            say!("lesson-say-clues-start", count = search.empty_cells().len())
        }
        (Progress::Searching, Some((cell, choice))) => {
            let sentence = choice_sentence(cell, choice, search);
            match search.cell_to_go_back_to() {
                Some(earlier) => say!("lesson-say-and-back", dead_end = sentence, cell = earlier),
                None => sentence,
            }
        }
    }
}

fn hopeless_clues_sentence(dead_end: DeadEnd, board: &Board) -> String {
    let name = line(dead_end.line);
    let need = i32::from(dead_end.need);
    let goal = board.line_sum();
    if dead_end.open == 0 {
        say!(
            "lesson-say-clues-wrong-sum",
            line = name,
            sum = goal - need,
            goal = goal
        )
    } else if need <= 0 {
        say!("lesson-say-clues-too-much", line = name, sum = goal - need)
    } else {
        say!(
            "lesson-say-clues-need",
            line = name,
            need = need,
            count = dead_end.open
        )
    }
}

/// What became of one number in one cell.
pub fn choice_sentence(cell: Cell, choice: Choice, search: &Backtracking) -> String {
    let number = choice.number;
    let board = &search.board;
    let tests_at_the_end = search.pruning() == Pruning::FullBoard;
    match choice.fate {
        Fate::OnPath if tests_at_the_end => {
            say!("lesson-say-untested", cell = cell, number = number)
        }
        Fate::DeadEnd(dead_end) if tests_at_the_end => say!(
            "lesson-say-full-and-wrong",
            cell = cell,
            number = number,
            line = line(dead_end.line),
            sum = board.line_sum() - i32::from(dead_end.need),
            goal = board.line_sum()
        ),
        Fate::OnPath => say!("lesson-say-fits", cell = cell, number = number),
        Fate::Failed { steps } => say!(
            "lesson-say-failed",
            cell = cell,
            number = number,
            count = steps
        ),
        Fate::DeadEnd(dead_end) => dead_end_sentence(cell, number, dead_end, board),
    }
}

fn dead_end_sentence(cell: Cell, number: u8, dead_end: DeadEnd, board: &Board) -> String {
    let name = line(dead_end.line);
    let need = i32::from(dead_end.need);
    let goal = board.line_sum();
    match dead_end.open {
        0 => say!(
            "lesson-say-wrong-sum",
            cell = cell,
            number = number,
            line = name,
            sum = goal - need,
            goal = goal
        ),
        _ if need <= 0 => say!(
            "lesson-say-too-much",
            cell = cell,
            number = number,
            line = name,
            sum = goal - need
        ),
        1 if need > board.largest().into() => {
            say!(
                "lesson-say-too-large",
                cell = cell,
                number = number,
                line = name,
                need = need
            )
        }
        1 => say!(
            "lesson-say-taken",
            cell = cell,
            number = number,
            line = name,
            need = need
        ),
        _ => say!(
            "lesson-say-no-pair",
            cell = cell,
            number = number,
            line = name,
            need = need
        ),
    }
}
