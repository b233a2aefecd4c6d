### Pictures and worksheets.

## Why there is no file. Each is a clause.

export-cancelled = the export was cancelled
export-wrong-format = a picture of the window can only be a PNG, and only a worksheet can be a PDF
export-text-too-long = the text that starts with “{ $start }” is too long to fit, even in small type
export-only-flip-plays = only the solution of a Flip board can be played as a GIF
export-nothing-to-play = this board is impossible, so it has no solution to play
export-too-many-presses = a GIF plays up to { $most } presses, and this solution has { $count }; a PNG or an SVG can show them all
export-nothing-to-prove = this board has a solution, so there is no proof that it is impossible
export-no-puzzles = a worksheet needs at least one puzzle
export-too-many-puzzles = a worksheet holds up to { $most } puzzles, not { $count }
export-mixed-rules = the puzzles of a worksheet must all have the same rules

## What the command says. $name is the file that was to be written.

command-not-exported = cannot export to { $name }: { $reason }
command-export-extension = the name must end in .svg, .png, .gif or .pdf
command-export-case-of-worksheet = a .pdf holds every case; --case is for .svg, .png and .gif
command-export-paper-of-picture = a picture has no paper; --paper is for .pdf
command-export-no-folder = its folder does not exist
command-export-onto-input = it is the file that the puzzles are read from
command-export-no-such-case =
    { $count ->
        [one] there is no case { $number }: the input has 1 case
       *[other] there is no case { $number }: the input has { $count } cases
    }
command-export-left-out =
    { $count ->
        [one] left out 1 impossible board; --keep-impossible keeps it
       *[other] left out { $count } impossible boards; --keep-impossible keeps them
    }
command-exporting = Exporting part { $part } of { $total } ({ $seconds } s)

## Captions of pictures.

picture-press-wrap = Presses wrap around: opposite edges count as joined.
picture-press-row-column = A press changes its whole row and its whole column.
picture-press-pattern = A press changes the cells marked x in { $pattern }, whose centre is the pressed cell.
picture-apart-from = These are different: { $switches }
picture-switch = { $cell } turns { $cells }.
picture-no-press = { $cells } cannot be pressed.
picture-many-switches = { $count } cells have a press of their own.
picture-unreached = Impossible: { $cell } has to change, and no press turns it.
picture-goal-beside = The board on the right is the goal.
picture-differing-proof =
    { $count ->
        [one] Impossible: 1 of the { $marked } marked cells differs from the goal, and every press changes an even number of them, so that count stays odd and never reaches 0.
       *[other] Impossible: { $count } of the { $marked } marked cells differ from the goal, and every press changes an even number of them, so that count stays odd and never reaches 0.
    }
picture-strip-press = { $number }. Press { $cell }
picture-strip-end =
    { $count ->
        [0] No presses
        [one] After 1 press
       *[other] After { $count } presses
    }
picture-finished = This board is already finished.
picture-discs-proof =
    { $count ->
        [one] Impossible: 1 of the { $marked } marked pieces is black, and every press turns an even number of them, so that count stays odd and never reaches { $end }.
       *[other] Impossible: { $count } of the { $marked } marked pieces are black, and every press turns an even number of them, so that count stays odd and never reaches { $end }.
    }
picture-lights-proof =
    { $count ->
        [one] Impossible: 1 of the { $marked } marked lights is on, and every press switches an even number of them, so that count stays odd and never reaches { $end }.
       *[other] Impossible: { $count } of the { $marked } marked lights are on, and every press switches an even number of them, so that count stays odd and never reaches { $end }.
    }
picture-none-or-all = 0 or { $marked }
picture-conflict =
    { $count ->
        [0] Impossible: no whole numbers make this sum, whatever the clues are.
        [one] Impossible: the marked clue fits no solution.
       *[other] Impossible: no solution has all { $count } marked clues.
    }
picture-undetermined =
    { $count ->
        [one] Undetermined: the clues fix only the numbers shown, and 1 more clue is needed.
       *[other] Undetermined: the clues fix only the numbers shown, and { $count } more clues are needed.
    }

