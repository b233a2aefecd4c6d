//! How much one input may hold.

use super::refusal::{Cause, Refusal};

/// The largest input, in bytes.
pub(crate) const MAX_BYTES: usize = 16 << 20;
/// The most cases in one input.
pub(crate) const MAX_CASES: usize = 100_000;

/// Refuses a text of more than [`MAX_BYTES`].
pub(crate) fn check_length(length: usize) -> Result<(), Refusal> {
    if length > MAX_BYTES {
        return Err(Refusal::of_whole_text(Cause::TooLarge { limit: MAX_BYTES }));
    }
    Ok(())
}
