//! "New puzzle".

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::jobs::{Outcome, Work};
use super::{Session, on_tab};
use crate::model::document::Origin;
use crate::model::{Message, Recipe};
use crate::numbers::Solver;
use crate::puzzles::{Kind, Puzzles};
use crate::words::sentence;
use crate::{flip, numbers};

impl Session {
    /// What "New puzzle" offers: the last choice for this puzzle and size, or else a usual one.
    pub fn recipe(&self) -> Recipe {
        let size = on_tab!(self, |tab| tab.content().board().size());
        match self
            .recipes
            .iter()
            .rfind(|(made_at, recipe)| (recipe.kind(), *made_at) == (self.shown, size))
        {
            Some(&(.., recipe)) => recipe,
            None if self.shown == Kind::Flip => Recipe::Flip {
                presses: size.area() / 4,
            },
            None => Recipe::Numbers {
                clues: numbers::usual_clues(size),
                unique: true,
            },
        }
    }

    pub(super) fn generate(&mut self, recipe: Recipe) {
        let (size, goal) = (
            self.flip.content().board().size(),
            self.flip.content().rules,
        );
        let (like, rules) = (self.numbers.content().board(), self.numbers.content().rules);
        self.recipes.push((
            if recipe.kind() == Kind::Flip {
                size
            } else {
                like.size()
            },
            recipe,
        ));
        let mut rng = ChaCha8Rng::from_rng(&mut self.rng);
        self.start_job(
            Work::Generating,
            "Making a new puzzle".into(),
            move |cancel| {
                let puzzles = match recipe {
                    Recipe::Flip { presses } => {
                        flip::generate(size, goal, Some(presses), &mut rng, cancel)
                            .map(|board| Puzzles::Flip {
                                goal,
                                boards: vec![board],
                            })
                            .map_err(|unmet| unmet.to_string())
                    }
                    Recipe::Numbers { clues, unique } => numbers::generate(
                        &Solver::cancellable(rules, cancel),
                        &like,
                        clues,
                        unique,
                        &mut rng,
                    )
                    .map(|board| Puzzles::Numbers {
                        rules,
                        boards: vec![board],
                    })
                    .map_err(|unmet| unmet.to_string()),
                };
                let puzzles = puzzles
                    .map_err(|reason| Message::error("No puzzle was made", sentence(&reason)))?;
                let origin = Origin {
                    name: "New puzzle".into(),
                    ..Origin::default()
                };
                Ok(Outcome::Boards {
                    puzzles,
                    origin,
                    unsaved: true,
                    notices: Vec::new(),
                })
            },
        );
    }
}
