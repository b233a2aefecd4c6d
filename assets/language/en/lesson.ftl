### The Search mode. In the sentences under the picture, words between asterisks are bold.

## The methods

lesson-breadth-first = Breadth-first
lesson-breadth-first-title = Breadth-first search
lesson-breadth-first-idea = Nearer boards come first, so the first finished board is the nearest.
lesson-both-ends = From both ends
lesson-both-ends-idea = Two searches meet in the middle, and half way is far less than half the work.
lesson-depth-first = Depth-first
lesson-depth-first-title = Depth-first search
lesson-depth-first-idea = It always goes on from the newest board, so the way that it finds can be very long.
lesson-deepening = Iterative deepening
lesson-deepening-idea = Short ways are all tried before longer ones, and only a stack is kept.
lesson-every-set = Every set of presses
lesson-every-set-idea = No cell needs two presses, so trying every set must meet the shortest.
lesson-backtracking = Backtracking: { $test }
lesson-backtracking-idea = Small numbers are tried first, so the first solution met is the smallest.
lesson-full-board = Whole board full
lesson-full-board-long = Test only a full board
lesson-full-line = One line full
lesson-full-line-long = Test each full line
lesson-one-left = One cell left
lesson-one-left-long = Test at one cell left
lesson-two-left = Two cells left
lesson-two-left-long = Test at two cells left
lesson-method-button = Method: { $method }
lesson-step-size = Step size
lesson-step-size-button = Step size: { $size }
lesson-by-press = Press
lesson-by-board = Board
lesson-by-layer = Layer
lesson-by-limit = Limit
lesson-goal-white = Only all white is finished here.
lesson-goal-black = Only all black is finished here.
lesson-goal-off = Only all lights off is finished here.
lesson-goal-on = Only all lights on is finished here.
lesson-goal-picture = Only the goal picture is finished here.
lesson-running = The search is running…

## A board that is too large

lesson-too-large = Too large to watch
lesson-too-large-flip = This board has { $count } pieces and { $presses } possible presses, and each one more doubles the work. The searches here take up to 16 of each, which make 65,536 boards. Set up solves this one at once.
lesson-too-large-numbers = On { $size }, filling the cells in order can take billions of steps. The searches here take 3×3 and 4×4. Set up solves this one in another way.
lesson-smaller = Watch a smaller example
lesson-smaller-note = Undo brings your board back.

## Pseudocode. The program lights a line by its number, so keep the lines and their order.

lesson-current-line = Current line: { $line }
lesson-code-breadth-first =
    if finished(puzzle): return []
    queue = [puzzle]; mark it seen
    while queue is not empty:
      board = take the front
      for each press:
        child = board ^ press
        if child was seen: skip it
        mark it seen; note parent
        add child at the back
        if child is finished:
          return its way home
    return impossible
lesson-code-both-ends =
    if finished(puzzle): return []
    queues = [puzzle] and [goals]
    while neither is empty:
      pick the shorter queue
      take each board now in it:
        for each press:
          child = board ^ press
          if other side saw it:
            return the joined way
          if this side did: skip
          queue it; note parent
    return impossible
lesson-code-depth-first =
    if look(puzzle): return stack
    return impossible
    look(board):
      if seen: return false
      mark the board seen
      if finished: return true
      for each press:
        push it on the stack
        if look(board ^ press):
          return true
        pop it
      return false
lesson-code-deepening =
    for limit = 0 to cells:
      if look(puzzle): return stack
    return impossible
    look(board):
      if finished: return true
      if at limit: return false
      for each later press:
        push it on the stack
        if look(board ^ press):
          return true
        pop it
      return false
lesson-code-every-set =
    board = puzzle; set = []
    if finished: keep the set
    for step = 1 to 2^cells − 1:
      n = trailing zeros of step
      put cell n in set, or out
      board = board ^ press[n]
      if board is finished:
        keep the set if smallest
    return kept set, or impossible
lesson-code-full-board =
    if the clues pass: fill(board)
    fill(board):
      if it is full: return true
      cell = the first empty one
      for each unused number:
        put it in the cell
        test every line, if full
        if passed and fill(board):
          return true
        take it out again
      return false
lesson-code-full-line =
    if the clues pass: fill(board)
    fill(board):
      if it is full: return true
      cell = the first empty one
      for each unused number:
        put it in the cell
        test the full lines
        if passed and fill(board):
          return true
        take it out again
      return false
lesson-code-one-left =
    if the clues pass: fill(board)
    fill(board):
      if it is full: return true
      cell = the first empty one
      for each unused number:
        put it in the cell
        test lines with 0–1 left
        if passed and fill(board):
          return true
        take it out again
      return false
