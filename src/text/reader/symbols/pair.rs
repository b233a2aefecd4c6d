//! Finding the two symbols that a text's boards are written in.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::ControlFlow;

use super::groups::{self, Token, Unit};
use super::symbol::darkness;
use crate::text::reader::lines::markup::words;
use crate::text::reader::{Source, Spelling, Symbol, grammar};

/// So many lines or groups at the top of a text decide.
const SAMPLE: usize = 2000;
/// The cells of the smallest board.
const FEWEST_CELLS: usize = 4;

/// The symbols of a text, and what speaks for them.
#[derive(Debug)]
pub(super) struct Pair {
    pub unit: Unit,
    pub first: Symbol,
    /// `None` if all pieces have one colour.
    pub second: Option<Symbol>,
    /// The widths of the groups that have nothing else.
    pub widths: BTreeSet<usize>,
    /// How often each of the two occurs in those groups.
    counts: [usize; 2],
    /// The number of characters in those groups.
    characters: usize,
}

impl Pair {
    pub fn holds(&self, token: &Token) -> bool {
        token.symbol == Some(self.first) || (token.symbol.is_some() && token.symbol == self.second)
    }

    fn has(&self, texts: &[&str]) -> bool {
        let mut symbols = [Some(self.first), self.second].into_iter().flatten();
        symbols.any(|symbol| texts.iter().any(|text| symbol.is(text)))
    }

    /// Whether these are more likely the usual cells, perhaps with a typo, than symbols.
    fn is_doubtful(&self) -> bool {
        let is_yellow_and_white = self.has(&["y"]) && self.has(&["w"]);
        let is_typo = self.has(&["b", "w", "0", "1"]) && self.counts.iter().any(|&count| count < 2);
        let is_number_board = self.has(&["?"]) || (self.has(&["0"]) && self.has(&[".", "_", "-"]));
        let is_unknown_alone = self.second.is_none() && darkness(self.first) == 0;
        (is_typo && !is_yellow_and_white) || is_number_board || is_unknown_alone
    }
}

/// A `black` from the caller settles any doubt about a pair that has it.
pub(super) fn find(source: &Source, black: Option<Symbol>) -> Option<Pair> {
    for line in source.lines().take(SAMPLE) {
        if is_usual_row(source.get(line)) {
            return None;
        }
    }
    let in_characters = likeliest(source, Unit::Character);
    let in_words = likeliest(source, Unit::Word);
    let pair = match (in_characters, in_words) {
        (Some(characters), Some(words)) if is_rather_words(&characters, &words) => words,
        (Some(characters), _) => characters,
        (None, words) => words?,
    };
    let is_usual = (pair.has(&["b"]) && pair.has(&["w"])) || (pair.has(&["0"]) && pair.has(&["1"]));
    let is_confirmed = black.is_some_and(|black| black == pair.first || Some(black) == pair.second);
    let is_doubtful = pair.is_doubtful() || has_row_of_bits(source, &pair);
    if is_usual || (is_doubtful && !is_confirmed) {
        return None;
    }
    Some(pair)
}

/// Beside a whole row in 0 and 1, a pair such as 1 and O is bits with typos.
fn has_row_of_bits(source: &Source, pair: &Pair) -> bool {
    if !pair.has(&["0", "1"]) {
        return false;
    }
    // The first line may be a count.
    for line in source.lines().take(SAMPLE).skip(1) {
        let cells: Vec<u8> = words(source.get(line)).flatten().copied().collect();
        let has_both = cells.contains(&b'0') && cells.contains(&b'1');
        if has_both && Spelling::Bits.spells(&cells) && pair.widths.contains(&cells.len()) {
            return true;
        }
    }
    false
}

/// `on on on` is also six characters in two symbols, and `XO OX` is also two words.
fn is_rather_words(characters: &Pair, words: &Pair) -> bool {
    let is_known = darkness(words.first) != 0;
    words.characters > characters.characters
        || (is_known && words.characters == characters.characters)
}

