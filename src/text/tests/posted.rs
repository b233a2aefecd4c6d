//! Boards as people post them, and the rules that would solve them.

use super::*;
use crate::numbers::{Numbering, Rules};
use crate::puzzles::Case;
use crate::text::other_rules::other_rules;
use crate::text::reader::Remedy;

const SQUARE: &str = "2 7 6\n9 _ 1\n_ 3 _\n";
const THREE: &str = "8 0 6/0 5 0/4 0 0\n2 7 6/9 0 0/0 0 8\n6 0 0/0 5 0/0 0 4";
const LIGHTS: &str = "bbw\nbww\nwww\n";

/// Each text, and the same boards written plainly.
pub(super) const FORMS: [(&str, &str); 36] = [
    ("|2|7|6|\n|-|-|-|\n|9| |1|\n| |3| |", SQUARE),
    ("2|7|6\n:-|:-:|-:\n9|_|1\n_|3|_", SQUARE),
    ("|A|B|C|\n|-|-|-|\n|2|7|6|\n|9| |1|\n| |3| |", SQUARE),
    ("|2|7|6|\n|-|-|-|\n|4|3|8|", "2 7 6\n_ _ _\n4 3 8"),
    (
        "|**1**|**2**|**3**|\n|---|---|---|\n|2|7|6|\n|9| |1|\n| |3| |",
        SQUARE,
    ),
    ("|**2**|**7**|**6**|\n|-|-|-|\n|9| |1|\n| |`3`| |", SQUARE),
    ("**X** **X** O\n**X** O O\nO O O", LIGHTS),
    ("[\"**.**\", \"*...*\"]", "2 5\nbbwbb\nbwwwb"),
    ("[X][X][ ]\n[X][ ][ ]\n[ ][ ][ ]", LIGHTS),
    ("[2] [7] [6]\n[9] [ ] [1]\n[] [3] []", SQUARE),
    ("1.0 1.0 0.0\n1.000e+00 0.0 0.0\n0.0 0.0 0.0", LIGHTS),
    ("1,1,0\n1,0,0\n0,0,0\n,,\n,,\n,,", LIGHTS),
    ("2,7,6\n9,,1\n,3,\n,,\n,,\n,,", SQUARE),
    (
        ",,\n2,7,6\n,,\n,,\n,,\n,5,\n,,",
        "_ _ _\n2 7 6\n_ _ _\n_ _ _\n_ 5 _\n_ _ _",
    ),
    ("2,7,6\n9,?,1\n,3,", SQUARE),
    (
        "2 & \\textbf{7} & \\bf 6 \\\\ 9 & & 1 \\\\ \\_ & 3 & \\_",
        SQUARE,
    ),
    (
        "Input: [[1,1,0],[1,0,0],[0,0,0]]\nOutput: [[0,0,0],[0,0,0],[0,0,0]]",
        LIGHTS,
    ),
    (
        "print(f(3, [[2,7,6],\n [9,0,1],\n [0,3,0]], fast=True))",
        SQUARE,
    ),
    (
        "assert f([[True,True,False],[True,False,False],[False,False,False]]) == 1",
        LIGHTS,
    ),
    ("[[2,7,6],[9,0,1],[0,3,0]] is my board", SQUARE),
    ("My board: bbw/bww/www", LIGHTS),
    ("ii) 2 7 6\n    9 _ 1\n    _ 3 _", SQUARE),
    ("(a)\nbw\nwb\n(b)\nbb\nww", "bw\nwb\nbb\nww"),
    (
        "1.\nbw\nwb\n\n2.\nbb\nww\n\n3.\nww\nwb",
        "bw\nwb\nbb\nww\nww\nwb",
    ),
    ("2 7 6\n9 a 1\nb 3 c", SQUARE),
    ("2 7 6\na b c\nx 3 x", "2 7 6\n_ _ _\n_ 3 _"),
    ("2 7 6\n9 □ 1\n□ 3 □", SQUARE),
    ("(1) 2 7 6\n9 ( ) 1\n（ ） 3 []", SQUARE),
    ("Magic sum = 15\n2 7 6\n9 0 1\n0 3 0", SQUARE),
    (
        "Magic sum = 27,,\n12,,\n,9,\n,13,",
        "sum: 27\n12 _ _\n_ 9 _\n_ 13 _",
    ),
    (
        "2 7 6\n9 _ 1\n_ 3 _\n\nx y z\n9 5 1\n4 3 8",
        "2 7 6\n9 _ 1\n_ 3 _\n_ _ _\n9 5 1\n4 3 8",
    ),
    ("2 7 6\n9 _ 1\n_ 3 _\nA B C", SQUARE),
    (
        "8,,6\n,5,\n4,,\n,,\n2,7,6\n9,,\n,,8\n,,\n,,\n6,,\n,5,\n,,4",
        THREE,
    ),
    (
        "1.,,\n8,,6\n,5,\n4,,\n2.,,\n2,7,6\n9,,\n,,8\n3.,,\n6,,\n,5,\n,,4",
        THREE,
    ),
    (
        "A,,\n8,,6\n,5,\n4,,\nB,,\n2,7,6\n9,,\n,,8\nC,,\n6,,\n,5,\n,,4",
        THREE,
    ),
    ("A B C\n2 7 6\n9 _ 1\n_ 3 _", SQUARE),
];

