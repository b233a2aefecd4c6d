### The reader's refusals and notices.
###
### $found and $text are pieces of the file, already in quotation marks. The words that a file
### must spell in English, such as "goal", "white" and "rules: diagonals", are not translated.

## Refusals follow a file's name, so they have neither a capital letter nor a full stop.

read-refusal-at = line { $line }, column { $column }: { $cause }
read-with-numbers-flag = { $refusal }; if the puzzle uses other numbers, give their range with --numbers, or use --numbers any
read-with-diagonals-flag = { $refusal }; if the puzzle is a magic square of other numbers, use --numbers any --diagonals
read-with-utf-8-advice = { $cause }; the file is not Unicode and may have been misread, so save it as UTF-8
read-with-skipped-line = { $cause }; line { $line }, { $text }, is not a row

## The text as a whole

read-too-large = the text is larger than the limit of { $mebibytes } MiB
read-too-many-cases =
    { $limit ->
        [one] this is past the limit of { $limit } case
       *[other] this is past the limit of { $limit } cases
    }
read-binary = found a binary file, expected text (UTF-16 needs its byte order mark)
read-no-board = found no board; expected rows such as "bwwb" or "-1 5 13 12"
read-no-board-but-prose = found no board; the nearest line, { $text }, is not a row because { $found } is not a cell; expected rows such as "bwwb" or "-1 5 13 12"
read-no-board-but-comment = found no board; the nearest line, { $text }, is not a row because it is a comment; expected rows such as "bwwb" or "-1 5 13 12"

## Settings and brackets

read-unknown-goal = found { $found }, expected "either" or "white" or "black", or a picture such as "bwb/wbw/bwb" with rows of one length
read-unknown-rules = found { $found }, expected "diagonals" or "rows and columns"
read-unknown-press = found { $found }, expected "neighbours" or "wrap" or "row-column", or a pattern such as "x.x/.x./x.x"
read-unknown-numbering = found { $found }, expected a range such as "2..10", or "any"
read-unknown-sum = found { $found }, expected a whole number
read-unfit-press = the press "{ $press }" has 2^{ $exponent } quiet sets on a { $size } board, and at most 2^{ $limit } can be searched
read-numbers-beyond-limit = the range or the sum is too large: it must lie within ±{ $limit }
read-range-backwards = the range { $first }..{ $last } must rise from its first number to its last
read-range-uneven = the range { $first }..{ $last } does not divide evenly among the { $cells } cells of a { $size } board
read-other-sum = the sum is given as { $stated }, but these numbers make it { $needed } on a { $size } board
read-absent-black = { $symbol } is given as black, but the boards are written in other symbols
read-second-setting = a line above says "{ $earlier }", and a rule holds for all boards of a file
read-setting-below-boards = this line applies to the whole file: put it above the boards
read-mistyped-rule = this line looks like a rule, which is written on one line like { $examples }; if it is a title, put # before it
read-pattern-without-centre = found { $found }, but a pattern needs a centre: 1, 3, 5, 7 or 9 rows, all of one such length, as in "x.x/.x./x.x"
read-unknown-cell = found { $found }, expected a cell from A1 to T20
read-cell-off-board = { $cell } is not on the { $size } board
read-turns-hole = the press of { $switch } cannot turn { $hole }, which is a hole
read-only-holes = every cell is a hole, but a board needs a piece
read-unfit-wiring = in this game 2^{ $exponent } sets of presses change nothing, and at most 2^{ $limit } can be searched
read-goal-other-size = the goal is { $goal }, but the board is { $board }
read-goal-piece-in-hole = the goal has a piece in { $cell }, which is a hole; write "." there
read-goal-unstated-hole = the goal has ".", but no "holes:" line names { $cell }
read-second-size = this board is { $size } and the first is { $first }, but boards with holes, switches or a picture for their goal share one size
read-piece-in-hole = found a piece in { $cell }, which is a hole; write "." there
read-unstated-hole = found ".", but no "holes:" line names { $cell }
read-point-among-letters = found ".", expected b or w; a hole also needs a line such as "holes: B2"
read-hole-among-symbols = a board with holes must be written in b and w, or in 1 and 0
read-unknown-command = found the LaTeX command \{ $name }, which may change its cell; write the cell's value instead
read-bracket-never-closed = this bracket is never closed
read-bracket-never-opened = this bracket was never opened
read-brackets-too-deep = brackets are nested more than { $limit } deep

## Sizes and counts

