//! Lists and grids of presses, and the words that a known judge insists on.

use super::*;

/// It takes C1 and B4.
const HANDLES: &str = "+-++/-++-/-++-/++-+";

/// `/` stands for a line end.
fn judge_as(name: &str, input: &str, output: &str, options: &Options) -> Judgement {
    let problem = Problem::ALL.iter().find(|row| row.name == name).unwrap();
    let input = problem.read(input.replace('/', "\n").as_bytes()).unwrap();
    let answers: Vec<Answer> = input.cases.iter().map(Case::answer).collect();
    let output = output.replace('/', "\n");
    compare(problem, &input, &answers, output.as_bytes(), options)
}

#[test]
fn a_list_may_be_in_any_order() {
    for output in ["2/1 3/4 2/", "2/4 2/1 3"] {
        assert!(judge_as("poj-2965", HANDLES, output, &STRICT).is_right());
    }
}

#[test]
fn wrong_lists_are_named() {
    for (output, fault) in [
        (
            "1/1 3",
            "these presses leave B1 black (row 1, column 2 ends as +)",
        ),
        (
            "4/1 3/2 2/4 2/2 2",
            "this works, but 2 would do instead of 4",
        ),
        (
            "2/0 2/3 1",
            "found \"0\", expected a row or a column from 1 to 4",
        ),
        (
            "3/1 3/4 2",
            "printed the count 3, but the row and column of only 2",
        ),
        ("2", "printed the count 2, but the row and column of only 0"),
        ("two", "found \"two\", expected a number of presses"),
    ] {
        let judgement = judge_as("poj-2965", HANDLES, output, &LENIENT);
        assert_one_fault(&judgement, &format!("1: {fault}"));
    }
}

#[test]
fn the_verdict_keeps_the_presses_in_the_order_printed() {
    let judgement = judge_as("poj-2965", HANDLES, "2/4 3/1 3", &LENIENT);
    let presses = judgement.cases[0].wrong_presses().unwrap();
    assert_eq!(format!("{} {}", presses[0], presses[1]), "C4 C1");
}

#[test]
fn wrong_grids_are_named() {
    for (input, output, fault) in [
        (
            "1 2/1 1",
            "1 0",
            "a shortest solution, but not the first as text: A1 can be 0",
        ),
        ("1 2/0 0", "1 1", "this works, but 0 would do instead of 2"),
        (
            "2 1/1/1",
            "0/0",
            "these presses leave A1 black (row 1, column 1 ends as 1)",
        ),
        (
            "2 1/1/0",
            "0/0",
            "printed presses, but the board is impossible",
        ),
        (
            "2 1/1/1",
            "IMPOSSIBLE",
            "printed IMPOSSIBLE, but it takes 1 press",
        ),
        ("2 2/0 0/0 0", "0 0/0", "found 3 numbers, expected 4"),
        (
            "2 2/0 0/0 0",
            "0 0/00",
            "found \"00\", expected 0 or 1 for each cell, with spaces between them",
        ),
    ] {
        let judgement = judge_as("poj-3279", input, output, &LENIENT);
        assert_one_fault(&judgement, &format!("1: {fault}"));
    }
}

#[test]
fn a_known_judge_forgives_spacing_but_no_other_words() {
    let dark = "0 0 0 0 0 0 /".repeat(5);
    let input = format!("1/{dark}");
    let judged = |label: &str| judge_as("poj-1222", &input, &format!("{label}{dark}"), &LENIENT);
    assert!(judged("/PUZZLE  #1//").is_right());
    for label in ["", "PUZZLE #0/", "Case 1:/", "Puzzle #1/"] {
        assert_eq!(judged(label).wrong_cases(), [0], "{label}");
    }
    assert_one_fault(
        &judge_as("poj-3279", "1 2/1 0", "Impossible", &LENIENT),
        "1: line 1 is \"Impossible\", but the judge expects \"IMPOSSIBLE\"",
    );
}

#[test]
fn a_board_may_have_any_name_and_it_must_be_printed() {
    let dark = "##########/".repeat(10);
    for name in [
        "test",
        "case7",
        "#3",
        "5",
        "Impossible",
        "it's",
        "'a'",
        "大厅",
    ] {
        let input = format!("{name}/{dark}last/{dark}end");
        let judged = |output: &str| judge_as("uva-10309", &input, output, &STRICT);
        assert!(judged(&format!("{name} 0/last 0/")).is_right(), "{name}");
        assert_eq!(judged(&format!("{name} 1/last 0/")).wrong_cases(), [0]);
        assert_eq!(judged("other 0/0/").wrong_cases(), [0, 1]);
    }
}

#[test]
fn the_line_with_the_boards_name_is_its_answer() {
    let input = format!("hall/{}end", "##########/".repeat(10));
    for (output, wrong_cases) in [("hall 0/end 0", 0), ("hall 1/end 0", 1)] {
        let judgement = judge_as("uva-10309", &input, output, &LENIENT);
        assert_eq!(judgement.wrong_cases().len(), wrong_cases);
        let text = "end 0".to_owned();
        assert_eq!(judgement.remarks, [Remark::LeftOver { line: 2, text }]);
    }
    let judgement = judge_as("uva-10309", &input, "depth 0/hall 0", &LENIENT);
    assert!(matches!(
        judgement.remarks[..],
        [Remark::Stray { line: 1, .. }]
    ));
}

#[test]
fn a_label_that_cannot_be_read_is_blamed_on_its_own_line() {
    let dark = "0 0 0 0 0 0/".repeat(5);
    let input = format!("2/{dark}{dark}");
    let output = format!("PUZZLE #1/{dark}PUZZLE #:/{dark}");
    let judgement = judge_as("poj-1222", &input, &output, &LENIENT);
    assert_one_fault(
        &judgement,
        "2: line 7 is \"PUZZLE #:\", but the judge expects \"PUZZLE #2\"",
    );
    assert_eq!(judgement.remarks, []);

    let judgement = judge(NUMBERS, SOLVED.replace("Case 1", "Case :"), &STRICT);
    assert_eq!(judgement.wrong_cases(), [0]);
    assert_eq!(judgement.remarks, []);
}
