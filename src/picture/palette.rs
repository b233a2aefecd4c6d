//! The colours of both themes.

use super::shape::Rgba;

// A board of discs is the same object in both themes, and so are the marks on any Flip board.
pub(super) const FELT: Rgba = Rgba::hex(0x4F7C68);
pub(super) const WHITE_DISC: [Rgba; 2] = [Rgba::hex(0xFFFFFF), Rgba::hex(0xE4E1D6)];
pub(super) const BLACK_DISC: [Rgba; 2] = [Rgba::hex(0x4A4E58), Rgba::hex(0x15171B)];
pub(super) const LIGHTS_CASE: Rgba = Rgba::hex(0x262A33);
pub(super) const LIGHT_ON: Rgba = Rgba::hex(0xFFD25E);
pub(super) const LIGHT_OFF: Rgba = Rgba::hex(0x3B414E);
pub(super) const RING: Rgba = Rgba::hex(0xFFD25E);
pub(super) const BADGE: Rgba = Rgba::hex(0x215CC4);
pub(super) const WHITE: Rgba = Rgba::hex(0xFFFFFF);
pub(super) const BLACK: Rgba = Rgba::hex(0x000000);

pub(crate) const CONFETTI: [Rgba; 5] = [
    RING,
    Rgba::hex(0x4C8DFF),
    Rgba::hex(0xFF6B81),
    Rgba::hex(0x3DD598),
    Rgba::hex(0xB57BFF),
];

#[derive(Debug)]
pub(crate) struct Palette {
    pub panel: Rgba,
    /// Behind the board.
    pub stage: Rgba,
    /// A soft button.
    pub control: Rgba,
    pub hover: Rgba,
    /// The chosen part of a switch.
    pub raised: Rgba,
    pub selection: Rgba,
    pub clue: Rgba,
    /// Behind something that is wrong.
    pub fault: Rgba,
    pub rule: Rgba,
    pub outline: Rgba,
    pub text: Rgba,
    pub muted: Rgba,
    pub accent: Rgba,
    /// Text on a fill of `accent`, `good` or `bad`.
    pub on_accent: Rgba,
    pub good: Rgba,
    pub warning: Rgba,
    pub bad: Rgba,
}

impl Palette {
    pub const LIGHT: Self = Self {
        panel: Rgba::hex(0xFFFFFF),
        stage: Rgba::hex(0xF5F4F0),
        control: Rgba::hex(0xEBE9E3),
        hover: Rgba::hex(0xE2E0D8),
        raised: Rgba::hex(0xFFFFFF),
        selection: Rgba::hex(0xE6EEFC),
        clue: Rgba::hex(0xECE5D3),
        fault: Rgba::hex(0xFDECEA),
        rule: Rgba::hex(0xE4E2DB),
        outline: Rgba::hex(0xC9CBD0),
        text: Rgba::hex(0x1D2025),
        muted: Rgba::hex(0x5B616B),
        accent: Rgba::hex(0x215CC4),
        on_accent: Rgba::hex(0xFFFFFF),
        good: Rgba::hex(0x156F3F),
        warning: Rgba::hex(0x9A4607),
        bad: Rgba::hex(0xB3261E),
    };

    pub const DARK: Self = Self {
        panel: Rgba::hex(0x202329),
        stage: Rgba::hex(0x17191D),
        control: Rgba::hex(0x2B2F36),
        hover: Rgba::hex(0x363B44),
        raised: Rgba::hex(0x444A55),
        selection: Rgba::hex(0x25344F),
        clue: Rgba::hex(0x403A2D),
        fault: Rgba::hex(0x44262A),
        rule: Rgba::hex(0x31353D),
        outline: Rgba::hex(0x555B67),
        text: Rgba::hex(0xECEDEF),
        muted: Rgba::hex(0xA9AFBA),
        accent: Rgba::hex(0x86B1FF),
        on_accent: Rgba::hex(0x0F1B30),
        good: Rgba::hex(0x74D6A0),
        warning: Rgba::hex(0xF5B36B),
        bad: Rgba::hex(0xFF9D94),
    };
}

#[cfg(test)]
mod tests {
    use super::*;

    /// As WCAG 2 defines it, with its offset of 0.05.
    fn luminance(Rgba([red, green, blue, _]): Rgba) -> f32 {
        let linear = |channel: u8| match f32::from(channel) / 255.0 {
            low @ ..=0.04045 => low / 12.92,
            high => ((high + 0.055) / 1.055).powf(2.4),
        };
        0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) + 0.05
    }

    fn contrast(a: Rgba, b: Rgba) -> f32 {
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
        assert!(contrast(LIGHT_ON, LIGHT_OFF) >= 4.5);
        assert!(contrast(WHITE, BADGE) >= 4.5);
    }
}
