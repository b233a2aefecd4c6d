//! Where values become words.
//!
//! The sentences are in the Fluent catalogue under `assets/language/`. Each feature picks its own
//! in a `words.rs`, and [`say!`] fills one in.

mod catalogue;
mod current;
pub(crate) mod punctuation;
pub(crate) mod quoting;
#[cfg(test)]
mod tests;

pub(crate) use catalogue::{Argument, message};
pub(crate) use current::Language;
pub(crate) use punctuation::{capitalised, listed, paragraph, sentence, with_commas};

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
