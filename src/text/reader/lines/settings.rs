//! The lines such as `goal: white` and `numbers: 2..10`, which apply to the whole file.

use super::drawings::{is_like_pattern, parse_goal, parse_press};
use super::markup::{without_comment, words};
use super::mistyped::is_nearly;
use crate::flip::{Goal, Press};
use crate::grid::Size;
use crate::numbers::{Numbering, NumberingError, Rules, Square};
use crate::puzzles::Kind;
use crate::text::reader::{Cause, Options, Refusal, Source, Span};

/// The word before the colon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Name {
    Goal,
    Press,
    Holes,
    /// `press B2`, with the place of the cell's name.
    Switch(Span),
    Rules,
    Numbers,
    Sum,
}

impl Name {
    fn word(self) -> &'static str {
        match self {
            Self::Goal => "goal",
            Self::Press | Self::Switch(_) => "press",
            Self::Holes => "holes",
            Self::Rules => "rules",
            Self::Numbers => "numbers",
            Self::Sum => "sum",
        }
    }
}

/// One such line, with the place of its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SettingLine {
    pub(super) name: Name,
    pub(super) value: Span,
}

impl SettingLine {
    pub fn parse(source: &Source, line: Span) -> Option<Self> {
        let text = source.get(line);
        let colon = text.iter().position(|&byte| byte == b':')?;
        // A spreadsheet pads the line with separators.
        let last = text.iter().rposition(|byte| !b",;\t ".contains(byte))?;
        let value = source.trim(line.part(colon + 1..last + 1));
        let name = source.trim(line.part(0..colon));
        let first_word = words(source.get(value)).next();
        let name = match source.get(name) {
            b"goal" => Name::Goal,
            b"rules" => Name::Rules,
            b"press" if is_like_pattern(source.get(value)) => Name::Press,
            b"holes" | b"hole" if first_word.is_some_and(is_like_cell) => Name::Holes,
            [b'p', b'r', b'e', b's', b's', cell @ ..] if is_like_cell(cell.trim_ascii()) => {
                Name::Switch(source.trim(name.skip("press".len())))
            }
            _ if is_part_of_title(source.get(value)) => return None,
            b"press" => Name::Press,
            b"numbers" => Name::Numbers,
            b"sum" => Name::Sum,
            _ => return None,
        };
        Some(Self { name, value })
    }

    /// A `press:` line whose pattern has a `#` or `//`, which would otherwise start a comment.
    pub(super) fn parse_uncut_pattern(source: &Source, line: Span) -> Option<Self> {
        let Self { name, value } = Self::parse(source, line)?;
        let value = source.split(value, |byte| byte == b' ').next()?;
        let is_cut = without_comment(source, value) != value;
        let is_pattern =
            name == Name::Press && value.len() > 2 && is_like_pattern(source.get(value));
        (is_pattern && is_cut).then_some(Self { name, value })
    }

    /// A line such as `gaol: white`, whose value leaves no doubt about its misspelt name.
    pub(super) fn parse_misspelt(source: &Source, line: Span) -> Option<Self> {
        let text = source.get(line);
        let colon = text.iter().position(|&byte| byte == b':')?;
        let written = text[..colon].trim_ascii();
        let is_meant = |name: &Name| is_nearly(written, name.word().as_bytes(), false);
        let name = [Name::Goal, Name::Press].into_iter().find(is_meant)?;
        let value = source.trim(line.skip(colon + 1));
        let setting = Self { name, value };
        Settings::understands(source, setting).then_some(setting)
    }

    /// The line as it should be written.
    pub(super) fn spelt(self, source: &Source) -> String {
        let value = String::from_utf8_lossy(source.get(self.value));
        format!("{}: {value}", self.name.word())
    }

    pub fn is_holes(self) -> bool {
        self.name == Name::Holes
    }
}

/// Whether the word is meant as a cell's name, even a faulty one such as `Z99` or `2B`.
pub(super) fn is_like_cell(word: &[u8]) -> bool {
    let letters = word
        .iter()
        .filter(|byte| byte.is_ascii_alphabetic())
        .count();
    let digits = word.iter().filter(|byte| byte.is_ascii_digit()).count();
    (1..=2).contains(&letters) && digits > 0 && letters + digits == word.len()
}

/// The rule line that a title such as `Magic sum = 18` or `My own goal: white` resembles.
/// It is not applied, since a title may only describe the usual rules.
pub(super) fn resembled_rule(source: &Source, title: Span) -> Option<String> {
    let text = source.get(title);
    let sign = text.iter().position(|byte| b":=".contains(byte))?;
    let value = source.trim(title.part(sign + 1..text.len()));
    let before_sign = text[..sign].trim_ascii();
    let name = match before_sign.rsplit(|&byte| byte == b' ').next()? {
        b"goal" | b"goals" => Name::Goal,
        b"press" | b"pres" | b"presses" => Name::Press,
        b"rules" | b"rule" => Name::Rules,
        b"numbers" | b"number" | b"range" => Name::Numbers,
        b"sum" | b"sums" | b"constant" | b"total" => Name::Sum,
        _ => return None,
    };
    let setting = SettingLine { name, value };
    Settings::understands(source, setting).then(|| setting.spelt(source))
}

