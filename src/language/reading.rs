//! The reader's refusals and notices, in words.
