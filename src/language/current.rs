//! The language that messages are made in.
//!
//! Each thread has its own, which is English until it is set. Only the window sets it, so the
//! commands and the library always speak English, and tests cannot disturb each other.

use std::cell::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Language {
    English,
    SimplifiedChinese,
}

thread_local! {
    static CURRENT: Cell<Language> = const { Cell::new(Language::English) };
}

impl Language {
    /// The language for a locale such as `zh-CN`. English stands in for all that have no catalogue.
    pub fn of_locale(locale: &str) -> Self {
        let locale = locale.to_lowercase();
        let parts: Vec<&str> = locale.split('-').collect();
        match parts.as_slice() {
            ["zh"] | ["zh", "hans" | "cn" | "sg" | "my", ..] => Self::SimplifiedChinese,
            _ => Self::English,
        }
    }

    pub fn current() -> Self {
        CURRENT.get()
    }

    /// For this thread only. A thread that makes messages for the window must be given its language.
    pub fn make_current(self) {
        CURRENT.set(self);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_locales_with_simplified_characters_are_chinese() {
        for locale in ["zh", "zh-CN", "zh-SG", "zh-Hans", "zh-Hans-HK"] {
            assert_eq!(Language::of_locale(locale), Language::SimplifiedChinese);
        }
        for locale in ["", "C", "en-CN", "ja-JP", "zh-TW", "zh-HK", "zh-Hant-CN"] {
            assert_eq!(Language::of_locale(locale), Language::English);
        }
    }
}
