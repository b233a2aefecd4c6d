### What the window says about files, work and failures.

message-not-opened = { $name } was not opened
message-read-with-notes = { $name } was read, with notes
message-only-bits =
    { $goal ->
        [white] Only 0 and 1 were found, so this was read as the Flip Game. 1 is black or on, and the goal is all 0.
        [black] Only 0 and 1 were found, so this was read as the Flip Game. 1 is black or on, and the goal is all 1.
       *[either] Only 0 and 1 were found, so this was read as the Flip Game. 1 is black or on, and the goal is all 0 or all 1.
    }
message-goal-matters =
    { $goal ->
        [black] Either colour counts as finished. If only all black does, the answer can differ.
       *[white] Either colour counts as finished. If only all white (off) does, the answer can differ.
    }
message-mark-title = { $mark } was read as an empty cell
message-mark-text = If { $mark } is a number here, mark the empty cells with _ and open it again.
remedy-swap-colours = Swap colours
remedy-diagonals = Count the diagonals
remedy-refrigerator-question = Are these the refrigerator handles of POJ 2965?
remedy-refrigerator = Use their rules
remedy-goal =
    { $goal ->
        [black] All black
       *[white] All white
    }
message-not-written = { $name } was not written
message-write-changed-nothing = { $reason } Nothing at { $path } was changed.
message-too-large = The file would be larger than { $mebibytes } MiB, so it could not be opened again. Nothing was changed.
message-not-a-text-name = Answers are plain text, but that name promises another kind of file. Choose a name that ends in .out or .txt.
message-changed = { $name } has changed
message-changed-text = The boards that it held are kept in the { $tab } tab, and under File > Bring back if you open something else. Reload reads the file again.
message-in-bring-back = The boards that it held are under File > Bring back, in the { $tab } tab.
message-gone = { $name } is gone
message-gone-text = Its boards are kept in the { $tab } tab, where Save writes the file again. If you open something else, they go under File > Bring back.
message-no-puzzle = No puzzle was made
message-kept-full = Bring back is full
message-kept-full-text =
    { $count ->
        [one] It stops growing at { $entries } entries or { $cases } boards, so 1 entry was dropped: { $names }.
       *[other] It stops growing at { $entries } entries or { $cases } boards, so { $count } entries were dropped: { $names }.
    }
message-other-window = Unsaved work was kept
message-other-window-text = Another window closed with unsaved changes. They are under File > Bring back.
message-other-window-file = { $name } has changed or is gone
message-other-window-file-text = Another window had it open. The boards that it held are under File > Bring back.
message-set-aside = The saved state was set aside
message-state-newer = It is from a newer version of Quadrille (format { $format }). It is kept as { $path }.
message-state-damaged = It is damaged ({ $detail }). It is kept as { $path }.
message-state-incomplete = Some of its boards could not be read. It is kept as { $path }.
message-state-boards-not-read = Some of its boards could not be read ({ $reason }). It is kept as { $path }.
message-not-restored = { $name } was not restored
message-not-restored-text = The file with its boards is gone from { $path }.
message-state-not-read = Your earlier work was not restored
message-state-not-read-text = { $path }: { $reason }. That file is left as it is.
message-state-not-kept = Your work is not kept for the next start
message-state-not-kept-text = { $path } cannot be used: { $reason }. Quadrille keeps trying, but save your puzzles before you close.
message-state-slow = Your work was not kept in time
message-state-slow-text = The disk did not answer. Quadrille keeps trying, but save your puzzles before you close.
message-worker-failed = Some work in the background failed
message-worker-not-started = The system would not start it: { $reason }. Your boards are unchanged.
message-worker-crashed = That is a fault in Quadrille. Your boards are unchanged.
message-worker-crashed-with = That is a fault in Quadrille ({ $detail }). Your boards are unchanged.

status-saved = Saved { $name }.
status-exported =
    { $count ->
        [one] Exported 1 answer to { $name }.
       *[other] Exported { $count } answers to { $name }.
    }
status-asks-changed = { $name } has changed on disk, so Save asks for a name.
status-asks-unclean = { $name } has a layout of its own, so Save asks for a name.
status-copied-board = Copied the board.
status-copied-answer = Copied the answer.
status-cancelled = Cancelled.

work-reading = Reading { $name }…
work-saving = Saving…
work-exporting = Exporting { $name }…
work-checking = Checking…
work-generating = Making a puzzle…
work-solving =
    { $count ->
        [one] Solving 1 board…
       *[other] Solving { $count } boards…
    }
work-other = Working…
work-progress = { $done } of { $total } · { $work }

loss-unsaved-work = Your work cannot be kept for the next start, so what you have not saved will be gone.
loss-unfinished-write = A save or an export has not finished, so its file may not be written.

## Rules that a size cannot have

misfit-title = Nothing was changed
misfit-press = With those presses, a { $size } board has too many solutions to compare: over a million sets of presses change nothing. Choose another size or press.
misfit-no-pieces = That would leave nothing but holes. A board needs at least one piece.
misfit-numbering = A { $size } board cannot hold { $numbers }. A range needs one number for each cell, within ±9,999, and all boards share it.
