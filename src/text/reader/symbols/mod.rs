//! The stage that reads boards in any two symbols, such as `#` and `.`, or `on` and `off`.
//!
//! It finds the symbols, and marks each of their cells as a black or a white piece. The later
//! stages then read the marks as they read `b` and `w`.

mod groups;
mod pair;
mod symbol;

pub use symbol::Symbol;
pub(crate) use symbol::is_variation_selector;

use std::ops::ControlFlow;

use super::source::{BLACK_PIECE, NO_PIECE, WHITE_PIECE};
use super::{Cause, Notice, Refusal, Source};
use crate::flip::Colour;
use groups::{Token, is_border};
use pair::Pair;
use symbol::darkness;

/// A text whose symbols are marked as pieces.
pub(super) struct Marked<'a> {
    pub source: Source<'a>,
    /// Says which symbol was taken as black.
    pub notice: Notice,
}

/// `None` if the text is not written in symbols. `given_black` overrules the guess at the colours.
pub(super) fn mark<'a>(
    source: &Source<'a>,
    given_black: Option<Symbol>,
) -> Result<Option<Marked<'a>>, Refusal> {
    let Some(pair) = pair::find(source, given_black) else {
        return Ok(None);
    };
    let (black, notice) = choose_black(&pair, given_black)?;
    let has_frame = source.get(source.whole()).contains(&b'|');

    let mut marked = source.clone();
    let _: ControlFlow<()> = groups::walk(source, pair.unit, usize::MAX, |tokens| {
        if is_row(tokens, &pair) && !(has_frame && is_border(source, tokens)) {
            for token in tokens {
                mark_token(&mut marked, token, &pair, black);
            }
        }
        ControlFlow::Continue(())
    });
    Ok(Some(Marked {
        source: marked,
        notice,
    }))
}

/// The black symbol, if the boards have one, and the notice that says so.
fn choose_black(pair: &Pair, given: Option<Symbol>) -> Result<(Option<Symbol>, Notice), Refusal> {
    let first = pair.first;
    let Some(second) = pair.second else {
        let is_black = match given {
            Some(given) => given == first,
            None => darkness(first) > 0,
        };
        let colour = if is_black {
            Colour::Black
        } else {
            Colour::White
        };
        let notice = Notice::OneSymbol {
            symbol: first,
            colour,
        };
        return Ok((is_black.then_some(first), notice));
    };
    let black = match given {
        Some(symbol) if symbol == first || symbol == second => symbol,
        Some(symbol) => return Err(Refusal::of_whole_text(Cause::AbsentBlack { symbol })),
        None if darkness(second) > darkness(first) => second,
        None => first,
    };
    let white = if black == first { second } else { first };
    Ok((Some(black), Notice::Symbols { black, white }))
}

/// A row with a typo is still a row, so that the typo is refused at its place.
fn is_row(tokens: &[Token], pair: &Pair) -> bool {
    let width = tokens.len();
    let has_known_width = pair.widths.contains(&width);
    let typos = tokens.iter().filter(|token| !pair.holds(token)).count();
    if typos == 0 {
        return true;
    }
    let is_comment = !pair.holds(&tokens[0]) && tokens[0].symbol.is_some_and(|first| first.is("#"));
    let has_extra_cell = typos == 1 && pair.widths.contains(&(width - 1));
    let has_few_typos = width > 2 && typos <= (width / 4).max(1);
    !is_comment && has_few_typos && (has_known_width || has_extra_cell)
}

fn mark_token(source: &mut Source, token: &Token, pair: &Pair, black: Option<Symbol>) {
    if !pair.holds(token) {
        source.overwrite(token.place, NO_PIECE);
        return;
    }
    let piece = if token.symbol == black {
        BLACK_PIECE
    } else {
        WHITE_PIECE
    };
    source.blank(token.place);
    source.overwrite(token.place.part(0..1), piece);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::reader::testing::source;

    /// The text with `b` and `w` for the marked pieces, and `!` for a typo.
    fn marked(text: &str) -> Option<String> {
        let source = mark(source(text), None).unwrap()?.source;
        let shown = source.get(source.whole()).iter().map(|&byte| match byte {
            BLACK_PIECE => 'b',
            WHITE_PIECE => 'w',
            NO_PIECE => '!',
            _ => char::from(byte),
        });
        Some(shown.collect())
    }

    #[test]
    fn characters_and_words_become_pieces() {
        assert_eq!(marked("##\n.#").unwrap(), "bb\nwb");
        assert_eq!(marked("on on\nOFF on").unwrap(), "b  b \nw   b ");
    }

    #[test]
    fn titles_counts_and_comments_are_left() {
        assert_eq!(
            marked("Go\n=====\n1\n#####\nXO\nOO # last").unwrap(),
            "go\n=====\n1\n#####\nbw\nww # last"
        );
    }

    #[test]
    fn a_third_symbol_is_marked_as_a_typo() {
        assert_eq!(marked("XXO\nXQO\nOOX").unwrap(), "bbw\nb!w\nwwb");
    }

    #[test]
    fn the_usual_cells_with_a_typo_are_no_symbols() {
        assert_eq!(marked("bbb\nbxb\nbbb"), None);
        assert_eq!(marked("1001\n11O1\n1OO1\n1000"), None);
        assert_eq!(marked("####\n####\nbwwb"), None);
        assert_eq!(marked("x . x\n. 5 .\nx . x"), None);
        assert_eq!(marked("-1 -1 -1\n-1 -1 -1"), None);
    }
}
