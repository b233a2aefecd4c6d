## Verdicts, as headings

tester-right = Right
tester-wrong = Wrong answer
tester-timeout = Time limit exceeded
tester-crash = Crash
tester-output-limit = Too much output
tester-memory-limit = Memory limit exceeded

## How many boards failed, or how much a pass proves

tester-some-failed =
    { $tried ->
        [one] It fails on the { $failed } board tried.
       *[other] It fails on { $failed } of { $tried } boards.
    }
tester-gave-up = It fails on { $failed } of the { $tried } boards tried. Testing ended early, after { $timeouts } runs had passed the limit of time or memory.
tester-passed-all = It passes all { $tried } boards of this size, so no board breaks it.
tester-passed-all-in-files = It passes all { $tried } boards of this size, with at most { $longest } to a file. A longer file or another order may still break it.
tester-passed-every-kind = It passes { $tried } boards, with some of every kind. Another board may still break it.
tester-passed-some-kinds =
    { $tried ->
        [one] It passes { $tried } board. Other kinds of board were not tried.
       *[other] It passes { $tried } boards. Some kinds of board may not be among them.
    }
tester-passed-given =
    { $tried ->
        [one] It passes the board that was given. No other was tried.
       *[other] It passes the { $tried } boards that were given. No other was tried.
    }

## What the failures share

tester-every-board = It fails on every board tried.
tester-every-solvable = Of those tried, it fails on every board that has a solution, and on no other.
tester-every-presses =
    { $count ->
        [0] Of those tried, it fails on every board that is already finished, and on no other.
        [one] Of those tried, it fails on every board that takes { $count } press, and on no other.
       *[other] Of those tried, it fails on every board that takes { $count } presses, and on no other.
    }
tester-every-presses-from =
    { $count ->
        [one] Of those tried, it fails on every board that takes { $count } press or more, and on no other.
       *[other] Of those tried, it fails on every board that takes { $count } presses or more, and on no other.
    }
tester-every-one-solution = Of those tried, it fails on every board with one solution, and on no other.
tester-every-many-solutions = Of those tried, it fails on every board with several solutions, and on no other.
tester-every-impossible = Of those tried, it fails on every impossible board, and on no other.
tester-only-presses =
    { $count ->
        [0] It fails only on boards that are already finished.
        [one] It fails only on boards that take { $count } press.
       *[other] It fails only on boards that take { $count } presses.
    }
tester-only-presses-from = It fails only on boards that take { $count } presses or more.
tester-only-one-solution = It fails only on boards with one solution.
tester-only-many-solutions = It fails only on boards with several solutions.
tester-only-impossible = It fails only on impossible boards.
tester-only-black-nearer = It fails only when all black is nearer than all white.
tester-only-white-nearer = It fails only when all white is nearer than all black.
tester-only-after-another = These boards are right alone, and wrong after another case. Look for something that is not reset between cases, or check whether the program stops after the first case.
tester-only-together = These boards are right alone, and fail in a file with other cases.
tester-prints-nothing = It printed nothing. The usual causes: it opens a file such as in.txt instead of standard input, writes to a file, is in an endless loop, waits for a key or for more input, or expects another form of input, such as a count before the boards.
tester-prints-the-same = It prints the same for every board, so it may not be reading its input. It must read standard input, and not a file or a board in its code.

## The table

tester-kind-presses-from = { $count } presses or more
tester-kind-one-solution = One solution
tester-kind-many-solutions = Several solutions
tester-kind-impossible = Impossible
tester-row-untried = not tried
tester-row-right = right
tester-row-all-wrong = all wrong
tester-row-some-wrong = { $count } wrong
tester-seconds = { $count } s
tester-milliseconds = { $count } ms
tester-mebibytes = { $count } MiB
tester-memory-unmeasured = Too little to measure
tester-line-ends-untried = Not tried
tester-line-ends-same = Same answers
tester-line-ends-differ = Fails
tester-line-ends-notice = Some boards fail only with Windows line ends (CRLF), which some judges send. Skip white space when reading, instead of counting characters.
tester-replaced-symbols = It fails on more boards in the file’s own symbols, so this result is for b and w.
tester-likely-problem = These boards look like those of { $name }, which has its own form of input and output. If the program was written for it, test it as that problem.
tester-other-language = It does not compile as { $stated }, so it was built as { $used }.
tester-older-standard = It does not compile as { $usual }, so it was built as { $used }, as by an old compiler. A newer judge may refuse it.
tester-flags-unused = The flags were not used, since this program needs no compiler.
tester-not-sanitized = No sanitizers were added. They need a source file in C or C++.

## Progress

tester-compiling = Compiling
tester-choosing = Choosing boards
tester-running = Tried { $tried } of { $total }, failed { $failed }
tester-shrinking = Looking for a simpler failure
tester-trying-line-ends = Trying Windows line ends

## One failure

tester-wrong-case = Case { $case }: { $reason }.
tester-ended-status = It ended with exit status { $status }.
tester-ended-access-violation = It crashed with status { $status }, as after a bad index or pointer.
tester-ended-illegal-instruction = It crashed with status { $status }. In C++, a function may lack its return statement.
tester-ended-division = It crashed with status { $status }, as after a division by zero.
tester-ended-stack-overflow = It crashed with status { $status }, as after recursion that is too deep or a local array that is too large.
tester-ended-abort = It crashed with status { $status }, as after a failed assertion or an uncaught exception.
tester-ended-signal = It was ended by signal { $signal }.
tester-ended-sigill = It was ended by signal 4 (SIGILL). In C++, a function may lack its return statement.
tester-ended-sigabrt = It was ended by signal 6 (SIGABRT), as after a failed assertion or an uncaught exception.
tester-ended-sigfpe = It was ended by signal 8 (SIGFPE), as after a division by zero.
tester-ended-sigsegv = It was ended by signal 11 (SIGSEGV), as after a bad index or pointer, or recursion that is too deep.
tester-ended-time = It was still running after { $limit }.
tester-ended-output = It printed more than { $bytes } bytes.
tester-ended-memory = It used more than { $limit } of memory. A search may be visiting the same boards again and again.
tester-ended-sanitizer = A sanitizer found a fault. Its report is in standard error.
tester-warnings-heading = The compiler's warnings may explain it
tester-nothing = (nothing)
tester-more-lines =
    { $count ->
        [one] … and { $count } more line
       *[other] … and { $count } more lines
    }

## Why there is no result

tester-stopped = Testing was stopped.
tester-too-many-for-all = Every board can be tried only for the Flip Game, with up to { $cells } pieces.
tester-other-problems-boards = These boards have a size or rules that the problem’s judge never sends.
tester-no-boards = There are no boards to try.
tester-unreadable = Could not read { $name }: { $reason }.
tester-unknown-file = { $name } is neither an executable nor a source file ({ $extensions }).
tester-no-compiler = Found no compiler or interpreter for this file. Install one of these, and put it on the PATH: { $names }.
tester-not-compiled = { $name } does not compile:
tester-typographic-quote = Line { $line } has the typographic quote { $text }, as in code copied from a web page. Replace each with a plain quote.
tester-html-entity = Line { $line } has the HTML entity { $text }, as in code copied from a web page. Type the quote or sign that each one stands for.
tester-unusual-space = Line { $line } has a non-breaking or other unusual space, as in code copied from a web page. Replace each with a plain space.
tester-utf-16 = The file is in UTF-16, which the compiler cannot read. Save it as UTF-8.
tester-compiler-timed-out = { $name } was still compiling after { $limit }.
tester-not-started = Could not start { $name }: { $reason }.
tester-system = Could not run the program: { $reason }.
