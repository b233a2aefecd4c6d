//! `quadrille export`.

#[path = "../fixtures/pictures.rs"]
mod pictures;
#[path = "../fixtures/tools.rs"]
mod tools;

use std::fs;
use std::process::Command;

use tempfile::TempDir;

use super::{SAMPLE, printed, refusal, run};
use pictures::assert_looks_like;

const IMPOSSIBLE: &str = "bwbw\nwwww\nbbwb\nbwwb\n";
const NUMBERS: &str = "16 0 0 13\n0 10 11 0\n9 0 0 12\n0 15 14 0\n";

/// The bytes of the file that a successful run writes. It has no remark, but that boards repeat.
#[track_caller]
fn exported(name: &str, options: &str, input: &str) -> Vec<u8> {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join(name);
    let run = run(&format!("export -o {} {options}", path.display()), input);
    assert_eq!((run.status, run.stdout.as_str()), (0, ""));
    let is_about_repeats = |line: &str| line.contains("repeat earlier ones");
    assert!(run.stderr.lines().all(is_about_repeats), "{}", run.stderr);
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
    let black = format!("{}\n", "b".repeat(20)).repeat(20);
    assert!(refused("a.gif", "--goal white", &black).contains("up to 100 presses"));
    let many = format!("1001\n{}", SAMPLE.repeat(1001));
    assert!(refused("a.pdf", "", &many).contains("up to 1,000 puzzles"));
}

#[test]
fn a_worksheet_leaves_out_impossible_boards_with_a_word() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("a.pdf");
    let input = format!("2\n{IMPOSSIBLE}\n{SAMPLE}");
    let run = run(&format!("export -o {}", path.display()), &input);
    assert_eq!(run.status, 0);
    assert!(run.stderr.contains("left out 1 impossible board"));
    let text = lopdf::Document::load(path).unwrap().extract_text(&[1]);
    assert_eq!(text.unwrap().matches("Presses").count(), 1);
    assert!(exported("a.pdf", "", IMPOSSIBLE).starts_with(b"%PDF"));
}

#[test]
fn a_worksheet_names_repeated_finished_and_undetermined_puzzles() {
    let folder = TempDir::new().unwrap();
    let command = format!("export -o {}", folder.path().join("a.pdf").display());
    let white = "wwww\n".repeat(4);
    let flip = format!("5\n{IMPOSSIBLE}\n{SAMPLE}\n{white}\n{SAMPLE}\n{SAMPLE}");
    let numbers = "numbers: any\n2\n2 7 6/9 5 1/4 3 8\n2 _ _/_ _ _/_ _ _";
    for (input, warning) in [
        (
            &*flip,
            "2 puzzles repeat earlier ones. The first is puzzle 3.",
        ),
        (&*flip, "Puzzle 2 is already finished."),
        (numbers, "Puzzle 1 is already finished."),
        (numbers, "Puzzle 2 has too few clues"),
    ] {
        let run = run(&command, input);
        assert_eq!(run.status, 0);
        assert!(run.stderr.contains(warning), "{}", run.stderr);
    }
    assert_eq!(run(&command, SAMPLE).stderr, "");
}

#[test]
fn a_sheet_and_its_key_share_a_code_that_other_puzzles_do_not() {
    let codes = |input: &str| {
        let document = lopdf::Document::load_mem(&exported("a.pdf", "--solution", input)).unwrap();
        [1, 2].map(|page| {
            let text = document.extract_text(&[page]).unwrap();
            text.split_once("Sheet ").unwrap().1[..4].to_owned()
        })
    };
    let [sheet, key] = codes(NUMBERS);
    assert_eq!(sheet, key);
    assert_ne!(sheet, codes(&NUMBERS.replace("16", "0"))[0]);
}

