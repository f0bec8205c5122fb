### What the level editor says.

## Drafts

editor-untitled = Untitled level
# A problem from files.ftl or its like, as a sentence. The second is for one that ends in a question.
editor-problem = { CAPITALIZED($problem) }.
editor-problem-asks = { CAPITALIZED($problem) }
draft-not-one-lot = it does not hold one lot
draft-unknown-kind = it is of a kind that this version of Greenwave doesn't know

## What a draft lacks, and what is doubtful about it

lack-of-color = The { $color } cars need { $what }.
lack-of-group = Group { $group } of the { $color } cars needs { $what }.
lack-both-gates = an entrance and an exit
lack-entrance = an entrance
lack-exit = an exit
lack-cars = The level needs a colour of car.
editor-landmark-on-gate = A landmark can't stand on an entrance or an exit.
editor-too-far-out = Landmarks and labels lie within { $limit } cells of the grid.
editor-gate-blocked = An obstacle blocks { $gate }.
lack-target = The lot needs a target: the vehicle to get out.
editor-target-out-of-line = The target is not in line with the exit.
editor-target-at-exit = The target is at the exit already.

## Why an edit is refused

editor-lot-exit-place = The exit lies just outside the lot, beside a row or a column.
editor-vehicle-too-short = Drag across two cells or more to park a vehicle.
editor-vehicle-outside = A vehicle must stand inside the lot.
editor-wall-in-way = A wall is in the way.
editor-vehicle-in-way = Another vehicle is in the way.
editor-entrance-place = An entrance lies just outside the grid.
editor-exit-place = An exit lies just outside the grid, or on a blue cell.
editor-railway-place = A railway runs along a row or a column of the grid.
editor-railways-meet = All railways must run the same way.
editor-railway-in-way = Another railway is in the way.
editor-off-grid = That would leave the grid.
editor-exit-covered = An exit would be covered.
editor-nothing-to-copy = There is nothing to copy there. Gates, walks and railways can only be moved.
editor-budget-below-starter = The budget must pay for the starter design, which costs { $cost }.
editor-no-win-found = No win has been found for the level as it is.
editor-file-differs = The file no longer holds this level. Save it again.
editor-walkers-place = Drag from one building to another.
editor-gone = That is no longer there.
editor-no-flow = Add a colour of car first.
# $what is one of the messages below.
editor-out-of-range = { $what } must be from { $least } to { $most }.
figure-budget = The budget
figure-colors = The number of colours
figure-rows = Rows
figure-columns = Columns
figure-cars = The number of cars
figure-interval = The seconds between cars
figure-start = The seconds to the first car
figure-jitter = Jitter
figure-deadline = The deadline
figure-railways = The number of railways
figure-train-interval = The seconds from one train to the next
figure-closed = The seconds for which a crossing is shut
figure-walks = The number of walks
figure-walkers = The number of walkers
figure-landmarks = The number of landmarks
figure-landmark-side = The side of a landmark
figure-labels = The number of labels
figure-hints = The number of hints
figure-par-cost = The par in cost
figure-par-delay = The par in delay
figure-stage = The stage
figure-stages = The number of stages

## What an edit has removed. $things is a list of the counts below, and $total is their sum.

removed-by-resizing = The smaller size has removed { $things }. Undo brings { $total ->
        [1] it
       *[other] them
    } back.
removed-by-erasing = The eraser has removed { $things }. Undo brings them back.
removed-by-editing = That has removed { $things }. Undo brings { $total ->
        [1] it
       *[other] them
    } back.
editor-budget-for-starter = The budget is now { $budget }, to pay for the starter design.
count-starter = { $count ->
        [one] { $count } piece of the starter design
       *[other] { $count } pieces of the starter design
    }
count-entrances = { $count ->
        [one] { $count } entrance
       *[other] { $count } entrances
    }
count-exits = { $count ->
        [one] { $count } exit
       *[other] { $count } exits
    }
count-scenery = { $count ->
        [one] { $count } cell of scenery
       *[other] { $count } cells of scenery
    }
count-roads = { $count ->
        [one] { $count } cell of road
       *[other] { $count } cells of road
    }
count-railways = { $count ->
        [one] { $count } railway
       *[other] { $count } railways
    }
count-landmarks = { $count ->
        [one] { $count } landmark
       *[other] { $count } landmarks
    }
count-labels = { $count ->
        [one] { $count } label
       *[other] { $count } labels
    }
count-walkers = { $count ->
        [one] { $count } walk
       *[other] { $count } walks
    }
count-vehicles = { $count ->
        [one] { $count } vehicle
       *[other] { $count } vehicles
    }
count-walls = { $count ->
        [one] { $count } wall
       *[other] { $count } walls
    }