lesson-code-two-left =
    if the clues pass: fill(board)
    fill(board):
      if it is full: return true
      cell = the first empty one
      for each unused number:
        put it in the cell
        test lines with 0–2 left
        if passed and fill(board):
          return true
        take it out again
      return false

## Counters. Each stands under its number.

lesson-count-presses =
    { $count ->
        [one] press tried
       *[other] presses tried
    }
lesson-count-seen =
    { $count ->
        [one] board seen
       *[other] boards seen
    }
lesson-count-repeats =
    { $count ->
        [one] repeat skipped
       *[other] repeats skipped
    }
lesson-count-limit = is the limit
lesson-count-stack = on the stack
lesson-count-set = in the latest set
lesson-count-solutions =
    { $count ->
        [one] solution met
       *[other] solutions met
    }
lesson-count-placed =
    { $count ->
        [one] number placed
       *[other] numbers placed
    }
lesson-count-dead-ends =
    { $count ->
        [one] dead end
       *[other] dead ends
    }
lesson-count-back =
    { $count ->
        [one] step back
       *[other] steps back
    }

## The comparison

lesson-compare-title = The methods on this board
lesson-compare-presses = presses tried
lesson-compare-kept = boards kept
lesson-compare-numbers = numbers placed
lesson-compare-note = Click a method to watch it.
lesson-verdict-tie = { $method } ties with breadth-first here: the presses tried come to { $count } for each.
lesson-verdict-sets-win = Every set beats breadth-first, { $own } to { $other }, because it never tries the same presses in another order.
lesson-verdict-sets-lose = Breadth-first beats every set, { $other } to { $own }, because that method cannot stop before its last set.
lesson-verdict-deepening-wins = Deepening beats breadth-first, { $own } presses to { $other }, because it never tries the same presses in another order.
lesson-verdict-deepening-loses = Breadth-first beats deepening, { $other } presses to { $own }, because deepening forgets its boards and starts again at each limit.
lesson-verdict-ends-win = Both ends beats breadth-first, { $own } presses to { $other }, because each side goes only part of the way, where layers are small.
lesson-verdict-ends-lose = Breadth-first beats both ends, { $other } to { $own }, because the goal's side costs more presses here than it saves.
lesson-verdict-long-way = Depth-first's way has { $own } presses and breadth-first's only { $other }, because breadth-first tries every shorter way first.
lesson-verdict-lucky = Depth-first is lucky here: its way is as short as breadth-first's, with a length of { $count }.
lesson-verdict-no-goal = With no goal to find, depth-first ties with breadth-first: each must try every press on all { $count } boards.
lesson-compare-cap = Counting stops at { $count }.
lesson-own-search = Quadrille itself searches breadth-first just once, from the goal, which leaves a parent pointer on every solvable board.
lesson-saves-first = Testing only a full board is where most first programs start. Each level below it saves work.
lesson-saves =
    { $count ->
        [0] On this board, this test saves nothing over the one above it.
        [one] This test saves 1 number over the one above it.
       *[other] This test saves { $count } numbers over the one above it.
    }
lesson-saves-at-least = This test saves more than { $count } numbers over the one above it.
lesson-saves-unknown = Even with this test, the search is too long to count.

## Pictures of a Flip search

lesson-the-puzzle = The puzzle
lesson-taken = Taken from the queue
lesson-parent = Its parent
lesson-no-parent = no parent
lesson-parent-is-puzzle = the puzzle
lesson-parent-is-goal = the goal
lesson-parent-layer = in layer { $layer }
lesson-child-new = { $cell } new
lesson-child-seen = { $cell } seen
lesson-child-finished = { $cell } goal
lesson-child-met = { $cell } met
lesson-queue = Queue
lesson-queue-of-puzzle = The puzzle's queue
lesson-queue-of-goal = The goal's queue
lesson-queue-front = front
lesson-queue-back = back
lesson-queue-empty = No board is waiting.
lesson-more = { $count } more
lesson-queue-spoken = Board { $mask }. Its children: { $children }
lesson-strip-spoken =
    { $count ->
        [one] { $queue }: 1 board
       *[other] { $queue }: { $count } boards
    }
lesson-board-name = The board that is pressed
lesson-bits-board = board
lesson-bits-child = child
lesson-bits-spoken = board { $board } ^ press { $press } = child { $child }
lesson-mask-spoken = board { $board }
lesson-bit-of-cell = { $cell } is bit { $bit }
lesson-black-is-one = Black is 1. Point at a bit.
lesson-on-is-one = On is 1. Point at a bit.
lesson-count-so-far = { $count } so far
lesson-layers-hidden =
    { $count ->
        [one] 1 layer above
       *[other] { $count } layers above
    }
