//! Each method against the engines, and against counts that were worked out elsewhere.

use std::collections::{HashSet, VecDeque};

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::flip::{ChildFate, DepthFirstEvent, NodeState, QueueEvent, ReplayPhase};
use super::recording::Stepper;
use super::{Backtracking, MOST_STEPS, Method, Moment, Pruning, Run, Standing, StepSize};
use crate::cancel::{Cancel, Cancelled};
use crate::flip::{self, Board, Goal};
use crate::grid::Size;
use crate::numbers::{self, Rules};
use crate::puzzles::{Answer, Case, Kind};
use crate::text::reader::{self, Options};

const FLIP_SAMPLE: &str = "bwwb/bbwb/bwwb/bwww";
const FLIP_IMPOSSIBLE: &str = "bwww/wwww/wwww/wwww";
const NUMBER_SAMPLE: &str = "_ _ _ _/_ _ _ _/_ 5 13 12/3 8 9 14";
const NUMBER_LESSON: &str = "15 6 9 _/_ _ _ 1/_ _ _ 16/_ _ 8 13";

fn case(text: &str) -> Case {
    let reading = reader::read(text.as_bytes(), &Options::default()).unwrap();
    reading.puzzles.cases().next().unwrap()
}

fn run(method: Method, case: Case) -> Run {
    let run = method.run(case, &Cancel::default()).unwrap();
    run.unwrap()
}

/// The work of each method, from the plainest to the cleverest.
fn counts(text: &str) -> Vec<usize> {
    let case = case(text);
    let methods = Method::of(case.kind()).iter();
    methods.map(|&method| run(method, case).work()).collect()
}

/// The answer that a run ends on. A Flip solution is replayed to see that it is one.
fn answer(run: &Run, case: Case) -> Answer {
    match (run.moment(run.steps()), case) {
        (Moment::Replay(replay), Case::Flip(board, goal)) => {
            assert_eq!(replay.phase, ReplayPhase::Playing(replay.presses.len()));
            let end = replay
                .presses
                .iter()
                .fold(board, |board, &cell| board.pressed(cell));
            assert!(end.is_finished(goal));
            Answer::Presses(replay.presses.len())
        }
        (_, Case::Flip(board, goal)) if board.is_finished(goal) => Answer::Presses(0),
        (Moment::Backtracking(last), _) if last.standing == Standing::Solved => {
            Answer::Board(last.board())
        }
        _ => Answer::Impossible,
    }
}

#[test]
fn the_flip_methods_try_the_known_numbers_of_presses() {
    assert_eq!(counts(FLIP_SAMPLE), [65_535, 630, 2_255, 899, 310]);
    assert_eq!(
        counts(FLIP_IMPOSSIBLE)[..4],
        [65_535, 65_536, 65_536, 589_807]
    );
}

#[test]
fn breadth_first_takes_and_queues_the_known_numbers_of_boards() {
    for (text, taken, queued) in [(FLIP_SAMPLE, 141, 742), (FLIP_IMPOSSIBLE, 4_096, 4_096)] {
        let run = run(Method::BreadthFirst, case(text));
        let Moment::Queue(last) = run.moment(run.search_steps()) else {
            panic!("not a queue");
        };
        assert_eq!(last.boards_taken, taken);
        assert_eq!(last.boards_seen, queued);
        assert_eq!(last.presses_tried, run.work());
    }
}

#[test]
fn each_level_of_pruning_places_the_known_number_of_numbers() {
    assert_eq!(counts(NUMBER_SAMPLE), [707_834, 6_488, 274, 68]);
    assert_eq!(counts(NUMBER_LESSON), [271_958, 263, 61, 40]);
}

#[test]
fn every_flip_method_reaches_the_engines_answer() {
    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    for (rows, columns) in [
        (2, 2),
        (2, 3),
        (3, 2),
        (3, 3),
        (2, 5),
        (3, 4),
        (4, 4),
        (3, 5),
        (2, 8),
    ] {
        let size = Size::new(rows, columns).unwrap();
        let rounds = if size.area() <= 12 { 30 } else { 4 };
        for (round, goal) in Goal::ALL.repeat(rounds).into_iter().enumerate() {
            // Each press meets each goal.
            let press = flip::Press::ALL[round / Goal::ALL.len() % flip::Press::ALL.len()];
            let board = flip::mixed(
                flip::scrambled(flip::Game::plain(size, press), goal, rng),
                goal,
                rng,
            );
            check_every_flip_method(board, goal);
        }
    }
}

