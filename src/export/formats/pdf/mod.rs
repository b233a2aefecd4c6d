//! PDF, a page at a time. Each page is compressed as it is added, so a long file needs little memory.

mod fonts;
mod objects;
mod page;
mod stamps;

use pdf_writer::{Filter, Finish, Name, Rect, Ref, TextStr};

use super::deflate::compressed;
use super::text::printable;
use super::{Error, Fonts};
use crate::picture::Drawing;
use objects::Objects;
use page::Resources;

pub(crate) struct Pdf {
    objects: Objects,
    page_tree: Ref,
    pages: Vec<Ref>,
    resources: Resources,
    /// All pages share one list of resources.
    resources_id: Ref,
}

impl Pdf {
    /// The title is what a viewer shows in its title bar.
    pub fn new(title: &str) -> Self {
        let mut objects = Objects::new();
        let info = objects.next_id();
        objects
            .file
            .document_info(info)
            .title(TextStr(&printable(title)))
            .creator(TextStr("Quadrille"));
        Self {
            page_tree: objects.next_id(),
            pages: Vec::new(),
            resources: Resources::default(),
            resources_id: objects.next_id(),
            objects,
        }
    }

    /// Adds a page of the drawing's size, in points.
    pub fn add(&mut self, drawing: &Drawing, fonts: &mut Fonts) -> Result<(), Error> {
        let content = compressed(&page::content(drawing, &mut self.resources, fonts)?);
        let content_id = self.objects.next_id();
        let page_id = self.objects.next_id();
        let file = &mut self.objects.file;
        file.stream(content_id, &content)
            .filter(Filter::FlateDecode);
        let mut page = file.page(page_id);
        page.parent(self.page_tree);
        page.media_box(Rect::new(0.0, 0.0, drawing.width, drawing.height));
        page.contents(content_id);
        page.pair(Name(b"Resources"), self.resources_id);
        page.finish();
        self.pages.push(page_id);
        Ok(())
    }

    pub fn finish(mut self) -> Result<Vec<u8>, Error> {
        if self.pages.is_empty() {
            return Err(Error::Empty);
        }
        self.resources.write(self.resources_id, &mut self.objects)?;
        let catalogue = self.objects.next_id();
        let mut file = self.objects.file;
        file.pages(self.page_tree)
            .count(self.pages.len() as i32)
            .kids(self.pages);
        file.catalog(catalogue).pages(self.page_tree);
        Ok(file.finish())
    }
}
