//! What a process has printed, within limits.

pub(super) struct Capture {
    /// The start of standard output.
    pub output: Vec<u8>,
    /// The end of standard error, or the start of a sanitizer's report in it.
    pub errors: Vec<u8>,
    pub has_report: bool,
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
            has_report: false,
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
                if !self.has_report
                    && let Some(start) = start_of_report(&self.errors)
                {
                    self.errors.drain(..start);
                    self.has_report = true;
                }
                if self.has_report {
                    self.errors.truncate(self.errors_limit);
                } else {
                    let excess = self.errors.len().saturating_sub(self.errors_limit);
                    self.errors.drain(..excess);
                }
            }
        }
    }
}

/// Where the first line of a sanitizer's report starts. It is like `a.c:7:12: runtime error: …` or
/// `==71==ERROR: AddressSanitizer: …`.
fn start_of_report(errors: &[u8]) -> Option<usize> {
    let mut start = 0;
    for bytes in errors.split_inclusive(|&byte| byte == b'\n') {
        let line = String::from_utf8_lossy(bytes);
        if line.contains("==ERROR: ") && line.contains("Sanitizer: ") {
            return Some(start);
        }
        if let Some((place, _)) = line.split_once(": runtime error: ")
            && place.contains(':')
            && place.ends_with(|letter: char| letter.is_ascii_digit())
        {
            return Some(start);
        }
        start += bytes.len();
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_report_is_kept_from_its_start_even_if_it_comes_in_pieces() {
        let mut capture = Capture::new(0, 30);
        capture.add(Stream::Errors, b"panic: runtime error: mine\n");
        assert!(!capture.has_report);
        capture.add(Stream::Errors, b"a.c:7:12: runtime");
        capture.add(Stream::Errors, b" error: index 4 out of bounds\n");
        capture.add(Stream::Errors, b"the legend\n");
        assert_eq!(capture.errors, b"a.c:7:12: runtime error: index");
    }
}
