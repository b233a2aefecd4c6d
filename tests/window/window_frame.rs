//! What the window is like at the next start.

use std::fs;

use egui::{Key, vec2};
use quadrille::Launch;
use serde_json::{Value, json};

use crate::user::{USUAL_SIZE, User};

#[test]
fn a_new_size_is_kept_but_the_full_screen_is_not() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::returning(folder.path());
    user.window.set_size(vec2(900.0, 600.0));
    user.settle();
    user.key(Key::F11);
    user.window.set_size(vec2(1920.0, 1080.0));
    user.settle();
    drop(user);

    let state = fs::read(folder.path().join("state.json")).unwrap();
    let state: Value = serde_json::from_slice(&state).unwrap();
    assert_eq!(state["settings"]["window_size"], json!([900.0, 600.0]));
}

#[test]
fn a_deleted_file_is_not_said_to_be_in_a_tab_that_another_file_has_taken() {
    let folder = tempfile::tempdir().unwrap();
    let start_with = |name: &str| {
        let file = folder.path().join(name);
        fs::write(&file, format!("{}w\nww\n", &name[..1])).unwrap();
        let launch = Launch {
            file: Some(file),
            state_folder: Some(folder.path().join("state")),
            ..Launch::default()
        };
        User::launch(launch, USUAL_SIZE)
    };
    drop(start_with("w.in"));
    fs::remove_file(folder.path().join("w.in")).unwrap();

    let mut user = start_with("b.in");
    user.sees("w.in is gone");
    user.sees("The boards that it held are under File > Bring back");
    user.does_not_see("are kept in the");
    user.choose(&["File", "Bring back"]);
    user.sees("w.in");
}
