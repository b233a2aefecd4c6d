//! Turning a text into glyphs: from Inter where it has them, and from the system's fonts otherwise.

mod chinese;
mod face;
mod fonts;
mod line;
mod system;

pub(crate) use chinese::{ChineseFont, FontInFile};
pub(crate) use face::inter;
pub(super) use face::{Face, weight_number};
pub(crate) use fonts::Fonts;
pub(super) use line::{Cluster, Line, printable};
