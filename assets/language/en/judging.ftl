### The judge's verdicts.

## Each of these is a clause that follows "Case 3:".

verdict-right = right
verdict-missing = answer missing
verdict-wrong-label = labelled as case { $printed }, expected case { $expected }
verdict-expected-presses = found { $found }, expected a number of presses or { $impossible }
verdict-expected-count = found { $found }, expected a number of presses
verdict-expected-grid = found { $found }, expected 0 or 1 for each cell, with spaces between them, or { $impossible }
verdict-expected-bit = found { $found }, expected 0 or 1 for each cell, with spaces between them
verdict-expected-place = found { $found }, expected a row or a column from 1 to { $last }
verdict-short-list = printed the count { $count }, but the row and column of only { $listed }
verdict-expected-board = found { $found }, expected numbers { $range }, or { $impossible }
verdict-expected-any-board = found { $found }, expected whole numbers, Undetermined or { $impossible }
verdict-expected-number = found { $found }, expected a number { $range }
verdict-expected-any-number = found { $found }, expected a whole number within ±{ $limit }
verdict-range =
    { $step ->
        [1] from { $first } to { $last }
       *[other] from { $first } to { $last } in steps of { $step }
    }
verdict-undetermined-for-one-solution = printed Undetermined, but the board has exactly one solution
verdict-undetermined-for-impossible = printed Undetermined, but the board is impossible
verdict-wrong-count =
    { $found ->
        [one] found 1 number, expected { $expected }
       *[other] found { $found } numbers, expected { $expected }
    }
verdict-too-many-presses = too many presses: printed { $printed }, but the fewest is { $fewest }
verdict-too-few-presses = too few presses: printed { $printed }, but it takes { $fewest }
verdict-missed-presses =
    { $fewest ->
        [one] printed { $word }, but it takes 1 press
       *[other] printed { $word }, but it takes { $fewest } presses
    }
verdict-missed-solution = printed { $word }, but the board has a solution
verdict-presses-for-impossible = printed { $printed }, but the board is impossible
verdict-presses-beyond-limit = printed { $printed }, but it takes { $fewest } presses, and above { $most } the answer is { $word }
verdict-presses-on-impossible = printed presses, but the board is impossible
verdict-leaves-black = these presses leave { $cell } black ({ $piece })
verdict-leaves-white = these presses leave { $cell } white ({ $piece })
verdict-piece = row { $row }, column { $column } ends as { $symbol }
verdict-works-but-long = this works, but { $fewest } would do instead of { $count }
verdict-grid-not-first = a shortest solution, but not the first as text: { $cell } can be 0
verdict-other-words = line { $line } is { $printed }, but the judge expects { $expected }
verdict-larger-solution = a solution, but not the smallest: { $cell } can be { $smallest }, not { $printed }
verdict-moved-clue = a clue was moved: { $cell } must be { $clue }, not { $printed }
verdict-repeated = { $number } is in both { $first } and { $second }
verdict-wrong-sum = { $line } sums to { $sum }, not { $expected }
verdict-board-for-impossible = the board is impossible, and in the output { $flaw }

## A right answer in the wrong form. These clauses are also shown as sentences of their own.

misprint-other-text = line { $line } is { $printed }, a strict judge expects { $expected }
misprint-missing-line-end = line { $line } goes on after { $expected }, a strict judge expects a new line
misprint-extra-line = line { $line } is one that a strict judge does not expect
misprint-missing-line = line { $line } is missing, a strict judge expects { $expected }
misprint-byte-order-mark = the output starts with a byte order mark, which a strict judge does not expect
misprint-utf-16 = the output is in UTF-16, which a strict judge does not expect
misprint-control-z = line { $line } has a Ctrl-Z, which a strict judge does not expect

## Why a text is not the input of a judge's problem.

problem-unexpected = found "{ $found }", but { $judge } has { $expected } here
problem-ends-early = the text ends, but { $judge } has { $expected } next
problem-expected-count = the number of boards (1 to { $most })
problem-expected-side = the board's side (1 to { $most })
problem-expected-size = the numbers of rows and columns (1 to { $most } each)
problem-expected-name = the board's name in one word
problem-expected-row =
    { $columns ->
        [one] a row of 1 piece
       *[other] a row of { $columns } pieces
    }
problem-expected-piece = { $white } or { $black }
problem-expected-last-line = the line "{ $word }"
problem-expected-end = the end of the input

## Sentences about the whole output.

remark-mixed-up-files = This output reads as a puzzle file. Input and output may be mixed up.
remark-not-text = The output is not text: it holds a NUL byte.
remark-stray =
    { $count ->
        [one] Stray output on line { $line } belongs to no answer: { $text }
       *[other] Stray output on { $count } lines belongs to no answer, first on line { $line }: { $text }
    }
remark-other-impossible-word = The answers are right if your judge expects { $word } for an impossible board.
remark-left-over = Output is left over after the last case, from line { $line }: { $text }
