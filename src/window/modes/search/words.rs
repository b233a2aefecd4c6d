//! What the methods are called, and the sentence about each of their steps.

use std::cmp::Ordering;

use super::state::Lesson;
use crate::grid::Cell;
use crate::language::say;
use crate::numbers::NumberRange;
use crate::puzzles::Kind;
use crate::puzzles::words::line;
use crate::search::flip::{
    ChildFate, Deepening, DeepeningEvent, DepthFirstEvent, DepthFirstMoment, EverySet, QueueEvent,
    QueueMoment, Replay, ReplayPhase, Side,
};
use crate::search::{
    Backtracking, Choice, ChoiceFate, DeadEnd, MOST_STEPS, Method, Moment, Pruning, Run, Standing,
    StepSize,
};

pub fn title(method: Method) -> String {
    match method {
        Method::BreadthFirst => say!("lesson-breadth-first-title"),
        Method::BothEnds => say!("lesson-both-ends"),
        Method::DepthFirst => say!("lesson-depth-first-title"),
        Method::Deepening => say!("lesson-deepening"),
        Method::EverySet => say!("lesson-every-set"),
        Method::Backtracking(_) => say!("lesson-backtracking", test = short_name(method)),
    }
}

/// Why the method finds the right answer.
pub fn idea(method: Method) -> String {
    match method {
        Method::BreadthFirst => say!("lesson-breadth-first-idea"),
        Method::BothEnds => say!("lesson-both-ends-idea"),
        Method::DepthFirst => say!("lesson-depth-first-idea"),
        Method::Deepening => say!("lesson-deepening-idea"),
        Method::EverySet => say!("lesson-every-set-idea"),
        Method::Backtracking(_) => say!("lesson-backtracking-idea"),
    }
}

/// Among the others of its puzzle.
pub fn short_name(method: Method) -> String {
    match method {
        Method::BreadthFirst => say!("lesson-breadth-first"),
        Method::DepthFirst => say!("lesson-depth-first"),
        Method::BothEnds | Method::Deepening | Method::EverySet => title(method),
        Method::Backtracking(Pruning::FullBoard) => say!("lesson-full-board"),
        Method::Backtracking(Pruning::FullLine) => say!("lesson-full-line"),
        Method::Backtracking(Pruning::OneLeft) => say!("lesson-one-left"),
        Method::Backtracking(Pruning::TwoLeft) => say!("lesson-two-left"),
    }
}

/// On its own, in the toolbar.
pub fn long_name(method: Method) -> String {
    match method {
        Method::Backtracking(Pruning::FullBoard) => say!("lesson-full-board-long"),
        Method::Backtracking(Pruning::FullLine) => say!("lesson-full-line-long"),
        Method::Backtracking(Pruning::OneLeft) => say!("lesson-one-left-long"),
        Method::Backtracking(Pruning::TwoLeft) => say!("lesson-two-left-long"),
        _ => title(method),
    }
}

pub fn step_size(method: Method, size: StepSize) -> String {
    match (size, method) {
        (StepSize::Smallest, _) => say!("lesson-by-press"),
        (StepSize::Board, _) => say!("lesson-by-board"),
        (StepSize::Layer, Method::Deepening) => say!("lesson-by-limit"),
        (StepSize::Layer, _) => say!("lesson-by-layer"),
    }
}

/// Each count, with its name.
pub fn counters(moment: &Moment) -> Vec<(usize, String)> {
    let presses = |count: usize| (count, say!("lesson-count-presses", count = count));
    match moment {
        Moment::Queue(moment) => {
            let seen = say!("lesson-count-seen", count = moment.boards_seen);
            let repeats = say!("lesson-count-repeats", count = moment.repeats);
            vec![
                presses(moment.presses_tried),
                (moment.boards_seen, seen),
                (moment.repeats, repeats),
            ]
        }
        Moment::DepthFirst(moment) => vec![
            presses(moment.presses_tried),
            (
                moment.boards_seen,
                say!("lesson-count-seen", count = moment.boards_seen),
            ),
            (moment.depth, say!("lesson-count-stack")),
        ],
        Moment::Deepening(search) => vec![
            presses(search.presses_tried),
            (search.limit, say!("lesson-count-limit")),
            (search.presses().len(), say!("lesson-count-stack")),
        ],
        Moment::EverySet(search) => {
            let solutions = say!("lesson-count-solutions", count = search.solutions);
            vec![
                presses(search.presses_tried),
                (search.set().len(), say!("lesson-count-set")),
                (search.solutions, solutions),
            ]
        }
        Moment::Backtracking(search) => {
            let placed = say!("lesson-count-placed", count = search.placed);
            let dead_ends = say!("lesson-count-dead-ends", count = search.dead_ends);
            let steps_back = say!("lesson-count-back", count = search.steps_back);
            vec![
                (search.placed, placed),
                (search.dead_ends, dead_ends),
                (search.steps_back, steps_back),
            ]
        }
        // The replay counts nothing of its own.
        Moment::Replay(_) => Vec::new(),
    }
}

