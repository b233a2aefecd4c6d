//! A line of text as glyphs in their places. Lengths are for size 1.

use std::sync::Arc;

use harfrust::{Buffer, Direction, ShapeOptions, ShaperFont};

use super::face::Face;
use crate::export::formats::Error;
use crate::picture::{Anchor, Point};

/// How far Inter's baseline lies below the middle of its line.
const BASELINE: f32 = 0.3636;

#[derive(Default)]
pub(crate) struct Line {
    /// From left to right, whichever way the script runs.
    pub clusters: Vec<Cluster>,
    pub width: f32,
    pub is_right_to_left: bool,
}

/// Characters and the glyphs that show them, such as a ligature, or a letter with its accent.
pub(crate) struct Cluster {
    pub text: String,
    pub face: Arc<Face>,
    pub glyphs: Vec<Glyph>,
}

pub(crate) struct Glyph {
    pub id: u16,
    /// From the left end of the baseline.
    pub offset: Point,
}

impl Line {
    /// The left end of the baseline.
    pub fn origin(&self, at: Point, anchor: Anchor, size: f32) -> Point {
        let share = match anchor {
            Anchor::Left => 0.0,
            Anchor::Centre => 0.5,
            Anchor::Right => 1.0,
        };
        at.moved(-share * self.width * size, BASELINE * size)
    }

    /// Adds text of one script and direction at the right. After an error the line is unchanged.
    pub(super) fn append(
        &mut self,
        text: &str,
        face: &Arc<Face>,
        direction: Direction,
    ) -> Result<(), Error> {
        let mut buffer = Buffer::new();
        buffer.push_str(text);
        buffer.set_direction(direction);
        buffer.guess_segment_properties();
        let font = ShaperFont::new(&face.shaper);
        harfrust::shape(&font, &mut buffer, ShapeOptions::new()).map_err(|_| face.unusable())?;

        let infos = buffer.glyph_infos();
        let mut starts: Vec<usize> = infos.iter().map(|info| info.cluster as usize).collect();
        starts.sort_unstable();
        let unit = 1.0 / face.units_per_em()?;
        let mut positions = buffer.glyph_positions().iter();
        let mut clusters = Vec::new();
        let mut x = self.width;
        for group in infos.chunk_by(|left, right| left.cluster == right.cluster) {
            let text = cluster_text(text, &starts, group[0].cluster as usize);
            let mut glyphs = Vec::new();
            for (info, position) in group.iter().zip(&mut positions) {
                if info.glyph_id == 0 {
                    return Err(missing(text, face));
                }
                let id = u16::try_from(info.glyph_id).map_err(|_| face.unusable())?;
                let offset = Point {
                    x: x + position.x_offset as f32 * unit,
                    y: -position.y_offset as f32 * unit,
                };
                glyphs.push(Glyph { id, offset });
                x += position.x_advance as f32 * unit;
            }
            clusters.push(Cluster {
                text: text.to_owned(),
                face: Arc::clone(face),
                glyphs,
            });
        }
        self.clusters.extend(clusters);
        self.width = x;
        Ok(())
    }
}

/// A cluster reaches from its start to that of the next one.
fn cluster_text<'a>(text: &'a str, sorted_starts: &[usize], start: usize) -> &'a str {
    let next = sorted_starts.partition_point(|&other| other <= start);
    match sorted_starts.get(next) {
        Some(&end) => &text[start..end],
        None => &text[start..],
    }
}

/// Names the character of a cluster that the face has no glyph for.
fn missing(cluster: &str, face: &Face) -> Error {
    for character in cluster.chars() {
        if face.has(character) == Ok(false) {
            return Error::NoFont(character);
        }
    }
    face.unusable()
}

/// The text with a space for each character that would end the line, or that XML forbids.
pub(crate) fn printable(text: &str) -> String {
    let is_unprintable = |character: char| {
        character.is_control()
            || matches!(character, '\u{2028}' | '\u{2029}' | '\u{fffe}' | '\u{ffff}')
    };
    text.replace(is_unprintable, " ")
}
