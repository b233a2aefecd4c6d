//! A whole worksheet: its sheets, and then its key.

use super::flaws::{self, Flaws};
use super::game::Figure;
use super::instruction::Instruction;
use super::layout::{Layout, PageLayout};
use super::page::{self, KEY_TOP, MARGIN, Paper, SHEET_TOP};
use super::{answer, game, puzzle, words};
use crate::cancel::Cancel;
use crate::export::Error;
use crate::export::formats::{Fonts, Pdf};
use crate::grid::Size;
use crate::language::say;
use crate::picture::Drawing;
use crate::puzzles::{Case, Puzzles};

pub(crate) const MOST_PUZZLES: usize = 1000;
/// No vowels, so that a code spells no word.
const CODE_LETTERS: &[u8] = b"BCDFGHJKLMNPRSTVWXZ";
const CODE_LENGTH: usize = 4;

/// How the puzzles are printed.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SheetOptions {
    /// If it is empty, the puzzle's name stands in its place.
    pub title: String,
    pub paper: Paper,
    /// The most puzzles on a page; `None` spreads them evenly over as few pages as can be.
    pub per_page: Option<usize>,
    /// Whether the sum that follows from a range of numbers is printed.
    pub gives_sum: bool,
    pub shows_levels: bool,
    pub has_key: bool,
}

