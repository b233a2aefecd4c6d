//! A whole worksheet: its sheets, and then its key.

use super::layout::{Layout, PageLayout};
use super::page::{self, KEY_TOP, SHEET_TOP};
use super::paper::{MARGIN, Paper};
use super::{answer, puzzle};
use crate::cancel::{Cancel, Cancelled, Stop};
use crate::export::formats::{Fonts, Pdf};
use crate::export::halt::{Halt, separated};
use crate::export::words as wording;
use crate::export::words::Error;
use crate::picture::Drawing;
use crate::puzzles::{Case, Puzzles};

pub(crate) const MOST_PUZZLES: usize = 1000;

#[derive(Clone, Debug)]
pub(crate) struct Worksheet {
    /// They have one puzzle and one set of rules, as in a file. Their sizes may differ.
    pub cases: Vec<Case>,
    /// If it is empty, the puzzle's name stands in its place.
    pub title: String,
    pub paper: Paper,
    pub has_key: bool,
}

impl Worksheet {
    /// With the pages of the key.
    pub fn page_count(&self) -> usize {
        self.sheet_layouts().len() + self.key_layouts().len()
    }

    /// For a preview. It grades that page's puzzles, and solves nothing else.
    pub fn first_page(
        &self,
        fonts: &mut Fonts,
        cancel: &Cancel,
    ) -> Result<Result<Drawing, Error>, Cancelled> {
        if let Err(error) = self.check() {
            return Ok(Err(error));
        }
        separated(self.sheet(&self.sheet_layouts(), 0, fonts, cancel, &mut || {}))
    }

    /// `progress` is told how many puzzles and answers are drawn, and their total.
    pub fn pdf(
        &self,
        cancel: &Cancel,
        progress: impl FnMut(usize, usize),
    ) -> Result<Result<Vec<u8>, Error>, Cancelled> {
        separated(self.all_pages(cancel, progress))
    }

    fn all_pages(
        &self,
        cancel: &Cancel,
        mut progress: impl FnMut(usize, usize),
    ) -> Result<Vec<u8>, Halt> {
        self.check()?;
        let total = self.cases.len() * if self.has_key { 2 } else { 1 };
        let mut done = 0;
        let mut advance = || {
            done += 1;
            progress(done, total);
        };
        let fonts = &mut Fonts::new();
        let mut pdf = Pdf::new(&self.shown_title());
        let sheets = self.sheet_layouts();
        for index in 0..sheets.len() {
            let page = self.sheet(&sheets, index, fonts, cancel, &mut advance)?;
            pdf.add(&page, fonts)?;
        }
        let key = self.key_layouts();
        for index in 0..key.len() {
            let page = self.key_page(&key, index, fonts, cancel, &mut advance)?;
            pdf.add(&page, fonts)?;
        }
        Ok(pdf.finish()?)
    }

    /// The methods below rely on there being a first case.
    fn check(&self) -> Result<(), Error> {
        if self.cases.is_empty() {
            return Err(Error::NoPuzzles);
        }
        if self.cases.len() > MOST_PUZZLES {
            return Err(Error::TooManyPuzzles {
                count: self.cases.len(),
                most: MOST_PUZZLES,
            });
        }
        if Puzzles::from_cases(&self.cases).is_none() {
            return Err(Error::MixedRules);
        }
        Ok(())
    }

    fn shown_title(&self) -> String {
        if self.title.trim().is_empty() {
            return wording::usual_title(self.cases[0]);
        }
        self.title.clone()
    }

    /// Whether the numbers and the sum differ between puzzles, so that each must state its own.
    fn has_notes(&self) -> bool {
        let Some(Case::Numbers(first, _)) = self.cases.first() else {
            return false;
        };
        !first.may_repeat() && self.cases.iter().any(|case| case.size() != first.size())
    }

    fn sheet_layouts(&self) -> Vec<PageLayout> {
        let Some(first) = self.cases.first() else {
            return Vec::new();
        };
        let has_notes = self.has_notes();
        let layout = Layout {
            cases: &self.cases,
            body: self.paper.body(SHEET_TOP),
            needs: &|size| puzzle::needs(first.kind(), size, has_notes),
        };
        layout.pages()
    }

    fn key_layouts(&self) -> Vec<PageLayout> {
        if !self.has_key || self.cases.is_empty() {
            return Vec::new();
        }
        let layout = Layout {
            cases: &self.cases,
            body: self.paper.body(KEY_TOP),
            needs: &|_| answer::needs(self.cases[0]),
        };
        layout.pages()
    }

    fn sheet(
        &self,
        layouts: &[PageLayout],
        index: usize,
        fonts: &mut Fonts,
        cancel: &Cancel,
        advance: &mut impl FnMut(),
    ) -> Result<Drawing, Halt> {
        let has_notes = self.has_notes();
        let rules = wording::rules(self.cases[0], has_notes);
        let mut shapes = page::sheet_heading(self.paper, &self.shown_title(), &rules, fonts)?;
        let layout = &layouts[index];
        for (case_index, place) in layout.cases.clone().zip(&layout.places) {
            cancel.check()?;
            let case = self.cases[case_index];
            shapes.extend(puzzle::shapes(
                case,
                case_index + 1,
                place,
                has_notes,
                fonts,
            )?);
            advance();
        }
        let foot = wording::page_number(index + 1, layouts.len());
        Ok(page::page(self.paper, shapes, foot))
    }

    /// The key counts its own pages, since pupils get the sheets without it.
    fn key_page(
        &self,
        layouts: &[PageLayout],
        index: usize,
        fonts: &mut Fonts,
        cancel: &Cancel,
        advance: &mut impl FnMut(),
    ) -> Result<Drawing, Halt> {
        let title = wording::key_title(&self.shown_title());
        let legend = wording::key_legend(self.cases[0].kind());
        let mut shapes = page::heading(self.paper, MARGIN, &title, &legend, fonts)?;
        let layout = &layouts[index];
        for (case_index, place) in layout.cases.clone().zip(&layout.places) {
            cancel.check()?;
            let case = self.cases[case_index];
            shapes.extend(answer::shapes(case, case_index + 1, place, fonts, cancel)?);
            advance();
        }
        let foot = wording::key_page_number(index + 1, layouts.len());
        Ok(page::page(self.paper, shapes, foot))
    }
}
