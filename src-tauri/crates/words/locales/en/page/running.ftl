### Watching a run of a traffic level.

run-leave = Back to building
    .tip = Your design stays
run-working = Working out the run…
solution-banner = That is one way to win
solution-note = This is a solution that the game found. Your own design is waiting as you left it.
solution-note-editor = This is a win that the game found. You can take it into a play-test, and change it there.
solution-adopt = Use this design
    .tip = Yours stays among your designs
run-arrived = { NUMBER($arrived, useGrouping: 0) } of { NUMBER($cars, useGrouping: 0) } arrived
run-traffic = Traffic
heat-map = Heat map
    .tip = Show where time was lost
heat-none = No time was lost anywhere.
heat-worst = Traffic lost { $time } in the reddest cell.

## Playback

playback-pause = Pause
playback-play = Play
playback-replay = Replay
playback-speed = { $speed }×
    .tip = Speed
play-or-pause = Play or pause
step-back = Step back
step-on = Step
skip-to-result = Skip to result
    .tip = Jump to the end
timeline = Timeline

## The result

banner-won = You win! { $cost }, in { $time }
banner-lost-no-route = Level failed. No way through!
banner-lost-gridlock = Level failed. Gridlock!
banner-lost-congestion = Level failed. Traffic jam!
banner-lost-deadline = Level failed. Too late!
banner-lost-walker = Level failed. Walkers can't cross!
banner-stage-won = Stage { $stage } of { $stages } won!
result-cost = Cost
result-time = Time
result-mean-delay = Mean delay
result-worst-delay = Worst delay
result-cars-per-minute = Cars a minute
rate = { NUMBER($rate, minimumFractionDigits: 1, useGrouping: 0) }
longest-queue =
    { $cars ->
        [one] Its longest queue: { $cars } car, at { $time }.
       *[other] Its longest queue: { $cars } cars, at { $time }.
    }
go-to-moment = Go to that moment
figures-heading = Figures and queues
figures-partial = Only up to the moment of the loss
figures-now = Now
figures-last-win = Last win
queues = Queues
queues-chart = Cars queuing over time
queues-before = dashed: last run
queues-longest =
    { $cars ->
        [0] none
        [one] up to { $cars } car
       *[other] up to { $cars } cars
    }

## A car or a junction

inspect-invitation = Click a car { $carKeys } or a junction { $junctionKeys } to see what holds it up.
inspect-car =
    This { $kind ->
        [lorry] lorry
        [bus] bus
        [ambulance] ambulance
       *[car] car
    }
inspect-car-absent = It isn't on the road at this moment.
inspect-junction = This junction
inspect-car-delay = It has lost { $time } so far.
inspect-junction-delay = In the whole run, traffic loses { $time } on it and in the cells just before it.
inspect-ways = Ways in: { $ways }.
inspect-ways-unsigned = { $count } with no sign