lesson-layer = Layer { $layer }
lesson-layer-of-puzzle = Puzzle's layer { $layer }
lesson-layer-of-goal = Goal's layer { $layer }
lesson-board-count =
    { $count ->
        [one] 1 board
       *[other] { $count } boards
    }
lesson-graph-title = All { $count } boards that presses can reach
lesson-graph-spoken = Graph of { $count } boards, { $seen } seen
lesson-graph-goal = goal
lesson-graph-done = done
lesson-graph-current = taken
lesson-graph-waiting = in the queue
lesson-graph-unseen = not seen
lesson-before-press = Before the press
lesson-after-press = After it
lesson-stack = Stack
lesson-stack-top = top
lesson-stack-height =
    { $count ->
        [one] 1 press
       *[other] { $count } presses
    }
lesson-stack-bottom = bottom
lesson-stack-limit =
    { $count ->
        [one] limit: 1 press
       *[other] limit: { $count } presses
    }
lesson-stack-spoken =
    { $count ->
        [0] Stack: empty
       *[other] Stack: { $cells }
    }
lesson-set-now = This set
lesson-set-best = The smallest solution so far
lesson-set-none = none yet
lesson-set-empty = no presses
lesson-way-home = The way home
lesson-chain-spoken = Chain of parent pointers: { $count } boards

## Sentences about a Flip search. $side is "puzzle" or "goal".

lesson-say-finished-already = The puzzle is finished already, so there is nothing to search for.
lesson-say-one-queue = The queue starts with one board: the puzzle.
lesson-say-two-queues = One queue starts with the puzzle, and the other with the goal.
lesson-say-take =
    { $side ->
       *[puzzle]
            { $count ->
                [0] Take the front board from the queue: it is the puzzle itself.
                [one] Take the front board from the queue: it is *1 press* from the puzzle.
               *[other] Take the front board from the queue: it is *{ $count } presses* from the puzzle.
            }
        [goal]
            { $count ->
                [0] Take the front board from the goal's queue: it is a finished board.
                [one] Take the front board from the goal's queue: it is *1 press* from the goal.
               *[other] Take the front board from the goal's queue: it is *{ $count } presses* from the goal.
            }
    }
lesson-say-pick =
    { $side ->
       *[puzzle] The queues hold { $count } and { $other }, so *the puzzle's side* goes on: take its front board.
        [goal] The queues hold { $other } and { $count }, so *the goal's side* goes on: take its front board.
    }
lesson-say-new = Pressing *{ $cell }* gives a board not seen before, so it joins the back of the queue.
lesson-say-seen = Pressing *{ $cell }* gives a board that was seen before, so it is skipped.
lesson-say-found =
    { $count ->
        [one] Pressing *{ $cell }* finishes the board, *1 press* from the puzzle.
       *[other] Pressing *{ $cell }* finishes the board, *{ $count } presses* from the puzzle. No way is shorter.
    }
lesson-say-met = Pressing *{ $cell }* gives a board that the other side has seen, so the searches meet.
lesson-say-board =
    { $count ->
        [0] The { $presses } presses on board { $number } give *no new board*.
        [one] The { $presses } presses on board { $number } give *1 new board*, which joins the queue.
       *[other] The { $presses } presses on board { $number } give *{ $count } new boards*, which join the queue.
    }
lesson-say-layer =
    { $count ->
        [0] No press gives a new board, so there is no layer { $layer }.
        [one] Layer { $layer } is complete with *1 board*, and the search goes on.
       *[other]
            { $side ->
               *[puzzle] Layer { $layer } is complete with *{ $count } boards*, and none is finished.
                [goal] The goal's layer { $layer } is complete with *{ $count } boards*, and the searches have not met.
            }
    }
lesson-say-queue-empty = The queue is empty after *{ $count } boards* with none finished, so it is impossible.
lesson-say-never-met = One queue is empty and the searches never met, so the puzzle is impossible.
lesson-say-stack-start = The search starts at the puzzle, with no press made yet.
lesson-say-deeper = Pressing *{ $cell }* gives a board not seen before, so the search goes on from there at once.
lesson-say-popped = The board after *{ $cell }* has no press left to try, so pop { $cell } and go back.
lesson-say-stack-empty = The stack is empty after *{ $count } boards* with none finished, so it is impossible.
lesson-say-found-deep =
    { $count ->
        [one] Pressing *{ $cell }* finishes the board, with *1 press* on the stack.
       *[other] Pressing *{ $cell }* finishes the board, with *{ $count } presses* on the stack.
    }
lesson-say-limit =
    { $count ->
        [0] With a limit of no presses, only the puzzle is tested, and it is not finished.
        [one] That was not enough, so start again with a limit of *1 press*.
       *[other] That was not enough, so start again with a limit of *{ $count } presses*.
    }
