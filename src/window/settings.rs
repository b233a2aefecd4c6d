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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum LanguageChoice {
    #[serde(rename = "system")]
    System,
    #[serde(rename = "en")]
    English,
    #[serde(rename = "zh-CN")]
    SimplifiedChinese,
}

/// A part of the side panel that can be folded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Section {
    Why,
    Method,
    Details,
    TestOptions,
}

/// All start folded, and stay as the user leaves them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct OpenSections {
    why: bool,
    method: bool,
    details: bool,
    test_options: bool,
}

/// Part of the saved state, so a field's name is part of that format.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    pub theme: Theme,
    pub language: LanguageChoice,
    pub zoom: f32,
    pub reduced_motion: bool,
    pub speed: f32,
    pub open_sections: OpenSections,
    /// Whether a plain click in Set up presses. Otherwise it recolours one piece.
    pub click_presses: bool,
    /// Whether Try it says what each open line still needs.
    pub shows_needs: bool,
    /// The window's size when it was last neither maximised nor full screen, without the zoom.
    pub window_size: Option<[f32; 2]>,
    pub is_maximised: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: Theme::System,
            language: LanguageChoice::System,
            zoom: 1.0,
            reduced_motion: false,
            speed: 1.0,
            open_sections: OpenSections::default(),
            click_presses: false,
            shows_needs: false,
            window_size: None,
            is_maximised: false,
        }
    }
}

impl Settings {
    pub const SPEEDS: [f32; 5] = [0.25, 0.5, 1.0, 2.0, 4.0];
    pub const ZOOMS: [f32; 8] = [0.75, 0.9, 1.0, 1.1, 1.25, 1.5, 1.75, 2.0];

    /// With any value that the menus do not offer put back to 1, as in a file edited by hand.
    pub(super) fn checked(mut self) -> Self {
        if !Self::ZOOMS.contains(&self.zoom) {
            self.zoom = 1.0;
        }
        if !Self::SPEEDS.contains(&self.speed) {
            self.speed = 1.0;
        }
        self
    }

    pub fn is_open(&self, section: Section) -> bool {
        match section {
            Section::Why => self.open_sections.why,
            Section::Method => self.open_sections.method,
            Section::Details => self.open_sections.details,
            Section::TestOptions => self.open_sections.test_options,
        }
    }

    pub fn with_section(mut self, section: Section, is_open: bool) -> Self {
        match section {
            Section::Why => self.open_sections.why = is_open,
            Section::Method => self.open_sections.method = is_open,
            Section::Details => self.open_sections.details = is_open,
            Section::TestOptions => self.open_sections.test_options = is_open,
        }
        self
    }

    /// So many steps along [`Self::ZOOMS`].
    pub fn zoomed(self, steps: isize) -> Self {
        let now = Self::ZOOMS.partition_point(|&zoom| zoom < self.zoom);
        let index = now.saturating_add_signed(steps).min(Self::ZOOMS.len() - 1);
        Self {
            zoom: Self::ZOOMS[index],
            ..self
        }
    }
}
