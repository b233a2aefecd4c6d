//! The numbered objects that a PDF is made of.

use pdf_writer::Ref;

pub(super) struct Objects {
    pub file: pdf_writer::Pdf,
    next: Ref,
}

impl Objects {
    pub fn new() -> Self {
        Self {
            file: pdf_writer::Pdf::new(),
            next: Ref::new(1),
        }
    }

    pub fn next_id(&mut self) -> Ref {
        self.next.bump()
    }
}
