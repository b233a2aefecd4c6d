//! `quadrille export`.

use std::fs;

use tempfile::TempDir;

use super::{SAMPLE, printed, refusal};

const IMPOSSIBLE: &str = "bwbw\nwwww\nbbwb\nbwwb\n";

/// The bytes of the file that a quiet, successful run writes.
#[track_caller]
fn exported(name: &str, options: &str, input: &str) -> Vec<u8> {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join(name);
    let stdout = printed(&format!("export -o {} {options}", path.display()), input);
    assert_eq!(stdout, "");
    fs::read(path).unwrap()
}

/// The message of a run that is refused, and writes nothing.
#[track_caller]
fn refused(name: &str, options: &str, input: &str) -> String {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join(name);
    let message = refusal(&format!("export -o {} {options}", path.display()), input);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
    message
}

#[test]
fn the_extension_chooses_the_format() {
    assert!(exported("a.PNG", "", SAMPLE).starts_with(b"\x89PNG"));
    assert!(exported("a.gif", "", SAMPLE).starts_with(b"GIF89a"));
    assert!(exported("a.pdf", "--solution --paper letter", SAMPLE).starts_with(b"%PDF"));
}

#[test]
fn the_solution_of_an_impossible_case_is_its_proof() {
    let input = format!("2\n{SAMPLE}\n{IMPOSSIBLE}");
    let svg = exported("a.svg", "--case 2 --solution", &input);
    assert!(String::from_utf8(svg).unwrap().contains("Impossible"));
}

#[test]
fn a_refusal_names_its_cause() {
    assert!(refused("a.docx", "", SAMPLE).contains(".svg, .png, .gif or .pdf"));
    assert!(refused("a.svg", "--case 2", SAMPLE).contains("no case 2"));
    assert!(refused("a.pdf", "--case 1", SAMPLE).contains("--case is for"));
    assert!(refused("a.png", "--paper a4", SAMPLE).contains("--paper is for"));
    assert!(refused("a.gif", "", IMPOSSIBLE).contains("no solution to play"));
    assert!(refused("missing/a.svg", "", SAMPLE).contains("folder does not exist"));
    let many = format!("1001\n{}", SAMPLE.repeat(1001));
    assert!(refused("a.pdf", "", &many).contains("up to 1,000 puzzles"));
}

#[test]
fn the_input_is_never_overwritten() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("board.svg");
    fs::write(&path, SAMPLE).unwrap();
    let message = refusal(&format!("export {0} -o {0}", path.display()), "");
    assert!(message.contains("read from"));
    assert_eq!(fs::read_to_string(path).unwrap(), SAMPLE);
}
