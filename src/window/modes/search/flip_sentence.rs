//! The sentence about a step of a Flip search.

use crate::language::say;
use crate::search::StepSize;
use crate::search::flip::{
    ChildFate, Deepening, DeepeningEvent, EndingMoment, EndingPhase, EverySet, QueueEvent,
    QueueMoment, Side,
};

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
    match (child.fate, step_size) {
        (ChildFate::Finished, _) => say!(
            "lesson-say-found",
            cell = child.cell,
            count = moment.depth + 1
        ),
        (ChildFate::Met, _) => say!("lesson-say-met", cell = child.cell),
        (ChildFate::New, StepSize::Smallest) => say!("lesson-say-new", cell = child.cell),
        (ChildFate::Seen, StepSize::Smallest) => say!("lesson-say-seen", cell = child.cell),
        (_, StepSize::Board) => {
            let new = moment
                .children
                .iter()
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
                layer = moment.depth + 1,
                count = moment.queue.count,
                side = side
            )
        }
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

pub fn ending(moment: &EndingMoment) -> String {
    match moment.phase {
        EndingPhase::Walking { from, to, .. } => {
            let cell = moment.presses[from.min(to)];
            match to {
                0 => say!("lesson-say-home", cell = cell),
                _ if to == moment.presses.len() => say!("lesson-say-at-goal", cell = cell),
                _ => say!("lesson-say-pointer", cell = cell),
            }
        }
        EndingPhase::Playing(made) => match moment.presses.get(made) {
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
