### The Flip Game tab.
###
### $look is "discs" or "lights". $goal is either, white or black for discs, and same, off or on for
### lights, or else picture. In the sentences under the board, words between asterisks are bold.

## Size and rules

flip-rules-name =
    { $goal ->
       *[either] { $size } · either colour
        [white] { $size } · all white
        [black] { $size } · all black
        [same] { $size } · all the same
        [off] { $size } · all off
        [on] { $size } · all on
        [picture] { $size } · a picture
    }
# $rules is flip-rules-name.
flip-rules-name-wrap = { $rules } · wrap-around
flip-rules-name-row-column = { $rules } · row and column
flip-rules-name-own = { $rules } · own game
goal-choice =
    { $goal ->
       *[either] Either colour
        [white] All white
        [black] All black
        [same] All the same
        [off] All off
        [on] All on
        [picture] The picture
    }
preset-lights-on = All lights on
rules-rows = Rows
rules-columns = Columns
rules-press = Press
press-neighbours = Neighbours
press-wrap = Wrap-around
press-row-column = Row and column
press-pattern = A pattern
press-neighbours-tip = A press changes its own cell and those above, below, left and right of it.
press-wrap-tip = A press changes its own cell and its four neighbours, with opposite edges joined.
press-row-column-tip = A press changes its whole row and its whole column.
press-pattern-tip = A press changes the cells of one pattern, around its own cell.
press-unavailable = “{ $press }” is not available on { $size }: a board would have over a million solutions to compare.
rules-goal = Goal
rules-look = Pieces
look-discs = Discs
look-lights = Lights

## The pieces, for screen readers

piece-black = black
piece-white = white
piece-on = on
piece-off = off
piece-hole = hole
piece-switch = switch
piece-plain = { $cell }, { $side }
piece-marked = { $cell }, { $side }, marked
piece-numbered = { $cell }, { $side }, press { $number }
piece-next = { $cell }, { $side }, press next

## The sentence under the board

flip-say-blank =
    { $look ->
       *[discs] Click pieces to set up a puzzle.
        [lights] Click the lights that are on in your puzzle.
    }
flip-say-puzzle =
    { $look ->
       *[discs] Click pieces to set up a puzzle, or play this one’s solution.
        [lights] Click lights to set up a puzzle, or play this one’s solution.
    }
flip-say-pressing =
    { $look ->
       *[discs] A click makes a *press*. Point at a piece to see which would turn.
        [lights] A click makes a *press*. Point at a light to see which would switch.
    }
flip-say-unsolved = No presses solve this board yet.
flip-say-still-impossible = A press never makes an impossible board solvable.
flip-say-edited =
    { $look ->
       *[discs] You recoloured *{ $cell }*. No presses solve this board yet.
        [lights] Not solvable so far. Keep copying, or check your lights.
    }
flip-say-next =
    { $look ->
       *[discs]
            { $count ->
                [one] Next, press *{ $cell }*. It turns 1 piece.
               *[other] Next, press *{ $cell }*. It turns { $count } pieces.
            }
        [lights]
            { $count ->
                [one] Next, press *{ $cell }*. It switches 1 light.
               *[other] Next, press *{ $cell }*. It switches { $count } lights.
            }
    }
flip-say-finished =
    { $count ->
        [one] Finished, in *1 press*.
       *[other] Finished, in *{ $count } presses*.
    }
flip-say-impossible =
    { $look ->
       *[discs] This board cannot be solved. The marked pieces show why.
        [lights] This board cannot be solved. The marked lights show why.
    }
flip-say-reason =
    { $look ->
       *[discs] *Impossible:* the count of marked black pieces stays odd, but must end even.
        [lights] *Impossible:* the count of marked lights that are on stays odd, but must end even.
        [differing] *Impossible:* the count of marked cells that differ from the goal stays odd, but must end at 0.
    }
flip-say-parity =
    { $look ->
       *[discs] Pressing *{ $cell }* turns { $count } marked pieces, and { $count } is even.
        [lights] Pressing *{ $cell }* switches { $count } marked lights, and { $count } is even.
    }
flip-say-preview = With *{ $cells }* changed, the board can be solved.
flip-say-preview-many = With these *{ $count }* changes, the board can be solved.
flip-say-try =
    { $look ->
       *[discs] Click a piece to press it. It turns with its neighbours.
        [lights] Click a light to press it. It switches with its neighbours.
    }
