### Hints, and what the designer says when it has no design.

## No design

design-impossible = This level can't be won.
design-not-found = No winning design was found, but there may be one.
design-cancelled = The search was cancelled.
help-withheld = This level gives no hints and shows no solution.
proof-walled-in = No road can lead from { $from } to { $to }.
proof-one-road = A road from { $from } to { $to } costs at least { $cost }, and the budget is { $budget }.
proof-all-roads = Roads for all the cars cost at least { $cost }, and the budget is { $budget }.
proof-demand = More cars are due at { $gate } than one lane can carry.

## A design that wins already

hint-cheaper = You can win for { $saving } less.
hint-quicker = You can cut the mean delay by { $seconds } s.
hint-nothing-better = This design wins, and no cheaper or quicker change was found.
hint-rebuild = Rebuild the marked cells.

## Roads, arrows and bridges

hint-change-arrows = Change the arrows at { $cell }.
hint-build-road = Build a road for the { $cars } from { $from } to { $to }.
hint-lay-arrows = Lay arrows for the { $cars } from { $from } to { $to }.
hint-their-flag = their flag
hint-point-arrow = Point an arrow { $way } at { $cell } for the { $cars }.
hint-bridge-in-bend = Take down the bridge at { $cell }: the { $cars } should turn there.
hint-road-astray = Remove the road at { $cell }: it leads the { $cars } astray.
hint-bridge-astray = Take down the bridge at { $cell }: it leads the { $cars } astray.
hint-plain-road-astray = Put arrows on the road at { $cell }: it leads the { $cars } astray.
hint-arrow-astray = Remove the { $way } arrow at { $cell }: it leads the { $cars } astray.
hint-clear-crossing = Take the arrows off the crossing at { $cell }, so that all cars go straight on.
hint-stale-arrows = Take off the arrows that are left over.
hint-build-bridge = Build a bridge at { $cell }, so that the two flows never meet.
hint-remove-bridge = Take down the bridge at { $cell }.
hint-remove-road = Remove the road at { $cell }.
hint-remove-roads = Remove the { $count } cells of road that begin at { $cell }.
hint-money-needed = The money is needed elsewhere.

## Filters, zebra crossings and stages

hint-put-filter = Put a filter at { $cell } that lets only { $admitted } through.
hint-put-zebra = Lay a zebra crossing at { $cell }.
hint-next-stage = This design wins the stage. The town can grow.
hint-plan-ahead = This design wins the stage, but no way on from it was found.
hint-previous-stage = No win was found with the roads that must stay. Go back a stage, and leave more room.

## Signals

hint-retime = Retime the lights at { $place }: { $plan }.
hint-keep-greens = Keep the greens of the lights at { $place }.
hint-put-lights = Put lights on { $place }: { $plan }.
# A $plan is a list of these, with `hint-then` between them.
hint-phase = { $seconds } s for cars from { $origins }
hint-then = { ", then " }
hint-from-nowhere = nowhere
hint-from-bottom = the bottom
hint-from-left = the left
hint-from-top = the top
hint-from-right = the right
hint-offset = Set the offset to { $seconds } s.
hint-adaptive-on = Switch { -adaptive-switch } on.
hint-adaptive-off = Switch { -adaptive-switch } off.
hint-remove-lights = Remove the lights at { $place }.

## Signs. $additions is a list of `hint-new-piece`, and $removals one of `place-piece`.

hint-put-up = Put up { $additions }.
hint-remove = Remove { $removals }.
hint-replace = Remove { $removals }, and put up { $additions }.
hint-also-removed = That removes { $removals }.
hint-new-piece = { FORM($piece, "indefinite") } at { $place }

## Clues, which come before the change. First, where to look.

clue-look = Look at { $place }.
clue-look-for-money = You can win for less. Look at { $place }.
clue-look-for-time = Your cars can be quicker. Look at { $place }.

## Why. On a loss, these follow its explanation.

clue-sale = The cure costs more than you have left, and you can do without something here.
clue-other-break = Every route must be whole before anything else can help, and this one lacks least.
clue-go-round = That place needn't change, if the { $cars } keep away from it.
clue-upstream = Cars come to it by way of { $place }, which decides when they arrive.
clue-downstream = Cars go on from it to { $place }, and need room there.
clue-apart = The winning design that is nearest to yours changes { $place } first.
clue-worst-delay = Most time is lost at { $place }: { $seconds } s a car on its worst approach.
clue-less-road = The { $cars } could take a way that needs less new road.
clue-unused-road = No car needs that road.
clue-cheaper-control = The traffic doesn't need all that you have built there.

## The idea behind a change

clue-reroute = Cars take the shortest way that the arrows allow, and the { $cars } would do better on another.
clue-bridge = Roads that cross on two levels never wait for each other.
clue-no-bridge = A bridge is dear, and no car can turn on it.
clue-lights = On a green, a whole queue goes through at speed.
clue-no-lights = A red holds cars even when nobody else is coming.
clue-greens = Each road needs a share of the green that fits its traffic.
clue-adaptive = A green that nobody uses is time taken from those who wait.
clue-offset = A green that begins as the cars arrive stops nobody.
clue-signs = Signs settle who goes first, so that the busier road can keep its speed.
clue-fewer-signs = A sign costs the time of every car that has to slow down for it.
clue-filter = Cars take the shortest way that they may, and not all of them should.
clue-zebra = Walkers cross only at a zebra crossing, and cars wait for them there.
clue-second-way = Some cars need a way of their own.
clue-arrows = The arrows decide which cars meet.