#[test]
fn every_flip_method_reaches_the_engines_answer_in_an_own_game() {
    let mut searched = 0;
    for (board, goal) in flip::random_cases(1) {
        if Method::can_search(Case::Flip(board, goal)) {
            check_every_flip_method(board, goal);
            searched += 1;
        }
    }
    assert!(searched > 400);
}

fn check_every_flip_method(board: flip::Board, goal: Goal) {
    let case = Case::Flip(board, goal);
    for &method in Method::of(Kind::Flip) {
        if method == Method::DepthFirst {
            // Its way need not be the shortest.
            check_depth_first(board, goal);
            continue;
        }
        assert_eq!(
            answer(&run(method, case), case),
            case.answer(),
            "{method:?}\n{board:?}"
        );
    }
}

#[test]
fn every_level_of_pruning_reaches_the_engines_answer() {
    let rng = &mut ChaCha8Rng::seed_from_u64(2);
    for (side, clues) in [(3, 2), (3, 4), (3, 9), (4, 9), (4, 12), (4, 16)].repeat(12) {
        for rules in [Rules::RowsAndColumns, Rules::Diagonals] {
            let size = Size::new(side, side).unwrap();
            let empty = numbers::Board::empty(size).unwrap().into();
            let solvable =
                numbers::generate(&empty, rules, clues, false, rng, &Cancel::default()).unwrap();
            let cell = size.cell_at(rng.random_range(0..side * side));
            let changed = solvable.with(cell, Some(rng.random_range(1..=size.area() as i32)));
            for case in [solvable, changed].map(|board| Case::Numbers(board, rules)) {
                for &method in Method::of(Kind::Numbers) {
                    assert_eq!(answer(&run(method, case), case), case.answer(), "{case:?}");
                }
            }
        }
    }
}

#[test]
fn a_jump_gives_the_same_moment_as_stepping_from_the_start() {
    let Case::Numbers(board, rules) = case(NUMBER_SAMPLE) else {
        panic!("not a number board");
    };
    let run = run(Method::Backtracking(Pruning::FullLine), case(NUMBER_SAMPLE));
    let mut stepped = Backtracking::start(board, rules, Pruning::FullLine).unwrap();
    for step in 1..=run.steps() {
        stepped.step();
        if step % 97 == 0 || step % 1024 <= 1 || step == run.steps() {
            assert_eq!(run.moment(step), Moment::Backtracking(stepped.clone()));
        }
    }
}

#[test]
fn every_moment_of_breadth_first_agrees_with_a_plain_queue() {
    let Case::Flip(start, goal) = case(FLIP_SAMPLE) else {
        panic!("not a Flip board");
    };
    let run = run(Method::BreadthFirst, case(FLIP_SAMPLE));
    let mut moments = (1..=run.search_steps()).map(|step| match run.moment(step) {
        Moment::Queue(moment) => moment,
        other => panic!("{other:?}"),
    });
    let mut seen: HashSet<Board> = [start].into();
    let mut queue: VecDeque<Board> = [start].into();
    'search: while let Some(board) = queue.pop_front() {
        let moment = moments.next().unwrap();
        assert_eq!(moment.event, QueueEvent::Take);
        assert_eq!(moment.board, board);
        for cell in Size::FOUR.cells() {
            let child = board.pressed(cell);
            let is_new = seen.insert(child);
            if is_new {
                queue.push_back(child);
            }
            let moment = moments.next().unwrap();
            let made = moment.children.last().unwrap();
            assert_eq!(made.board, child);
            assert_eq!(made.fate != ChildFate::Seen, is_new);
            assert_eq!(moment.queue.count, queue.len());
            assert_eq!(moment.queue.front.first(), queue.front());
            assert_eq!(
                moment.queue.back.last().or(moment.queue.front.last()),
                queue.back()
            );
            if child.is_finished(goal) {
                break 'search;
            }
        }
    }
    assert_eq!(moments.next(), None);
}

#[test]
fn the_graph_of_2x2_is_a_four_dimensional_cube_that_the_search_colours() {
    let run = run(Method::BreadthFirst, case("goal: white\nbw\nww\n"));
    let graph_at = |step| match run.moment(step) {
        Moment::Queue(moment) => moment.graph.unwrap(),
        other => panic!("{other:?}"),
    };
    let start = graph_at(0);
    assert_eq!(start.nodes.len(), 16);
    assert_eq!(start.edges.len(), 32);
    assert!(
        start.nodes[1..]
            .iter()
            .all(|node| node.state == NodeState::Unseen)
    );

    let end = graph_at(run.search_steps());
    let goal = end.nodes.iter().find(|node| node.is_finished).unwrap();
    assert_eq!(goal.distance, 3);
    assert_eq!(goal.state, NodeState::Waiting);
    for node in end.nodes.iter().filter(|node| node.distance < 3) {
        assert_ne!(node.state, NodeState::Unseen);
    }
}