#[test]
fn generate_repeats_no_board_while_it_can_find_others() {
    let options = "--size 3x3 --diagonals --level medium --count 12 --seed 3";
    let file = printed(&format!("generate numbers {options}"), "");
    let rows: Vec<&str> = file
        .lines()
        .filter(|row| row.split_whitespace().count() == 3)
        .collect();
    let boards: std::collections::HashSet<_> = rows.chunks(3).collect();
    assert_eq!(boards.len(), 12);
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

#[test]
fn boards_look_like_their_reference_pictures() {
    for (name, options, input) in [
        ("flip-solution.png", "--solution --title Übung", SAMPLE),
        ("flip-proof.png", "--solution", IMPOSSIBLE),
        ("numbers-puzzle.png", "", NUMBERS),
        ("numbers-solution.png", "--solution --diagonals", NUMBERS),
    ] {
        assert_looks_like(&exported(name, options, input), name);
    }
}

#[test]
fn worksheet_pages_look_like_their_reference_pictures() {
    let has_tool = Command::new("pdftoppm").arg("-v").output().is_ok();
    if !tools::is_present(has_tool, "pdftoppm, from poppler-utils") {
        return;
    }
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("sheet.pdf");
    for (name, page, board) in [
        ("flip-sheet.png", "1", SAMPLE),
        ("flip-key.png", "2", SAMPLE),
        ("numbers-sheet.png", "1", NUMBERS),
        ("numbers-key.png", "2", NUMBERS),
    ] {
        let input = format!("4\n{}", board.repeat(4));
        fs::write(&path, exported("a.pdf", "--solution", &input)).unwrap();
        let mut command = Command::new("pdftoppm");
        command.args(["-png", "-r", "288", "-f", page, "-l", page]);
        assert_looks_like(&command.arg(&path).output().unwrap().stdout, name);
    }
}

#[test]
fn a_worksheet_of_a_thousand_puzzles_is_small_and_searchable() {
    let input = format!("1000\n{}", SAMPLE.repeat(1000));
    let file = exported("a.pdf", "--solution", &input);
    assert!(file.len() < 2_000_000, "{} bytes", file.len());
    let document = lopdf::Document::load_mem(&file).unwrap();
    let last_page = document.get_pages().len() as u32;
    let text = document.extract_text(&[last_page]).unwrap();
    assert!(text.contains("1000."), "{text}");
    assert!(text.contains("4 presses"), "{text}");
}

#[cfg(target_os = "linux")]
#[test]
fn fonts_are_found_without_fontconfig() {
    let home = TempDir::new().unwrap();
    let fonts = home.path().join(".local/share/fonts");
    fs::create_dir_all(&fonts).unwrap();
    fs::copy("tests/fixtures/fonts/variable.ttf", fonts.join("a.ttf")).unwrap();
    // The loader meets this empty file first, and gives up on the library.
    fs::write(home.path().join("libfontconfig.so.1"), "").unwrap();
    let mut command = assert_cmd::Command::new(super::BINARY);
    command.args(["export", "--title", "姓", "-o"]);
    command.arg(home.path().join("a.svg"));
    command.env("HOME", home.path());
    command.env("LD_LIBRARY_PATH", home.path());
    command.write_stdin(SAMPLE).assert().success();
}

#[test]
fn a_worksheet_has_levels_and_impossible_boards_only_when_asked() {
    let text = |options: &str, input: &str| {
        let document = lopdf::Document::load_mem(&exported("a.pdf", options, input)).unwrap();
        document.extract_text(&[1]).unwrap()
    };
    assert!(!text("", SAMPLE).contains("Medium"));
    assert!(text("--levels", SAMPLE).contains("Medium"));
    let both = format!("2\n{SAMPLE}\n{IMPOSSIBLE}");
    assert_ne!(text("--keep-impossible", &both), text("", SAMPLE));
}

#[test]
fn pictures_and_worksheets_of_an_own_game_tell_its_rules() {
    let game = "goal: bw./wbw\nholes: C1\npress C1: A2 C2\npress B2:\n2 3\nbb.\nwbw\n";
    let document = lopdf::Document::load_mem(&exported("a.pdf", "", game)).unwrap();
    let rules = document.extract_text(&[2]).unwrap();
    for heading in ["The goal", "Press C1", "Press B2", "Any other"] {
        assert!(rules.contains(heading), "{rules}");
    }
    let ellipses = |input: &str| {
        let svg = String::from_utf8(exported("a.svg", "", input)).unwrap();
        svg.matches("<ellipse").count()
    };
    let without_goal = game.replace("goal: bw./wbw\n", "");
    assert!(ellipses(&without_goal) > 0);
    assert_eq!(ellipses(game), 2 * ellipses(&without_goal));
}

#[test]
fn a_worksheet_shows_a_whole_pattern_whatever_the_size_of_its_boards() {
    for side in [3, 7] {
        let board = format!("{}\n", "w".repeat(side)).repeat(side);
        let game = format!("press: x...x/...../..x../...../x...x\n{board}");
        let game = game.replacen('w', "b", 1);
        let sheet = exported("a.pdf", "", &game);
        let document = lopdf::Document::load_mem(&sheet).unwrap();
        let rules = document.extract_text(&[2]).unwrap();
        let letters: Vec<&str> = rules
            .lines()
            .map(str::trim)
            .filter(|line| matches!(line.as_bytes(), [b'A'..=b'Z']))
            .collect();
        assert_eq!(letters, ["A", "B", "C", "D", "E"], "{rules}");
    }
}
