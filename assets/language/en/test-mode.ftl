## The Test mode in menus, dialogs and the foot of the side panel

mode-test = Test code
action-test = Test my program
action-run-test = Run the test
purpose-program = Choose your program
drop-program-here = Drop your program to choose it
name-failing-boards = Failing boards
status-copied-input = Copied the input.

## The program and the options

test-program = Program
test-no-program = No program yet
test-choose = Choose…
test-run = Run
test-run-again = Run again
test-stop = Stop
test-amount-spoken = Boards to try: { $choice }
test-amount-sample =
    { $count ->
        [one] { $count } board
       *[other] { $count } boards
    }
test-amount-every = Every board
test-amount-open = Open boards
test-limit-spoken = Time limit: { $choice }
test-limit = { $time } each
test-form-spoken = Input form: { $choice }
test-form-single = One per run
test-form-counted = Count first
test-form-stream = Until the end
test-form-single-long = A run reads one board
test-form-counted-long = A run reads a count, then so many boards
test-form-stream-long = A run reads boards until the input ends

## What the judge accepts

test-judge = Judge
test-judge-word = Word for impossible
test-judge-own-word = The judge expects { $word }.
test-judge-any = Any solution is right
test-judge-strict = Strict spacing and case
test-judge-scope = Check my output follows these too.
test-take-word = Expect { $word }

## The stage

test-drop = Choose your program, or drop it here
test-kinds = A source file in C, C++, Python, Java or Rust, or an executable. Nothing runs until you press Run.
test-press-run = Press Run to test it
test-no-sandbox = This is no sandbox. The program runs with your rights, so test only code that you trust.
test-passed = No board that was tried breaks it
test-input = Input
test-output = Your program printed
test-expected = The right answer
test-errors = Standard error
test-copy-input = Copy the input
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

## The side panel

test-title = Test a program
test-purpose = Find the board that breaks it.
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
test-table = By the right answer
test-row-spoken = { $kind }: { $count } tried, { $result }
test-fact-spoken = { $name }: { $value }
test-slowest = Slowest run
test-line-ends = Windows line ends
test-open-failing-uncounted = Open the failing boards
test-open-failing =
    { $count ->
        [one] Open the failing board
       *[other] Open the { $count } failing boards
    }