#[test]
fn layer_steps_stop_at_the_known_layer_sizes() {
    let run = run(Method::BreadthFirst, case(FLIP_IMPOSSIBLE));
    let mut newest_layers = Vec::new();
    for stop in run.stops(StepSize::Layer).unwrap() {
        if let Moment::Queue(moment) = run.moment(stop) {
            newest_layers.push(moment.layers.last().unwrap().count);
        }
    }
    assert_eq!(newest_layers[..8], [1, 16, 120, 560, 1387, 1440, 540, 32]);
}

#[test]
fn stops_rise_from_the_first_step_to_the_last() {
    for text in [FLIP_SAMPLE, FLIP_IMPOSSIBLE, "ww/ww"] {
        for &method in Method::of(Kind::Flip) {
            let run = run(method, case(text));
            for stops in method
                .step_sizes()
                .iter()
                .filter_map(|&size| run.stops(size))
            {
                assert!(stops.is_sorted_by(|a, b| a < b), "{method:?} {text}");
                assert_eq!(stops.first(), Some(&0));
                assert_eq!(stops.last(), Some(&run.steps()));
            }
        }
    }
}

#[test]
fn a_search_that_is_too_long_stops_at_the_cap_or_when_it_is_cancelled() {
    let empty = Case::Numbers(numbers::Board::default().into(), Rules::RowsAndColumns);
    let method = Method::Backtracking(Pruning::FullBoard);
    let run = run(method, empty);
    assert!(run.is_cut_short());
    assert_eq!(run.work(), MOST_STEPS);

    let cancel = Cancel::default();
    cancel.cancel();
    assert!(matches!(method.run(empty, &cancel), Err(Cancelled)));
}

/// Follows every step with a plain stack of whole boards.
fn check_depth_first(start: Board, goal: Goal) {
    let case = Case::Flip(start, goal);
    let run = run(Method::DepthFirst, case);
    let mut seen: HashSet<Board> = [start].into();
    let mut stack = vec![(start, start.game().presses().into_iter())];
    let mut steps = 0;
    let mut presses = 0;
    while let Some((board, cells)) = stack.last_mut()
        && !board.is_finished(goal)
    {
        steps += 1;
        let mut repeated = None;
        if let Some(cell) = cells.next() {
            presses += 1;
            let child = board.pressed(cell);
            if seen.insert(child) {
                stack.push((child, start.game().presses().into_iter()));
            } else {
                repeated = Some(cell);
            }
        } else {
            stack.pop();
        }
        // The long searches are sampled, to keep the test quick.
        if let Some((board, _)) = stack.last()
            && (steps < 200 || steps % 997 == 0 || board.is_finished(goal))
        {
            let Moment::DepthFirst(moment) = run.moment(steps) else {
                panic!("not depth-first");
            };
            assert_eq!((moment.board, moment.depth), (*board, stack.len() - 1));
            assert_eq!(
                (moment.presses_tried, moment.boards_seen),
                (presses, seen.len())
            );
            if let Some(cell) = repeated {
                assert_eq!(moment.event, DepthFirstEvent::Seen(cell));
            }
        }
    }
    assert_eq!(
        (run.steps(), run.work(), run.boards_kept()),
        (steps, presses, seen.len())
    );
    assert!(steps < MOST_STEPS);
    assert_eq!(stack.is_empty(), case.answer() == Answer::Impossible);
}

#[test]
fn depth_first_finds_a_way_of_318_presses_where_4_will_do() {
    let run = run(Method::DepthFirst, case(FLIP_SAMPLE));
    let Moment::DepthFirst(last) = run.moment(run.steps()) else {
        panic!("not depth-first");
    };
    assert_eq!((last.event, last.depth), (DepthFirstEvent::Found, 318));
}

#[test]
fn the_flip_methods_keep_the_known_numbers_of_boards() {
    let kept = |&method| run(method, case(FLIP_SAMPLE)).boards_kept();
    let kept: Vec<usize> = Method::of(Kind::Flip).iter().map(kept).collect();
    assert_eq!(kept, [1, 319, 742, 5, 175]);
}