## The sheets.

sheet-title-flip = Flip Game
sheet-title-magic = Magic squares
sheet-title-numbers = Number boards
sheet-name = Name
sheet-date = Date
sheet-presses = Presses
sheet-has-repeated =
    { $count ->
        [one] Puzzle { $first } repeats an earlier one.
       *[other] { $count } puzzles repeat earlier ones. The first is puzzle { $first }.
    }
sheet-has-finished =
    { $count ->
        [one] Puzzle { $first } is already finished.
       *[other] { $count } puzzles are already finished. The first is puzzle { $first }.
    }
sheet-has-undetermined =
    { $count ->
        [one] Puzzle { $first } has too few clues to decide its answer.
       *[other] { $count } puzzles have too few clues to decide their answers. The first is puzzle { $first }.
    }
sheet-puzzle-number = { $number }.
sheet-page = Page { $page } of { $pages }
sheet-goal =
    { $goal ->
       *[either] Make the board all white or all black in as few presses as you can.
        [white] Make the board all white in as few presses as you can.
        [black] Make the board all black in as few presses as you can.
        [picture] Make the board look like the goal on the page “The game”, in as few presses as you can.
    }
sheet-press-neighbours = A press turns over one piece and its neighbours above, below, left and right.
sheet-press-wrap = A press turns over one piece and its neighbours above, below, left and right, and opposite edges count as joined.
sheet-press-row-column = A press turns over one piece and every other piece in its row and its column.
sheet-press-own = The page “The game” shows what each press turns over.
sheet-game-title = The game
sheet-game-legend = A cross marks a press on a white board, and the black pieces are those that it has turned over. A grey cell has no piece, and a square is a switch.
sheet-game-page = The game, page { $page } of { $pages }
sheet-game-goal = The goal
sheet-game-press = Press { $cell }
sheet-game-other =
    { $count ->
        [0] The shape of any press
       *[other] Any other press’s shape
    }
sheet-fill-range =
    { $step ->
        [1] Fill in the empty cells so that each number from { $first } to { $last } appears once.
       *[other] Fill in the empty cells so that each number from { $first } to { $last } in steps of { $step } appears once.
    }
sheet-fill-noted = Fill in the empty cells so that each of the numbers named under the puzzle appears once.
sheet-fill-any = Fill in the empty cells with whole numbers.
sheet-sum-given =
    { $lines ->
       *[straight] Every row and every column must add up to { $sum }.
        [diagonals] Every row, every column and both diagonals must add up to { $sum }.
    }
sheet-sum-noted =
    { $lines ->
       *[straight] Every row and every column must add up to the sum under the puzzle.
        [diagonals] Every row, every column and both diagonals must add up to the sum under the puzzle.
    }
sheet-sum-asked =
    { $lines ->
       *[straight] Every row and every column must add up to the same sum. Write that sum in the box.
        [diagonals] Every row, every column and both diagonals must add up to the same sum. Write that sum in the box.
    }
sheet-has-repeats = A number may appear more than once.
sheet-has-negatives = Numbers may be negative.
sheet-has-impossible = If a puzzle cannot be solved, write “impossible”.
sheet-note-numbers =
    { $step ->
        [1] Numbers { $first } to { $last }
       *[other] { $first } to { $last } in steps of { $step }
    }
sheet-note-with-sum = { $numbers }, sum { $sum }
sheet-note-sum = Sum { $sum }
sheet-sum = Sum
sheet-code = Sheet { $code }

## The answer key.

sheet-key-title = Answer key: { $title }
sheet-key-legend-flip = Press each cell that has a cross once, in any order; no solution is shorter.
sheet-key-legend-numbers = The answers are bold. The numbers on grey were given.
sheet-key-page = Answer key, page { $page } of { $pages }
sheet-key-presses =
    { $count ->
        [one] 1 press: { $cells }
       *[other] { $count } presses: { $cells }
    }
sheet-key-finished = Already finished
sheet-key-impossible = Impossible
sheet-key-undetermined = Undetermined
sheet-key-several = One of several solutions
sheet-key-several-shortest = One of several shortest solutions
