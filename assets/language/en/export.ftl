### Pictures and worksheets.

## Why there is no file. Each is a clause.

export-cancelled = the export was cancelled
export-wrong-format = a picture of the window can only be a PNG, and only a worksheet can be a PDF
export-text-too-long = the text that starts with “{ $start }” is too long to fit, even in small type
export-only-flip-plays = only the solution of a Flip board can be played as a GIF
export-nothing-to-play = this board is impossible, so it has no solution to play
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
command-exporting = Exporting part { $part } of { $total } ({ $seconds } s)

## Captions of pictures.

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
        [one] Impossible: 1 of the { $marked } marked pieces is black, and every press turns an even number of them, so that count stays odd and never reaches 0 or { $marked }.
       *[other] Impossible: { $count } of the { $marked } marked pieces are black, and every press turns an even number of them, so that count stays odd and never reaches 0 or { $marked }.
    }
picture-lights-proof =
    { $count ->
        [one] Impossible: 1 of the { $marked } marked lights is on, and every press switches an even number of them, so that count stays odd and never reaches 0 or { $marked }.
       *[other] Impossible: { $count } of the { $marked } marked lights are on, and every press switches an even number of them, so that count stays odd and never reaches 0 or { $marked }.
    }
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
sheet-puzzle-number = { $number }.
sheet-page = Page { $page } of { $pages }
sheet-rules-neighbours =
    { $goal ->
       *[either] Make the board all white or all black in as few presses as you can, where a press turns over one piece and its neighbours above, below, left and right.
        [white] Make the board all white in as few presses as you can, where a press turns over one piece and its neighbours above, below, left and right.
        [black] Make the board all black in as few presses as you can, where a press turns over one piece and its neighbours above, below, left and right.
    }
sheet-rules-wrap =
    { $goal ->
       *[either] Make the board all white or all black in as few presses as you can, where a press turns over one piece and its neighbours above, below, left and right, and opposite edges count as joined.
        [white] Make the board all white in as few presses as you can, where a press turns over one piece and its neighbours above, below, left and right, and opposite edges count as joined.
        [black] Make the board all black in as few presses as you can, where a press turns over one piece and its neighbours above, below, left and right, and opposite edges count as joined.
    }
sheet-rules-row-column =
    { $goal ->
       *[either] Make the board all white or all black in as few presses as you can, where a press turns over one piece and every other piece in its row and its column.
        [white] Make the board all white in as few presses as you can, where a press turns over one piece and every other piece in its row and its column.
        [black] Make the board all black in as few presses as you can, where a press turns over one piece and every other piece in its row and its column.
    }
sheet-rules-range =
    { $lines ->
       *[straight] Fill in the empty cells so that each number from { $first } to { $last } appears once, and every row and every column add up to { $sum }.
        [diagonals] Fill in the empty cells so that each number from { $first } to { $last } appears once, and every row, every column and both diagonals add up to { $sum }.
    }
sheet-rules-steps =
    { $lines ->
       *[straight] Fill in the empty cells so that each number from { $first } to { $last } in steps of { $step } appears once, and every row and every column add up to { $sum }.
        [diagonals] Fill in the empty cells so that each number from { $first } to { $last } in steps of { $step } appears once, and every row, every column and both diagonals add up to { $sum }.
    }
sheet-rules-any =
    { $lines ->
       *[straight] Fill in the empty cells with whole numbers, which may repeat or be negative, so that every row and every column add up to the same sum.
        [diagonals] Fill in the empty cells with whole numbers, which may repeat or be negative, so that every row, every column and both diagonals add up to the same sum.
    }
sheet-rules-any-sum =
    { $lines ->
       *[straight] Fill in the empty cells with whole numbers, which may repeat or be negative, so that every row and every column add up to { $sum }.
        [diagonals] Fill in the empty cells with whole numbers, which may repeat or be negative, so that every row, every column and both diagonals add up to { $sum }.
    }
sheet-rules-mixed =
    { $lines ->
       *[straight] Fill in the empty cells so that each of the numbers named under the puzzle appears once, and every row and every column add up to the sum given there.
        [diagonals] Fill in the empty cells so that each of the numbers named under the puzzle appears once, and every row, every column and both diagonals add up to the sum given there.
    }
sheet-numbers-note =
    { $step ->
        [1] Numbers { $first } to { $last }, sum { $sum }
       *[other] { $first } to { $last } in steps of { $step }, sum { $sum }
    }

## The answer key.

sheet-key-title = Answer key: { $title }
sheet-key-legend-flip = Press each piece that has a cross once, in any order; no solution is shorter.
sheet-key-legend-numbers = The clues are bold and framed, and the other numbers are the answers.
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
