//! first_minute
