//! `test`, `check` and `generate` on games with holes, switches, patterns and pictures.

use super::*;

/// The left switch turns both lamps, and the right one only its own. No press reaches C1.
const PANEL: &str = "goal: white\nholes: A2 B2 C2\npress A1:\npress B1:\npress C1:\n\
    press A2: A1 B1\npress B2: B1\n";
const PANEL_BOARDS: &str = "2 3\nbww\n...\n2 3\nbbw\n...\n2 3\nwwb\n...\n";
const PANEL_OUTPUT: &str = "2\n1\nImpossible\n";

/// It solves `PANEL` without a search: each switch is pressed or not as the lamps demand.
const PANEL_PROGRAM: &str = r#"fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let rows: Vec<&str> = input.lines().collect();
    assert_eq!(rows[1], "...");
    let lit: Vec<bool> = rows[0].chars().map(|piece| piece == 'b').collect();
    let right_switch = lit[0] != lit[1];
    if lit[2] {
        println!("Impossible");
    } else {
        println!("{}", u8::from(lit[0]) + u8::from(right_switch));
    }
}"#;

/// The JSON report of `quadrille test flip`, in a folder that holds `panel.in`.
fn tested(options: &str, source: &str, folder: &tempfile::TempDir) -> Value {
    let game = format!("{PANEL}{PANEL_BOARDS}");
    fs::write(folder.path().join("panel.in"), game).unwrap();
    fs::write(folder.path().join("a.rs"), source).unwrap();
    let mut command = Command::new(BINARY);
    command.args(["test", "flip", "a.rs", "--json", "--time-limit", "30"]);
    command.args(options.split(' ')).current_dir(folder);
    serde_json::from_slice(&command.output().unwrap().stdout).unwrap()
}

#[test]
fn a_right_program_passes_a_files_boards_and_all_of_its_game() {
    let folder = tempfile::tempdir().unwrap();
    for (options, tried) in [("--input panel.in", 3), ("--input panel.in --all", 8)] {
        let report = tested(options, PANEL_PROGRAM, &folder);
        assert_eq!(report["verdict"], "right", "{report}");
        assert_eq!(report["tried"], tried);
    }
}

#[test]
fn a_wrong_program_gets_its_simplest_board_and_that_is_saved_with_the_game() {
    let folder = tempfile::tempdir().unwrap();
    let wrong = PANEL_PROGRAM.replace("lit[0] != lit[1]", "lit[1]");
    let options = "--input panel.in --count 50 --save failing.in";
    let report = tested(options, &wrong, &folder);
    let simplest = json!({"input": "bbw\n...\n", "expected": "1\n", "output": "2\n"});
    assert_eq!(report["simplest"], simplest);
    let saved = fs::read_to_string(folder.path().join("failing.in")).unwrap();
    assert_eq!(printed("solve", &saved), "1\n2\n");
}

#[test]
fn an_output_is_checked_by_the_files_own_game() {
    let file = NamedTempFile::new().unwrap();
    fs::write(&file, format!("{PANEL}{PANEL_BOARDS}")).unwrap();
    for (output, status) in [(PANEL_OUTPUT, 0), ("1\n1\nImpossible\n", 1)] {
        let mut command = Command::new(BINARY);
        command.arg("check").arg(file.path()).arg("-");
        command.write_stdin(output).assert().code(status);
    }
}

#[test]
fn patterns_pictures_and_rows_are_generated_and_tested() {
    for rules in [
        "--size 1x8 --press wrap",
        "--size 20x1 --goal black",
        "--size 5x5 --press x.x/.x./x.x",
        "--size 3x3 --goal bwb/wbw/bwb",
    ] {
        let file = printed(&format!("generate flip {rules} --presses 2 --count 4"), "");
        assert_eq!(printed("solve", &file), "2\n".repeat(4), "{rules}");

        let mut command = Command::new(BINARY);
        command.args(["test", "flip", "--count", "12", "--time-limit", "30"]);
        command.args(rules.split(' ')).args(["--", BINARY, "solve"]);
        command.args(rules.split(' ')).assert().success();
    }
}
