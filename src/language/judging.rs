//! The judge's verdicts, in words.
