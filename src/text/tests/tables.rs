//! Boards in every form of table read back as themselves, or are refused.

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::*;

/// Rows of cells, of which an empty one has no text.
type Grid = Vec<Vec<String>>;

#[derive(Clone, Copy, Debug)]
enum Form {
    Separated(&'static str),
    Markdown { rule: &'static str, header: bool },
    Drawn,
    Latex,
}

const FORMS: [Form; 10] = [
    Form::Separated(","),
    Form::Separated(";"),
    Form::Separated("\t"),
    Form::Markdown {
        rule: "-",
        header: false,
    },
    Form::Markdown {
        rule: "-",
        header: true,
    },
    Form::Markdown {
        rule: ":-:",
        header: false,
    },
    Form::Markdown {
        rule: "---",
        header: false,
    },
    Form::Markdown {
        rule: "---",
        header: true,
    },
    Form::Drawn,
    Form::Latex,
];

/// The first row ends in a clue. Without one, the same text can stand for two lists of boards.
fn number_grid(side: usize, rng: &mut ChaCha8Rng) -> Grid {
    let mut grid = vec![vec![String::new(); side]; side];
    for cell in grid.iter_mut().flatten() {
        if rng.random_bool(0.4) {
            *cell = rng.random_range(2..=side * side).to_string();
        }
    }
    grid[0][side - 1] = (side * side).to_string();
    grid
}

fn flip_grid(side: usize, pieces: [&str; 2], rng: &mut ChaCha8Rng) -> Grid {
    let mut grid = vec![vec![String::new(); side]; side];
    for cell in grid.iter_mut().flatten() {
        *cell = pieces[rng.random_range(0..2)].to_owned();
    }
    grid
}

fn table(grid: &Grid, form: Form) -> String {
    let side = grid.len();
    let barred = |row: &Vec<String>| format!("| {} |", row.join(" | "));
    let mut lines: Vec<String> = grid.iter().map(barred).collect();
    match form {
        Form::Separated(separator) => lines = grid.iter().map(|row| row.join(separator)).collect(),
        Form::Markdown { rule, header } => {
            if header {
                lines.insert(0, "| ".repeat(side) + "|");
            }
            lines.insert(1, format!("|{rule}").repeat(side) + "|");
        }
        Form::Drawn => {
            let border = "+---".repeat(side) + "+";
            return format!(
                "{border}\n{}\n{border}\n",
                lines.join(&format!("\n{border}\n"))
            );
        }
        Form::Latex => {
            let rows: Vec<String> = grid.iter().map(|row| row.join(" & ")).collect();
            return format!(
                "\\begin{{matrix}}\n{}\n\\end{{matrix}}\n",
                rows.join(" \\\\\n")
            );
        }
    }
    lines.join("\n") + "\n"
}

fn plain(grids: &[Grid]) -> Puzzles {
    let mut text = format!("{}\n", grids.len());
    for row in grids.iter().flatten() {
        let cells = row
            .iter()
            .map(|cell| if cell.is_empty() { "-1" } else { cell });
        text += &(cells.collect::<Vec<_>>().join(" ") + "\n");
    }
    read_text(text).unwrap().puzzles
}

/// How many of the ways to write the boards are read, and how many are refused.
fn read_back(grids: &[Grid]) -> (usize, usize) {
    let expected = plain(grids);
    let (mut read, mut refused) = (0, 0);
    for form in FORMS {
        let tables: Vec<String> = grids.iter().map(|grid| table(grid, form)).collect();
        let mut texts = vec![tables.concat(), tables.join("\n")];
        if let Form::Separated(separator) = form {
            let spacer = separator.repeat(grids[0].len() - 1) + "\n";
            texts.push(tables.join(&spacer));
            texts.push(tables.join(&spacer) + &spacer);
            texts.push(tables.join(&spacer.repeat(2)));
            texts.push(tables.concat() + &spacer.repeat(grids[0].len()));
        }
        for text in texts {
            match read_text(&text) {
                Ok(reading) => {
                    assert!(reading.puzzles == expected, "{text}");
                    read += 1;
                }
                Err(_) => refused += 1,
            }
        }
    }
    (read, refused)
}

#[test]
fn tables_give_the_same_boards_or_a_refusal_and_never_others() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut files: Vec<Vec<Grid>> = Vec::new();
    for count in 1..=12 {
        for side in 3..=6 {
            files.push((0..count).map(|_| number_grid(side, &mut rng)).collect());
        }
        for side in Size::MIN_SIDE..=Size::MAX_SIDE {
            let pieces = [["b", "w"], ["1", "0"]][(side + count) % 2];
            files.push(
                (0..count)
                    .map(|_| flip_grid(side, pieces, &mut rng))
                    .collect(),
            );
        }
    }
    let outcomes: Vec<_> = files.iter().map(|grids| read_back(grids)).collect();
    let read: usize = outcomes.iter().map(|(read, _)| read).sum();
    let refused: usize = outcomes.iter().map(|(_, refused)| refused).sum();
    assert!(20 * refused < read, "{refused} refused, {read} read");
}

/// What may stand above the board at this index.
fn labels(index: usize) -> [String; 5] {
    let number = index + 1;
    let letter = char::from(b'A' + index as u8);
    [
        String::new(),
        format!("{number}.,"),
        format!("{number},"),
        format!("{letter},"),
        format!("({letter}),"),
    ]
}

/// The boards as a spreadsheet, with labels in this style and one to three empty rows after each.
fn unevenly_spaced(grids: &[Grid], style: usize, rng: &mut ChaCha8Rng) -> String {
    let side = grids[0].len();
    let mut text = String::new();
    for (index, grid) in grids.iter().enumerate() {
        let label = &labels(index)[style];
        if !label.is_empty() {
            text += &format!("{label}{}\n", ",".repeat(side - 2));
        }
        text += &table(grid, Form::Separated(","));
        // A label needs no empty row above it.
        let gap = rng.random_range(usize::from(label.is_empty())..=3);
        text += &(",".repeat(side - 1) + "\n").repeat(gap);
    }
    text
}

#[test]
fn uneven_spacing_and_labels_give_the_same_boards() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    for round in 0..240 {
        let side = 3 + round % 4;
        let count = 2 + round % 11;
        let mut grids: Vec<Grid> = (0..count).map(|_| number_grid(side, &mut rng)).collect();
        // Only a clue in its last row shows where a board ends.
        for grid in &mut grids {
            grid[side - 1][1] = "1".to_owned();
        }
        let text = unevenly_spaced(&grids, round % 5, &mut rng);
        let boards = read_text(&text).map(|reading| reading.puzzles);
        assert!(boards == Ok(plain(&grids)), "{text}");
    }
}