/// Whether the line can only be a row in `b` and `w`, or one of a number board.
fn is_usual_row(line: &[u8]) -> bool {
    let is_letters = words(line).all(|word| Spelling::Letters.spells(word));
    if is_letters && line.contains(&b'b') && line.contains(&b'w') {
        return true;
    }
    let is_cell =
        |word: &[u8]| grammar::number(word).is_some() || grammar::empty_mark(word).is_some();
    let is_no_bit = |word: &[u8]| grammar::number(word).is_some() && !Spelling::Bits.spells(word);
    words(line).count() > 2 && words(line).all(is_cell) && words(line).any(is_no_bit)
}

/// The two symbols that share the most cells in groups with no third.
fn likeliest(source: &Source, unit: Unit) -> Option<Pair> {
    let groups = plain_groups(source, unit);
    let mut mixed: BTreeMap<(Symbol, Symbol), usize> = BTreeMap::new();
    let mut uniform: BTreeMap<Symbol, usize> = BTreeMap::new();
    for group in &groups {
        match group.symbols[..] {
            [only] => *uniform.entry(only).or_default() += 1,
            [one, other] => *mixed.entry((one, other)).or_default() += 1,
            _ => {}
        }
    }

    let mut by_rows: Vec<Symbol> = uniform.keys().copied().collect();
    by_rows.sort_by_key(|symbol| std::cmp::Reverse(uniform[symbol]));
    let rows_of = |symbol: Symbol| uniform.get(&symbol).copied().unwrap_or(0);
    // Rows decide, and not cells, so that a long line under a title does not.
    let best_mixed = mixed
        .iter()
        .max_by_key(|&(&(one, other), &rows)| rows + rows_of(one) + rows_of(other));
    let (first, second) = match best_mixed {
        Some((&(one, other), _)) => (one, Some(other)),
        None => (*by_rows.first()?, by_rows.get(1).copied()),
    };

    let mut pair = Pair {
        unit,
        first,
        second,
        widths: BTreeSet::new(),
        counts: [0; 2],
        characters: 0,
    };
    for group in &groups {
        if !group.tokens.iter().all(|token| pair.holds(token)) {
            continue;
        }
        pair.widths.insert(group.tokens.len());
        for token in &group.tokens {
            if token.symbol == Some(first) {
                pair.counts[0] += 1;
            } else {
                pair.counts[1] += 1;
            }
            pair.characters += token.place.len();
        }
    }
    (pair.counts[0] + pair.counts[1] >= FEWEST_CELLS).then_some(pair)
}

/// A group in one or two symbols.
struct PlainGroup {
    tokens: Vec<Token>,
    /// In order, and each once.
    symbols: Vec<Symbol>,
}

fn plain_groups(source: &Source, unit: Unit) -> Vec<PlainGroup> {
    let has_frame = source.get(source.whole()).contains(&b'|');
    let mut plain = Vec::new();
    let mut groups_seen = 0;
    let _: ControlFlow<()> = groups::walk(source, unit, SAMPLE, |tokens| {
        let is_border = has_frame && groups::is_border(source, tokens);
        if !is_border && let Some(symbols) = symbols_of(tokens, unit) {
            plain.push(PlainGroup {
                tokens: tokens.to_vec(),
                symbols,
            });
        }
        groups_seen += 1;
        if groups_seen == SAMPLE {
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    });
    plain
}

/// `None` if the group has a third symbol or something that is none, or if it could be a count.
fn symbols_of(tokens: &[Token], unit: Unit) -> Option<Vec<Symbol>> {
    let mut symbols = BTreeSet::new();
    for token in tokens {
        symbols.insert(token.symbol?);
    }
    let is_digits = symbols
        .iter()
        .all(|symbol| symbol.is("0") || symbol.is("1"));
    let could_be_count = is_digits && tokens.len() == 2;
    if symbols.len() > 2
        || could_be_count
        || !symbols.iter().all(|&symbol| can_be_piece(symbol, unit))
    {
        return None;
    }
    Some(symbols.into_iter().collect())
}

fn can_be_piece(symbol: Symbol, unit: Unit) -> bool {
    match unit {
        Unit::Character => symbol
            .characters()
            .all(|own| !matches!(own, '2'..='9' | '\u{fffd}')),
        Unit::Word => {
            let text = symbol.to_string();
            let is_usual = Spelling::Letters.spells(text.as_bytes())
                || grammar::empty_mark(text.as_bytes()).is_some();
            text.chars().count() > 1 && text.chars().all(char::is_alphabetic) && !is_usual
        }
    }
}
