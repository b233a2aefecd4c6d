//! The step that tells whether a goal would change the answer.
//!
//! Boards that are not in `b` and `w` mostly come from Lights Out, where only one colour wins.

use crate::flip;
use crate::flip::{Board, Goal};

/// So many boards are solved at most, which keeps the reading of a long file quick.
const SOLVED_BOARDS: usize = 8;

/// A goal that can give another answer than either colour does, with white preferred.
pub(super) fn that_matters(boards: &[Board]) -> Option<Goal> {
    if boards.len() > SOLVED_BOARDS {
        // One of the two goals changes nearly every board that can be solved.
        return Some(Goal::White);
    }
    let mut black_matters = false;
    for board in boards {
        let either = fewest_presses(board, Goal::Either);
        if fewest_presses(board, Goal::White) != either {
            return Some(Goal::White);
        }
        if fewest_presses(board, Goal::Black) != either {
            black_matters = true;
        }
    }
    black_matters.then_some(Goal::Black)
}

fn fewest_presses(board: &Board, goal: Goal) -> Option<usize> {
    flip::solve(board, goal).map(|solution| solution.presses.len())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::flip::Colour;
    use crate::grid::Size;

    #[test]
    fn a_goal_matters_only_if_it_changes_the_fewest_presses() {
        let black = Board::filled(Size::FOUR, Colour::Black);
        let white = Board::filled(Size::FOUR, Colour::White);
        let impossible = Board::from_black(Size::FOUR, [0]);
        assert_eq!(that_matters(&[white, black]), Some(Goal::White));
        assert_eq!(that_matters(&[white]), Some(Goal::Black));
        assert_eq!(that_matters(&[impossible]), None);
    }
}
