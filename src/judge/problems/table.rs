//! Every problem. A row names only what differs from the plain Flip Game.

use super::{Body, Form, Heading, InputForm, Label, OutputForm, Pieces, Problem, Rules, Sizes};
use crate::flip::{Goal, Press};
use crate::puzzles::Kind;
use crate::text::reader::MAX_CASES;

const ONE_BOARD: InputForm = InputForm {
    form: Form::Single,
    most_boards: MAX_CASES,
    heading: Heading::None,
    pieces: Pieces::joined('w', 'b'),
    has_blank_lines: false,
    last_line: None,
};

const COUNTED: InputForm = InputForm {
    form: Form::Counted,
    ..ONE_BOARD
};

/// For a problem whose every board has a solution.
const COUNT: OutputForm = OutputForm {
    label: Label::None,
    body: Body::Count,
    impossible: None,
    most_presses: None,
};

const COUNT_OR_IMPOSSIBLE: OutputForm = OutputForm {
    impossible: Some("Impossible"),
    ..COUNT
};

pub(super) const FLIP: Problem = Problem {
    name: "flip",
    english_title: "Flip Game",
    chinese_title: "翻转棋",
    judge: "",
    rules: Rules::Chosen(Kind::Flip),
    input: ONE_BOARD,
    output: COUNT_OR_IMPOSSIBLE,
};

pub(super) const NUMBERS: Problem = Problem {
    name: "numbers",
    english_title: "Number Board",
    chinese_title: "数字方阵",
    judge: "",
    rules: Rules::Chosen(Kind::Numbers),
    input: COUNTED,
    output: OutputForm {
        label: Label::Numbered("Case ", ":"),
        body: Body::Numbers,
        ..COUNT_OR_IMPOSSIBLE
    },
};

pub(super) const ROWS: &[Problem] = &[
    FLIP,
    NUMBERS,
    Problem {
        name: "poj-1753",
        english_title: "Flip Game",
        chinese_title: "翻转棋",
        judge: "POJ 1753",
        rules: Rules::Flip(Sizes::Fixed(4, 4), Press::Neighbours, Goal::Either),
        input: ONE_BOARD,
        output: COUNT_OR_IMPOSSIBLE,
    },
    Problem {
        name: "poj-2965",
        english_title: "Refrigerator handles",
        chinese_title: "冰箱把手",
        judge: "POJ 2965",
        rules: Rules::Flip(Sizes::Fixed(4, 4), Press::RowColumn, Goal::White),
        input: InputForm {
            pieces: Pieces::joined('-', '+'),
            ..ONE_BOARD
        },
        output: OutputForm {
            body: Body::List,
            ..COUNT
        },
    },
    Problem {
        name: "poj-1222",
        english_title: "Extended Lights Out",
        chinese_title: "熄灯问题",
        judge: "POJ 1222",
        rules: Rules::Flip(Sizes::Fixed(5, 6), Press::Neighbours, Goal::White),
        input: InputForm {
            pieces: Pieces::spaced('0', '1'),
            ..COUNTED
        },
        output: OutputForm {
            label: Label::Numbered("PUZZLE #", ""),
            body: Body::Grid,
            ..COUNT
        },
    },
    Problem {
        name: "poj-3279",
        english_title: "Fliptile",
        chinese_title: "翻转瓷砖",
        judge: "POJ 3279",
        rules: Rules::Flip(Sizes::RectanglesUpTo(15), Press::Neighbours, Goal::White),
        input: InputForm {
            heading: Heading::RowsAndColumns,
            pieces: Pieces::spaced('0', '1'),
            ..ONE_BOARD
        },
        output: OutputForm {
            body: Body::Grid,
            impossible: Some("IMPOSSIBLE"),
            ..COUNT
        },
    },
    Problem {
        name: "poj-1681",
        english_title: "Painter’s Problem",
        chinese_title: "画家问题",
        judge: "POJ 1681",
        rules: Rules::Flip(Sizes::SquaresUpTo(15), Press::Neighbours, Goal::Black),
        input: InputForm {
            most_boards: 20,
            heading: Heading::Side,
            pieces: Pieces::joined('w', 'y'),
            ..COUNTED
        },
        output: OutputForm {
            impossible: Some("inf"),
            ..COUNT
        },
    },
    Problem {
        name: "uva-10309",
        english_title: "Turn the Lights Off",
        chinese_title: "关灯",
        judge: "UVa 10309",
        rules: Rules::Flip(Sizes::Fixed(10, 10), Press::Neighbours, Goal::White),
        input: InputForm {
            form: Form::Stream,
            heading: Heading::Name,
            pieces: Pieces::joined('#', 'O'),
            last_line: Some("end"),
            ..ONE_BOARD
        },
        output: OutputForm {
            label: Label::Name,
            ..COUNT
        },
    },
    Problem {
        name: "kattis-flipfive",
        english_title: "Flip Five",
        chinese_title: "翻五格",
        judge: "Kattis",
        rules: Rules::Flip(Sizes::Fixed(3, 3), Press::Neighbours, Goal::White),
        input: InputForm {
            pieces: Pieces::joined('.', '*'),
            ..COUNTED
        },
        output: COUNT,
    },
    Problem {
        name: "acwing-95",
        english_title: "Six presses at most",
        chinese_title: "费解的开关",
        judge: "AcWing 95",
        rules: Rules::Flip(Sizes::Fixed(5, 5), Press::Neighbours, Goal::Black),
        input: InputForm {
            pieces: Pieces::joined('0', '1'),
            has_blank_lines: true,
            ..COUNTED
        },
        output: OutputForm {
            impossible: Some("-1"),
            most_presses: Some(6),
            ..COUNT
        },
    },
    Problem {
        name: "luogu-p1764",
        english_title: "Flip Game, any size",
        chinese_title: "翻转棋（任意大小）",
        judge: "Luogu P1764",
        rules: Rules::Flip(Sizes::SquaresUpTo(16), Press::Neighbours, Goal::Either),
        input: InputForm {
            heading: Heading::Side,
            ..ONE_BOARD
        },
        output: COUNT_OR_IMPOSSIBLE,
    },
    Problem {
        name: "luogu-p2040",
        english_title: "Nine lamps",
        chinese_title: "打开所有的灯",
        judge: "Luogu P2040",
        rules: Rules::Flip(Sizes::Fixed(3, 3), Press::Neighbours, Goal::Black),
        input: InputForm {
            pieces: Pieces::spaced('0', '1'),
            ..ONE_BOARD
        },
        output: COUNT,
    },
];
