//! The pictures that can be made of the selected case.

use std::sync::Arc;

use crate::export::{Chosen, Pixels, Subject};
use crate::picture::Look;
use crate::puzzles::Case;
use crate::window::analysis::Analysis;
use crate::window::modes::Shows;
use crate::window::tab::Tab;

/// What a picture shows, as the user chooses it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PictureKind {
    /// What only the window can draw: a step of a search or of playback, an attempt or a failure.
    AsShown,
    Board,
    Solution,
    Strip,
    Proof,
}

/// Every picture that can be made of the tab; there is at least one. The first is what the window
/// shows. Without a screenshot, "As shown" is left out.
pub fn subjects(tab: &Tab, screenshot: Option<Arc<Pixels>>) -> Vec<(PictureKind, Subject)> {
    let case = tab.case();
    let look = tab.content().look;
    let shows = tab.mode().shows();
    let mut subjects = Vec::new();
    if let Some(pixels) = screenshot {
        subjects.push((PictureKind::AsShown, Subject::Screenshot(pixels)));
        if shows == Shows::OtherBoards {
            return subjects;
        }
    }
    // Try it gives no answer away.
    if shows == Shows::Answer && tab.analysis().has_verdict() {
        subjects.extend(answer_subjects(tab.analysis(), case, look));
    }
    subjects.push((PictureKind::Board, Subject::Board(case, look)));
    subjects
}

/// The solution that is shown, with the strip of its presses, or else the proof that there is none.
fn answer_subjects(analysis: &Analysis, case: Case, look: Look) -> Vec<(PictureKind, Subject)> {
    if !analysis.is_solvable() {
        return vec![(PictureKind::Proof, Subject::Proof(case, look))];
    }
    let presses = analysis.route().map(|route| route.presses.clone());
    let chosen = match analysis {
        Analysis::Flip(_) => presses.clone().map(Chosen::Presses),
        Analysis::Numbers(numbers) => numbers.solution().map(Chosen::Numbers),
    };
    let mut subjects = vec![(PictureKind::Solution, Subject::Solution(case, look, chosen))];
    if let Case::Flip(board, _) = case
        && let Some(presses) = presses
        && !presses.is_empty()
    {
        subjects.push((PictureKind::Strip, Subject::Strip(board, presses, look)));
    }
    subjects
}
