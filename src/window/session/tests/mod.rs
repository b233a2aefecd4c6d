//! The session on real files, with restarts.

mod desk;
mod files;
mod random;
mod restarts;
mod work;
