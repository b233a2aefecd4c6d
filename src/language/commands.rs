//! What the commands say.