/// Why the chosen method does better or worse than another on this board.
pub fn verdict(lesson: &Lesson) -> String {
    let method = match lesson.choice().method {
        Method::Backtracking(_) => return saving(lesson),
        // Breadth-first is what the others are measured against, so it borrows a rival.
        Method::BreadthFirst => Method::Deepening,
        other => other,
    };
    let (Some(run), Some(breadth_first)) = (lesson.run(method), lesson.run(Method::BreadthFirst))
    else {
        return say!("lesson-running");
    };
    let own = run.work();
    let other = breadth_first.work();
    if other == 0 {
        return say!("lesson-say-finished-already");
    }
    match (method, own.cmp(&other)) {
        (Method::DepthFirst, _) => depth_first_verdict(run, breadth_first),
        (_, Ordering::Equal) => say!("lesson-verdict-tie", method = title(method), count = own),
        (Method::EverySet, Ordering::Less) => {
            say!("lesson-verdict-sets-win", own = own, other = other)
        }
        (Method::EverySet, _) => say!("lesson-verdict-sets-lose", own = own, other = other),
        (Method::Deepening, Ordering::Less) => {
            say!("lesson-verdict-deepening-wins", own = own, other = other)
        }
        (Method::Deepening, _) => say!("lesson-verdict-deepening-loses", own = own, other = other),
        (_, Ordering::Less) => say!("lesson-verdict-ends-win", own = own, other = other),
        _ => say!("lesson-verdict-ends-lose", own = own, other = other),
    }
}

/// These two differ in the way that they find, which matters more than their work.
fn depth_first_verdict(depth_first: &Run, breadth_first: &Run) -> String {
    let ends = (
        depth_first.moment(depth_first.steps()),
        breadth_first.moment(breadth_first.steps()),
    );
    let (Moment::DepthFirst(last), Moment::Replay(shortest)) = ends else {
        return say!("lesson-verdict-no-goal", count = depth_first.boards_kept());
    };
    let fewest = shortest.presses.len();
    if last.depth == fewest {
        say!("lesson-verdict-lucky", count = fewest)
    } else {
        say!("lesson-verdict-long-way", own = last.depth, other = fewest)
    }
}

/// What the chosen level of pruning saves over the one before it.
fn saving(lesson: &Lesson) -> String {
    let methods = Method::of(Kind::Numbers);
    let chosen = lesson.choice().method;
    let Some(pair) = methods.windows(2).find(|pair| pair[1] == chosen) else {
        return say!("lesson-saves-first");
    };
    match (lesson.run(pair[0]), lesson.run(chosen)) {
        (_, Some(after)) if after.is_cut_short() => say!("lesson-saves-unknown"),
        (Some(before), Some(after)) if before.is_cut_short() => {
            say!(
                "lesson-saves-at-least",
                count = before.work() - after.work()
            )
        }
        (Some(before), Some(after)) => {
            say!(
                "lesson-saves",
                count = before.work().saturating_sub(after.work())
            )
        }
        _ => say!("lesson-running"),
    }
}

pub fn pseudocode(method: Method) -> String {
    match method {
        Method::BreadthFirst => say!("lesson-code-breadth-first"),
        Method::BothEnds => say!("lesson-code-both-ends"),
        Method::Deepening => say!("lesson-code-deepening"),
        Method::EverySet => say!("lesson-code-every-set"),
        Method::DepthFirst => say!("lesson-code-depth-first"),
        Method::Backtracking(Pruning::FullBoard) => say!("lesson-code-full-board"),
        Method::Backtracking(Pruning::FullLine) => say!("lesson-code-full-line"),
        Method::Backtracking(Pruning::OneLeft) => say!("lesson-code-one-left"),
        Method::Backtracking(Pruning::TwoLeft) => say!("lesson-code-two-left"),
    }
}

