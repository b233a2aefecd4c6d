// SEAM: delete this file, and call `puzzles::words::why_impossible`.
pub(crate) use crate::puzzles::words::why_impossible as reason;
