//! Deflate, as PDF streams and web fonts use it.

pub(super) fn compressed(bytes: &[u8]) -> Vec<u8> {
    const USUAL_LEVEL: u8 = 6;
    miniz_oxide::deflate::compress_to_vec_zlib(bytes, USUAL_LEVEL)
}
