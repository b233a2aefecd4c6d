//! One palette for a whole animation.
//!
//! It grows as frames bring new colours, the commonest first. A colour keeps the entry that it
//! first got, so nothing flickers. The fuller the palette, the more a colour must differ from
//! every entry to get its own, which leaves room for marks that only a late frame shows.

use std::cmp::Reverse;
use std::collections::HashMap;

use crate::export::formats::Pixels;

/// The entry for a pixel that stays as it is.
pub(super) const TRANSPARENT: u8 = 0;
const MOST_ENTRIES: usize = 256;

type Rgb = [u8; 3];

pub(super) struct Palette {
    entries: Vec<Rgb>,
    /// The entry of every colour seen so far.
    chosen: HashMap<Rgb, u8>,
}

impl Palette {
    pub fn new() -> Self {
        let transparent = [255, 255, 255];
        Self {
            entries: vec![transparent],
            chosen: HashMap::new(),
        }
    }

    /// Each pixel's entry.
    pub fn indices(&mut self, pixels: &Pixels) -> Vec<u8> {
        let (pixels, _) = pixels.rgba.as_chunks::<4>();
        let mut runs = Vec::new();
        let mut new_colours: HashMap<Rgb, usize> = HashMap::new();
        for run in pixels.chunk_by(|left, right| left == right) {
            let [red, green, blue, _] = run[0];
            let colour = [red, green, blue];
            runs.push((colour, run.len()));
            if !self.chosen.contains_key(&colour) {
                *new_colours.entry(colour).or_default() += run.len();
            }
        }
        let mut new_colours: Vec<(Rgb, usize)> = new_colours.into_iter().collect();
        new_colours.sort_by_key(|&(colour, count)| (Reverse(count), colour));
        for (colour, _) in new_colours {
            let index = self.entry_for(colour);
            self.chosen.insert(colour, index);
        }
        let mut indices = Vec::with_capacity(pixels.len());
        for (colour, length) in runs {
            indices.resize(indices.len() + length, self.chosen[&colour]);
        }
        indices
    }

    /// Red, green and blue of all 256 entries.
    pub fn table(&self) -> Vec<u8> {
        let mut table = self.entries.concat();
        table.resize(3 * MOST_ENTRIES, 0);
        table
    }

    fn entry_for(&mut self, colour: Rgb) -> u8 {
        let mut nearest = TRANSPARENT;
        let mut least = u8::MAX;
        for (index, &entry) in self.entries.iter().enumerate().skip(1) {
            let distance = distance(entry, colour);
            if distance <= least {
                nearest = index as u8;
                least = distance;
            }
        }
        if least <= self.tolerance() {
            return nearest;
        }
        self.entries.push(colour);
        (self.entries.len() - 1) as u8
    }

    /// How far a colour may be from an entry and still take it.
    fn tolerance(&self) -> u8 {
        match self.entries.len() {
            0..112 => 2,
            112..160 => 5,
            160..208 => 10,
            208..240 => 20,
            240..MOST_ENTRIES => 40,
            _ => u8::MAX,
        }
    }
}

/// The largest difference in red, green or blue.
fn distance(one: Rgb, other: Rgb) -> u8 {
    let red = one[0].abs_diff(other[0]);
    let green = one[1].abs_diff(other[1]);
    let blue = one[2].abs_diff(other[2]);
    red.max(green).max(blue)
}
