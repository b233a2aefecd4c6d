//! The lines `holes: A1 D4` and `press B2: C1 B2 A3`, and the game that a file's lines describe.

use std::collections::BTreeSet;

use super::drawings::fit_goal;
use super::settings::{Name, SettingLine};
use crate::flip::{Game, GameError, Goal, Press, Wiring};
use crate::grid::{Cell, Size};
use crate::text::reader::{Cause, Refusal, Source, Span, grammar};

/// The wiring that the lines state. It is held against a size only at the first board, so the
/// places are kept for a refusal.
#[derive(Debug, Default)]
pub(crate) struct GameLines {
    wiring: Wiring,
    mentions: Vec<Mention>,
    /// The value of the first `goal:` line, unless an option overrides it.
    pub goal_place: Option<Span>,
}

/// A cell's name on a line.
#[derive(Debug)]
struct Mention {
    cell: Cell,
    /// The switch that is said to turn it.
    switch: Option<Cell>,
    place: Span,
}

impl GameLines {
    /// Tells whether the line changed the wiring. A line may be repeated, but not changed.
    pub(super) fn apply(&mut self, source: &Source, line: SettingLine) -> Result<bool, Refusal> {
        let switch = match line.name {
            Name::Holes => None,
            Name::Switch(name) => Some(self.mention(source, name, None)?),
            Name::Goal => {
                self.goal_place.get_or_insert(line.value);
                return Ok(false);
            }
            _ => return Ok(false),
        };
        let mut cells = BTreeSet::new();
        for name in source.split(line.value, |byte| b" \t,;".contains(&byte)) {
            if !name.is_empty() {
                cells.insert(self.mention(source, name, switch)?);
            }
        }
        let earlier = match switch {
            Some(switch) => self.wiring.switches.get(&switch),
            None => Some(&self.wiring.holes).filter(|holes| !holes.is_empty()),
        };
        match (earlier, switch) {
            (Some(earlier), _) if *earlier == cells => return Ok(false),
            (Some(earlier), _) => {
                let earlier = wiring_line(switch, earlier);
                let cause = Cause::SecondSetting { earlier };
                return Err(Refusal::at(source, line.value, cause));
            }
            (None, Some(switch)) => {
                self.wiring.switches.insert(switch, cells);
            }
            (None, None) => self.wiring.holes = cells,
        }
        Ok(true)
    }

    fn mention(
        &mut self,
        source: &Source,
        place: Span,
        switch: Option<Cell>,
    ) -> Result<Cell, Refusal> {
        let Some(cell) = parse_cell(source.get(place)) else {
            let found = source.quote(place);
            return Err(Refusal::at(source, place, Cause::UnknownCell { found }));
        };
        self.mentions.push(Mention {
            cell,
            switch,
            place,
        });
        Ok(cell)
    }

    /// The game of the board that starts at the place `board`. A fault is refused on the line that
    /// has it, or else at the board.
    pub fn game(
        &self,
        source: &Source,
        board: Span,
        size: Size,
        press: Press,
        goal: Goal,
    ) -> Result<Game, Refusal> {
        let game = Game::new(size, press, &self.wiring).map_err(|error| {
            let place = self.place_of(error).unwrap_or(board);
            Refusal::at(source, place, self.cause(error, size, press))
        })?;
        match fit_goal(goal, game) {
            Ok(_) => Ok(game),
            Err(unfit) => {
                let place = self.goal_place.unwrap_or(board);
                Err(Refusal::at(source, place, Cause::UnfitGoal(unfit)))
            }
        }
    }

    fn place_of(&self, error: GameError) -> Option<Span> {
        let is_faulty = |mention: &&Mention| match error {
            GameError::OffBoard(cell) => mention.cell == cell,
            GameError::TurnsHole { switch, hole } => {
                mention.cell == hole && mention.switch == Some(switch)
            }
            GameError::NoPieces | GameError::TooManyQuietSets { .. } => false,
        };
        Some(self.mentions.iter().find(is_faulty)?.place)
    }

    fn cause(&self, error: GameError, size: Size, press: Press) -> Cause {
        match error {
            GameError::OffBoard(cell) => Cause::CellOffBoard { cell, size },
            GameError::TurnsHole { switch, hole } => Cause::TurnsHole { switch, hole },
            GameError::NoPieces => Cause::OnlyHoles,
            GameError::TooManyQuietSets { .. } if self.wiring == Wiring::default() => {
                Cause::UnfitPress { press, size }
            }
            GameError::TooManyQuietSets { exponent } => Cause::UnfitWiring { exponent },
        }
    }
}

/// The line that gives a switch these cells or, with no switch, makes them holes.
pub(crate) fn wiring_line<'a>(
    switch: Option<Cell>,
    cells: impl IntoIterator<Item = &'a Cell>,
) -> String {
    let mut line = match switch {
        Some(switch) => format!("press {switch}:"),
        None => "holes:".to_owned(),
    };
    for cell in cells {
        line += &format!(" {cell}");
    }
    line
}

/// A cell of the largest board, from its name in lower case.
fn parse_cell(name: &[u8]) -> Option<Cell> {
    let (letter, digits) = name.split_first()?;
    let column = letter.checked_sub(b'a')?;
    let row = grammar::integer(digits)?.checked_sub(1)?;
    Size::new(Size::MAX_SIDE, Size::MAX_SIDE)?.cell(row, column.into())
}
