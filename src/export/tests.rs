//! Pictures and worksheets, as their shapes show them.