read-wrong-given-size-flip = the size is given as { $size }, but a Flip board has 1 to 20 rows and columns, and at least two cells
read-wrong-given-size-numbers = the size is given as { $size }, but a number board is 3×3, 4×4, 5×5 or 6×6
read-wrong-size-line-flip = found { $found }, but a Flip board has 1 to 20 rows and columns, and at least two cells
read-wrong-size-line-numbers = found { $found }, but a number board is 3×3, 4×4, 5×5 or 6×6
read-wrong-width-flip =
    { $cells ->
        [one] found a row of { $cells } cell, but a Flip board has 2 to 20 rows and columns
       *[other] found a row of { $cells } cells, but a Flip board has 2 to 20 rows and columns
    }
read-wrong-width-numbers =
    { $cells ->
        [one] found a row of { $cells } cell, but a number board is 3×3, 4×4, 5×5 or 6×6
       *[other] found a row of { $cells } cells, but a number board is 3×3, 4×4, 5×5 or 6×6
    }
read-one-row = found one row of { $cells } pieces, which fills no square; if it is the whole board, state its size, with the line "1 { $cells }" above it or with --size 1x{ $cells }
read-blocks-unlike-boards = blank lines divide the rows into blocks of { $rows }, but a board this wide is { $size } (other boards need a line such as "{ $rows } { $columns }" above the first)
read-side-by-side = a wide gap runs through every row, as between boards side by side; put each board under the last, or write "{ $side } { $side }" above them if they are one
read-size-without-board = found a size, expected a board under it
read-count-too-large = found { $found }, expected a count of at most { $limit }
read-misplaced-count = found a count, expected a row
read-side-unlike-board = found { $found } above a { $size } board, expected its size
read-too-few-boards =
    { $boards ->
        [one] the count says { $count }, but found only { $boards } board
       *[other] the count says { $count }, but found only { $boards } boards
    }

## Rows

read-row-unlike-size =
    { $cells ->
        [one] found a row of { $cells } cell, expected { $expected } for the stated size
       *[other] found a row of { $cells } cells, expected { $expected } for the stated size
    }
read-row-unlike-first =
    { $cells ->
        [one] found a row of { $cells } cell, expected { $expected } like the board's first row
       *[other] found a row of { $cells } cells, expected { $expected } like the board's first row
    }
read-extra-row = found an extra row: a { $size } board has { $rows }
read-missing-rows =
    { $rows ->
        [one] the board ends after { $rows } row, expected { $expected }
       *[other] the board ends after { $rows } rows, expected { $expected }
    }
read-missing-rows-or-size-line =
    { $rows ->
        [one] the board ends after { $rows } row, expected { $expected } (a { $rows }×{ $columns } board needs the line "{ $rows } { $columns }" above it)
       *[other] the board ends after { $rows } rows, expected { $expected } (a { $rows }×{ $columns } board needs the line "{ $rows } { $columns }" above it)
    }
read-missing-rows-or-counted-size =
    { $rows ->
        [one] the board ends after { $rows } row, expected { $expected } (the count fits boards of { $height }×{ $columns }, which need the line "{ $height } { $columns }" above the first)
       *[other] the board ends after { $rows } rows, expected { $expected } (the count fits boards of { $height }×{ $columns }, which need the line "{ $height } { $columns }" above the first)
    }

## Cells

read-unknown-letter = found { $found }, expected b or w
read-unknown-bit = found { $found }, expected 0 or 1
read-unknown-symbol = found { $found }, expected one of the two symbols of the other cells
read-missing-symbol = found an empty cell, expected one of the two symbols of the other cells
read-missing-letter = found an empty cell, expected b or w
read-missing-bit = found an empty cell, expected 0 or 1
read-numbers-among-letters = found { $found }, expected b or w; a file holds one puzzle, not both
read-numbers-among-bits = found { $found }, expected 0 or 1; for a number board, drop any goal line or use --puzzle numbers
read-unknown-clue = found { $found }, expected a clue, or -1 for an empty cell
read-letter-twice = found { $found } twice on one board, but cells cannot be required to be equal; write each empty cell as _
read-letters-among-numbers = found { $found }, expected a clue, or -1 for an empty cell; a file holds one puzzle, not both
read-clue-too-large = found { $found }, expected a number from 1 to { $largest } on a { $size } board
read-unknown-number = found { $found }, expected a whole number, or _ for an empty cell
read-clue-outside-range = found { $found }, expected one of { $first }, { $second }, … { $last }
read-clue-beyond-limit = found { $found }, expected a number within ±{ $limit }
read-headings = found row and column headings, expected only the board's own cells
read-two-empty-marks = found two kinds of empty mark and no number; write a Flip board with b and w

## Notices

notice-title = Skipped line { $line }, { $text }, as a title.
notice-misspelt-rule = Read line { $line }, { $text }, as "{ $rule }".
notice-title-like-rule = Line { $line } looks like a rule, but was not applied. To apply it, write "{ $rule }".
notice-more-titles =
    { $lines ->
        [one] Skipped { $lines } more line of text.
       *[other] Skipped { $lines } more lines of text.
    }
