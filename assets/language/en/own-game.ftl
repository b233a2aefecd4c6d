### "Your own game": the editor of a Flip game's shape, switches and goal.

own-open = Your own game…
own-title = Your own game
own-shape = Shape
own-switches = Switches
own-done = Done
own-answer =
    { $count ->
        [0] This board is finished.
        [one] This board takes 1 press.
       *[other] This board takes { $count } presses.
    }
own-answer-impossible = This board is impossible.

## Shape

own-shape-text = Give it its shape, its switches and its goal. After Done, set the board as you see it in your game.
own-every-board = Every board in the list takes this game and its size.
own-layouts = Start from
own-grid = A plain grid
own-grid-text = No holes, and every press turns a cross.
own-ring = A ring
own-ring-text = One row whose ends are neighbours. Columns says how many are in the ring.
own-panel = A panel of switches
own-panel-text = A row of lamps over a row of holes. Wire each hole under Switches.
own-say-shape = Click a cell to make a hole there, or to fill one.

## Switches

own-switches-text = Try each switch in your game, and mark here what it turns.
own-patterns = Every press turns
own-cross = Cross
own-diagonal = Diagonal
own-block = Block
own-around = Around
own-nothing = Nothing
own-drawn = Drawn
own-other = Other patterns
own-other-chosen = Other patterns: { $name }
own-draw-text = Or draw what a press on the dot turns.
own-step = { $down } down, { $right } right
own-switch = Switch { $cell }
own-follows = The pattern
own-no-press = No press
own-wired = Switches that differ from the pattern
own-wires = { $cell } turns { $cells }
own-wires-counted =
    { $count ->
        [0] { $cell } cannot be pressed
       *[other] { $cell } turns { $count } cells
    }
own-previous = Previous
own-next = Next
own-choose = Choose a switch
own-say-choose = Click the switch that you want to wire.
own-say-pattern = *{ $cell }* turns the dashed cells. If yours differs, click all that it turns.
own-say-wire = Click everything that changes when you press *{ $cell }*.

## Goal

own-goal-text = Say how the board looks when the game is won.
own-picture = A picture
own-say-goal = Choose a goal, or click the board to draw one.
own-say-picture = This is the goal. Click the board to change it.
