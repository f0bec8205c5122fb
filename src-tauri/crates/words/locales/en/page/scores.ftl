### The three scores of a traffic level: records, medals, marks for help, Rush hour and the chart.

scores-none = A win sets your first records.
scores-not-kept = A play-test keeps no records.
scores-heading = Scores
percent = { NUMBER($percent, useGrouping: 0) }%
score-cost = Cost
score-delay = Delay
score-capacity = Capacity
record-capacity = Highest capacity
    .line = Capacity { $figure }
score-unmeasured = Rush hour finds the capacity
score-known = best known { $figure }
score-known-matched = matches the best known
score-known-beaten = beats the best known!
score-own = { $figure } on your own

## Marks for help

help-hint = with hints
    .design = This design has had hints, so its wins are marked.
    .win = Won with hints.
help-friend = after a friend
    .design = This design began as someone else's, so its wins are marked.
    .win = Won with a design that began as someone else's.
help-solution = with the game's design
    .design = This design draws on one of the game's, so its wins are marked.
    .win = Won with the help of one of the game's designs.
help-short = helped
help-clearing = Start over, and win on your own to clear the mark.
help-cleared = All your own work this time. The mark is gone.

## Medals

medal-cost = Medal for cost
medal-delay = Medal for delay
medal-capacity = Medal for capacity
medal-missing = { $medal }: not won yet
medal-helped = { $medal }, { $help }
medal-matched = You have matched the best known design.
medal-beaten = You have beaten the best known design!

## A new record

new-records =
    { $count ->
        [one] New record!
       *[other] { $count } new records!
    }
new-record-cost = { $amount } cheaper
new-record-delay = { $amount } less delay
new-record-capacity = { NUMBER($amount) } points more capacity
new-record-figures = { $before } → { $figure }
    .own = { $before } → { $figure }, on your own
new-trade-off = A new trade-off: none of your other wins is both as cheap and as quick.

## Rush hour

rush-hour = Rush hour
    .tip = Turn the traffic up until the design jams
rush-working = Turning the traffic up…
rush-mark-ordinary = today
rush-mark-record = your best
rush-mark-known = best known
rush-jams = Jammed at { $demand }. Capacity { $capacity }
rush-never-jams = It never jams! Capacity { $capacity }
rush-carries =
    { $more ->
        [0] It carries this level's traffic, and no more.
       *[other] It carries { $more }% more cars than this level has.
    }
rush-carries-most = It carries all the traffic that Rush hour has.
rush-lucky = It wins this level, but only with luck: it can jam with no more cars than this.
rush-loses = It doesn't win this level yet, so its capacity sets no record.
rush-gave-way = What gave way at { $demand }
rush-other-seed = The drivers' timing is not quite the same as in Simulate.

## The chart

chart = Chart
    .tip = Compare your wins with the best designs and your friends'
chart-title = Cost against delay
chart-cost-axis = Cost
chart-delay-axis = Mean delay
chart-par = Par: three stars
chart-win = Your win
    .legend = Your wins
chart-designer = The designer's
    .legend = The designer's best
chart-friend = A friend's
    .legend = Friends
chart-helped = With help
chart-best-only = Only the best
    .tip = Hide the wins that you have bettered
chart-point = { $maker }: { $cost }, { $delay }
chart-empty = Each win of yours will be a point here. Lower and further left is better.
chart-invitation = Point at a design, or use the arrow keys. Lower and further left is better.
chart-on-front = None of yours is both cheaper and quicker.
chart-bettered = You have bettered this one.
chart-unmeasured = not measured
chart-spoiler = Blurred until you match it or load it
chart-load = Load this design
    .tip = The design on the board stays saved
chart-load-designer = Wins with it are marked as helped.
chart-load-friend = Run on this computer. It earns you no record or medal.
chart-on-board = On the board
chart-losing =
    { $count ->
        [one] { $names } loses, so it is not on the chart.
       *[other] { $names } lose, so they are not on the chart.
    }
chart-search = Ask the designer
    .tip = Search for the best trade-offs between cost and delay
chart-searching = The designer is searching…

## The list of designs

slot-not-won = not won yet
slot-delay = delay { $figure }
slot-capacity = capacity { $figure }

## The help

guide-scores = Beyond the stars
    .three = A win has three scores: cost, mean delay and capacity. Each record keeps its design, and the chart has every win.
    .rush = Rush hour turns the traffic up until your design jams. The most that it carries is its capacity.
    .medals = In the campaign, matching the best known design in a score earns that score's medal.
    .marks = A win that took hints, the game's design or a friend's is marked. Start over and win on your own to clear the mark.
control-rush-hour = Find the capacity
    .mouse = { rush-hour }
control-chart = Compare your wins
    .mouse = { chart }
