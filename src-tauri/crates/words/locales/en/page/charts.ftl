### The live result, and the charts under the board.

## The live result

live = Live
    .tip = Run the traffic in the background after every change
live-off = Live results are off
live-not-run = Starts after a first run
live-won = Would win
    .tip = Stars and records come from { simulate }.
live-lost-no-route = No way through
live-lost-gridlock = Would lock up
live-lost-congestion = Would jam at { $time }
live-lost-deadline = Too late at { $time }
live-lost-walker = Walkers can't cross
live-arrived = { $arrived } of { $cars } arrive
live-cost = { $amount }
live-delay = Delay { $amount }
live-better = −{ $amount }
live-worse = +{ $amount }

## The drawer

chart-arrivals = Arrivals
    .tip = Who arrives where, and when
chart-junctions = Junctions
    .tip = The load, delay and queue of each way into a junction
chart-wave = Green wave
    .tip = The lights and the cars of one route, over time
chart-close = Close the chart
chart-lost = lost

## Arrivals

arrivals-legend = Each stroke is one arrival at an entrance.
arrivals-gate =
    { $side ->
        [up] Top, column { $column }
        [right] Right, row { $row }
        [down] Bottom, column { $column }
       *[left] Left, row { $row }
    }
arrivals-walkers = Walkers, row { $row }, column { $column }
arrivals-shut = Crossings shut
arrivals-row = { $gate }, { $color }: { $cars } in all, and { $busiestMinute } in the busiest minute
load-with-peak = { $who }, { $busiestMinute }/min
    .tip = { $busiestMinute } in the busiest minute

## Junctions

junctions-none = No two routes meet yet.
junctions-legend = The busiest come first. Delays and queues follow a run.
junctions-legend-run = Those that cost the most time come first.
approach-junction = Junction
approach-from = Approach
approach-cars = Cars
approach-busiest = Busiest minute
approach-delay = Delay a car
approach-queue = Longest queue
load-label = { $cars }/min
hover-load =
    { $cars ->
        [one] { $who } comes this way.
       *[other] { $who } come this way, up to { $busiestMinute } in a minute.
    }
hover-holdups = Mean delay { $delay }, longest queue { $queue }.

## The time-distance diagram

route-previous = Previous route
route-next = Next route
wave-legend = Each line is a car, and it is level where the car waits. Drag a band to move its greens.
wave-no-lights = Each line is a car, and it is level where the car waits. This route has no lights.
wave-cars = The cars along the route, over time
wave-entrance = Entrance
wave-band = Offset of light { $number }
wave-light = Light { $number }
    .tip = Open the signal of light { $number }
wave-offset = +{ NUMBER($seconds, useGrouping: 0) } s
