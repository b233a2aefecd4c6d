//! Overwriting a file on a disk that fails.

use std::io::{self, Cursor, ErrorKind, Read, Seek, SeekFrom, Write};
use std::ops::Range;

use crate::files::WriteFailure;
use crate::files::in_place::{Storage, overwrite};

const OLD: &[u8] = b"old text";
const LONGER: &[u8] = b"A LONGER TEXT";
const SHORTER: &[u8] = b"NEW";

/// A file in memory. Writing one byte, setting the length and syncing are one step each.
struct FailingFile {
    contents: Cursor<Vec<u8>>,
    steps_taken: usize,
    failing_steps: Range<usize>,
}

impl FailingFile {
    fn new(failing_steps: Range<usize>) -> Self {
        Self {
            contents: Cursor::new(OLD.to_vec()),
            steps_taken: 0,
            failing_steps,
        }
    }

    fn take_step(&mut self) -> io::Result<()> {
        let fails = self.failing_steps.contains(&self.steps_taken);
        self.steps_taken += 1;
        if fails {
            return Err(ErrorKind::StorageFull.into());
        }
        Ok(())
    }

    fn text(&self) -> &[u8] {
        self.contents.get_ref()
    }
}

impl Read for FailingFile {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.contents.read(buffer)
    }
}

impl Write for FailingFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.take_step()?;
        self.contents.write(&bytes[..1])
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Seek for FailingFile {
    fn seek(&mut self, position: SeekFrom) -> io::Result<u64> {
        self.contents.seek(position)
    }
}

impl Storage for FailingFile {
    fn set_length(&mut self, length: u64) -> io::Result<()> {
        self.take_step()?;
        self.contents.get_mut().resize(length as usize, 0);
        Ok(())
    }

    fn sync(&mut self) -> io::Result<()> {
        self.take_step()
    }
}

fn steps_to_write(new: &[u8]) -> usize {
    let mut file = FailingFile::new(0..0);
    overwrite(&mut file, new).unwrap();
    assert_eq!(file.text(), new);
    file.steps_taken
}

#[test]
fn a_failure_at_any_one_step_leaves_the_file_whole() {
    for new in [LONGER, SHORTER, b""] {
        for step in 0..steps_to_write(new) {
            let mut file = FailingFile::new(step..step + 1);
            let failure = overwrite(&mut file, new).unwrap_err();
            let expected = match failure {
                WriteFailure::Unconfirmed(_) => new,
                _ => OLD,
            };
            assert!(failure.left_file_whole(), "step {step}");
            assert_eq!(file.text(), expected, "step {step}");
        }
    }
}

#[test]
fn the_room_is_taken_before_any_old_byte_changes() {
    let growth = LONGER.len() - OLD.len();
    let mut file = FailingFile::new(growth..usize::MAX);
    overwrite(&mut file, LONGER).unwrap_err();
    assert_eq!(file.text().len(), LONGER.len());
    assert!(file.text().starts_with(OLD));
}

#[test]
fn a_file_that_cannot_be_restored_is_reported_as_damaged() {
    let mut file = FailingFile::new(2..usize::MAX);
    let failure = overwrite(&mut file, SHORTER).unwrap_err();
    assert_eq!(file.text(), b"NEd text");
    assert!(!failure.left_file_whole());
}
