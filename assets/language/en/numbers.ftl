### The Number Board tab.
###
### $line is "row 2", "column C" or a diagonal. $lines is "straight" or "diagonals". In the
### sentences under the board, words between asterisks are bold.

## Size and rules

numbers-rules-name = { $size } · no diagonals
numbers-rules-name-diagonals = { $size } · with diagonals
numbers-rules-name-other = { $size } · { $numbers }
numbers-rules-name-other-diagonals = { $size } · { $numbers } · diagonals
rules-size = Size
rules-lines = Lines that must have the same sum
rules-rows-and-columns = Rows and columns
rules-diagonals = Diagonals too
rules-numbers = Numbers
rules-other-range = Other range
rules-any-numbers = Any numbers
rules-range-first = From
rules-range-step = in steps of
rules-range-last = to { $last }
rules-sum-stated = The sum is given
rules-sum = The sum
numbers-rule =
    { $lines ->
       *[straight] Use *{ $numbers }* once each, so that every row and column adds up to *{ $sum }*.
        [diagonals] Use *{ $numbers }* once each, so that every row, column and diagonal adds up to *{ $sum }*.
    }
numbers-rule-sum =
    { $lines ->
       *[straight] Use *any whole numbers*, so that every row and column adds up to *{ $sum }*.
        [diagonals] Use *any whole numbers*, so that every row, column and diagonal adds up to *{ $sum }*.
    }
numbers-rule-any =
    { $lines ->
       *[straight] Use *any whole numbers*, so that every row and column has the *same sum*.
        [diagonals] Use *any whole numbers*, so that every row, column and diagonal has the *same sum*.
    }
numbering-range = { $first } to { $last }
numbering-steps = { $first } to { $last } in { $step }s
numbering-any = any numbers
numbering-sum = any numbers · sum { $sum }
offer-other-numbers = Does your puzzle use other numbers, such as { $number }?
offer-range = Use { $numbers }
offer-any-numbers = Any numbers
offer-school-square = Any numbers, with diagonals
offer-solved-by-diagonals = It has just one solution if the diagonals have the same sum too, as in a magic square.
offer-solved-by-numbers = It has a solution with { $numbers }.
offer-solved-by-both = It has a solution with { $numbers }, if the diagonals have the same sum too.
offer-use-rules = Use these rules

## Cells, sums and keys, for screen readers and tooltips

cell-empty = { $cell }, empty
cell-clue = { $cell }, { $number }, clue
cell-solution = { $cell }, { $number }, solution
cell-entry = { $cell }, { $number }, your entry
cell-settled = { $cell }, settled
cell-repeated = { $cell }, repeated
cell-in-conflict = { $cell }, in conflict
sum-right = { $line }: sum { $sum }, right
sum-open = { $line }: sum { $sum }, needs { $need }
sum-so-far = { $line }: sum { $sum } so far
sum-needs = needs { $need }
sum-unreachable = { $line }: sum { $sum }, cannot reach { $goal }
key-plain = Enter { $number }
key-used = Enter { $number }, used
key-leaves =
    { $count ->
        [one] Enter { $number }, leaves 1 solution
       *[other] Enter { $number }, leaves { $count } solutions
    }
key-leaves-more = Enter { $number }, leaves at least { $count } solutions
key-digit = Type { $digit }
key-clear-cell = Clear the cell

## The sentence under the board

numbers-say-type = Type a number for *{ $cell }*, or pick one below.
numbers-say-refused = *{ $typed }* does not fit: this board takes { $numbers }.
numbers-not-whole = Numbers must be whole. You can multiply them all by 10.
field-not-whole = Type a whole number.
numbers-say-locked = *{ $cell }* is a clue, so it cannot be changed.
numbers-say-repeated = *{ $number }* is already in *{ $cell }*.
numbers-say-solution =
    { $count ->
        [one] This is the only solution.
       *[other] Solution *{ $number }* of { $count }
    }
numbers-say-solution-of-more = Solution *{ $number }* of at least { $count }
numbers-say-cause = *Impossible.* { $cause }
numbers-say-all-clues = Every cell is a clue, so there is nothing to fill in.
numbers-say-won = You did it: every line makes *{ $sum }*.
numbers-say-impossible = No solution has all the marked clues. Change or clear one.
numbers-say-correction = *{ $cell }* should be *{ $number }*. The other clues can stay.
numbers-say-no-solution = No solution has all these clues. Change or clear one.
numbers-say-impossible-sum = No board of whole numbers has this sum. Change it in the rules above.
numbers-say-preview =
    { $count ->
        [one] Without the crossed-out clue, the board can be solved.
       *[other] Without the { $count } crossed-out clues, the board can be solved.
    }
hint-mistake = Hint: no solution has *{ $number }* in *{ $cell }*.
hint-clash = Hint: *{ $number }* in *{ $cell }* does not go with your earlier numbers.

## The answer

numbers-undetermined = Undetermined
numbers-undetermined-text =
    { $count ->
        [one] Many boards fit. 1 more clue is needed.
       *[other] Many boards fit. { $count } more clues are needed.
    }
numbers-pinned-heading = What the clues decide
numbers-pinned =
    { $count ->
        [0] No empty cell follows from the clues yet.
        [one] 1 cell follows from the clues. It is blue.
       *[other] { $count } cells follow from the clues. They are blue.
    }