impl Default for SheetOptions {
    fn default() -> Self {
        Self {
            title: String::new(),
            paper: Paper::default(),
            per_page: None,
            gives_sum: true,
            shows_levels: false,
            has_key: false,
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Worksheet {
    /// They have one puzzle and one set of rules. Their sizes, ranges and sums may differ.
    cases: Vec<Case>,
    options: SheetOptions,
    has_impossible: bool,
    left_out: usize,
    flaws: Flaws,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    /// How an own game works.
    Game,
    Puzzles,
    Key,
}

/// A page that is laid out but not yet drawn.
struct Page {
    part: Part,
    layout: PageLayout,
    /// Its number in words. The key counts its own pages, since pupils get the sheets without it.
    foot: String,
}

impl Worksheet {
    /// For generated puzzles, which are known to have solutions.
    pub fn of_new(cases: Vec<Case>, options: SheetOptions) -> Self {
        Self {
            cases,
            options,
            has_impossible: false,
            left_out: 0,
            flaws: Flaws::new(),
        }
    }

    /// For the boards of a file. Impossible ones are left out, unless they are asked for or there
    /// are no others.
    pub fn of_boards(
        cases: Vec<Case>,
        keeps_impossible: bool,
        options: SheetOptions,
        cancel: &Cancel,
    ) -> Result<Self, Error> {
        check_count(&cases)?;
        if Puzzles::from_cases(&cases).is_none() {
            return Err(Error::MixedRules);
        }
        let mut solvable = Vec::new();
        for case in &cases {
            cancel.check()?;
            if case.has_solution(cancel)? {
                solvable.push(*case);
            }
        }
        let impossible = cases.len() - solvable.len();
        let (cases, left_out) = if keeps_impossible || solvable.is_empty() {
            (cases, 0)
        } else {
            (solvable, impossible)
        };
        Ok(Self {
            has_impossible: impossible > left_out,
            left_out,
            flaws: flaws::find(&cases, cancel)?,
            cases,
            options,
        })
    }

    /// How many impossible boards were left out.
    pub fn left_out(&self) -> usize {
        self.left_out
    }

    /// A sentence each for the repeated, finished and undetermined boards of a file. They stay on
    /// the sheet, since a teacher may want copies to cut apart, or a worked example.
    pub fn warnings(&self) -> Vec<String> {
        let flaws = self.flaws.iter();
        flaws
            .map(|(&flaw, puzzles)| words::warning(flaw, puzzles))
            .collect()
    }

    /// For a preview: the first page, and how many there are. It has no code, since a preview need
    /// not have the puzzles of the later pages.
    pub fn first_page(
        &self,
        fonts: &mut Fonts,
        cancel: &Cancel,
    ) -> Result<(Drawing, usize), Error> {
        let instruction = self.instruction(cancel)?;
        let pages = self.pages(instruction)?;
        let first = self.drawing(&pages[0], instruction, fonts, cancel)?;
        Ok((first, pages.len()))
    }

    /// `progress` is told how many pages are drawn, and their total.
    pub fn pdf(
        &self,
        cancel: &Cancel,
        mut progress: impl FnMut(usize, usize),
    ) -> Result<Vec<u8>, Error> {
        let instruction = self.instruction(cancel)?;
        let pages = self.pages(instruction)?;
        let code = page::code(self.options.paper, self.code());
        let fonts = &mut Fonts::new();
        let mut pdf = Pdf::new(&self.shown_title());
        for (index, page) in pages.iter().enumerate() {
            let mut drawing = self.drawing(page, instruction, fonts, cancel)?;
            drawing.shapes.push(code.clone());
            pdf.add(&drawing, fonts)?;
            progress(index + 1, pages.len());
            cancel.check()?;
        }
        pdf.finish()
    }

    fn instruction(&self, cancel: &Cancel) -> Result<Instruction, Error> {
        Ok(Instruction {
            has_impossible: self.has_impossible,
            ..Instruction::of(&self.cases, self.options.gives_sum, cancel)?
        })
    }

    /// A few letters that follow from the puzzles, and match a sheet to its key. The standard
    /// library's hash may change with the compiler, and a sheet printed again should keep its code.
    fn code(&self) -> String {
        let letters = CODE_LETTERS.len();
        let codes = letters.pow(CODE_LENGTH as u32);
        let mut number = 0;
        for case in &self.cases {
            let text = match case {
                Case::Flip(board, goal) => format!("{board}{}{goal}", board.press()),
                Case::Numbers(clues, rules) => format!("{clues}{rules:?}{:?}", clues.stated_sum()),
            };
            for byte in text.bytes() {
                number = (number * 257 + usize::from(byte)) % codes;
            }
        }
        let mut code = String::new();
        for _ in 0..CODE_LENGTH {
            code.push(char::from(CODE_LETTERS[number % letters]));
            number /= letters;
        }
        code
    }

    /// There is at least one. The methods below rely on there being a first case.
    fn pages(&self, instruction: Instruction) -> Result<Vec<Page>, Error> {
        check_count(&self.cases)?;
        let first = self.cases[0];
        let per_page = self.options.per_page;
        let sizes: Vec<Size> = self.cases.iter().map(Case::size).collect();
        let sheets = Layout {
            sizes: &sizes,
            body: self.options.paper.body(SHEET_TOP),
            needs: &|size| puzzle::needs(first.kind(), size, instruction, per_page),
        };
        let layouts = match per_page {
            Some(_) => sheets.full_pages(),
            None => sheets.pages(),
        };
        let mut pages = numbered(layouts, Part::Puzzles);
        let figure_sizes: Vec<Size> = game::figures(first).iter().map(Figure::size).collect();
        let game = Layout {
            sizes: &figure_sizes,
            body: self.options.paper.body(SHEET_TOP),
            needs: &|_| game::NEEDS,
        };
        pages.extend(numbered(game.pages(), Part::Game));
        if self.options.has_key {
            let key = Layout {
                sizes: &sizes,
                body: self.options.paper.body(KEY_TOP),
                needs: &|_| answer::needs(first),
            };
            pages.extend(numbered(key.pages(), Part::Key));
        }
        Ok(pages)
    }

    fn shown_title(&self) -> String {
        match self.options.title.trim() {
            "" => words::usual_title(self.cases[0]),
            title => title.to_owned(),
        }
    }

    fn drawing(
        &self,
        page: &Page,
        instruction: Instruction,
        fonts: &mut Fonts,
        cancel: &Cancel,
    ) -> Result<Drawing, Error> {
        let paper = self.options.paper;
        let first = self.cases[0];
        let title = self.shown_title();
        let mut shapes = match page.part {
            Part::Puzzles => {
                let rules = words::instruction(first, instruction);
                page::sheet_heading(paper, &title, &rules, fonts)?
            }
            Part::Game => {
                let title = say!("sheet-game-title");
                page::heading(paper, MARGIN, &title, &say!("sheet-game-legend"), fonts)?
            }
            Part::Key => {
                let title = say!("sheet-key-title", title = title);
                let legend = words::key_legend(first.kind());
                page::heading(paper, MARGIN, &title, &legend, fonts)?
            }
        };
        let figures = game::figures(first);
        for (index, place) in page.layout.cases.clone().zip(&page.layout.places) {
            cancel.check()?;
            match page.part {
                Part::Puzzles => {
                    let case = self.cases[index];
                    shapes.push(puzzle::numbered_heading(index + 1, place));
                    if self.options.shows_levels {
                        shapes.extend(puzzle::level(case, place));
                    }
                    shapes.extend(puzzle::shapes(case, place, instruction, fonts)?);
                }
                Part::Game => shapes.extend(figures[index].shapes(place)),
                Part::Key => {
                    shapes.push(puzzle::numbered_heading(index + 1, place));
                    shapes.extend(answer::shapes(self.cases[index], place, fonts, cancel)?);
                }
            }
        }
        Ok(page::page(paper, shapes, page.foot.clone()))
    }
}

fn check_count(cases: &[Case]) -> Result<(), Error> {
    match cases.len() {
        0 => Err(Error::NoPuzzles),
        1..=MOST_PUZZLES => Ok(()),
        count => Err(Error::TooManyPuzzles {
            count,
            most: MOST_PUZZLES,
        }),
    }
}

fn numbered(layouts: Vec<PageLayout>, part: Part) -> Vec<Page> {
    let count = layouts.len();
    let mut pages = Vec::new();
    for (index, layout) in layouts.into_iter().enumerate() {
        let foot = match part {
            Part::Game => say!("sheet-game-page", page = index + 1, pages = count),
            Part::Puzzles => say!("sheet-page", page = index + 1, pages = count),
            Part::Key => say!("sheet-key-page", page = index + 1, pages = count),
        };
        pages.push(Page { part, layout, foot });
    }
    pages
}
