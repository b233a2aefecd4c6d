### The judge's verdicts.

## Each of these is a clause that follows "Case 3:".

verdict-right = right
verdict-missing = answer missing
verdict-expected-presses = found { $found }, expected a number of presses or Impossible
verdict-expected-board = found { $found }, expected numbers from 1 to { $largest }, or Impossible
verdict-expected-number = found { $found }, expected a number from 1 to { $largest }
verdict-wrong-count =
    { $found ->
        [one] found 1 number, expected { $expected }
       *[other] found { $found } numbers, expected { $expected }
    }
verdict-too-many-presses = too many presses: printed { $printed }, but the fewest is { $fewest }
verdict-too-few-presses = too few presses: printed { $printed }, but it takes { $fewest }
verdict-missed-presses =
    { $fewest ->
        [one] printed Impossible, but it takes 1 press
       *[other] printed Impossible, but it takes { $fewest } presses
    }
verdict-missed-solution = printed Impossible, but the board has a solution
verdict-presses-for-impossible = printed { $printed }, but the board is impossible
verdict-larger-solution = a solution, but not the smallest: { $cell } can be { $smallest }, not { $printed }
verdict-moved-clue = a clue was moved: { $cell } must be { $clue }, not { $printed }
verdict-repeated = { $number } is in both { $first } and { $second }
verdict-wrong-sum = { $line } sums to { $sum }, not { $expected }
verdict-impossible-moved-clue = the board is impossible, and in the output a clue was moved: { $cell } must be { $clue }, not { $printed }
verdict-impossible-repeated = the board is impossible, and in the output { $number } is in both { $first } and { $second }
verdict-impossible-wrong-sum = the board is impossible, and in the output { $line } sums to { $sum }, not { $expected }

## A right answer in the wrong form. These clauses are also shown as sentences of their own.

misprint-other-text = line { $line } is { $printed }, a judge expects { $expected }
misprint-missing-line-end = line { $line } goes on after { $expected }, a judge expects a new line
misprint-extra-line = line { $line } is one that a judge does not expect
misprint-missing-line = line { $line } is missing, a judge expects { $expected }

## Sentences about the whole output.

remark-mixed-up-files = This output reads as a puzzle file. Input and output may be mixed up.
remark-left-over = Output is left over after the last case, from line { $line }: { $text }

## Why the value of --impossible is refused.

judge-word-expected = expected what the judge prints for an impossible board, such as -1 or inf
