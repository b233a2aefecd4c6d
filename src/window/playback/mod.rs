//! Playing a solution or a search, step by step.

mod clock;
mod route;

pub(crate) use clock::{Playback, Transport};
pub(crate) use route::Route;
