//! The tables that answer every board of one game and goal.
//!
//! Presses commute and none is needed twice, so a solution is a set of cells. Elimination finds one
//! such set and the *quiet sets*, which change nothing. Any two solutions that end in the same board
//! differ by a quiet set, and a game has at most 2^20 of them, so all can be tried.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, OnceLock, PoisonError};

use super::bfs::Tree;
use super::bits::Bits;
use super::board::Board;
use super::elimination::Elimination;
use super::game::Game;
use super::goal::Goal;
use super::proofs::Proofs;
use super::solver::{Obstacle, Solution};
use crate::cancel::{Cancel, Cancelled};

/// With this many engines kept, those for other rules make room for the next.
const MOST_KEPT: usize = 24;

#[derive(Debug)]
pub(super) struct Engine {
    game: Game,
    /// The goal's boards.
    finished: Vec<Board>,
    /// The items are the presses, and their vectors the pieces that they turn.
    presses: Elimination,
    tree: OnceLock<Option<Arc<Tree>>>,
    proofs: OnceLock<Proofs>,
    /// Where the levels' range of presses ends.
    pub most_presses: OnceLock<usize>,
}

impl Engine {
    /// The engine for these rules. Recent ones are kept, so their tables are made only once.
    pub fn of(game: Game, goal: Goal) -> Arc<Self> {
        type Kept = HashMap<(Game, Goal), Arc<Engine>>;
        static KEPT: LazyLock<Mutex<Kept>> = LazyLock::new(Mutex::default);
        let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(engine) = kept.get(&(game, goal)) {
            return Arc::clone(engine);
        }
        if kept.len() >= MOST_KEPT {
            // One file can go back and forth between many sizes, so those all stay.
            kept.retain(|&(other, other_goal), _| other.has_rules_of(game) && other_goal == goal);
        }
        let engine = Arc::new(Self::new(game, goal));
        kept.insert((game, goal), Arc::clone(&engine));
        engine
    }

    fn new(game: Game, goal: Goal) -> Self {
        let white = Board::white(game);
        let mut presses = Vec::new();
        for (index, cell) in game.size().cells().enumerate() {
            let turned = white.pressed(cell).black();
            if !turned.is_empty() {
                presses.push((index, turned));
            }
        }
        Self {
            game,
            finished: goal.boards(game),
            presses: Elimination::new(presses),
            tree: OnceLock::new(),
            proofs: OnceLock::new(),
            most_presses: OnceLock::new(),
        }
    }

    /// The breadth-first search, run on first use; `None` if the game has too many pieces.
    pub fn tree(&self) -> Option<&Arc<Tree>> {
        let search = || Tree::search(self.game, &self.finished).map(Arc::new);
        self.tree.get_or_init(search).as_ref()
    }

    fn proofs(&self) -> &Proofs {
        let find = || Proofs::new(self.game, self.presses.items(), &self.finished);
        self.proofs.get_or_init(find)
    }

    pub fn quiet_exponent(&self) -> usize {
        self.presses.quiet_basis().len()
    }

    /// Solving tries the quiet sets. Explaining tries the proofs or the solvable boards, whichever
    /// are fewer.
    pub fn effort_exponent(&self) -> usize {
        let solvable = self.presses.rank();
        let proofs = self.game.piece_count() - solvable;
        self.quiet_exponent().max(solvable.min(proofs))
    }

    pub fn has_impossible_boards(&self) -> bool {
        self.proofs().exist()
    }

    /// The presses in which two solutions of one board can differ.
    pub fn avoidable_presses(&self) -> Bits {
        let mut avoidable = Bits::default();
        for &set in self.presses.quiet_basis() {
            avoidable = avoidable | set;
        }
        // Solutions that end in different boards differ by presses that lead from one to the other.
        for set in self.some_solutions(&self.finished[0]) {
            avoidable = avoidable | set;
        }
        avoidable
    }

    /// For each finished board that can be reached, some set of presses that leads there.
    fn some_solutions(&self, board: &Board) -> impl Iterator<Item = Bits> {
        let black = board.black();
        self.finished
            .iter()
            .filter_map(move |finished| self.presses.some_set(black ^ finished.black()))
    }

    /// Every set of presses that finishes the board.
    pub fn all_solutions(&self, board: &Board) -> impl Iterator<Item = Bits> {
        self.some_solutions(board)
            .flat_map(|start| self.presses.sets_like(start))
    }

    /// By the search where there is one, and otherwise by elimination.
    pub fn solve(&self, board: &Board) -> Option<Solution> {
        match self.tree() {
            Some(tree) => tree.solve(board),
            None => self.solve_by_elimination(board),
        }
    }

    /// The first smallest set of presses that finishes the board.
    pub fn solve_by_elimination(&self, board: &Board) -> Option<Solution> {
        let presses = self.all_solutions(board).min_by_key(Bits::count)?;
        Some(self.solution(board, presses))
    }

    /// For a set of presses that finishes the board.
    pub fn solution(&self, board: &Board, presses: Bits) -> Solution {
        let end = board.black() ^ self.presses.sum(presses);
        let mut finished = &self.finished[0];
        if end != finished.black() {
            finished = &self.finished[1];
        }
        Solution {
            presses: presses.cells(self.game.size()),
            ends: finished.first_colour(),
        }
    }

    pub fn obstacle(&self, board: &Board, cancel: &Cancel) -> Result<Option<Obstacle>, Cancelled> {
        let differences = board.black() ^ self.finished[0].black();
        let Some(proof) = self.proofs().proof(differences, cancel)? else {
            return Ok(None);
        };
        let repair = self.proofs().repair(differences, cancel)?;
        let size = self.game.size();
        Ok(repair.map(|repair| Obstacle {
            proof: proof.cells(size),
            repair: repair.cells(size),
        }))
    }
}
