//! Keys typed one after another make one number.

use super::document::Gesture;

/// How long a digit waits for the next.
const SECONDS: f64 = 2.0;
/// The same after a number was refused, when the user is more likely to start again.
const SECONDS_AFTER_REFUSAL: f64 = 0.7;
/// A held key does not make the refused number longer than this.
const LONGEST: usize = 6;

/// What a key does to the cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub number: Option<u8>,
    pub gesture: Gesture,
    /// What was typed, if the board has no such number. The cell then gets back what it held.
    pub refused: Option<String>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Typing {
    /// Empty unless a number is being typed.
    text: String,
    held_before: Option<u8>,
    seconds_left: f64,
}

impl Typing {
    /// Takes a digit or a minus sign, typed on a cell that holds `held`.
    pub fn type_key(&mut self, key: char, held: Option<u8>, largest: u8) -> Entry {
        // A lone 0 clears the cell and is not the start of a number.
        let starts_anew = self.text.is_empty() || self.text == "0" || key == '-';
        let mut gesture = Gesture::Continued;
        if starts_anew {
            self.text.clear();
            self.held_before = held;
            gesture = Gesture::New;
        }
        if self.text.len() < LONGEST {
            self.text.push(key);
        }
        self.seconds_left = SECONDS;

        let mut refused = None;
        let number = match self.text.parse::<u8>() {
            Ok(0) => None,
            Ok(number) if number <= largest => Some(number),
            _ if self.text == "-" => self.held_before,
            _ => {
                self.seconds_left = SECONDS_AFTER_REFUSAL;
                refused = Some(self.text.clone());
                self.held_before
            }
        };
        Entry {
            number,
            gesture,
            refused,
        }
    }

    /// The next digit starts a new number.
    pub fn end(&mut self) {
        self.text.clear();
    }

    pub fn wait(&mut self, seconds: f64) {
        self.seconds_left -= seconds;
        if self.seconds_left <= 0.0 {
            self.end();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The last entry after typing on a cell that holds 5.
    fn typed(keys: &str, largest: u8) -> Entry {
        let mut typing = Typing::default();
        let mut held = Some(5);
        let mut entries = Vec::new();
        for key in keys.chars() {
            let entry = typing.type_key(key, held, largest);
            held = entry.number;
            entries.push(entry);
        }
        entries.pop().unwrap()
    }

    #[test]
    fn two_digits_make_one_number_and_a_lone_zero_clears() {
        assert_eq!(typed("16", 16).number, Some(16));
        assert_eq!(typed("16", 16).gesture, Gesture::Continued);
        assert_eq!(typed("0", 16).number, None);
        assert_eq!(typed("07", 16).number, Some(7));
    }

    #[test]
    fn a_number_that_does_not_fit_is_refused_whole_and_the_cell_keeps_what_it_held() {
        for keys in ["10", "12", "-3", "100", "999"] {
            let entry = typed(keys, 9);
            assert_eq!(entry.number, Some(5));
            assert_eq!(entry.refused.as_deref(), Some(keys));
        }
    }

    #[test]
    fn a_pause_starts_a_new_number() {
        let mut typing = Typing::default();
        typing.type_key('1', None, 16);
        typing.wait(3.0);
        assert_eq!(typing.type_key('2', Some(1), 16).number, Some(2));
    }
}