/// "Numbers:" and "Numbers: week 3" are titles. One word, or a number first, is meant as a value.
fn is_part_of_title(value: &[u8]) -> bool {
    match value.first() {
        Some(first) => first.is_ascii_alphabetic() && value.contains(&b' '),
        None => true,
    }
}

/// What the file's own lines say.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Settings {
    pub goal: Option<Goal>,
    pub press: Option<Press>,
    /// Whether a line states holes or a switch.
    pub has_wiring: bool,
    pub rules: Option<Rules>,
    /// It holds no sum.
    pub numbering: Option<Numbering>,
    pub sum: Option<i32>,
}

impl Settings {
    /// Whether any rule is stated.
    pub fn has_any(&self) -> bool {
        *self != Self::default()
    }

    /// The puzzle that the file's settings belong to, if all belong to one.
    pub fn kind(&self) -> Option<Kind> {
        let has_flip = self.of(Kind::Flip).has_any();
        let has_numbers = self.of(Kind::Numbers).has_any();
        match (has_flip, has_numbers) {
            (true, false) => Some(Kind::Flip),
            (false, true) => Some(Kind::Numbers),
            _ => None,
        }
    }

    /// The options override the file's lines, rule by rule.
    pub fn under(&self, options: &Options) -> Self {
        Self {
            goal: options.goal.or(self.goal),
            press: options.press.or(self.press),
            has_wiring: self.has_wiring,
            rules: options.rules.or(self.rules),
            numbering: options.numbering.or(self.numbering),
            sum: options.sum.or(self.sum),
        }
    }

    /// Only the settings of this puzzle.
    pub fn of(&self, kind: Kind) -> Self {
        match kind {
            Kind::Flip => Self {
                goal: self.goal,
                press: self.press,
                has_wiring: self.has_wiring,
                ..Self::default()
            },
            Kind::Numbers => Self {
                goal: None,
                press: None,
                has_wiring: false,
                ..*self
            },
        }
    }

    /// Whether both come to the same rules. A stated default is as good as none.
    pub fn means_same_as(&self, other: &Self) -> bool {
        self.goal.unwrap_or_default() == other.goal.unwrap_or_default()
            && self.press.unwrap_or_default() == other.press.unwrap_or_default()
            && self.rules.unwrap_or_default() == other.rules.unwrap_or_default()
            && self.numbering == other.numbering
            && self.sum == other.sum
    }

    /// Whether the line has a value that its setting can take.
    pub fn understands(source: &Source, line: SettingLine) -> bool {
        let text = String::from_utf8_lossy(source.get(line.value));
        match line.name {
            Name::Goal => parse_goal(&text).is_some(),
            Name::Press => parse_press(&text).is_some(),
            Name::Holes | Name::Switch(_) => true,
            Name::Rules => parse_rules(&text).is_some(),
            Name::Numbers => parse_numbering(&text).is_some(),
            Name::Sum => text.parse::<i32>().is_ok(),
        }
    }

    pub fn apply(&mut self, source: &Source, line: SettingLine) -> Result<(), Refusal> {
        let text = String::from_utf8_lossy(source.get(line.value));
        // Quoting takes a walk from the start of the text, so it waits for a refusal.
        let found = || source.quote(line.value);
        let outcome = match line.name {
            Name::Goal => match parse_goal(&text) {
                Some(goal) => set(&mut self.goal, goal, |goal| goal.to_string()),
                None => Err(Cause::UnknownGoal { found: found() }),
            },
            Name::Press => match parse_press(&text) {
                Some(press) => set(&mut self.press, press, |press| press.to_string()),
                None if is_like_pattern(text.as_bytes()) => {
                    Err(Cause::PatternWithoutCentre { found: found() })
                }
                None => Err(Cause::UnknownPress { found: found() }),
            },
            Name::Holes | Name::Switch(_) => {
                self.has_wiring = true;
                Ok(())
            }
            Name::Rules => match parse_rules(&text) {
                Some(rules) => set(&mut self.rules, rules, |rules| rules.name().to_owned()),
                None => Err(Cause::UnknownRules { found: found() }),
            },
            Name::Numbers => match parse_numbering(&text) {
                Some(numbering) => set(&mut self.numbering, numbering, |numbering| {
                    numbering_name(numbering).unwrap_or_default()
                }),
                None => Err(Cause::UnknownNumbering { found: found() }),
            },
            Name::Sum => match text.parse() {
                Ok(sum) => set(&mut self.sum, sum, |sum| sum.to_string()),
                Err(_) => Err(Cause::UnknownSum { found: found() }),
            },
        };
        outcome.map_err(|cause| Refusal::at(source, line.value, cause))
    }
}

