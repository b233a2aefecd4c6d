//! The whole application state: two tabs, and what they share.
//!
//! [`Session`] joins the tabs, the storage and the jobs. It sends each command to the part that
//! carries it out, and passes on what one part leaves for another.

mod commands;
mod generating;
mod jobs;
mod opening;
mod remedies;
mod state;
#[cfg(test)]
mod tests;

pub use state::Session;
