//! The pictures that can be made of the selected case.

use crate::export::{Chosen, Subject};
use crate::window::analysis::Analysis;
use crate::window::modes::Shows;
use crate::window::tab::Tab;

/// What a picture shows, as the user chooses it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Motif {
    /// What only the window can draw: a step of a search or of playback, an attempt or a failure.
    AsShown,
    Board,
    Solution,
    Strip,
    Proof,
}

impl Tab {
    /// The first is the one that the window shows. Try it gives no answer away.
    pub fn motifs(&self) -> Vec<Motif> {
        let mut motifs = Vec::new();
        if self.mode_state().has_own_picture() {
            motifs.push(Motif::AsShown);
        }
        if self.mode().shows() == Shows::OtherBoards {
            return motifs;
        }
        if self.mode().shows() == Shows::Answer && self.analysis().has_verdict() {
            motifs.push(if self.analysis().is_solvable() {
                Motif::Solution
            } else {
                Motif::Proof
            });
            if let Some(route) = self.analysis().route()
                && !route.presses.is_empty()
            {
                motifs.push(Motif::Strip);
            }
        }
        motifs.push(Motif::Board);
        motifs
    }

    /// `None` for what only the window can draw.
    pub fn subject(&self, motif: Motif) -> Option<Subject> {
        let case = self.case();
        let look = self.content().look;
        Some(match (motif, self.analysis()) {
            (Motif::Board, _) => Subject::Board(case, look),
            (Motif::Proof, _) => Subject::Proof(case, look),
            (Motif::Solution, Analysis::Numbers(analysis)) => {
                Subject::Solution(case, look, analysis.solution().map(Chosen::Numbers))
            }
            (Motif::Solution, Analysis::Flip(_)) => {
                let presses = self.analysis().route()?.presses.to_vec();
                Subject::Solution(case, look, Some(Chosen::Presses(presses)))
            }
            (Motif::Strip, Analysis::Flip(analysis)) => Subject::Strip(
                analysis.board,
                self.analysis().route()?.presses.to_vec(),
                look,
            ),
            (Motif::Strip, Analysis::Numbers(_)) | (Motif::AsShown, _) => return None,
        })
    }
}