/// What a message's `$side` chooses by.
fn side_key(side: Side) -> &'static str {
    match side {
        Side::Puzzle => "puzzle",
        Side::Goal => "goal",
    }
}

pub fn queue(moment: &QueueMoment, step_size: StepSize) -> String {
    let side = side_key(moment.side);
    let last = moment.children.last();
    let child = match (moment.event, last) {
        (QueueEvent::AlreadyFinished, _) => return say!("lesson-say-finished-already"),
        (QueueEvent::Start, _) if moment.has_two_ends => return say!("lesson-say-two-queues"),
        (QueueEvent::Start, _) => return say!("lesson-say-one-queue"),
        (QueueEvent::Exhausted, _) if moment.has_two_ends => return say!("lesson-say-never-met"),
        (QueueEvent::Exhausted, _) => {
            return say!("lesson-say-queue-empty", count = moment.boards_seen);
        }
        (QueueEvent::Take, _) if moment.picks_a_side() => {
            // The board that was just taken was in its queue when the two were compared.
            let count = moment.queue.count + 1;
            return say!(
                "lesson-say-pick",
                side = side,
                count = count,
                other = moment.other_queue.count
            );
        }
        (QueueEvent::Take, _) | (_, None) => {
            return say!("lesson-say-take", count = moment.depth, side = side);
        }
        (QueueEvent::Press, Some(child)) => child,
    };
    let depth = moment.depth + 1;
    match (child.fate, step_size) {
        (ChildFate::Finished, _) => say!("lesson-say-found", cell = child.cell, count = depth),
        (ChildFate::Met, _) => say!("lesson-say-met", cell = child.cell),
        (ChildFate::New, StepSize::Smallest) => say!("lesson-say-new", cell = child.cell),
        (ChildFate::Seen, StepSize::Smallest) => say!("lesson-say-seen", cell = child.cell),
        (_, StepSize::Board) => {
            let children = moment.children.iter();
            let new = children
                .filter(|child| child.fate == ChildFate::New)
                .count();
            let presses = moment.children.len();
            say!(
                "lesson-say-board",
                number = moment.boards_taken,
                count = new,
                presses = presses
            )
        }
        (_, StepSize::Layer) => {
            say!(
                "lesson-say-layer",
                layer = depth,
                count = moment.queue.count,
                side = side
            )
        }
    }
}

pub fn depth_first(moment: &DepthFirstMoment) -> String {
    match (moment.event, moment.top.last()) {
        (DepthFirstEvent::Seen(cell), _) => say!("lesson-say-seen", cell = cell),
        (DepthFirstEvent::Popped(cell), _) => say!("lesson-say-popped", cell = cell),
        (DepthFirstEvent::Exhausted, _) => {
            say!("lesson-say-stack-empty", count = moment.boards_seen)
        }
        (DepthFirstEvent::Found, None) => say!("lesson-say-finished-already"),
        (DepthFirstEvent::Found, Some(&(_, cell))) => {
            say!("lesson-say-found-deep", cell = cell, count = moment.depth)
        }
        (_, Some(&(_, cell))) => say!("lesson-say-deeper", cell = cell),
        (_, None) => say!("lesson-say-stack-start"),
    }
}

pub fn deepening(search: &Deepening, step_size: StepSize) -> String {
    let presses = search.presses();
    match (search.event, presses.last()) {
        (DeepeningEvent::Exhausted, _) => say!("lesson-say-no-limit-left", count = search.limit),
        (DeepeningEvent::Found, None) => say!("lesson-say-finished-already"),
        (DeepeningEvent::Found, Some(&cell)) => {
            say!("lesson-say-found", cell = cell, count = presses.len())
        }
        (DeepeningEvent::NewLimit, _) | (_, None) => say!("lesson-say-limit", count = search.limit),
        _ if step_size == StepSize::Layer => {
            say!(
                "lesson-say-limit-done",
                limit = search.limit,
                count = search.presses_tried
            )
        }
        (DeepeningEvent::Pressed { taken_back }, Some(&cell)) if presses.len() == search.limit => {
            say!(
                "lesson-say-pushed-to-limit",
                count = taken_back,
                cell = cell
            )
        }
        (DeepeningEvent::Pressed { taken_back }, Some(&cell)) => {
            say!(
                "lesson-say-pushed",
                count = taken_back,
                cell = cell,
                height = presses.len()
            )
        }
    }
}

