//! The colours of both themes.

use ecolor::Color32;

// A board of discs is the same object in both themes, and so are the marks on any Flip board.
pub(super) const FELT: Color32 = hex(0x52816C);
pub(super) const WHITE_DISC: [Color32; 2] = [hex(0xFFFFFF), hex(0xE4E1D6)];
pub(super) const BLACK_DISC: [Color32; 2] = [hex(0x383B44), hex(0x030405)];
pub(super) const LIGHTS_CASE: Color32 = hex(0x262A33);
pub(super) const LIGHT_ON: Color32 = hex(0xFFD25E);
pub(super) const LIGHT_OFF: Color32 = hex(0x3B414E);
pub(super) const SWITCH: [Color32; 2] = [hex(0x11141A), hex(0xA3ACBC)];
pub(super) const RING: Color32 = hex(0xFFD25E);
pub(super) const BADGE: Color32 = hex(0x215CC4);
pub(super) const WHITE: Color32 = hex(0xFFFFFF);
pub(super) const BLACK: Color32 = hex(0x000000);

pub(crate) const CONFETTI: [Color32; 5] = [
    RING,
    hex(0x4C8DFF),
    hex(0xFF6B81),
    hex(0x3DD598),
    hex(0xB57BFF),
];

const fn hex(rgb: u32) -> Color32 {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Palette {
    pub panel: Color32,
    /// Behind the board.
    pub stage: Color32,
    /// A soft button.
    pub control: Color32,
    pub hover: Color32,
    /// The chosen part of a switch.
    pub raised: Color32,
    pub selection: Color32,
    pub clue: Color32,
    /// Behind something that is wrong.
    pub fault: Color32,
    pub rule: Color32,
    pub outline: Color32,
    pub text: Color32,
    pub muted: Color32,
    pub accent: Color32,
    /// Text on a fill of `accent`, `good` or `bad`.
    pub on_accent: Color32,
    pub good: Color32,
    pub warning: Color32,
    pub bad: Color32,
}

impl Palette {
    pub const LIGHT: Self = Self {
        panel: hex(0xFFFFFF),
        stage: hex(0xF5F4F0),
        control: hex(0xEBE9E3),
        hover: hex(0xE2E0D8),
        raised: hex(0xFFFFFF),
        selection: hex(0xE6EEFC),
        clue: hex(0xECE5D3),
        fault: hex(0xFDECEA),
        rule: hex(0xE4E2DB),
        outline: hex(0xC9CBD0),
        text: hex(0x1D2025),
        muted: hex(0x5B616B),
        accent: hex(0x215CC4),
        on_accent: hex(0xFFFFFF),
        good: hex(0x156F3F),
        warning: hex(0x9A4607),
        bad: hex(0xB3261E),
    };

    pub const DARK: Self = Self {
        panel: hex(0x202329),
        stage: hex(0x17191D),
        control: hex(0x2B2F36),
        hover: hex(0x363B44),
        raised: hex(0x444A55),
        selection: hex(0x25344F),
        clue: hex(0x403A2D),
        fault: hex(0x44262A),
        rule: hex(0x31353D),
        outline: hex(0x555B67),
        text: hex(0xECEDEF),
        muted: hex(0xA9AFBA),
        accent: hex(0x86B1FF),
        on_accent: hex(0x0F1B30),
        good: hex(0x74D6A0),
        warning: hex(0xF5B36B),
        bad: hex(0xFF9D94),
    };
}

#[cfg(test)]
mod tests {
    use super::*;

    /// As WCAG 2 defines it, with its offset of 0.05.
    fn luminance(colour: Color32) -> f32 {
        let [red, green, blue, _] = colour.to_array();
        let linear = |channel: u8| match f32::from(channel) / 255.0 {
            low @ ..=0.04045 => low / 12.92,
            high => ((high + 0.055) / 1.055).powf(2.4),
        };
        0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) + 0.05
    }

    fn contrast(a: Color32, b: Color32) -> f32 {
        luminance(a).max(luminance(b)) / luminance(a).min(luminance(b))
    }

    #[test]
    fn every_text_colour_meets_wcag_aa_on_every_background() {
        assert!((contrast(BLACK, WHITE) - 21.0).abs() < 0.01);
        for p in [Palette::LIGHT, Palette::DARK] {
            let backgrounds = [
                p.panel,
                p.stage,
                p.control,
                p.hover,
                p.selection,
                p.clue,
                p.fault,
            ];
            for text in [p.text, p.muted, p.accent, p.good, p.warning, p.bad] {
                for background in backgrounds {
                    assert!(
                        contrast(text, background) >= 4.5,
                        "{text:?} on {background:?}"
                    );
                }
            }
            for fill in [p.accent, p.good, p.bad] {
                assert!(contrast(p.on_accent, fill) >= 4.5, "on {fill:?}");
            }
            assert!(contrast(p.text, p.raised) >= 4.5);
        }
    }

    #[test]
    fn pieces_and_marks_stand_out_from_the_board() {
        for shape in [WHITE_DISC[1], BLACK_DISC[1], RING] {
            assert!(contrast(shape, FELT) >= 3.0, "{shape:?}");
        }
        // A small piece is one flat colour, and has no shading to help it.
        let small_black = BLACK_DISC[0].lerp_to_gamma(BLACK_DISC[1], 0.6);
        assert!(contrast(small_black, FELT) >= 3.8);
        assert!(contrast(LIGHT_ON, LIGHT_OFF) >= 4.5);
        assert!(contrast(WHITE, BADGE) >= 4.5);
    }
}
