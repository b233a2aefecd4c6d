//! Packing a font as WOFF, the compressed form that browsers read inside an SVG.
//!
//! A WOFF file is a header, a list of the font's tables, and the tables, each compressed by itself.
//! Its numbers are big-endian.

use miniz_oxide::deflate::compress_to_vec_zlib;
use skrifa::FontRef;

const HEADER_LENGTH: usize = 44;
const ENTRY_LENGTH: usize = 20;
const COMPRESSION_LEVEL: u8 = 6;

/// `None` if the bytes are not an OpenType font.
pub(super) fn woff(font: &[u8]) -> Option<Vec<u8>> {
    let tables = FontRef::new(font).ok()?;
    let records = tables.table_directory.table_records();
    let first_table = HEADER_LENGTH + ENTRY_LENGTH * records.len();
    let mut entries = Vec::new();
    let mut contents = Vec::new();
    for record in records {
        let table = tables.table_data(record.tag())?.as_bytes();
        let mut stored = compress_to_vec_zlib(table, COMPRESSION_LEVEL);
        if stored.len() >= table.len() {
            stored = table.to_vec();
        }
        entries.extend(record.tag().to_be_bytes());
        entries.extend(four_bytes(first_table + contents.len()));
        entries.extend(four_bytes(stored.len()));
        entries.extend(four_bytes(table.len()));
        entries.extend(record.checksum().to_be_bytes());
        contents.extend(stored);
        contents.resize(contents.len().next_multiple_of(4), 0);
    }

    let mut file = b"wOFF".to_vec();
    file.extend(tables.table_directory.sfnt_version().to_be_bytes());
    file.extend(four_bytes(first_table + contents.len()));
    file.extend(tables.table_directory.num_tables().to_be_bytes());
    // Reserved.
    file.extend([0, 0]);
    file.extend(four_bytes(font.len().next_multiple_of(4)));
    // The rest of the header is for a version and for notes, which are optional.
    file.resize(HEADER_LENGTH, 0);
    file.extend(entries);
    file.extend(contents);
    Some(file)
}

fn four_bytes(number: usize) -> [u8; 4] {
    (number as u32).to_be_bytes()
}
