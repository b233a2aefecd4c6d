//! An input and its output for each row, and texts that are no input.

use super::*;
use crate::cancel::Cancel;
use crate::judge::tester::Plan;
use crate::text::{self, Puzzles};

fn named(name: &str) -> Problem {
    let found = Problem::ALL.iter().find(|problem| problem.name == name);
    *found.unwrap()
}

fn solved(problem: &Problem, input: &Input) -> String {
    let mut text = String::new();
    for (index, case) in input.cases.iter().enumerate() {
        let form = &problem.output;
        let reply = form.reply(case, case.answer());
        text += &form.printed(input, index, &reply, None).to_string();
    }
    text
}

/// `/` stands for a line end. The input is also written back exactly as it was read.
#[track_caller]
fn assert_answers(name: &str, input: &str, output: &str) {
    let problem = named(name);
    let text = input.replace('/', "\n");
    let input = problem.read(text.as_bytes()).unwrap();
    assert_eq!(solved(&problem, &input), output.replace('/', "\n"));
    assert_eq!(problem.input.text(&input), text);
}

#[test]
fn poj_1753() {
    assert_answers("poj-1753", "wwbb/wbbb/bbbb/bbbb/", "1/");
    assert_answers("poj-1753", "bwww/wwww/wwww/wwww/", "Impossible/");
}

#[test]
fn poj_2965() {
    assert_answers("poj-2965", "+--+/----/----/+--+/", "4/1 1/1 4/4 1/4 4/");
}

#[test]
fn poj_1222() {
    let dark = "0 0 0 0 0 0/";
    let input = format!("1/1 1 0 0 0 0/1 0 0 0 0 0/{}", dark.repeat(3));
    let output = format!("PUZZLE #1/1 0 0 0 0 0/{}", dark.repeat(4));
    assert_answers("poj-1222", &input, &output);
}

#[test]
fn poj_3279() {
    assert_answers("poj-3279", "1 1/1/", "1/");
    assert_answers("poj-3279", "1 2/1 1/", "0 1/");
    assert_answers("poj-3279", "2 1/1/0/", "IMPOSSIBLE/");
}

#[test]
fn poj_1681() {
    assert_answers("poj-1681", "2/1/w/4/wyyy/yyyy/yyyy/yyyy/", "1/inf/");
}

#[test]
fn uva_10309() {
    let input = format!("hall/OO########/O#########/{}end/", "##########/".repeat(8));
    assert_answers("uva-10309", &input, "hall 1/");
}

#[test]
fn kattis_flipfive() {
    assert_answers("kattis-flipfive", "2/.*./***/.*./.../.../.../", "1/0/");
}

#[test]
fn acwing_95() {
    let input = format!(
        "2/00111/01111/{}/{}",
        "11111/".repeat(3),
        "00000/".repeat(5)
    );
    assert_answers("acwing-95", &input, "1/-1/");
}

#[test]
fn luogu_p1764() {
    assert_answers("luogu-p1764", "1/b/", "0/");
    assert_answers("luogu-p1764", "3/bwb/www/bwb/", "1/");
}

#[test]
fn luogu_p2040() {
    assert_answers("luogu-p2040", "1 0 1/0 0 0/1 0 1/", "1/");
}

#[test]
fn each_row_reads_and_solves_its_own_example() {
    for problem in Problem::ALL.iter().filter(|problem| problem.has_judge()) {
        let plan = Plan::for_problem(*problem, problem.largest_case().unwrap());
        let example = plan.example(&Cancel::default()).unwrap();
        let input = problem.read(example.input.as_bytes()).unwrap();
        assert_eq!(solved(problem, &input), example.expected);
    }
}

#[test]
fn a_row_with_no_word_for_an_impossible_board_has_no_such_board() {
    for problem in Problem::ALL
        .iter()
        .filter(|row| row.output.impossible.is_none())
    {
        for size in problem.sizes() {
            let Some(Case::Flip(white, goal)) = problem.white_case(size) else {
                panic!("{} has no board of {size}", problem.name);
            };
            // Every board is a sum of single pieces.
            for cell in size.cells() {
                assert!(flip::solve(&white.turned([cell]), goal).is_some());
            }
        }
    }
}

#[test]
fn spacing_letter_case_and_line_ends_are_free() {
    let problem = named("poj-1681");
    let loose = problem.read(b"\xef\xbb\xbf 1 \r\n\r\n2\r\nW y\r\n\tyy");
    assert_eq!(loose, problem.read(b"1\n2\nwy\nyy\n"));
    assert!(loose.is_ok());
}

#[test]
fn a_text_that_is_no_input_is_refused_with_the_place() {
    let hall = format!("hall/{}", "##########/".repeat(10));
    for (name, text, place, cause) in [
        ("poj-2965", "+---/--x-", "2, column 3", "has - or + here"),
        ("poj-2965", "+---/ ---", "2, column 2", "a row of 4 pieces"),
        ("poj-2965", "+---/----/", "2, column 5", "the text ends"),
        ("poj-2965", "", "1, column 1", "the text ends"),
        ("poj-3279", "16 2", "1, column 1", "(1 to 15 each)"),
        ("poj-3279", "1 1/0/1", "3, column 1", "the end of the input"),
        ("poj-1681", "0", "1, column 1", "the number of boards"),
        ("poj-1681", "2/1/y", "3, column 2", "the board's side"),
        ("uva-10309", "my hall", "1, column 1", "name in one word"),
        ("uva-10309", "\x1b[2J", "1, column 1", "\\u{1b}[2J"),
        ("uva-10309", &hall, "11, column 11", "the line \"end\""),
    ] {
        let problem = named(name);
        let read = problem.read(text.replace('/', "\n").as_bytes());
        let reason = words::misread(&problem, &read.unwrap_err());
        assert!(reason.starts_with(&format!("line {place}")), "{reason}");
        assert!(reason.contains(cause), "{reason}");
    }
}

#[test]
fn boards_of_one_piece_survive_the_clean_form() {
    let problem = named("poj-1681");
    for input in ["1/1/w", "3/1/y/2/wy/yy/1/w", "2/2/wy/yy/1/y"] {
        let input = problem.read(input.replace('/', "\n").as_bytes()).unwrap();
        let puzzles = Puzzles::from_cases(&input.cases).unwrap();
        let read = text::read(text::write(&puzzles).as_bytes(), &text::Options::default());
        assert_eq!(read.unwrap().puzzles, puzzles);
    }
}
