### The parts of both puzzles, and the engines' outcomes.

press-count =
    { $count ->
        [one] 1 press
       *[other] { $count } presses
    }
line-row = row { $row }
line-column = column { $column }
line-falling = the falling diagonal
line-rising = the rising diagonal

## Why the generator made no board. $typed is $count as the user typed it, with no separators.

generating-cancelled = the search for a board was cancelled
flip-too-many-presses =
    { $count ->
        [one] no { $size } board needs 1 press: with this goal none needs more than { $most }
       *[other] no { $size } board needs { $typed } presses: with this goal none needs more than { $most }
    }
flip-not-found =
    { $count ->
        [one] found no { $size } board that needs 1 press; the hardest found needs { $most }
       *[other] found no { $size } board that needs { $count } presses; the hardest found needs { $most }
    }
numbers-too-few-clues =
    { $fewest ->
        [one] with any numbers, this { $size } board needs 1 clue to have one solution
       *[other] with any numbers, this { $size } board needs { $fewest } clues to have one solution
    }
numbers-sum-needs-fractions = no 3×3 magic square of whole numbers has the sum { $sum }, because its centre is a third of the sum
numbers-sum-too-large = a { $size } board with the sum { $sum } needs clues beyond ±{ $limit }
numbers-too-many-clues =
    { $count ->
        [one] a { $size } board cannot hold 1 clue
       *[other] a { $size } board cannot hold { $typed } clues
    }
numbers-not-found =
    { $count ->
        [one] found no { $size } board with 1 clue and one solution; the fewest found is { $fewest }
       *[other] found no { $size } board with { $count } clues and one solution; the fewest found is { $fewest }
    }
