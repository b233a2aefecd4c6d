### The dialogs for a picture and a worksheet, and their messages.

action-export-picture = Export picture…
action-copy-picture = Copy as picture
action-worksheet = Worksheet…
purpose-picture = Save the picture
purpose-worksheet = Save the worksheet
dialog-files-of-kind = { $kind } files

## Both dialogs

export-title = Title
export-title-hint = Optional
export-preview = Preview
export-drawing = Drawing…

## A picture

export-heading = Export picture
export-motif = What to show
export-as-shown = As shown
export-board = Puzzle
export-solution = Solution
export-strip = Every step
export-proof = Proof
export-format = Format
export-gif = Animated GIF
export-screenshot-note = It is as large as in the window. For a sharper one, fill the screen first.
export-format-note =
    { $format ->
       *[png] Sharp enough for a slide, and opens anywhere.
        [svg] Sharp at any size, with text that can be selected.
        [gif] The solution plays over and over.
    }
export-save = Save…

## A worksheet

worksheet-heading = Worksheet
worksheet-new = New puzzles
worksheet-open =
    { $count ->
        [one] The open board
       *[other] The { $count } open boards
    }
worksheet-kind = Puzzle
worksheet-no-diagonals = No diagonals
worksheet-size = Size
worksheet-numbers = Numbers
worksheet-usual-numbers = 1 to { $last }
worksheet-ranges = Varied ranges
worksheet-any-numbers = Any
worksheet-open-numbers = As open
worksheet-keep-impossible = Keep boards that are impossible
worksheet-left-out =
    { $count ->
        [one] 1 impossible board is left out.
       *[other] { $count } impossible boards are left out.
    }
worksheet-per-page = Most per page
worksheet-fill-pages = Auto
worksheet-paper = Paper
worksheet-with-sum = Give the sum
worksheet-with-levels = Print the levels
worksheet-level = Level
worksheet-mixed = Mixed
worksheet-shuffle = Other puzzles
worksheet-letter = US Letter
worksheet-with-key = Add an answer key
worksheet-first-page = Page 1 of { $count }
worksheet-save = Save as PDF…

## Messages

message-not-exported = Nothing was exported
message-needs-ending = Give the whole name, ending in .{ $ending }.
status-wrote = Saved { $name }.
status-copied-picture = Copied the picture.
work-drawing = Drawing…
