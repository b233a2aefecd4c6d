//! The two palettes.

use egui::{Color32, Ui};

#[derive(Debug)]
pub(super) struct Colours {
    pub panel: Color32,
    /// Behind the board.
    pub stage: Color32,
    pub control: Color32,
    pub hover: Color32,
    pub selection: Color32,
    pub clue: Color32,
    pub rule: Color32,
    pub outline: Color32,
    pub text: Color32,
    pub muted: Color32,
    pub accent: Color32,
    /// Text on a fill of `accent` or `good`.
    pub on_accent: Color32,
    pub good: Color32,
    pub warning: Color32,
    pub bad: Color32,
}

const fn hex(rgb: u32) -> Color32 {
    Color32::from_rgb((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

// The Flip board is the same object in both themes.
pub(super) const FELT: Color32 = hex(0x587C6B);
pub(super) const WHITE_PIECE: Color32 = hex(0xFBFAF5);
pub(super) const BLACK_PIECE: Color32 = hex(0x1C1E22);
pub(super) const PROOF_MARK: Color32 = hex(0xFFD98A);
pub(super) const PRESS_MARK: Color32 = hex(0x1F5FD0);

impl Colours {
    pub const LIGHT: Self = Self {
        panel: hex(0xFFFFFF),
        stage: hex(0xF5F3EE),
        control: hex(0xFFFFFF),
        hover: hex(0xECEEF2),
        selection: hex(0xE1EBFB),
        clue: hex(0xE9E1D0),
        rule: hex(0xDCD9D1),
        outline: hex(0xC2BFB6),
        text: hex(0x20242B),
        muted: hex(0x596069),
        accent: hex(0x205CC0),
        on_accent: hex(0xFFFFFF),
        good: hex(0x176B40),
        warning: hex(0x9A4607),
        bad: hex(0xB3261E),
    };

    pub const DARK: Self = Self {
        panel: hex(0x1E2126),
        stage: hex(0x15171B),
        control: hex(0x292D34),
        hover: hex(0x363B44),
        selection: hex(0x24385A),
        clue: hex(0x453E30),
        rule: hex(0x363A42),
        outline: hex(0x505661),
        text: hex(0xECEDEF),
        muted: hex(0xAFB5BF),
        accent: hex(0x8DB7FF),
        on_accent: hex(0x0F1B30),
        good: hex(0x74D6A0),
        warning: hex(0xFFB86B),
        bad: hex(0xFF9D94),
    };

    pub fn of(ui: &Ui) -> &'static Self {
        if ui.visuals().dark_mode {
            &Self::DARK
        } else {
            &Self::LIGHT
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// As WCAG 2 defines it.
    fn contrast(a: Color32, b: Color32) -> f32 {
        let luminance = |colour| {
            let linear = egui::Rgba::from(colour);
            0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05
        };
        luminance(a).max(luminance(b)) / luminance(a).min(luminance(b))
    }

    #[test]
    fn every_text_colour_meets_wcag_aa_on_every_background() {
        assert!((contrast(Color32::BLACK, Color32::WHITE) - 21.0).abs() < 0.01);
        for c in [Colours::LIGHT, Colours::DARK] {
            for text in [c.text, c.muted, c.accent, c.good, c.warning, c.bad] {
                for background in [c.panel, c.stage, c.control, c.hover, c.selection, c.clue] {
                    assert!(
                        contrast(text, background) >= 4.5,
                        "{text:?} on {background:?}"
                    );
                }
            }
            assert!(contrast(c.on_accent, c.accent).min(contrast(c.on_accent, c.good)) >= 4.5);
        }
    }

    #[test]
    fn pieces_and_marks_stand_out_from_the_board() {
        for shape in [WHITE_PIECE, BLACK_PIECE, PROOF_MARK] {
            assert!(contrast(shape, FELT) >= 3.0, "{shape:?}");
        }
        assert!(
            contrast(PRESS_MARK, WHITE_PIECE) >= 3.0,
            "the press mark is drawn over a white line"
        );
    }
}
