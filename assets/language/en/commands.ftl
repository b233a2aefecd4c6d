### What the commands say.

no-window-in-build = this build has no window. Use a command: see quadrille --help

## Each of these follows "quadrille:" on standard error. $name is a file's name, or standard input.

command-standard-input = standard input
command-typing-prompt = type or paste the boards, then end the input (Ctrl+D, or Ctrl+Z and Enter on Windows)
command-notice = { $name }: notice: { $notice }
command-other-rules = These rules give case { $number } no answer, but { $options } does.
command-other-numbers = These rules give case { $number } no answer, but { $options } does, with _ for each empty cell.
command-misprint-notice = { $name }: notice: { $misprint }. With --strict, that is wrong.
command-bad-input = { $name }: { $reason }
command-standard-input-twice = only one of INPUT and OUTPUT can be standard input
command-other-puzzles-option = { $option } is an option of `{ $command } { $puzzle }`
command-fixed-by-problem = { $option } cannot be used with { $problem }, which has its own rules and form of input
command-other-problems-size = { $problem } has no board of { $size }
command-too-many-for-problem =
    { $most ->
        [one] an input of { $problem } has only 1 board; leave out --count
       *[other] an input of { $problem } has at most { $most } boards; lower --count
    }
command-number-board-size = a number board is 3x3, 4x4, 5x5 or 6x6, not { $size }
command-numbers-expected = expected any, or a rising range within ±{ $limit }, as in 2..10 or -4..4
command-sum-expected = expected a whole number within ±{ $limit }
command-symbol-expected = expected one of the board's two symbols, such as '#', X or on
command-too-many-boards = the file could not be read back: { $reason }; lower --count
command-output-failed = cannot write the output: { $reason }
command-goal-expected = expected either, white, black, or a picture such as bwb/wbw/bwb with rows of one length
command-press-expected = expected neighbours, wrap, row-column, or a pattern with a centre, such as x.x/.x./x.x: 1, 3, 5, 7 or 9 rows, all of one such length
command-size-expected = expected rows and columns from { $least } to { $most }, as in 5x6

## The report of check.

command-wrong-case = Case { $number }: { $verdict }
command-all-right =
    { $cases ->
        [one] Right: 1 of 1 case.
       *[other] Right: { $cases } of { $cases } cases.
    }
command-some-wrong =
    { $cases ->
        [one] Wrong: { $wrong } of 1 case.
       *[other] Wrong: { $wrong } of { $cases } cases.
    }
command-only-left-over = Wrong: the answers are right, but there is more output.

## The progress line.

command-solving = Solving case { $case } of { $total } ({ $seconds } s)
command-checking = Checking case { $case } of { $total } ({ $seconds } s)
command-generating = Generating case { $case } of { $total } ({ $seconds } s)

## The option --impossible.

judge-impossible-advice = if your judge expects { $word } for an impossible board, the answers are right. Add --impossible { $argument }
judge-word-expected = expected what the judge prints for an impossible board, such as -1 or inf

## What only the command test says.

tester-notice = notice: { $notice }
tester-slowest-line = Slowest run: { $time }
tester-memory-line = Peak memory: { $memory }
tester-compile-error = Compile error
tester-named-notice = notice: { $name }: { $notice }
tester-right-line = Slowest run: { $time }. Peak memory: { $memory }.
tester-line-ends-line = Windows line ends: { $result }
tester-input-heading = The simplest input that fails:
tester-expected-heading = The right answer:
tester-output-heading = Your program printed:
tester-errors-heading = From its standard error:
tester-nothing-to-save = no board fails, so { $name } was not written
tester-save-no-folder = cannot write { $name }: its folder does not exist
tester-save-in-use = --save would overwrite { $name }, which this test uses
tester-save-several = --save needs a single program
tester-not-saved = cannot write { $name }: { $reason }
tester-seconds-expected = expected seconds above 0 and up to { $most }, as in 0.5
