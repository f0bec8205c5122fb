### Playing a parking lot.

## The toolbar

lot-restart = Restart
    .tip = Go back to the start
lot-hint = Hint
    .tip = Show the best next move. Hints cost no star
lot-new = New puzzle
    .tip = Make a lot about as hard as this one
lot-next = Next lot
    .tip = Go on to the next lot
lot-solve = Show solution
    .tip =
        { $isTest ->
            [true] Watch the way out from here
           *[false] Watch the way out from here. The par star then takes a restart
        }
lot-making-title = Making a new puzzle…
lot-making-text = The hardest ones can take a while to find.

## The target

target-choose = Target
    .tip = Choose which vehicle must get out
target-question = Which vehicle must get out?
target-explanation = Puzzle files mark the target in different ways. Your choice is kept for this lot.
target-vehicle = Vehicle { $name }
target-place = row { $row }, column { $column }

## The goal and the keys

legend-goal = Goal
legend-keys = Keys
legend-drive = Drive { $vehicle } to the chequered line. A slide of any length is one move.
legend-slide = Slide the selected vehicle
legend-select = Select another
legend-hint = Hint
legend-solve = Show solution
legend-restart = Restart

## A pack

pack-earlier = Earlier lots
pack-later = Later lots
pack-go-to = Go to lot
pack-go-to-placeholder = Go to number
pack-size =
    { $total ->
        [one] { $total } lot
       *[other] { $total } lots
    }
pack-solved = { $solved } solved
pack-range = { $first } to { $last } of { $matching }
pack-no-match = No lot passes the filter
pack-no-other = No other lot passes the filter.
pack-finding-pars = Finding the pars: { $pending } to go
pack-filter-par = Show only one par
pack-any-par = Any par
pack-par = Par { $par } · { $solved } of { $lots } solved
pack-unsolved = Unsolved
    .tip = Hide the lots that you have won
pack-next-unsolved = Next unsolved
    .tip = Go to the next lot that you haven't won
pack-lot = Lot { NUMBER($number, useGrouping: 0) }
pack-bad-number = Type a number from 1 to { $total }.

## Hints and solutions

# $slide is a `vehicle-slide`.
lot-hinted = Slide { $slide }
    .shortest =
        { $moves ->
            [one] The shortest way out from here takes { $moves } move.
           *[other] The shortest way out from here takes { $moves } moves.
        }
    .unproven =
        { $moves ->
            [one] This way out takes { $moves } move. There may be a shorter one.
           *[other] This way out takes { $moves } moves. There may be a shorter one.
        }
search-tried =
    { $positions ->
        [one] { $positions } position tried.
       *[other] { $positions } positions tried.
    }
search-best =
    { $moves ->
        [one] Best so far: { $moves } move.
       *[other] Best so far: { $moves } moves.
    }
replay-banner = Solution
replay-back = One move back
replay-on = One move on
replay-scrubber = Move
replay-leave = Back to my game
    .tip = Stop the solution
replay-to-editor = Back to the editor
    .tip = Stop the solution
replay-start =
    { $moves ->
        [one] { $moves } move to go
       *[other] { $moves } moves to go
    }
replay-move = Move { $made } of { $moves }: { $slide }
replay-shortest = This is the shortest way out.
replay-unproven = This way out is not proven shortest.
replay-game-kept = Your own game is kept.

## The list of moves, and copying

moves-of-player = Your moves
moves-of-solution = The solution
moves-none = None yet
# $slide is a `vehicle-slide` or a `move-there-and-back`.
move-numbered = Move { $number }: { $slide }
move-there-and-back = { $vehicle } there and back
moves-copy = Copy
    .tip = Copy the moves as text
moves-copied = The moves are copied.
share-board-line = Copy as a board line
    .tip = One line of letters, which other puzzle programs read too
board-line-copied = The board line is copied.
text-copy = Copy this text

## In the editor

editor-lot-name = The lot's name
    .placeholder = Name this lot
editor-puzzle = Puzzle
editor-lot-solve = Show solution
    .tip = Watch the shortest way out
harder = Make it harder
    .tip = Look for a higher par, changing at most three vehicles
harder-searching = Searching…
harder-slid = Par is now { $par }, with the same vehicles in other places. Undo takes it back.
harder-made =
    Par is now { $par }, with { $vehicles ->
        [one] { $vehicles } new vehicle
       *[other] { $vehicles } new vehicles
    }. Undo takes it back.

## Vehicles

vehicle-list = Vehicles
vehicle-target =
    { $kind ->
        [truck] the starred truck
       *[car] the starred car
    }
vehicle-named =
    { $kind ->
        [truck] truck { $name }
       *[car] car { $name }
    }
# $vehicle is one of the two above.
vehicle-lying =
    { $axis ->
        [vertical] { $vehicle }, vertical
       *[horizontal] { $vehicle }, horizontal
    }
vehicle-standing = { $lying }, row { $row }, column { $column }
vehicle-blocked = Blocked: { $standing }
vehicle-slide =
    { $vehicle } { $way ->
        [up] up
        [right] right
        [down] down
       *[left] left
    } { $cells ->
        [one] { $cells } cell
       *[other] { $cells } cells
    }

## Moves, par and stars

# $figure is $moves in large type.
moves-made =
    { $moves ->
        [one] { $figure } move
       *[other] { $figure } moves
    }
par-exact = par { $moves }
par-at-most = par { $moves } or less
par-pending = finding par…
par-unwinnable = can't be won
par-limit-reached = par unknown
lot-grade = Difficulty { $score }
lot-grade-figures =
    Par { $par }, of which { $setbacks ->
        [one] { $setbacks } move looks
       *[other] { $setbacks } moves look
    } wrong, among { $positions } positions. Guessing it is like calling { $choices } coin tosses in a row
lot-goal-win = Get it out
lot-goal-moves =
    { $moves ->
        [one] Out in { $moves } move
       *[other] Out in { $moves } moves
    }
lot-goal-par = Out in par
lot-goal-forfeited = solution seen: restart
help-costs-a-star = Hints are free. Show solution costs this try its second star.
help-was-taken = You have seen the solution. Restart to try for the second star.
help-costs-nothing = Both stars are yours to keep.

## The note at the side

lot-how-to-play = Get the starred vehicle out
    .text = Drag a vehicle along its lane, or click it and then a dot. The arrow keys work too.
lot-note-unwinnable = This lot can't be won
    .text = It is a valid lot, but no sequence of moves gets the target to the exit.
lot-note-limit-reached = Search limit reached
    .text = There are too many positions to try them all. The lot may still have a solution.
lot-already-won = Already won
    .text = The target starts at the exit.
lot-perfect = Perfect!
lot-solved = Solved!
lot-won-how =
    Out in { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }{ $hints ->
        [0] { "" }
        [one] , with { $hints } hint
       *[other] , with { $hints } hints
    }{ $sawSolution ->
        [true] , after seeing the solution
       *[false] { "" }
    }.
lot-won-over =
    { $over ->
        [0] That is par: it can't be done in fewer.
       *[other] That is { $over } over par.
    }
lot-won-banner =
    { $moves ->
        [one] You win! Out in { $moves } move
       *[other] You win! Out in { $moves } moves
    }
