### Building on a traffic level. The tools themselves are in pieces.ftl.

## The toolbar

start-over = Start over
simulate = Simulate
    .tip = Run the traffic

## On the board

hover-crawls = Cars crawl over this cell.
edit-refund = { $amount } back
edit-free = free
lesson-step = { $step }/{ $steps }

## Routes and warnings

routes-heading = Routes · { $connected } of { $routes }
demand-cars =
    { $cars ->
        [one] { $cars } { $color } car
       *[other] { $cars } { $color } cars
    }
demand-waves = in { $waves } waves
demand-interval = one every { NUMBER($interval, useGrouping: 0) } s
route-from =
    { $side ->
        [up] From the top
        [right] From the right
        [down] From the bottom
       *[left] From the left
    }
route-connected = connected
route-short = stops short
route-missing = no road yet
list-rest = and { NUMBER($count, useGrouping: 0) } more
warnings-heading = Warnings

## Hints

hint = Hint
    .tip = Where to look, then why, then what to change. A win with hints is marked so
show-solution = Show a solution
    .tip = Watch a design that wins. A win that draws on it is marked so
hint-why = Why?
hint-how = Show the change
hint-take = Do it
    .priced = Do it · { $price }
looking-for-hint = Looking for a hint…
looking-for-solution = Looking for a solution…

## A signal

signal = Signal
signal-close = Close the signal
signal-add-phase = Add a phase
signal-remove = Remove signal
signal-setting-offset = Offset
    .tip = Starts the plan later. Match it to the drive from the last light for a green wave.
signal-offset-field = offset
signal-setting-adaptive = Adaptive
    .tip = Ends a green early when nobody is coming and somebody waits at a red.
signal-cycle =
    { $adaptive ->
        [true] A cycle takes up to { NUMBER($seconds, useGrouping: 0) } s, amber included.
       *[false] A cycle takes { NUMBER($seconds, useGrouping: 0) } s, amber included.
    }
signal-bar-offset = Drag the bar to change the offset
signal-bar-green = Drag to change this green
timing-copy = Copy timing
    .tip = Then open another signal, and paste it there
timing-paste = Paste timing
    .tip = Takes the copied greens. This signal keeps its offset.
phase-name = Phase { $number }
phase-length = green of phase { $number }
phase-light = Phase { $number }: light { $letter }
phase-remove = Remove phase { $number }

## What is on a cell, for screen readers

cell-contents = { $place }: { $contents }
cell-with-rules = { $description }. { $rules }
cell-free = free
cell-outside = beside the grid
cell-entrance = { $color } entrance
cell-flag = { $color } flag
cell-obstacle-tree = tree
cell-obstacle-building = building
cell-obstacle-stone = stone
cell-obstacle-water = water
cell-obstacle-other = obstacle
cell-road = road
cell-bridge = bridge
cell-arrow =
    { $way ->
        [up] arrow up
        [right] arrow right
        [down] arrow down
       *[left] arrow left
    }
cell-junction = junction
cell-crawl = cars crawl
cell-approach = before a junction