pub fn every_set(search: &EverySet) -> String {
    let size = search.set().len();
    let Some(cell) = search.latest() else {
        return say!("lesson-say-empty-set");
    };
    if search.is_last() {
        let sets = search.presses_tried + 1;
        return match search.best() {
            Some(best) => say!("lesson-say-all-sets", sets = sets, count = best.len()),
            None => say!("lesson-say-no-set", sets = sets),
        };
    }
    if search.is_best() {
        say!("lesson-say-best-set", cell = cell, count = size)
    } else if search.is_finished() {
        say!("lesson-say-longer-set", cell = cell)
    } else if search.set().contains(&cell) {
        say!("lesson-say-added", cell = cell)
    } else {
        say!("lesson-say-removed", cell = cell)
    }
}

pub fn replay(moment: &Replay) -> String {
    match moment.phase {
        ReplayPhase::Walking { from, to, .. } => {
            let cell = moment.presses[from.min(to)];
            match to {
                0 => say!("lesson-say-home", cell = cell),
                _ if to == moment.presses.len() => say!("lesson-say-at-goal", cell = cell),
                _ => say!("lesson-say-pointer", cell = cell),
            }
        }
        ReplayPhase::Playing(made) => match moment.presses.get(made) {
            Some(&cell) => {
                say!(
                    "lesson-say-play",
                    cell = cell,
                    number = made + 1,
                    count = moment.presses.len()
                )
            }
            None => say!("flip-say-finished", count = made),
        },
    }
}

pub fn backtracking(search: &Backtracking) -> String {
    match (search.standing, search.latest()) {
        (Standing::RepeatedClue(number), _) => say!("lesson-say-repeated-clue", number = number),
        (Standing::HopelessClues(dead_end), _) => hopeless_clues_sentence(dead_end, search.range()),
        (Standing::Solved, None) => say!("lesson-say-clues-solve"),
        (Standing::Solved, Some((cell, choice))) => {
            say!("lesson-say-solved", cell = cell, number = choice.number)
        }
        (Standing::Exhausted, _) => say!("lesson-say-no-solution", count = search.placed),
        (Standing::Searching, _) if search.placed == MOST_STEPS => {
            say!("lesson-say-given-up", count = MOST_STEPS)
        }
        (Standing::Searching, None) => {
            say!("lesson-say-clues-start", count = search.empty_cells().len())
        }
        (Standing::Searching, Some((cell, choice))) => {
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
        ChoiceFate::OnPath if tests_at_the_end => {
            say!("lesson-say-untested", cell = cell, number = number)
        }
        ChoiceFate::DeadEnd(dead_end) if tests_at_the_end => say!(
            "lesson-say-full-and-wrong",
            cell = cell,
            number = number,
            line = line(dead_end.line),
            sum = range.line_sum() - dead_end.need,
            goal = range.line_sum()
        ),
        ChoiceFate::OnPath => say!("lesson-say-fits", cell = cell, number = number),
        ChoiceFate::Failed { steps } => say!(
            "lesson-say-failed",
            cell = cell,
            number = number,
            count = steps
        ),
        ChoiceFate::DeadEnd(dead_end) => {
            let why = why_dead_end(dead_end, range);
            say!(
                "lesson-say-dead-end",
                cell = cell,
                number = number,
                why = why
            )
        }
    }
}

fn why_dead_end(dead_end: DeadEnd, range: NumberRange) -> String {
    let name = line(dead_end.line);
    let need = dead_end.need;
    let goal = range.line_sum();
    let sum = goal - need;
    match dead_end.open {
        0 => say!("lesson-why-wrong-sum", line = name, sum = sum, goal = goal),
        _ if is_overfull(dead_end, range) => say!("lesson-why-too-much", line = name, sum = sum),
        1 if !range.holds(need) => {
            say!("lesson-why-no-such-number", line = name, need = need)
        }
        1 => say!("lesson-why-taken", line = name, need = need),
        _ => say!("lesson-why-no-pair", line = name, need = need),
    }
}

/// Whether the line has its sum already, although every further number would add to it.
fn is_overfull(dead_end: DeadEnd, range: NumberRange) -> bool {
    dead_end.need <= 0 && range.first > 0
}
