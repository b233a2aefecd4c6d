//! The shape of a press, drawn around the pressed cell.

use std::fmt;

/// The pieces that a press turns, around the pressed cell in its centre. It prints as `x.x/.x./x.x`.
/// The default turns nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pattern {
    /// For each row of the largest pattern, one bit for each column. The centre is in the middle.
    rows: [u16; Self::MAX_SIDE],
}

impl Pattern {
    pub(crate) const MAX_SIDE: usize = 9;
    /// How far from its centre a pattern can reach.
    const RADIUS: isize = Self::MAX_SIDE as isize / 2;

    /// The pattern that turns the pieces so many rows down and columns right of the pressed cell.
    /// It is `None` if one of them is more than four rows or columns away.
    pub fn new(steps: &[(isize, isize)]) -> Option<Self> {
        let allowed = -Self::RADIUS..=Self::RADIUS;
        let mut rows = [0; Self::MAX_SIDE];
        for (down, right) in steps {
            if !allowed.contains(down) || !allowed.contains(right) {
                return None;
            }
            rows[(Self::RADIUS + down) as usize] |= 1 << (Self::RADIUS + right);
        }
        Some(Self { rows })
    }

    /// How many rows or columns away the furthest piece is that it turns.
    pub(crate) fn radius(self) -> usize {
        let mut radius = 0;
        for (down, right) in self.steps() {
            radius = radius.max(down.unsigned_abs()).max(right.unsigned_abs());
        }
        radius
    }

    /// The rows down and columns right to each piece that is turned, in reading order.
    pub(crate) fn steps(self) -> Vec<(isize, isize)> {
        let mut steps = Vec::new();
        for (down, row) in (-Self::RADIUS..).zip(self.rows) {
            for right in -Self::RADIUS..=Self::RADIUS {
                if row & (1 << (Self::RADIUS + right)) != 0 {
                    steps.push((down, right));
                }
            }
        }
        steps
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let steps = self.steps();
        let height = steps.iter().map(|(down, _)| down.abs()).max().unwrap_or(0);
        let width = steps
            .iter()
            .map(|(_, right)| right.abs())
            .max()
            .unwrap_or(0);
        for down in -height..=height {
            if down > -height {
                f.write_str("/")?;
            }
            for right in -width..=width {
                let is_turned = steps.contains(&(down, right));
                f.write_str(if is_turned { "x" } else { "." })?;
            }
        }
        Ok(())
    }
}
