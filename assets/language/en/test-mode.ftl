## The Test mode in menus, dialogs and the foot of the side panel

mode-test = Test code
action-test = Test my program
action-run-test = Run the test
purpose-program = Choose your program
name-failing-boards = Failing boards
status-copied-input = Copied the input.

## The program and the options

test-no-program = No program yet
test-pasted =
    { $count ->
        [one] Pasted, one line
       *[other] Pasted, { $count } lines
    }
test-language = Language: { $name }
test-paste = Paste
test-choose = Choose…
test-run = Run
test-run-again = Run again
test-stop = Stop
test-which-problem = Which problem does it solve?
test-own-rules = This tab’s size and rules
test-problem = { $title }, { $judge }
test-problem-button = Problem: { $name }
test-back = Problem and options
test-options = Options
test-summary-usual = compiled as a judge would
test-summary-sanitized = sanitized
test-summary-strict = strict
test-summary-any = any solution
test-amount = Boards to try
test-time-limit = Time limit
test-memory-limit = Memory limit
test-form = Input form
test-flags = Compiler flags
test-flags-hint = More compiler flags
test-sanitize = Sanitize C and C++
test-amount-sample =
    { $count ->
        [one] { $count } board
       *[other] { $count } boards
    }
test-amount-every = Every board
test-amount-open = Open boards
test-limit = { $time } each
test-form-single = One board a run
test-form-counted = A count first
test-form-stream = Until the end

## What the judge accepts

test-judge-word = If impossible
test-judge-any = Any solution is right
test-judge-strict = Strict spacing and case
test-take-word = Expect { $word }

## The stage

test-drop = Drop or paste a program in C, C++, Python, Java or Rust. Nothing runs until you press Run.
test-reads = Your program reads
test-must-print = and must print
test-press-run = Press Run to test it
test-no-sandbox = This is no sandbox. The program runs with your rights, so test only code that you trust.
test-passed = No board that was tried breaks it
test-input = Input
test-output = Your program printed
test-expected = The right answer
test-errors = Standard error
test-copy-input = Copy the input
test-own-presses = Your presses
test-right-presses = The right presses
test-no-presses = No solution
test-board-spoken = The board that fails: { $rows }
test-say-presses =
    { $count ->
        [0] The simplest board that fails. It is finished already.
        [one] The simplest board that fails. Play it to see its *one press*.
       *[other] The simplest board that fails. Play it to see the *{ $count } presses*.
    }
test-say-solution = The simplest board that fails, with its smallest solution.
test-say-undetermined = Many boards fit these clues, so the answer is *Undetermined*.
test-say-impossible = The simplest board that fails. It has no solution.
test-say-case = The simplest input that fails. This is its *board { $number }* of { $count }.
test-say-row = The simplest board that fails in the row that you chose.
test-say-both = Choose *your presses* or *the right ones*, and play them.
test-say-unfinished =
    { $count ->
        [0] Your program makes no press, and the board is *not finished*.
        [one] After your program’s one press, the board is *not finished*.
       *[other] After your program’s { $count } presses, the board is *not finished*.
    }

## The side panel

test-title = Test your code
test-purpose = Find the simplest board that breaks it.
test-how = How it works
test-how-program = Your program reads boards from standard input and prints its answers, as for a judge.
test-how-result = It gets boards of every kind, in this size and with these rules. You get the simplest one that it fails on.
test-running = Testing…
test-stopped = Stopped
test-stopped-after =
    { $count ->
        [0] No board was tried.
        [one] { $count } board was tried.
       *[other] { $count } boards were tried.
    }
test-not-tested = Not tested
test-not-tested-text = The program could not be run. Mend the cause, then press Run again.
test-other-rules = The size or the rules have changed since this test.
test-other-judge = The judge has changed since this test. Press Run again.
test-found-shrinking = It was found while shrinking a larger failure, so the table does not count it.
test-simplest = The simplest failure
test-row-failure = A failure: { $kind }
test-show-simplest = Show the simplest failure
test-table = By the right answer
test-row-spoken = { $kind }: { $count } tried, { $result }
test-fact-spoken = { $name }: { $value }
test-slowest = Slowest run
test-memory = Peak memory
test-line-ends = Windows line ends
test-open-failing-uncounted = Open the failing boards
test-open-failing =
    { $count ->
        [one] Open the failing board
       *[other] Open the { $count } failing boards
    }
