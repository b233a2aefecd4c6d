//! The window, used as people use it: through what is on screen and what a screen reader hears.

mod bring_back;
mod cases;
mod checking;
mod chinese;
mod editor;
mod exporting;
mod files;
mod first_minute;
mod flip_editing;
mod flip_playback;
mod hints;
mod keyboard;
mod layout;
mod lesson;
mod macos;
mod new_puzzle;
mod number_panel;
mod numbers;
mod other_numbers;
mod own_game;
mod presses;
mod remedies;
mod restart;
mod rules;
mod samples;
mod school_squares;
mod screen_reader;
mod stress;
mod test_mode;
#[path = "../fixtures/tools.rs"]
mod tools;
mod try_it;
mod typing;
mod user;
mod view;
mod window_frame;