/// A setting may be repeated, but not changed. `name` spells a value as a file does.
fn set<T: Copy + PartialEq>(
    setting: &mut Option<T>,
    value: T,
    name: impl Fn(T) -> String,
) -> Result<(), Cause> {
    if let Some(earlier) = *setting
        && earlier != value
    {
        let earlier = name(earlier);
        return Err(Cause::SecondSetting { earlier });
    }
    *setting = Some(value);
    Ok(())
}

fn parse_rules(text: &str) -> Option<Rules> {
    let choices = [Rules::Diagonals, Rules::RowsAndColumns];
    choices.into_iter().find(|&rules| rules.name() == text)
}

/// Why a numbering, a sum and a size do not go together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum UnfitNumbers {
    /// The range or the sum is faulty by itself, or on this size.
    Numbering(NumberingError),
    /// The range gives every line another sum than the stated one.
    OtherSum {
        stated: i32,
        needed: i32,
        size: Size,
    },
}

/// Reads `A..B`, `A to B` or `any`. Whether the range suits a board is left to [`fit_numbering`].
pub(crate) fn parse_numbering(text: &str) -> Option<Numbering> {
    if text.trim().eq_ignore_ascii_case("any") {
        return Some(Numbering::Any { sum: None });
    }
    let (first, last) = text.split_once("..").or_else(|| text.split_once(" to "))?;
    Some(Numbering::Range {
        first: first.trim().parse().ok()?,
        last: last.trim().parse().ok()?,
    })
}

/// The numbering as [`parse_numbering`] reads it, without its sum. The usual one has no name.
pub(crate) fn numbering_name(numbering: Numbering) -> Option<String> {
    match numbering {
        Numbering::Usual => None,
        Numbering::Range { first, last } => Some(format!("{first}..{last}")),
        Numbering::Any { .. } => Some("any".to_owned()),
    }
}

/// The numbering that these rules give a board of this size. A sum alone implies any numbers.
pub(crate) fn fit_numbering(
    numbering: Option<Numbering>,
    sum: Option<i32>,
    size: Size,
) -> Result<Numbering, UnfitNumbers> {
    let numbering = match (numbering, sum) {
        (None | Some(Numbering::Any { .. }), Some(_)) => Numbering::Any { sum },
        _ => numbering.unwrap_or_default(),
    };
    numbering.check(size).map_err(UnfitNumbers::Numbering)?;
    if let Some(stated) = sum
        && let Some(square) = Square::empty(size, numbering)
        && let Some(needed) = square.stated_sum()
        && stated != needed
    {
        return Err(UnfitNumbers::OtherSum {
            stated,
            needed,
            size,
        });
    }
    Ok(numbering)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::reader::testing::source;

    fn apply(settings: &mut Settings, text: &str) -> Result<(), Refusal> {
        let source = source(text);
        let line = SettingLine::parse(source, source.whole()).unwrap();
        settings.apply(source, line)
    }

    #[test]
    fn one_setting_names_the_puzzle_and_both_do_not() {
        let mut settings = Settings::default();
        apply(&mut settings, "Rules: diagonals,,,").unwrap();
        assert_eq!(settings.rules, Some(Rules::Diagonals));
        assert_eq!(settings.kind(), Some(Kind::Numbers));

        apply(&mut settings, "press: wrap").unwrap();
        assert_eq!(settings.kind(), None);
    }

    #[test]
    fn a_setting_may_be_repeated_but_not_changed() {
        let mut settings = Settings::default();
        apply(&mut settings, "numbers: −4..4").unwrap();
        apply(&mut settings, "numbers: -4 .. 4").unwrap();
        let refusal = apply(&mut settings, "numbers: any").unwrap_err();
        let earlier = "-4..4".to_owned();
        assert_eq!(refusal.cause, Cause::SecondSetting { earlier });
    }

    #[test]
    fn a_title_with_a_colon_is_no_setting() {
        let source = source("Numbers: week 3");
        assert_eq!(SettingLine::parse(source, source.whole()), None);
    }

    fn fit(text: &str, sum: Option<i32>) -> Result<Numbering, UnfitNumbers> {
        fit_numbering(parse_numbering(text), sum, Size::new(3, 3).unwrap())
    }

    #[test]
    fn a_range_may_have_signs_and_spaces() {
        let range = Some(Numbering::Range { first: -4, last: 4 });
        assert_eq!(parse_numbering("-4..4"), range);
        assert_eq!(parse_numbering("-4 to +4"), range);
        assert_eq!(parse_numbering("4"), None);
        assert_eq!(parse_numbering("1...9"), None);
    }

    #[test]
    fn a_sum_alone_implies_any_numbers() {
        assert_eq!(fit("", Some(-3)), Ok(Numbering::Any { sum: Some(-3) }));
        assert_eq!(fit("", None), Ok(Numbering::Usual));
    }

    #[test]
    fn a_range_must_divide_evenly_and_agree_with_the_sum() {
        assert!(fit("2..10", Some(18)).is_ok());
        assert!(matches!(
            fit("2..10", Some(15)),
            Err(UnfitNumbers::OtherSum { needed: 18, .. })
        ));
        assert!(matches!(
            fit("1..10", None),
            Err(UnfitNumbers::Numbering(_))
        ));
    }
}
