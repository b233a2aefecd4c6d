//! The user's choices that are not part of a puzzle.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

/// Part of the saved state, so a field's name is part of that format.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    pub theme: Theme,
    pub zoom: f32,
    pub reduced_motion: bool,
    pub speed: f32,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: Theme::System,
            zoom: 1.0,
            reduced_motion: false,
            speed: 1.0,
        }
    }
}

impl Settings {
    pub const SPEEDS: [f32; 5] = [0.25, 0.5, 1.0, 2.0, 4.0];
    pub const ZOOMS: [f32; 8] = [0.75, 0.9, 1.0, 1.1, 1.25, 1.5, 1.75, 2.0];

    /// With any value that the menus do not offer put back to 1.
    pub(super) fn checked(self) -> Self {
        let offered = |value: f32, all: &[f32]| if all.contains(&value) { value } else { 1.0 };
        Self {
            zoom: offered(self.zoom, &Self::ZOOMS),
            speed: offered(self.speed, &Self::SPEEDS),
            ..self
        }
    }

    /// So many steps along [`Self::ZOOMS`].
    pub fn zoomed(self, steps: isize) -> Self {
        let index = Self::ZOOMS
            .partition_point(|&zoom| zoom < self.zoom)
            .saturating_add_signed(steps);
        Self {
            zoom: Self::ZOOMS[index.min(Self::ZOOMS.len() - 1)],
            ..self
        }
    }
}
