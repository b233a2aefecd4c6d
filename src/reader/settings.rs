//! The lines `goal: …` and `rules: …`, which apply to the whole file.

use super::refusal::{Cause, Refusal};
use super::source::{Source, Span};
use super::word::rules_name;
use crate::flip::Goal;
use crate::numbers::Rules;
use crate::puzzles::Kind;

/// One such line, with the place of its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SettingLine {
    Goal(Span),
    Rules(Span),
}

impl SettingLine {
    pub fn parse(source: &Source, line: Span) -> Option<Self> {
        let text = source.get(line);
        let colon = text.iter().position(|&byte| byte == b':')?;
        // A spreadsheet pads the line with separators.
        let last = text.iter().rposition(|byte| !b",;\t ".contains(byte))?;
        let value = source.trim(line.part(colon + 1..last + 1));
        match text[..colon].trim_ascii() {
            b"goal" => Some(Self::Goal(value)),
            b"rules" => Some(Self::Rules(value)),
            _ => None,
        }
    }
}

/// What the file's own lines say.
#[derive(Debug, Default)]
pub(super) struct Settings {
    pub goal: Option<Goal>,
    pub rules: Option<Rules>,
}

impl Settings {
    /// The puzzle that the file's setting belongs to.
    pub fn kind(&self) -> Option<Kind> {
        match (self.goal, self.rules) {
            (Some(_), None) => Some(Kind::Flip),
            (None, Some(_)) => Some(Kind::Numbers),
            _ => None,
        }
    }

    pub fn apply(&mut self, source: &Source, line: SettingLine) -> Result<(), Refusal> {
        match line {
            SettingLine::Goal(value) => self.set_goal(source, value),
            SettingLine::Rules(value) => self.set_rules(source, value),
        }
    }

    fn set_goal(&mut self, source: &Source, value: Span) -> Result<(), Refusal> {
        let is_named = |goal: &Goal| goal.name().as_bytes() == source.get(value);
        let Some(goal) = Goal::ALL.into_iter().find(is_named) else {
            let found = source.quote(value);
            return Err(Refusal::at(source, value, Cause::UnknownGoal { found }));
        };
        if let Some(earlier) = self.goal
            && earlier != goal
        {
            return Err(Refusal::at(source, value, Cause::SecondGoal { earlier }));
        }
        self.goal = Some(goal);
        Ok(())
    }

    fn set_rules(&mut self, source: &Source, value: Span) -> Result<(), Refusal> {
        let choices = [Rules::Diagonals, Rules::RowsAndColumns];
        let is_named = |&rules: &Rules| rules_name(rules).as_bytes() == source.get(value);
        let Some(rules) = choices.into_iter().find(is_named) else {
            let found = source.quote(value);
            return Err(Refusal::at(source, value, Cause::UnknownRules { found }));
        };
        if let Some(earlier) = self.rules
            && earlier != rules
        {
            return Err(Refusal::at(source, value, Cause::SecondRules { earlier }));
        }
        self.rules = Some(rules);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::reader::testing::source;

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

        apply(&mut settings, "goal: black").unwrap();
        assert_eq!(settings.kind(), None);
    }

    #[test]
    fn a_setting_may_be_repeated_but_not_changed() {
        let mut settings = Settings::default();
        apply(&mut settings, "goal: white").unwrap();
        apply(&mut settings, "goal: white").unwrap();
        let refusal = apply(&mut settings, "goal: black").unwrap_err();
        let earlier = Goal::White;
        assert_eq!(refusal.cause, Cause::SecondGoal { earlier });
    }
}