notice-ending =
    { $lines ->
        [0] Skipped line { $line }, { $text }.
        [one] Skipped line { $line }, { $text }, and all after it ({ $lines } line).
       *[other] Skipped line { $line }, { $text }, and all after it ({ $lines } lines).
    }
notice-first-one-is-cell = The first 1 was read as a cell. If it is the count, a cell is missing.
notice-could-be-count = Line { $line } could be a count, but was read as the first row of a board.
notice-no-count =
    { $boards ->
        [one] There is no count line: read { $boards } board of { $sizes }.
       *[other] There is no count line: read { $boards } boards of { $sizes }.
    }
notice-no-count-many-sizes =
    { $boards ->
        [one] There is no count line: read { $boards } board of { $sizes }, among others.
       *[other] There is no count line: read { $boards } boards of { $sizes }, among others.
    }
notice-count-is-size = The { $side } above the only board was taken as its size, not as a count.
notice-more-boards =
    { $boards ->
        [one] The count says { $count }, but the text has { $boards } board. Nothing was left out.
       *[other] The count says { $count }, but the text has { $boards } boards. Nothing was left out.
    }
notice-spacer-rows = Skipped the rows of empty cells, as spacing around the boards.
notice-could-be-fewer = Some rows of empty cells were read as rows of a board. If they are spacing, the boards may be as few as { $fewest }: write _ in the boards' own empty cells.
notice-could-be-margin = The board from line { $line } was read as { $size }, with an empty outer row and column. If they are only a margin, delete them, or write _ in the board's own empty cells.
notice-blank-line = Skipped a blank line inside a board, above line { $line }.
notice-only-bits = Only 0 and 1 were found, so this was read as the Flip Game (1 is black) with the goal "{ $goal }". For a number board, use --puzzle numbers or the first line "rules: rows and columns".
notice-usual-sum = The sum is the usual one, so the usual numbers were taken, with 0 or -1 for an empty cell. For any numbers, add the line "numbers: any".
notice-rules-ignored = The rule about diagonals was ignored: these are Flip boards.
notice-goal-ignored = The goal was ignored: these are number boards.
notice-samples =
    { $samples ->
        [one] Read only the sample under line { $line }, { $text }.
       *[other] Read only the { $samples } samples, of which the first is under line { $line }, { $text }.
    }
notice-flat-board = A line of pieces was read as a { $size } board, row by row.
notice-shape-from-brackets = The brackets hold a { $size } board, which is not square.
notice-trailing-separators = Skipped the separator at the end of every row. If an empty cell follows it, a row is missing.
notice-empty-mark-as-number = Every { $text }, as on line { $line }, was read as a number, so its board has no empty cell. With these numbers, write an empty cell as _.
notice-could-be-totals = The { $text } on line { $line } ends every row and column of its board, and was read as a clue. If it is their sum, remove the last row and column.
notice-could-be-pieces = The board on line { $line } has only two values, and was read as a number board. If it is a Flip board, write it with b and w.
notice-could-be-four-boards = The board on line { $line } repeats numbers up to 9, and was read as one 6×6 board. If it is four 3×3 boards, put each under the last.
notice-could-be-states = The board on line { $line } repeats a few small values, and was read as a number board. Lights with more than two states are not supported.
notice-around-board = Skipped { $text } on line { $line }, and any other words around the boards.
notice-letters-as-empty = Read each single letter, such as { $text } on line { $line }, as an empty cell.
notice-numbers-ignored = The numbers and the sum were ignored: these are Flip boards.
notice-press-ignored = The rule for a press was ignored: these are number boards.
notice-black-ignored = The symbol for black was ignored: these are number boards.

## Notices with a remedy. A command adds the sentence about the flag; the window shows a button.

notice-with-flag = { $fact } { $flag }
notice-symbols = Read { $black } as black (lit) and { $white } as white.
notice-one-symbol-black = Read { $symbol }, the only symbol, as black (lit).
notice-one-symbol-white = Read { $symbol }, the only symbol, as white.
notice-black-flag = To swap the colours, use --black { $symbol }.
notice-goal-matters = No goal is given, so either colour counts as finished. The goal "{ $goal }" can give another answer.
notice-diagonals-meant = Line { $line } speaks of a magic square or its diagonals, but only rows and columns are counted.
notice-diagonals-flag = To count the diagonals too, use --diagonals.
notice-goal-flag = For that goal, use --goal { $goal }.
notice-number-as-empty-mark = The { $text } on line { $line } was read as an empty cell, but its board also marks empty cells in another way.
notice-numbers-flag = If it is a number, give the range with --numbers, or use --numbers any.
