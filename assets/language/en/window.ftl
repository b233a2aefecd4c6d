### The parts of the window that both puzzles share.

tab-flip = Flip Game
tab-numbers = Number Board
tabs-name = Puzzles
board-name = Board
cancel = Cancel
close = Close
dismiss = Dismiss
drop-here = Drop boards to open them, or a program to test it
stop-presenting = Stop presenting
position-of = { $position } of { $count }

## Commands

action-new-puzzle = New puzzle…
action-open = Open…
action-reload = Reload
action-save = Save
action-save-as = Save as…
action-export-answers = Export answers…
action-check-output = Check my output…
action-quit = Quit
action-undo = Undo
action-redo = Redo
action-copy-board = Copy the board
action-copy-answer = Copy the answer
action-paste = Paste
action-switch-mode = Switch Set up / Try it
action-search = Watch the search
action-next-method = Next search method
action-compare = Compare the methods
action-next-lesson-board = The lesson's next board
present-examples = Choose an example
action-next-step-size = Next step size
action-go-to-board = Go to the board
action-hint = Hint
action-present = Present
action-zoom-in = Zoom in
action-zoom-out = Zoom out
action-reset-zoom = Reset zoom
action-help = Rules and shortcuts
header-new-puzzle = New puzzle

## Menus

menu-file = File
menu-edit = Edit
menu-examples = Examples
menu-view = View
menu-help = Help
menu-open-recent = Open recent
menu-bring-back = Bring back
kept-heading = Unsaved work that was replaced, newest first
kept-bound = This list stops growing at { $entries } entries or { $cases } boards.
kept-entry = { $number }. { $name }
kept-forget = Forget { $entry }
kept-forget-all = Forget all of it
kept-forget-confirm = Yes, forget everything
theme-system = System theme
theme-light = Light
theme-dark = Dark
zoom-now = Zoom: { $percent }%
zoom-limited = Zoom: { $percent }%, but this window fits { $most }%
reduced-motion = Reduced motion

## Documents

name-generated = New puzzle
name-pasted = Pasted text
document-unsaved = { $name } · unsaved
example-sample = Sample
example-flip-lesson = A search to step through
example-numbers-lesson = A search that steps back
example-flip-hardest = A hardest board
example-flip-impossible = An impossible board
example-flip-many = Twelve Flip boards
example-lights-out = Lights Out 5×5
example-flip-wrap = Mini Lights Out
example-flip-row-column = Refrigerator handles
example-flip-ring = A ring of eight
example-flip-holes = A board with holes
example-flip-panel = A panel of switches
example-flip-largest = All black 20×20
example-numbers-hardest = A long search from 2 clues
example-numbers-impossible = Impossible clues
example-numbers-many = Twelve number boards
example-durer = Dürer's magic square
example-numbers-range = The numbers 2 to 10
example-numbers-any = Any numbers, sum 27
example-numbers-five = 5×5 with diagonals
example-numbers-six = 6×6 with diagonals

## The toolbar

modes-name = Mode
mode-set-up = Set up
mode-try-it = Try it
mode-search = Search
tool-clear = Clear the board
tool-invert = Invert
tool-scramble = Scramble
tool-show-me = Show me
tool-restart = Restart
rules-heading = Size and rules
rules-button = Size and rules: { $rules }
rules-presets = Well-known games
preset-flip-game = Flip Game 4×4
preset-lights-out = Lights Out
preset-mini-lights-out = Mini Lights Out
preset-refrigerator = Refrigerator handles
preset-number-board = Number Board 4×4
preset-magic-square = Magic square { $side }×{ $side }

## The list of cases

cases-name = Boards
case-count =
    { $count ->
        [one] 1 board
       *[other] { $count } boards
    }
case-add = Add a board
case-remove = Remove this board
case-filter = Show only impossible boards
case-go-to = Go to board
case-none-impossible = No board is impossible.
case-none-so-far = None so far.
case-row = Board { $number }: { $answer }
case-row-right = Board { $number }: { $answer }, right
case-row-wrong = Board { $number }: { $answer }, wrong

## The transport bar

transport-first = First step
transport-back = Step back
transport-play = Play
transport-pause = Pause
transport-forward = Step forward
transport-last = Last step
transport-position = Position
transport-speed = Speed: { $speed }

## The side panel

headline-spoken = { $title } { $text }
solving = Solving…
solvable = Solvable
impossible = Impossible
no-answer = No answer
no-answer-text = The work on this board failed. Any edit tries again.
solution-count =
    { $count ->
        [one] 1 solution
       *[other] { $count } solutions
    }
