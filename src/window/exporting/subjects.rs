//! The pictures that can be made of the selected case.

use std::sync::Arc;

use crate::export::{Chosen, Pixels, Subject};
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
    let as_shown = screenshot.map(Subject::Screenshot);
    let mut subjects = Vec::new();
    for kind in tab.picture_kinds() {
        if let Some(subject) = tab.subject(kind).or_else(|| as_shown.clone()) {
            subjects.push((kind, subject));
        }
    }
    if subjects.is_empty() {
        let board = Subject::Board(tab.case(), tab.content().look);
        subjects.push((PictureKind::Board, board));
    }
    subjects
}

impl Tab {
    /// The first is the one that the window shows. Try it gives no answer away.
    pub fn picture_kinds(&self) -> Vec<PictureKind> {
        let mut picture_kinds = Vec::new();
        if self.mode_state().has_own_picture() {
            picture_kinds.push(PictureKind::AsShown);
        }
        if self.mode().shows() == Shows::OtherBoards {
            return picture_kinds;
        }
        if self.mode().shows() == Shows::Answer && self.analysis().has_verdict() {
            picture_kinds.push(if self.analysis().is_solvable() {
                PictureKind::Solution
            } else {
                PictureKind::Proof
            });
            if let Some(route) = self.analysis().route()
                && !route.presses.is_empty()
            {
                picture_kinds.push(PictureKind::Strip);
            }
        }
        picture_kinds.push(PictureKind::Board);
        picture_kinds
    }

    /// `None` for what only the window can draw.
    pub fn subject(&self, kind: PictureKind) -> Option<Subject> {
        let case = self.case();
        let look = self.content().look;
        Some(match (kind, self.analysis()) {
            (PictureKind::Board, _) => Subject::Board(case, look),
            (PictureKind::Proof, _) => Subject::Proof(case, look),
            (PictureKind::Solution, Analysis::Numbers(analysis)) => {
                Subject::Solution(case, look, analysis.solution().map(Chosen::Numbers))
            }
            (PictureKind::Solution, Analysis::Flip(_)) => {
                let presses = self.analysis().route()?.presses.to_vec();
                Subject::Solution(case, look, Some(Chosen::Presses(presses)))
            }
            (PictureKind::Strip, Analysis::Flip(analysis)) => Subject::Strip(
                analysis.board,
                self.analysis().route()?.presses.to_vec(),
                look,
            ),
            (PictureKind::Strip, Analysis::Numbers(_)) | (PictureKind::AsShown, _) => return None,
        })
    }
}