numbers-pinned-note = A new clue helps only in a cell that is still empty.
numbers-seeking-smallest = This is one solution. Still looking for the smallest…
numbers-counting = Counting the solutions…
numbers-full = Correct
numbers-full-magic = This square is magic, with sum { $sum }.
numbers-full-straight = Every row and column makes { $sum }. A magic square’s diagonals would too.
numbers-from =
    { $count ->
        [one] from 1 clue.
       *[other] from { $count } clues.
    }
numbers-from-smallest =
    { $count ->
        [one] from 1 clue. This one comes first, reading row by row.
       *[other] from { $count } clues. This one comes first, reading row by row.
    }
numbers-from-other =
    { $count ->
        [one] from 1 clue. This is number { $number }.
       *[other] from { $count } clues. This is number { $number }.
    }
numbers-solutions-heading =
    { $count ->
        [one] The only solution
       *[other] Solutions
    }
numbers-legend-colours = The clues are bold, and the solution is blue.
numbers-legend-dot = A cell with a dot is the same in every solution.
numbers-legend-keys = A blue count under a key says how many solutions have that number in { $cell }.
numbers-magic-heading = Is it a magic square?
numbers-magic-summary = That takes the diagonals too.
numbers-magic-yes = It can be. There is a solution whose diagonals make { $sum } too.
numbers-magic-no = No. There is no solution whose diagonals make { $sum } too.
numbers-magic-yes-any = It can be. There is a solution whose diagonals have the same sum too.
numbers-magic-no-any = No. There is no solution whose diagonals have the same sum too.
numbers-magic-why-not = Add the diagonals to see why
numbers-magic-button = Make the diagonals add up too
numbers-method-search = A search tried the free numbers in the first empty cell, smallest first, and stepped back whenever a line could not be finished.
numbers-method-search-summary = By trying numbers and stepping back.
numbers-method-large = On 5×5 and 6×6, many separate searches each asked "can this cell hold this number?", so there is no single one to watch.
numbers-method-large-summary = By many small searches.
numbers-method-any = Each line gives one equation. Adding and subtracting them finds every cell that the clues decide, with no search.
numbers-method-any-summary = By solving equations.
numbers-nothing-to-search = Nothing to search
numbers-nothing-to-search-text = With any numbers, there is no list of numbers to try. Set up solves this board with equations.

## An impossible board

numbers-impossible-text =
    { $count ->
        [0] No board can keep these rules.
        [one] This clue cannot be right.
       *[other] These { $count } clues cannot all be right.
    }
numbers-finding-conflict = Looking for the clues that do not go together…
numbers-repair = Make it solvable: clear { $cells }
numbers-repair-change = Make it solvable: put { $number } in { $cell }
numbers-repair-many = Make it solvable: clear { $count } clues
numbers-why-summary =
    { $count ->
        [0] Shows what is wrong with the sum.
       *[other] Marks the clues that clash.
    }
numbers-why-conflict =
    { $count ->
        [0] The sum is at fault, whatever the clues are.
        [one] This clue fits no solution: { $cells }.
       *[other] These clues do not fit together: { $cells }.
    }
numbers-why-more = Other clues clash too, so more than one has to go.
cause-repeated = { $number } is in both { $first } and { $second }.
cause-wrong-sum = { $line } makes { $sum }, not { $goal }.
cause-number-used = { $line } would need { $need }, which is already used.
cause-out-of-range = { $line } would need { $need }, but the numbers are { $numbers }.
cause-no-numbers = { $line } would need { $need } from { $count } cells, and no free numbers make that.
cause-crossing = { $first } needs { $first_need } in { $cell }, but { $second } needs { $second_need } there.
cause-rivals = { $first } and { $second } both need { $need }, in different cells.
implied-even = The lines together need { $cells } to be an even number, but here it is { $sum }.
implied-odd = The lines together need { $cells } to be an odd number, but here it is { $sum }.
implied-multiple = The lines together need { $cells } to be a multiple of { $modulus }, but here it is { $sum }.
implied-remainder = The lines together need { $cells } to leave { $remainder } when divided by { $modulus }, but here it is { $sum }.
implied-at-most = The lines together need { $cells } to be { $need }, but the free numbers make at most { $reach }.
implied-at-least = The lines together need { $cells } to be { $need }, but the free numbers make at least { $reach }.
flaw-contradiction = The lines cannot all have the same sum: their equations contradict each other.
flaw-some-fraction = The lines can have the same sum only if some cells hold fractions.
flaw-cell-fraction = { $cell } would have to be { $fraction }, which is not a whole number.
flaw-sum-fraction = The sum would have to be { $fraction }, which is not a whole number.
fraction = { $numerator }/{ $denominator }

## Try it

numbers-to-go = { $count } to go
numbers-won =
    { $lines ->
       *[straight] Every row and column makes { $sum }.
        [diagonals] Every row, column and diagonal makes { $sum }.
    }
numbers-not-yet = Not yet
numbers-not-yet-text = The board is full, but a sum is wrong or a number is used twice.
numbers-not-yet-any = The board is full, but a sum is wrong.
numbers-try-note = Your numbers do not change the puzzle.
numbers-try-repeats = Numbers may repeat, and may be negative.
numbers-show-needs = Show what each line needs
numbers-try-how = Click an empty cell and type its number. Any solution wins. If you are stuck, Hint says where to look.
