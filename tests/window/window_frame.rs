//! window_frame
