//! Why a file could not be read or written, in words.
