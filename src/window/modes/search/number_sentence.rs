//! The sentence about a step of backtracking.

use crate::grid::Cell;
use crate::language::say;
use crate::numbers::NumberRange;
use crate::puzzles::words::line;
use crate::search::{Backtracking, Choice, DeadEnd, Fate, MOST_STEPS, Progress, Pruning};

pub fn sentence(search: &Backtracking) -> String {
    match (search.progress, search.latest()) {
        (Progress::RepeatedClue(number), _) => say!("lesson-say-repeated-clue", number = number),
        (Progress::HopelessClues(dead_end), _) => hopeless_clues_sentence(dead_end, search.range()),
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

fn hopeless_clues_sentence(dead_end: DeadEnd, range: NumberRange) -> String {
    let name = line(dead_end.line);
    let need = dead_end.need;
    let goal = range.line_sum();
    if dead_end.open == 0 {
        say!(
            "lesson-say-clues-wrong-sum",
            line = name,
            sum = goal - need,
            goal = goal
        )
    } else if is_overfull(dead_end, range) {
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
    let range = search.range();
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
            sum = range.line_sum() - dead_end.need,
            goal = range.line_sum()
        ),
        Fate::OnPath => say!("lesson-say-fits", cell = cell, number = number),
        Fate::Failed { steps } => say!(
            "lesson-say-failed",
            cell = cell,
            number = number,
            count = steps
        ),
        Fate::DeadEnd(dead_end) => dead_end_sentence(cell, number, dead_end, range),
    }
}

fn dead_end_sentence(cell: Cell, number: i32, dead_end: DeadEnd, range: NumberRange) -> String {
    let name = line(dead_end.line);
    let need = dead_end.need;
    let goal = range.line_sum();
    match dead_end.open {
        0 => say!(
            "lesson-say-wrong-sum",
            cell = cell,
            number = number,
            line = name,
            sum = goal - need,
            goal = goal
        ),
        _ if is_overfull(dead_end, range) => say!(
            "lesson-say-too-much",
            cell = cell,
            number = number,
            line = name,
            sum = goal - need
        ),
        1 if !range.holds(need) => {
            say!(
                "lesson-say-no-such-number",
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

/// Whether the line has its sum already, although every further number would add to it.
fn is_overfull(dead_end: DeadEnd, range: NumberRange) -> bool {
    dead_end.need <= 0 && range.first > 0
}