flip-say-try-wrap =
    { $look ->
       *[discs] Click a piece to press it. It turns with its neighbours, also across the edges.
        [lights] Click a light to press it. It switches with its neighbours, also across the edges.
    }
flip-say-try-row-column =
    { $look ->
       *[discs] Click a piece to press it. It turns with its whole row and column.
        [lights] Click a light to press it. It switches with its whole row and column.
    }
flip-say-try-own = Point at a cell to see what it turns, and click to press it.
flip-say-wires = A press on *{ $cell }* turns { $cells }.
flip-say-wires-counted =
    { $count ->
        [0] *{ $cell }* cannot be pressed.
       *[other] A press on *{ $cell }* turns the { $count } cells that stand out.
    }
flip-say-hint =
    { $count ->
        [one] Hint: press *{ $cell }*, and you are done.
       *[other] Hint: press *{ $cell }*. From here it takes { $count } presses.
    }
flip-say-won =
    { $count ->
        [one] You solved it in *1 press*.
       *[other] You solved it in *{ $count } presses*.
    }
flip-say-nothing-to-press = This board is finished already, so there is nothing to press.

## The answer

flip-solved-text =
    { $goal ->
       *[white] to all white. No shorter way exists.
        [black] to all black. No shorter way exists.
        [off] to all off. No shorter way exists.
        [on] to all on. No shorter way exists.
        [picture] to the picture. No shorter way exists.
    }
flip-finished = Already solved
flip-empty = Empty board
flip-finished-text =
    { $goal ->
       *[white] The board is all white.
        [black] The board is all black.
        [off] All the lights are off.
        [on] All the lights are on.
        [picture] The board shows the picture.
    }
flip-impossible-text =
    { $goal ->
       *[either] No presses make this board one colour.
        [white] No presses make this board all white.
        [black] No presses make this board all black.
        [same] No presses make all the lights the same.
        [off] No presses switch all the lights off.
        [on] No presses switch all the lights on.
        [picture] No presses make this board show the picture.
    }
flip-impossible-share = as it stands. Only 1 board in { $count } can be solved, so this is usual while you set one up.
flip-impossible-usual = as it stands, which is usual while you set up a board.
flip-edit-heading = Set up a puzzle
flip-edit-text =
    { $look ->
       *[discs] Click a piece to turn it over alone, or drag across several. A right-click makes a real press.
        [lights] Click a light to switch it alone, or drag across several. A right-click makes a real press.
    }
flip-solutions-heading =
    { $count ->
        [one] The only shortest solution
       *[other] Shortest solution
    }
moves-name = Presses
move-press = { $number }. Press { $cell }
move-with-mask = { $label }, mask { $mask }
move-mask-tip =
    { $look ->
       *[discs] The board as one number, written in base 16. Reading row by row, a black piece is a 1 bit and a white one is a 0.
        [lights] The board as one number, written in base 16. Reading row by row, a light that is on is a 1 bit and one that is off is a 0.
    }
flip-chain-note = This list is the chain of parent pointers: each board points to the next, nearer the goal.

## An impossible board

flip-repair = Make it solvable: change { $cells }
flip-repair-many = Make it solvable: { $count } changes
flip-why-summary =
    { $look ->
       *[discs] Marks the pieces that prove it.
        [lights] Marks the lights that prove it.
    }
flip-why-count =
    { $look ->
       *[discs]
            { $count ->
                [one] 1 of the { $marked } marked pieces is black, and 1 is odd.
               *[other] { $count } of the { $marked } marked pieces are black, and { $count } is odd.
            }
        [lights]
            { $count ->
                [one] 1 of the { $marked } marked lights is on, and 1 is odd.
               *[other] { $count } of the { $marked } marked lights are on, and { $count } is odd.
            }
        [differing]
            { $count ->
                [one] 1 of the { $marked } marked cells differs from the goal, and 1 is odd.
               *[other] { $count } of the { $marked } marked cells differ from the goal, and { $count } is odd.
            }
    }
flip-why-unreached = { $cell } has to change, and no press turns it.
flip-why-stays-odd = Every press changes an even number of them, so that count always stays odd.
flip-why-goal =
    { $goal ->
        [either] To finish, it would have to be 0 or { $marked }. Both are even.
       *[other] To finish, it would have to be 0, which is even.
    }
