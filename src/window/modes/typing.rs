//! Keys typed one after another make one number.

use crate::numbers::{LARGEST_CLUE, NumberRange};
use crate::window::document::Gesture;

/// How long a digit waits for the next.
const SECONDS: f64 = 2.0;
/// The same with any numbers, which are longer and may be entered with the pointer.
const SECONDS_FOR_ANY: f64 = 4.0;
/// The same after a number was refused, when the user is more likely to start again.
const SECONDS_AFTER_REFUSAL: f64 = 0.7;
/// A held key does not make the typed text longer than this.
const LONGEST: usize = 7;

/// Whether the key is a decimal point or comma, or a fraction bar. A Chinese keyboard gives `。`
/// and `、`.
pub(crate) fn is_fraction_mark(key: char) -> bool {
    matches!(key, '.' | ',' | '/' | '。' | '、')
}

/// The numbers that a cell takes.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Accepted {
    Range(NumberRange),
    /// Any number that may be a clue.
    AnyClue,
    /// Any number at all, since a solution's may be larger than every clue.
    AnyEntry,
}

impl Accepted {
    fn includes(self, number: i32) -> bool {
        match self {
            Self::Range(range) => range.holds(number),
            Self::AnyClue => (-LARGEST_CLUE..=LARGEST_CLUE).contains(&number),
            Self::AnyEntry => true,
        }
    }

    /// Whether more keys could make the text an accepted number.
    fn has_number_starting_with(self, text: &str) -> bool {
        match self {
            Self::Range(range) => range
                .numbers()
                .any(|number| number.to_string().starts_with(text)),
            Self::AnyClue | Self::AnyEntry => false,
        }
    }
}

/// Typed text that is not in the cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Typed {
    /// It is the start of a number, such as `-`, or `1` where the numbers run from 2 to 10.
    Unfinished(String),
    /// The board has no such number.
    Refused(i32),
    /// It has a decimal point or a fraction bar.
    NotWhole,
}

/// What a key does to the cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub number: Option<i32>,
    pub gesture: Gesture,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Typing {
    /// Empty unless a number is being typed.
    text: String,
    held_before: Option<i32>,
    seconds_left: f64,
    /// While there is any, the cell has what it held before.
    left_over: Option<Typed>,
}

impl Typing {
    /// Takes a digit, a minus sign or a fraction mark, typed on a cell that holds `held`.
    pub fn type_key(&mut self, key: char, held: Option<i32>, accepted: Accepted) -> Entry {
        // No whole number starts with a 0.
        let follows_zero = self.text == "0" && !is_fraction_mark(key);
        let starts_anew = self.text.is_empty() || follows_zero || key == '-';
        let mut gesture = Gesture::Continued;
        if starts_anew {
            self.text.clear();
            self.held_before = held;
            gesture = Gesture::New;
        }
        if self.text.len() < LONGEST || (is_fraction_mark(key) && !self.is_fraction()) {
            self.text.push(key);
        }
        self.seconds_left = match accepted {
            Accepted::Range(_) => SECONDS,
            Accepted::AnyClue | Accepted::AnyEntry => SECONDS_FOR_ANY,
        };

        self.left_over = None;
        let number = match self.text.parse() {
            Ok(number) if accepted.includes(number) => Some(number),
            _ if self.is_fraction() => {
                self.left_over = Some(Typed::NotWhole);
                self.held_before
            }
            // Where 0 is not one of the numbers, it clears the cell.
            Ok(0) => None,
            Ok(number) if !accepted.has_number_starting_with(&self.text) => {
                self.seconds_left = SECONDS_AFTER_REFUSAL;
                self.left_over = Some(Typed::Refused(number));
                self.held_before
            }
            _ => {
                self.left_over = Some(Typed::Unfinished(self.text.clone()));
                self.held_before
            }
        };
        Entry { number, gesture }
    }

    fn is_fraction(&self) -> bool {
        self.text.contains(is_fraction_mark)
    }

    pub fn left_over(&self) -> Option<&Typed> {
        self.left_over.as_ref()
    }

    /// The next digit starts a new number, and what was left over is forgotten.
    pub fn end(&mut self) {
        self.text.clear();
        self.left_over = None;
    }

    /// Text that is left unfinished for too long is taken to be the whole number.
    pub fn wait(&mut self, seconds: f64) {
        self.seconds_left -= seconds;
        if self.seconds_left > 0.0 {
            return;
        }
        if let Some(Typed::Unfinished(_)) = self.left_over {
            self.left_over = self.text.parse().ok().map(Typed::Refused);
        }
        self.text.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Size;
    use crate::numbers::{Numbering, Square};

    /// The nine numbers from `first` to `last`.
    fn range(first: i32, last: i32) -> Accepted {
        let size = Size::new(3, 3).unwrap();
        let board = Square::empty(size, Numbering::Range { first, last }).unwrap();
        Accepted::Range(board.range().unwrap())
    }

    /// Types on a cell that holds 6, and returns what it holds afterwards.
    fn type_keys(typing: &mut Typing, keys: &str, accepted: Accepted) -> Option<i32> {
        let mut held = Some(6);
        for key in keys.chars() {
            held = typing.type_key(key, held, accepted).number;
        }
        held
    }

    fn typed(keys: &str, accepted: Accepted) -> Option<i32> {
        type_keys(&mut Typing::default(), keys, accepted)
    }

    #[test]
    fn digits_make_one_number() {
        assert_eq!(typed("10", range(2, 10)), Some(10));
        assert_eq!(typed("07", range(1, 9)), Some(7));
        assert_eq!(typed("-3", range(-4, 4)), Some(-3));
        assert_eq!(typed("-9999", Accepted::AnyClue), Some(-9999));
        assert_eq!(typed("12345", Accepted::AnyEntry), Some(12345));
    }

    #[test]
    fn a_zero_clears_unless_it_is_one_of_the_numbers() {
        assert_eq!(typed("0", range(1, 9)), None);
        assert_eq!(typed("0", range(-4, 4)), Some(0));
        assert_eq!(typed("0", Accepted::AnyClue), Some(0));
    }

    #[test]
    fn a_number_that_does_not_fit_is_refused_whole_and_the_cell_keeps_what_it_held() {
        for number in [10, 12, -3, 100, 999] {
            let mut typing = Typing::default();
            let held = type_keys(&mut typing, &number.to_string(), range(1, 9));
            assert_eq!(held, Some(6));
            assert_eq!(typing.left_over(), Some(&Typed::Refused(number)));
        }
    }

    #[test]
    fn the_start_of_a_number_is_refused_only_after_a_pause() {
        let mut typing = Typing::default();
        assert_eq!(type_keys(&mut typing, "2", range(3, 27)), Some(6));
        assert_eq!(typing.left_over(), Some(&Typed::Unfinished("2".into())));
        typing.wait(3.0);
        assert_eq!(typing.left_over(), Some(&Typed::Refused(2)));
    }

    #[test]
    fn a_pause_starts_a_new_number() {
        let mut typing = Typing::default();
        type_keys(&mut typing, "1", range(2, 10));
        typing.wait(3.0);
        assert_eq!(type_keys(&mut typing, "2", range(2, 10)), Some(2));
    }
}
