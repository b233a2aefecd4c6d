//! Loading the catalogue, and filling in its messages.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::current::Language;
use super::quoting::grouped;
use crate::grid::{Cell, Size};

/// The files that every language has.
macro_rules! files_in {
    ($folder:literal) => {
        &[
            include_str!(concat!("../../assets/language/", $folder, "/export.ftl")),
            include_str!(concat!(
                "../../assets/language/",
                $folder,
                "/export-dialogs.ftl"
            )),
            include_str!(concat!("../../assets/language/", $folder, "/files.ftl")),
            include_str!(concat!("../../assets/language/", $folder, "/flip.ftl")),
            include_str!(concat!("../../assets/language/", $folder, "/formats.ftl")),
            include_str!(concat!("../../assets/language/", $folder, "/hints.ftl")),
            include_str!(concat!("../../assets/language/", $folder, "/judging.ftl")),
            include_str!(concat!("../../assets/language/", $folder, "/language.ftl")),
            include_str!(concat!("../../assets/language/", $folder, "/lesson.ftl")),
            include_str!(concat!("../../assets/language/", $folder, "/messages.ftl")),
            include_str!(concat!("../../assets/language/", $folder, "/numbers.ftl")),
            include_str!(concat!("../../assets/language/", $folder, "/own-game.ftl")),
            include_str!(concat!("../../assets/language/", $folder, "/puzzles.ftl")),
            include_str!(concat!("../../assets/language/", $folder, "/reading.ftl")),
            include_str!(concat!("../../assets/language/", $folder, "/system.ftl")),
            include_str!(concat!("../../assets/language/", $folder, "/test-mode.ftl")),
            include_str!(concat!("../../assets/language/", $folder, "/testing.ftl")),
            include_str!(concat!("../../assets/language/", $folder, "/window.ftl")),
        ]
    };
}

pub(super) const ENGLISH: &[&str] = files_in!("en");
pub(super) const CHINESE: &[&str] = files_in!("zh-CN");
/// The commands are in English only.
pub(super) const COMMANDS: &str = include_str!("../../assets/language/en/commands.ftl");

type Bundle = FluentBundle<FluentResource>;

// Each is parsed when its first message is needed, so nobody pays for a language that is not used.
static ENGLISH_BUNDLE: LazyLock<Bundle> =
    LazyLock::new(|| load("en", &[ENGLISH, &[COMMANDS]].concat()));
static CHINESE_BUNDLE: LazyLock<Bundle> = LazyLock::new(|| load("zh-CN", CHINESE));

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
pub(crate) fn message(id: &str, arguments: Vec<(&str, Argument)>) -> String {
    let bundle = match Language::current() {
        Language::English => &ENGLISH_BUNDLE,
        Language::SimplifiedChinese => &CHINESE_BUNDLE,
    };
    let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else {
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
    let text = bundle.format_pattern(pattern, Some(&values), &mut errors);
    debug_assert!(errors.is_empty(), "{id}: {errors:?}");
    text.into_owned()
}

fn load(locale: &str, files: &[&str]) -> Bundle {
    let locale = locale.parse().expect("the locale is a language's name");
    let mut bundle = FluentBundle::new_concurrent(vec![locale]);
    // Fluent's marks for the direction of text would show as boxes in a terminal.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| whole_number(value)));
    for text in files {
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
