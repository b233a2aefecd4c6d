//! What a process has printed, within limits.

pub(super) struct Capture {
    /// The start of standard output.
    pub output: Vec<u8>,
    /// The end of standard error.
    pub errors: Vec<u8>,
    pub is_over_limit: bool,
    output_limit: usize,
    errors_limit: usize,
}

#[derive(Clone, Copy)]
pub(super) enum Stream {
    Output,
    Errors,
}

impl Capture {
    pub fn new(output_limit: usize, errors_limit: usize) -> Self {
        Self {
            output: Vec::new(),
            errors: Vec::new(),
            is_over_limit: false,
            output_limit,
            errors_limit,
        }
    }

    pub fn add(&mut self, stream: Stream, bytes: &[u8]) {
        match stream {
            Stream::Output => {
                self.output.extend_from_slice(bytes);
                if self.output.len() > self.output_limit {
                    self.output.truncate(self.output_limit);
                    self.is_over_limit = true;
                }
            }
            Stream::Errors => {
                self.errors.extend_from_slice(bytes);
                let excess = self.errors.len().saturating_sub(self.errors_limit);
                self.errors.drain(..excess);
            }
        }
    }
}
