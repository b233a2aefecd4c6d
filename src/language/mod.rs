//! Where values become words.
//!
//! The sentences are in the Fluent catalogue under `assets/language/`. Each file here picks the
//! sentences for one family of outcomes, and [`say!`] fills one in.

mod catalogue;
pub(crate) mod commands;
mod current;
pub(crate) mod export;
pub(crate) mod files;
pub(crate) mod formats;
pub(crate) mod judging;
pub(crate) mod levels;
pub(crate) mod punctuation;
pub(crate) mod puzzles;
pub(crate) mod reading;
pub(crate) mod testing;
#[cfg(test)]
mod tests;

pub(crate) use catalogue::{Argument, message};
pub(crate) use current::Language;

/// The catalogue's message with this id, as in `say!("press-count", count = 4)`.
///
/// Numbers choose the plural and get their thousands separated. Anything else is shown as it is.
macro_rules! say {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::language::message(
            $id,
            vec![$((stringify!($name), $crate::language::Argument::from($value))),*],
        )
    };
}
pub(crate) use say;
