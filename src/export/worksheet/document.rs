//! A whole worksheet: its sheets, and then its key.

use super::layout::{Layout, PageLayout};
use super::page::{self, KEY_TOP, MARGIN, Paper, SHEET_TOP};
use super::{answer, puzzle, words};
use crate::cancel::Cancel;
use crate::export::Error;
use crate::export::formats::{Fonts, Pdf};
use crate::language::say;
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

/// A page that is laid out but not yet drawn.
struct Page {
    is_key: bool,
    layout: PageLayout,
    /// Its number in words. The key counts its own pages, since pupils get the sheets without it.
    foot: String,
}

impl Worksheet {
    /// For a preview: the first page, and how many there are. It grades that page's puzzles, and
    /// solves nothing else.
    pub fn first_page(
        &self,
        fonts: &mut Fonts,
        cancel: &Cancel,
    ) -> Result<(Drawing, usize), Error> {
        let pages = self.pages()?;
        let first = self.drawing(&pages[0], fonts, cancel)?;
        Ok((first, pages.len()))
    }

    /// `progress` is told how many pages are drawn, and their total.
    pub fn pdf(
        &self,
        cancel: &Cancel,
        mut progress: impl FnMut(usize, usize),
    ) -> Result<Vec<u8>, Error> {
        let pages = self.pages()?;
        let fonts = &mut Fonts::new();
        let mut pdf = Pdf::new(&self.shown_title());
        for (index, page) in pages.iter().enumerate() {
            pdf.add(&self.drawing(page, fonts, cancel)?, fonts)?;
            progress(index + 1, pages.len());
            cancel.check()?;
        }
        pdf.finish()
    }

    /// There is at least one. The methods below rely on there being a first case.
    fn pages(&self) -> Result<Vec<Page>, Error> {
        let first = *self.cases.first().ok_or(Error::NoPuzzles)?;
        if self.cases.len() > MOST_PUZZLES {
            return Err(Error::TooManyPuzzles {
                count: self.cases.len(),
                most: MOST_PUZZLES,
            });
        }
        if Puzzles::from_cases(&self.cases).is_none() {
            return Err(Error::MixedRules);
        }
        let has_notes = self.has_notes();
        let sheets = Layout {
            cases: &self.cases,
            body: self.paper.body(SHEET_TOP),
            needs: &|size| puzzle::needs(first.kind(), size, has_notes),
        };
        let mut pages = numbered(sheets.pages(), false);
        if self.has_key {
            let key = Layout {
                cases: &self.cases,
                body: self.paper.body(KEY_TOP),
                needs: &|_| answer::needs(first),
            };
            pages.extend(numbered(key.pages(), true));
        }
        Ok(pages)
    }

    fn shown_title(&self) -> String {
        if self.title.trim().is_empty() {
            return words::usual_title(self.cases[0]);
        }
        self.title.clone()
    }

    /// Whether the numbers and the sum differ between puzzles, so that each must state its own.
    fn has_notes(&self) -> bool {
        let Case::Numbers(first, _) = self.cases[0] else {
            return false;
        };
        !first.may_repeat() && self.cases.iter().any(|case| case.size() != first.size())
    }

    fn drawing(&self, page: &Page, fonts: &mut Fonts, cancel: &Cancel) -> Result<Drawing, Error> {
        let has_notes = self.has_notes();
        let title = self.shown_title();
        let mut shapes = if page.is_key {
            let title = say!("sheet-key-title", title = title);
            let legend = words::key_legend(self.cases[0].kind());
            page::heading(self.paper, MARGIN, &title, &legend, fonts)?
        } else {
            let rules = words::rules(self.cases[0], has_notes);
            page::sheet_heading(self.paper, &title, &rules, fonts)?
        };
        for (index, place) in page.layout.cases.clone().zip(&page.layout.places) {
            cancel.check()?;
            let case = self.cases[index];
            shapes.push(puzzle::numbered_heading(index + 1, place));
            if page.is_key {
                shapes.extend(answer::shapes(case, place, fonts, cancel)?);
            } else {
                shapes.extend(puzzle::shapes(case, place, has_notes, fonts)?);
            }
        }
        Ok(page::page(self.paper, shapes, page.foot.clone()))
    }
}

fn numbered(layouts: Vec<PageLayout>, is_key: bool) -> Vec<Page> {
    let count = layouts.len();
    let mut pages = Vec::new();
    for (index, layout) in layouts.into_iter().enumerate() {
        let foot = if is_key {
            say!("sheet-key-page", page = index + 1, pages = count)
        } else {
            say!("sheet-page", page = index + 1, pages = count)
        };
        pages.push(Page {
            is_key,
            layout,
            foot,
        });
    }
    pages
}