lesson-say-limit-done = The limit of *{ $limit }* is not enough, after { $count } presses tried in all.
lesson-say-pushed =
    { $count ->
        [0] Push *{ $cell }* as press { $height }: the board is not finished.
        [one] Pop one press and push *{ $cell }* as press { $height }: the board is not finished.
       *[other] Pop { $count } presses and push *{ $cell }* as press { $height }: the board is not finished.
    }
lesson-say-pushed-to-limit =
    { $count ->
        [0] Push *{ $cell }*: the board is not finished, and the limit is reached.
        [one] Pop one press and push *{ $cell }*: the board is not finished, and the limit is reached.
       *[other] Pop { $count } presses and push *{ $cell }*: the board is not finished, and the limit is reached.
    }
lesson-say-no-limit-left = Even all { $count } presses are not enough, so the puzzle is impossible.
lesson-say-empty-set = The first set has no presses, and leaves the puzzle as it is.
lesson-say-added = Putting *{ $cell }* in the set does not finish the board.
lesson-say-removed = Taking *{ $cell }* out of the set does not finish the board.
lesson-say-best-set =
    { $count ->
        [one] Changing *{ $cell }* finishes the board with *1 press*, the fewest so far.
       *[other] Changing *{ $cell }* finishes the board with *{ $count } presses*, the fewest so far.
    }
lesson-say-longer-set = Changing *{ $cell }* finishes the board too, but with no fewer presses.
lesson-say-all-sets =
    { $count ->
        [one] All { $sets } sets are tried, and the smallest solution has *1 press*.
       *[other] All { $sets } sets are tried, and the smallest solution has *{ $count } presses*.
    }
lesson-say-no-set = None of the { $sets } sets finishes the board, so the puzzle is impossible.
lesson-say-pointer = Follow the parent pointer, across the press at *{ $cell }*.
lesson-say-home = The pointer across *{ $cell }* leads home to the puzzle.
lesson-say-at-goal = The pointer across *{ $cell }* leads to the goal, so the way is complete.
lesson-say-play = Now play it from the puzzle: press { $number } of { $count } is *{ $cell }*.

## Backtracking. $line is "row 2", "column C" or a diagonal.

lesson-tree-title = Choices so far
lesson-tree-hidden =
    { $count ->
        [one] 1 cell above
       *[other] { $count } cells above
    }
lesson-say-clues-start =
    { $count ->
        [one] The search starts from the clues, with *1 cell* to fill.
       *[other] The search starts from the clues, with *{ $count } cells* to fill.
    }
lesson-say-repeated-clue = The clue *{ $number }* is there twice, so there is nothing to search for.
lesson-say-clues-wrong-sum = The search ends at once: the clues in { $line } make { $sum }, not { $goal }.
lesson-say-clues-too-much = The search ends at once: { $line } has { $sum } already, and is not full.
lesson-say-clues-need =
    { $count ->
        [one] The search ends at once: { $line } needs { $need } in its last cell, and no free number is that.
       *[other] The search ends at once: { $line } needs { $need } from two cells, and no free pair makes that.
    }
lesson-say-clues-solve = The clues are a solution already, so there is nothing to search for.
lesson-say-fits = With *{ $number }* in *{ $cell }*, no test fails, so the search goes on to the next cell.
lesson-say-untested = *{ $number }* goes in *{ $cell }*. Nothing is tested until the board is full.
lesson-say-full-and-wrong = *{ $number }* in *{ $cell }* fills the board, so it is tested: { $line } makes { $sum }, not { $goal }.
lesson-say-failed =
    { $count ->
        [one] With *{ $number }* in *{ $cell }*, the 1 number tried after it led nowhere.
       *[other] With *{ $number }* in *{ $cell }*, all { $count } numbers tried after it led nowhere.
    }
lesson-say-dead-end = With *{ $number }* in *{ $cell }*, { $why }
lesson-why-wrong-sum = { $line } makes { $sum }, not { $goal }.
lesson-why-too-much = { $line } has { $sum } already, and is not full.
lesson-why-no-such-number = { $line } needs { $need } in its last cell, and the board has no such number.
lesson-why-taken = { $line } needs { $need } in its last cell, and { $need } is taken.
lesson-why-no-pair = { $line } needs { $need } from two cells, and no free pair makes that.
lesson-say-and-back = { $dead_end } Back to *{ $cell }*.
lesson-say-solved = With *{ $number }* in *{ $cell }*, every line is right: this is the smallest solution.
lesson-say-no-solution = After *{ $count }* numbers no choice is left, so there is no solution.
lesson-say-given-up = After *{ $count }* numbers there is still no solution, so the lesson stops here.
