### Hints, and what the designer says when it has no design.

## No design

design-impossible = This level can't be won.
design-not-found = No winning design was found, but there may be one.
design-cancelled = The search was cancelled.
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
hint-build-road = Build a road for the { $color } cars from { $from } to { $to }.
hint-lay-arrows = Lay arrows for the { $color } cars from { $from } to { $to }.
hint-their-flag = their flag
hint-point-arrow = Point an arrow { $way } at { $cell } for the { $color } cars.
hint-bridge-in-bend = Take down the bridge at { $cell }: the { $color } cars should turn there.
hint-road-astray = Remove the road at { $cell }: it leads the { $color } cars astray.
hint-bridge-astray = Take down the bridge at { $cell }: it leads the { $color } cars astray.
hint-plain-road-astray = Put arrows on the road at { $cell }: it leads the { $color } cars astray.
hint-arrow-astray = Remove the { $way } arrow at { $cell }: it leads the { $color } cars astray.
hint-clear-crossing = Take the arrows off the crossing at { $cell }, so that all cars go straight on.
hint-stale-arrows = Take off the arrows that are left over.
hint-build-bridge = Build a bridge at { $cell }, so that the two flows never meet.
hint-remove-bridge = Take down the bridge at { $cell }.
hint-remove-road = Remove the road at { $cell }.
hint-remove-roads = Remove the { $count } cells of road that begin at { $cell }.
hint-money-needed = The money is needed elsewhere.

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