solution-count-at-least = At least { $count } solutions
solution-first = First solution
solution-previous = Previous solution
solution-next = Next solution
solution-last = Last solution
solution-go-to = Go to solution
why-heading = Why
method-heading = How it was found
try-heading = Your turn
try-impossible = You can play, but you cannot win. Switch to Set up to see why.
won-title = Solved!
won-badge = Well done!
won-next = Next puzzle
won-again = Play this one again

## Check my output

check-title = Check my output
check-question = Give what your program printed for the boards that are open now ({ $name }).
check-ways = Open its output as a file, drop that file here, or copy the output and press { $keys }.
check-open = Open output…
check-paste = Paste output
check-right =
    { $count ->
        [one] ✓ Right: 1 of 1 board
       *[other] ✓ Right: { $count } of { $count } boards
    }
check-wrong =
    { $count ->
        [one] ✗ Wrong: 1 of 1 board
       *[other] ✗ Wrong: { $wrong } of { $count } boards
    }
check-too-much = ✗ Too much output
check-outdated = The boards have changed since the check.
check-next-wrong = Next wrong
check-again = Check again
check-end = End check
check-case-right = Board { $number } is right.
check-case-wrong = Board { $number }: { $verdict }.
check-printed = Your output
check-right-answer = Right answer
check-paste-again = { $keys } checks new output.

## New puzzle

new-title = New puzzle
new-text = It will be { $size } with the rules that are set now, and its answer will be hidden.
new-presses = Presses
new-presses-now =
    { $count ->
        [one] It takes 1 press
       *[other] It takes { $count } presses
    }
new-presses-doubt = If no board needs this many presses, choose fewer.
new-clues = Clues
new-clues-now =
    { $count ->
        [one] It has 1 clue
       *[other] It has { $count } clues
    }
new-unique = Exactly one solution
new-fill = Replace this board
new-fill-note = This replaces the board that you see.
new-add = Add more boards
new-how-many = How many
new-make =
    { $count ->
        [one] Make it
       *[other] Make { $count } puzzles
    }

## Paths and quitting

purpose-open = Open a puzzle file
purpose-check = Open your program's output
purpose-save = Save the puzzles
purpose-export = Export the answers
path-why = No file dialog could be shown, so type the path. To get dialogs, install zenity or a desktop portal.
path-field = Path
path-relative = A short path starts from { $folder }
path-exists = This file exists. Replace will overwrite it.
path-replace = Replace
path-ok = OK
quit-title = Quit now?
quit-anyway = Quit anyway

## Help

help-flip-rules = Each piece is black on one side and white on the other. A press turns a piece and those above, below, left and right of it. Make the board one colour with the fewest presses. You can let a press wrap around the edges, or turn a whole row and column.
help-number-rules = Put 1 to 16 in the grid, each once, around the clues. Every row and column must add up to 34. Of several solutions, the answer is the smallest, read row by row. 3×3 takes 1 to 9 and adds up to 15; 5×5 takes 1 to 25 and adds up to 65. You can make the two diagonals add up too.
help-group-playback = Playback
help-group-board = On the board
help-group-editing = Editing
help-group-files = Files
help-group-view = View
help-play = Play or pause
help-step = Step
help-step-arrows = Step, while the board has no cursor
help-ends = First or last step
help-browse = Previous or next solution (Number Board)
help-case = Previous or next board
help-escape = End playback, dismiss
help-move = Move the cursor
help-recolour = Change a piece (Try it: press)
help-paint = Change several pieces
help-press = Press
help-number = Enter a number
help-make-clue = Make a number a clue
help-clear-cell = Clear a cell
help-next-control = Next control
help-version = Quadrille { $version }
key-space = Space
key-home = Home
key-end = End
key-page-up = Page Up
key-page-down = Page Down
key-escape = Esc
key-enter = Enter
key-tab = Tab
keys-step = Page Up, Page Down
keys-ends = Home, End
keys-browse = Page Up/Down
keys-click = Click, Enter
keys-drag = Drag
keys-press = Right-click, Shift-click, Shift+Enter
keys-press-mac = Ctrl-click, Shift-click, Shift+Enter
keys-digits = 0 to 9
keys-erase = Backspace, Delete

## The text editor

action-edit-as-text = Edit as text…
editor-offer = Edit the text…
editor-heading = Boards as text
editor-text = The text
editor-note = The boards are read again as you type.
editor-note-file = The boards are read again as you type. The file itself is not changed.
editor-more = and { $count } more
editor-use = Use