#[test]
fn each_form_reads_as_its_plain_boards() {
    for (text, plain) in FORMS {
        let boards = read_text(text).map(|reading| reading.puzzles);
        assert_eq!(boards, Ok(read_text(plain).unwrap().puzzles), "{text}");
    }
}

#[test]
fn what_could_be_misread_is_refused_at_its_place() {
    for (text, message) in [
        (
            "2 & 7 & 6 \\\\\n\\sqrt{9} & 5 & 1",
            "line 2, column 1: found the LaTeX command \\sqrt",
        ),
        ("2 p q\nr 9 p\nt 3 u", "line 2, column 5: found \"p\" twice"),
        (
            "2 7 -1\n9 l -1\n-1 3 8",
            "line 2, column 3: found \"l\", expected a clue",
        ),
        ("solve([[1,1,0],[1,q,0],[0,1,0]])", "column 19: found \"q\""),
        (
            "2 7 6\n9 _ 1\n_ 3 _\n\nab 7 c\n9 5 1\n4 3 8",
            "line 5, column 1: found \"ab\"",
        ),
        (
            &["8 _ 6  2 7 6\n".repeat(3), "4 _ _  9 _ _\n".repeat(3)].join("\n"),
            "line 1, column 6: a wide gap",
        ),
        ("c 7 ab\n9 5 1\n4 3 8", "line 1, column 5"),
        (&"8 _ 6\t2 7 6\n".repeat(6), "line 1, column 6: a wide gap"),
        (&"bwb    wwb\n".repeat(6), "line 1, column 4: a wide gap"),
        (
            "Magic sum = 27\n9 _ _/_ _ _/_ _ _\nMagic sum = 30\n9 _ _/_ _ _/_ _ _",
            "line 3, column 13",
        ),
        ("11100000", "--size 1x8"),
        (
            "bwb\nbbb\n\nwww\nbwb\n\nbbw\nwbb",
            "line 2, column 1: blank lines divide",
        ),
    ] {
        let refusal = read_text(text).unwrap_err().to_string();
        assert!(refusal.contains(message), "{refusal}");
    }
}

#[test]
fn each_guess_has_a_notice_and_the_weightiest_comes_first() {
    for (text, first) in [
        ("Lights\n0 1 2\n1 1 0\n2 0 2", "more than two states"),
        (",,,\n,8,,6\n,,5,\n,4,,", "only a margin"),
        (
            "8,,6\n,5,\n4,,\n,,\n,,\n2,7,6\n9,,\n,,\n,,\n6,,\n,5,\n,,4",
            "as few as 3",
        ),
        ("Homework\n2 7 6\n9 a 1\nb 3 c", "single letter"),
        (
            "solve([[2,7,6],[9,0,1],[0,3,0]])",
            "Skipped \"solve(\" on line 1",
        ),
    ] {
        let notices = read_text(text).unwrap().notices;
        assert!(notices[0].contains(first), "{notices:?}");
    }
}

#[test]
fn a_refusals_remedy_has_the_diagonals_if_they_decide() {
    for (text, diagonals) in [
        ("12 _ 10\n_ _ _\n_ 13 _", true),
        ("12 0 10\n0 0 0\n0 13 0", true),
        ("12 5 10\n7 9 11\n8 13 _", false),
    ] {
        let error = read_text(text).unwrap_err();
        assert_eq!(
            error.refusal.remedy(),
            Some(Remedy::AnyNumbers { diagonals })
        );
        assert_eq!(error.to_string().contains("--diagonals"), diagonals);
    }
}

#[test]
fn other_rules_are_found_only_where_the_boards_own_fail() {
    let any = Numbering::Any { sum: None };
    let range = |first, last| Numbering::Range { first, last };
    for (text, numbering) in [
        (SQUARE, None),
        ("numbers: any\n12 _ 10\n_ _ _\n_ 13 _", Some(any)),
        ("5 5 5\n5 _ _\n_ _ _", Some(any)),
        ("sum: 18\n_ _ _\n_ 6 _\n_ _ _", None),
        ("numbers: any\n5 _ _\n_ _ _\n_ _ _", None),
        (
            "numbers: any\n26 _ _ _\n_ 20 _ _\n_ _ 17 _\n_ _ _ 11",
            Some(range(11, 26)),
        ),
        ("1 2 3\n4 5 6\n7 9 8", None),
    ] {
        let Some(Case::Numbers(square, rules)) = read_text(text).unwrap().puzzles.cases().next()
        else {
            panic!("{text} is no number board");
        };
        let expected = numbering.map(|numbering| OtherRules {
            rules: Rules::Diagonals,
            numbering,
        });
        assert_eq!(other_rules(&square, rules), expected, "{text}");
    }
}

#[test]
fn a_shape_that_would_change_the_boards_is_never_ignored() {
    let flat = "np.array([1,0,1,1,0,0,1,0,1,1,1,0,0,0,0,1])";
    assert!(read_text(format!("{flat}.reshape(2,8)")).is_err());
    assert!(read_text(format!("{flat}.reshape(4, 4)")).is_ok());
}