flip-why-note =
    { $look ->
       *[discs] Point at a piece to see how many marked ones it turns.
        [lights] Point at a light to see how many marked ones it switches.
    }

## How it was found

flip-found-by-search = By breadth-first search, and then by following its parent pointers.
flip-found-unmet =
    { $count ->
        [one] Breadth-first search reaches only the goal itself.
       *[other] Breadth-first search reaches { $count } boards, and this is not one of them.
    }
flip-found-by-elimination = By elimination, since there are too many boards to search.
flip-method-search = A breadth-first search spread out from the goal. How many boards need 0, 1, 2… presses:
flip-method-unmet = A breadth-first search from the goal reaches { $count } of the { $all } boards, but not this one. How many boards need 0, 1, 2… presses:
flip-method-equations = No cell needs two presses, and their order does not matter. So each of the { $count } cells gives one equation about odd and even, and those were solved together.
flip-method-algebra = Mathematicians call this Gaussian elimination over GF(2). It finds every solution, so none can be shorter.
chart-this-board = this board
chart-plain = Chart of boards by distance from the goal: { $counts }.
chart-with-board =
    { $count ->
        [one] Chart of boards by distance from the goal: { $counts }. The board shown is 1 press away.
       *[other] Chart of boards by distance from the goal: { $counts }. The board shown is { $count } presses away.
    }

## Try it

flip-presses-made =
    { $count ->
        [one] 1 press made
       *[other] { $count } presses made
    }
flip-best = The best possible is { $count }.
flip-won-best =
    { $count ->
        [one] You took 1 press. Nobody can do better.
       *[other] You took { $count } presses. Nobody can do better.
    }
flip-won-longer = You took { $count } presses. The best possible is { $best }.
flip-try-goal =
    { $goal ->
       *[either] Make the board all white or all black, in as few presses as you can.
        [white] Make the board all white, in as few presses as you can.
        [black] Make the board all black, in as few presses as you can.
        [same] Switch all the lights off or all on, in as few presses as you can.
        [off] Switch all the lights off, in as few presses as you can.
        [on] Switch all the lights on, in as few presses as you can.
        [picture] Make the board look like the picture, in as few presses as you can.
    }
flip-try-note = Your presses do not change the puzzle.
flip-rest-heading = The best way from here
flip-rest-note = Esc takes you back to your own position.

## The rule, and what a click does

# $aim is flip-rule-goal.
flip-rule =
    { $look ->
       *[discs] A *press* turns a piece and its neighbours. { $aim }
        [lights] A *press* switches a light and its neighbours. { $aim }
    }
flip-rule-wrap =
    { $look ->
       *[discs] A *press* turns a piece and its neighbours, across the edges too. { $aim }
        [lights] A *press* switches a light and its neighbours, across the edges too. { $aim }
    }
flip-rule-ring =
    { $look ->
       *[discs] A *press* turns a piece and its neighbours in a ring: the two ends meet. { $aim }
        [lights] A *press* switches a light and its neighbours in a ring: the two ends meet. { $aim }
    }
flip-rule-row-column =
    { $look ->
       *[discs] A *press* turns a whole row and column. { $aim }
        [lights] A *press* switches a whole row and column. { $aim }
    }
flip-rule-pattern =
    { $look ->
       *[discs] A *press* turns the pieces in this pattern around it. { $aim }
        [lights] A *press* switches the lights in this pattern around it. { $aim }
    }
flip-rule-switches =
    { $look ->
       *[discs] Each *switch* turns its own pieces: point at one to see which. { $aim }
        [lights] Each *switch* has its own lights: point at one to see which. { $aim }
    }
flip-rule-no-press = No cell has a press yet. Wire the switches in *Your own game*.
flip-goal-picture = This picture is the *goal*.
flip-rule-goal =
    { $goal ->
       *[either] Make the board one colour.
        [white] Make the board white.
        [black] Make the board black.
        [same] Get them all off or all on.
        [off] Get them all off.
        [on] Get them all on.
        [picture] Match the picture.
    }
click-name = A click
click-recolours = Recolours
click-presses = Presses
click-button = A click: { $choice }
click-tip = What a click on the board does
tools-more = More tools
