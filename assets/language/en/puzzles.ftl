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
