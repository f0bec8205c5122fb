### Building on a traffic level. The tools themselves are in pieces.ftl.

## The toolbar

start-over = Start over
simulate = Simulate
    .tip = Run the traffic

## On the board

hover-crawls = Traffic crawls over this cell.
hover-filter = Only { $admitted } may enter.
edit-refund = { $amount } back
edit-free = free
lesson-step = { $step }/{ $steps }

## Routes and warnings

brief-heading = Brief
routes-heading = Routes · { $connected } of { $routes }
demand-cars =
    { $cars } { $color } { $cars ->
        [one] { $kind ->
            [lorry] lorry
            [bus] bus
            [ambulance] ambulance
           *[car] car
        }
       *[other] { $kind ->
            [lorry] lorries
            [bus] buses
            [ambulance] ambulances
           *[car] cars
        }
    }
vehicle-count =
    { $count } { $count ->
        [one] { $kind ->
            [lorry] lorry
            [bus] bus
            [ambulance] ambulance
           *[car] car
        }
       *[other] { $kind ->
            [lorry] lorries
            [bus] buses
            [ambulance] ambulances
            [mixed] vehicles
           *[car] cars
        }
    }
demand-walkers =
    { $count ->
        [one] { $count } walker
       *[other] { $count } walkers
    }
demand-deadline = May lose at most { NUMBER($deadline, useGrouping: 0) } s
deadline-reminder =
    The { $color } { $kind ->
        [lorry] lorries
        [bus] buses
        [ambulance] ambulances
       *[car] cars
    } may lose at most { NUMBER($deadline, useGrouping: 0) } s each
demand-bus = Their delay counts ten times
demand-waves = in { $waves } waves
demand-interval = one every { NUMBER($interval, useGrouping: 0) } s
demand-late = one every { NUMBER($interval, useGrouping: 0) } s, first at { NUMBER($first, useGrouping: 0) } s
demand-single = at { NUMBER($first, useGrouping: 0) } s
route-from =
    { $side ->
        [up] From the top
        [right] From the right
        [down] From the bottom
       *[left] From the left
    }
route-way =
    { $from ->
        [up] Top
        [right] Right
        [down] Bottom
       *[left] Left
    } to { $to ->
        [up] top
        [right] right
        [down] bottom
        [left] left
       *[inside] row { $row }, column { $column }
    }
route-to =
    To { $to ->
        [up] the top
        [right] the right
        [down] the bottom
        [left] the left
       *[inside] row { $row }, column { $column }
    }
route-connected = connected
route-short = stops short
route-missing = no road yet
list-rest = and { NUMBER($count, useGrouping: 0) } more
warnings-heading = Warnings · { $count }

## Trains, walkers and stages

other-traffic = Crossing your way
track-row = Trains on row { $row }
track-column = Trains on column { $column }
railway-timetable = shut for { $closed } s in every { $every } s, first at { $first } s
walk-open = way open
walk-cut = cut by a road
from-stage = From stage { $stage }
stage-of = Stage { $stage } of { $stages }
stages-to-come = Still to come
stage-last = This is the last stage.
stage-grant = +{ $grant }
stage-back = Go back
    .tip = To the design that won the stage before, whose roads can then be changed
stage-next = Next stage
stage-grows = The town grows
stage-roads-stay = From here on, these roads and bridges stay.

## Hints

hint = Hint
    .tip = Where to look, then why, then what to change. A win with hints is marked so
show-solution = Show a solution
    .tip = Watch a design that wins. A win that draws on it is marked so
solution-warning = This plays a whole solution. A win that draws on it is marked as helped.
solution-confirm = Show it
hint-more = Tell me more
hint-for-design = Look at my design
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
phase-all-red = All red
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
cell-zebra = zebra crossing
cell-filter = filter for { $admitted }
cell-railway = railway
cell-footpath = walkers' way
cell-walkers-from = walkers set out here
cell-walkers-to = walkers come here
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

# Not the bare name, which the tool's own button has.
tool-help-heading = { $tool } tool
