//! The rows, columns and diagonals that must have the common sum.

use std::fmt;

use super::Rules;
use crate::grid::{Cell, Size, column_letter};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Line {
    Row(u8),
    Column(u8),
    /// From the top left to the bottom right.
    Falling,
    /// From the bottom left to the top right.
    Rising,
}

impl Line {
    pub fn all(size: Size, rules: Rules) -> impl Iterator<Item = Self> {
        let side = size.rows() as u8;
        let diagonals = [Self::Falling, Self::Rising]
            .into_iter()
            .filter(move |_| rules == Rules::Diagonals);
        (0..side)
            .map(Self::Row)
            .chain((0..side).map(Self::Column))
            .chain(diagonals)
    }

    pub fn cells(self, size: Size) -> impl Iterator<Item = Cell> {
        (0..size.rows()).filter_map(move |along| match self {
            Self::Row(row) => size.cell(row.into(), along),
            Self::Column(column) => size.cell(along, column.into()),
            Self::Falling => size.cell(along, along),
            Self::Rising => size.cell(size.rows() - 1 - along, along),
        })
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Row(row) => write!(f, "row {}", row + 1),
            Self::Column(column) => write!(f, "column {}", column_letter(column.into())),
            Self::Falling => f.write_str("the falling diagonal"),
            Self::Rising => f.write_str("the rising diagonal"),
        }
    }
}
