//! Loading the catalogue, and filling in its messages.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::grid::{Cell, Size};
use crate::words::grouped;

pub(super) const ENGLISH: &[&str] = &[
    include_str!("../../assets/language/en/commands.ftl"),
    include_str!("../../assets/language/en/export.ftl"),
    include_str!("../../assets/language/en/export-dialogs.ftl"),
    include_str!("../../assets/language/en/files.ftl"),
    include_str!("../../assets/language/en/flip.ftl"),
    include_str!("../../assets/language/en/formats.ftl"),
    include_str!("../../assets/language/en/hints.ftl"),
    include_str!("../../assets/language/en/judging.ftl"),
    include_str!("../../assets/language/en/lesson.ftl"),
    include_str!("../../assets/language/en/messages.ftl"),
    include_str!("../../assets/language/en/numbers.ftl"),
    include_str!("../../assets/language/en/test-mode.ftl"),
    include_str!("../../assets/language/en/window.ftl"),
    include_str!("../../assets/language/en/puzzles.ftl"),
    include_str!("../../assets/language/en/reading.ftl"),
    include_str!("../../assets/language/en/system.ftl"),
    include_str!("../../assets/language/en/testing.ftl"),
];

/// Parsed when the first sentence is needed, so a command with nothing to remark never pays for it.
static BUNDLE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(load);

/// A value to put into a message.
#[derive(Clone, Debug)]
pub(crate) enum Argument {
    Number(f64),
    Text(String),
}

/// Use [`say!`](super::say), which the tests can hold against the catalogue.
///
/// Those tests rule out a missing message or argument. Should one slip through, the id or the
/// argument's name is shown in its place, since that is better than ending the program.
pub(crate) fn sentence(id: &str, arguments: Vec<(&str, Argument)>) -> String {
    let Some(pattern) = BUNDLE.get_message(id).and_then(|message| message.value()) else {
        return id.to_owned();
    };
    let mut values = FluentArgs::with_capacity(arguments.len());
    for (name, argument) in arguments {
        match argument {
            Argument::Number(number) => values.set(name, number),
            Argument::Text(text) => values.set(name, text),
        }
    }
    let mut errors = Vec::new();
    let text = BUNDLE.format_pattern(pattern, Some(&values), &mut errors);
    debug_assert!(errors.is_empty(), "{id}: {errors:?}");
    text.into_owned()
}

fn load() -> FluentBundle<FluentResource> {
    let english = "en".parse().expect("en is a language's name");
    let mut bundle = FluentBundle::new_concurrent(vec![english]);
    // Fluent's marks for the direction of text would show as boxes in a terminal.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| whole_number(value)));
    for text in ENGLISH {
        let resource = FluentResource::try_new((*text).to_owned());
        bundle.add_resource_overriding(resource.expect("the tests parse the whole catalogue"));
    }
    bundle
}

/// Fluent itself neither separates thousands nor writes a true minus sign. `None` leaves the value to Fluent.
fn whole_number(value: &FluentValue) -> Option<String> {
    let FluentValue::Number(number) = value else {
        return None;
    };
    if number.value.fract() != 0.0 {
        return None;
    }
    let sign = if number.value < 0.0 { "−" } else { "" };
    Some(format!("{sign}{}", grouped(number.value.abs() as usize)))
}

macro_rules! numbers_are_arguments {
    ($($number:ty),*) => {$(
        impl From<$number> for Argument {
            fn from(number: $number) -> Self {
                Self::Number(number as f64)
            }
        }
    )*};
}
numbers_are_arguments!(u8, u32, u64, usize, i32, i64);

macro_rules! texts_are_arguments {
    ($($text:ty),*) => {$(
        impl From<$text> for Argument {
            fn from(text: $text) -> Self {
                Self::Text(text.to_string())
            }
        }
    )*};
}
texts_are_arguments!(&str, String, &String, char, Cell, Size);
