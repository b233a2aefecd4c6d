## Levels

level-name =
    { $level ->
       *[easy] Easy
        [medium] Medium
        [hard] Hard
    }
level-none =
    { $level ->
       *[easy] under these rules no { $size } board is easy
        [medium] under these rules no { $size } board is medium; choose another level
        [hard] under these rules no { $size } board is hard; choose an easier level or a larger board
    }
level-not-found =
    { $level ->
       *[easy] found no easy { $size } board
        [medium] found no medium { $size } board
        [hard] found no hard { $size } board
    }
case-row-level =
    { $level ->
       *[easy] { $row }, easy
        [medium] { $row }, medium
        [hard] { $row }, hard
    }
case-undetermined = Undetermined

## Levels in New puzzle

new-exact = Custom
new-level-flip =
    { $level ->
       *[easy] It takes few presses: the lowest third of what this size can need.
        [medium] It takes the middle third of the presses that this size can need.
        [hard] It takes many presses: the top third of what this size can need.
    }
new-level-range =
    { $level ->
       *[easy] There is always a line with only one empty cell.
        [medium] You will also have to think about which numbers are left.
        [hard] You will also have to try a number and see where it leads.
    }
new-level-any =
    { $level ->
       *[easy] There is always a line with only one empty cell.
        [medium] You will also have to compare two lines, or use a 3×3 board’s centre.
        [hard] You will also have to add and subtract several lines.
    }
new-level-missing = No board of this size has that level under these rules.

## The panel. Text between asterisks is bold.

hints-heading = Latest hint
hints-earlier = Earlier hints
hints-earlier-count =
    { $count ->
        [one] 1 step, with its reason.
       *[other] { $count } steps, the newest first.
    }
hints-more = Tell me more
hints-another = Another hint
hints-thinking = Looking for a hint…
hints-not-yet = You can start now. Hint will work as soon as a solution is found.
hint-press = *Press { $cell }.*
hint-press-among = A shortest way turns { $piece }, which only { $cells } can do.
hint-press-among-many = A shortest way turns { $piece }, which only { $count } of the presses can do.
hint-press-gain =
    { $after ->
        [0] Of these, { $cell } finishes the board.
       *[other] Of these, { $cell } cuts the shortest way from { $count } presses to { $after }.
    }

## A hint under the board

hint-say-look-line = Hint: look at *{ $line }*.
hint-say-look-lines = Hint: compare the lines that are lit.
hint-say-look-cell = Hint: look at *{ $cell }*.
hint-say-look-number = Hint: where can *{ $number }* go?
hint-say-needs = Hint: *{ $cell }* must be *{ $arithmetic }*.
hint-say-work-out = Hint: follow the reasoning to the number for *{ $cell }*.
hint-say-number = Hint: *{ $cell }* is *{ $number }*.
hint-say-chosen = Hint: *{ $cell }* can be *{ $number }*. This is a choice.
hint-say-several = Hint: several solutions remain, so you have to choose.
hint-say-no-step = Hint: one solution remains, but no simple step finds it.

## A hint's first stage: where to look

hint-look-last = *Look at { $line }.* It has only one empty cell.
hint-look-centre = *Look at the centre.* Four lines pass through it.
hint-look-halfway = *Look at { $line }.* Its two ends tell you the centre.
hint-look-crossing = *Compare { $first } with { $second }.* They share an empty cell.
hint-look-pair = *Look at { $line }.* Which two unused numbers complete it?
hint-look-place = *Look for a place for { $number }.* It fits only one cell.
hint-look-trial = *Look at { $cell }.* Try each number that fits there, and see what follows.
hint-look-combination = *Look at { $lines }.* No single line is enough, but together they fix one cell.
hint-several = *Several solutions remain,* and no step of reasoning leads further. Choose a number, or ask for one from one of the solutions.
hint-no-step = *Only one solution remains,* but none of the usual steps finds its next number. It takes a longer search. You can ask for the number.

## The second stage: the reasoning. $arithmetic is such as "27 − 12 − 8", and $addition such as "12 + 7 + 8 = 27".

hint-work-out = *Work out { $cell }.*
hint-sum-from-line = { $line } is full, so every line must make { $addition }.
hint-sum-from-centre = A 3×3 magic square’s sum is three times its centre: 3 × { $centre } = { $sum }.
hint-why-last = { $line } needs { $arithmetic }.
hint-why-centre = The four lines through the centre make 4 × { $sum }. They use the whole board, which is 3 × { $sum }, and the centre three more times. So the centre is { $sum } ÷ 3.
hint-why-halfway = A 3×3 magic square’s sum is three times its centre, so the ends of { $line } make twice the centre. The centre is half of { $addition }.
hint-why-crossing = Since { $first } and { $second } share { $shared }, the rest of each makes the same: { $addition }. So { $cell } is { $arithmetic }.
hint-why-pair = { $line } needs { $arithmetic } = { $need }, and the only unused pair that makes it is { $low } and { $high }.
hint-suppose = Suppose { $cell } were { $number }.
hint-forced = { $line } would put { $number } in { $cell }.
hint-dead-end =
    { $count ->
        [one] Then { $line } would need { $need }, which is not among the numbers left.
       *[other] Then { $line } would need { $need } from { $count } cells, which the numbers left cannot make.
    }
hint-dead-end-full = Then { $line } would be full, and miss the sum by { $miss }.
hint-why-not-in-line =
    { $count ->
        [one] { $number } cannot go in { $line }: that would leave { $need } to find, which is not among the numbers left.
       *[other] { $number } cannot go in { $line }: that would leave { $need } for { $count } cells, which the numbers left cannot make.
    }
hint-why-place = Only one empty cell is left for { $number }.
hint-line-needs =
    { $count ->
        [one] { $line } needs { $arithmetic } from one cell.
       *[other] { $line } needs { $arithmetic } from { $count } cells.
    }
hint-why-candidates =
    { $count ->
        [one] Only one of the unused numbers, put in { $cell }, lets { $lines } be completed.
       *[other] Of the unused numbers, only { $numbers } in { $cell } let { $lines } be completed.
    }
hint-line-times =
    { $count ->
        [one] { $line }
        [2] twice { $line }
       *[other] { $count } times { $line }
    }
hint-why-combination = Add up { $added }, then take away { $subtracted }.
hint-why-target = Each line makes { $sum }, so the result is { $target }.
hint-why-balance = All lines have the same sum, so the result is 0.
hint-why-remainder =
    { $count ->
        [one] Their filled cells come to { $known }, and every empty cell but { $cell } cancels. So { $cell } is { $arithmetic }.
       *[other] Their filled cells come to { $known }, and every empty cell but { $cell } cancels. It counts { $count } times, so it is { $arithmetic }.
    }

## The third stage: the number

hint-number = *{ $cell } is { $number }.*
hint-chosen = *{ $cell } can be { $number }.* This is a choice, taken from one of several solutions.
hint-searched = *{ $cell } is { $number }.* A search found it in the only solution.
