### What is said about a run and about its loss.

## What a car is doing. $car is `car-of-color`.

car-of-color = { FORM($color, "article") ->
        [an] an
       *[other] a
    } { $color } { $kind }
wait-none = Driving on.
wait-queue = Queuing behind { $car }.
wait-crossing = Waiting for { $car } to clear the way.
wait-no-room = Keeping the junction clear: { $car } leaves no room beyond it.
wait-give-way = Giving way to { $car }.
wait-turn = Waiting its turn: { $car } goes first.
wait-let-in = Letting in { $car }, which has waited a long time.
wait-light = Waiting for green.
wait-reaction = About to pull away.
wait-look = Stopping to look.
wait-train = Waiting for the train to pass.
wait-walkers = Giving way to walkers.
wait-dead-end = Stuck: this road doesn't lead to its flag.

## A broken route. $reason is one of the messages below.

route-broken = The { $cars } can't reach their flag: { $reason }.
route-no-road = no road begins at { $end }
route-ends = their road ends at { $end }
route-wrong-way = the arrow at { $end } points against them
route-wrong-exit = at { $end } their road leads to another colour's flag
route-circle = their road goes round in a circle at { $end }
route-barred = the filter at { $filter } keeps them out
route-misses-bend = no arrow turns them at { $end }

## Which rule a loss has broken

loss-wait = { CAPITALIZED($car) } waited more than 10 seconds to get in at { $entrance }.
loss-standstill = Traffic has stopped, and no car will ever move again.
loss-deadline = { CAPITALIZED($car) } lost more than the { $seconds } s that it can spare.
loss-cut-off = A walker had no way to go.
loss-kerb = A walker waited more than { $seconds } seconds to cross.
loss-time-limit = Cars were still on the road at the limit of 24 hours.

## What led to it

cause-too-late = The { $color } car that is due at { $clock } is due too late to finish.
cause-demand = Cars are due at that entrance faster than one lane can carry them, even on a bare straight road.
cause-unknown = The cause is not certain: cars are due almost as fast as one lane can carry them, and no one place held them up.
cause-head-on = Two cars met head-on at { $place }, and neither can pass.
cause-ring = { $count } cars block one another in a ring near { $place }: each waits for the next.
cause-never-green = The light at { $place } never turns green.
cause-elsewhere = Traffic had already locked for good elsewhere.
cause-divided = The cause is not certain: about { $share }% of the wait came from { $place }, and { $other_share }% from { $other }.
cause-too-slow = { CAPITALIZED($place) } let cars through too slowly.
cause-queue-to-entrance = { CAPITALIZED($place) } let cars through too slowly, so its queue reached the entrance.
cause-crawling = They lost most of their time there crawling through it.
cause-red-light = They lost most of their time there waiting for green.
cause-giving-way = They lost most of their time there giving way.
cause-taking-turns = They lost most of their time there waiting for their turn.
cause-halting = They lost most of their time there halting to look.
cause-train = They lost most of their time there waiting for trains.
cause-walkers = They lost most of their time there giving way to walkers.
cause-held-up-flow = { CAPITALIZED($place) } held up the { $cars }.
cause-cut-off = The road at { $cell } blocks the way of the walkers who start at { $from }.
cause-no-walkers-phase = The lights before the zebra crossing at { $cell } gave walkers no phase in time, or one that ended before the last car was over.
cause-zebra-never-clear = The zebra crossing at { $cell } was never clear of cars.
cause-sheer-number = the sheer number of cars

## What the player could try

remedy-schedule = The level must send its cars earlier.
remedy-demand = The level needs a longer interval between its cars.
remedy-unknown = Give them a road on which they never have to slow down.
remedy-never-green = Give it a green phase, or take it away.
remedy-head-on = Each direction needs a lane of its own, so lay a second one. Cars take the shortest way that the arrows allow, so then make the first one-way: choose { -arrow-tool }, and drag along it.
remedy-bridge = On a bridge the two roads would never meet.
remedy-wrong-way = Turn the arrows round: choose { -arrow-tool }, and drag the way that the cars should go.
remedy-bend = A bend needs an arrow. Drag along the road, all the way onto the flag, and it gets its arrows.
remedy-dead-end = There is no way on from there. Delete the dead end, and turn off earlier.
remedy-no-road = Drag a road from there all the way onto the flag.
remedy-control-ring = A sign or a light on any way in keeps a junction clear, and keeps a roundabout from filling up. More room helps too.
remedy-ring = Leave more room between the junctions, or keep the flows apart.
remedy-idle-sign = It stands on no way into a junction. Take it away.
remedy-turners-or-light = Cars that give way hold up all behind them. Give the turners a lane of their own, or this road a green of its own.
remedy-turners = Cars that give way hold up all behind them. Give the turners a lane of their own.
remedy-unsigned-crossing = Two roads without a sign cross there, so both crawl. Give the quieter one a sign.
remedy-priority = This road has priority, but the cars that cross it cost it time. Keep the flows apart.
remedy-uncontrolled = Without signs or lights, drivers crawl through. Control the junction, or keep the flows apart.
remedy-no-controls = Drivers crawl where roads meet. Keep the busiest flow apart from the others, or give its queue a longer road to wait on.
remedy-few-gaps-or-yield = The busier road leaves too few gaps. Give this queue a longer road to wait on, or cross one lane at a time. A yield sign needs shorter gaps than { FORM($sign, "indefinite") }.
remedy-few-gaps = The busier road leaves too few gaps. Give this queue a longer road to wait on, cross one lane at a time, or let the other road give way.
remedy-stop-or-light = Every car halts at { FORM($sign, "indefinite") }. Busy roads need priority, or a light.
remedy-stop = Every car halts at { FORM($sign, "indefinite") }. Leave the busiest road without one.
remedy-yield-or-light = Cars that yield need gaps. Try a light, a longer road for this queue to wait on, or the sign on the other road.
remedy-yield = Cars that yield need gaps. Try the sign on the other road, a longer road for this queue to wait on, or keeping the flows apart.
remedy-turners-at-light = Turners wait for oncoming cars, and block their lane. Give them a lane or a phase of their own.
remedy-crossing-greens = That light is green together with one that it crosses, so cars halt and take turns. Give each its own phase.
remedy-short-greens = Every change of the lights costs time, so short greens carry few cars. Make them longer.
remedy-offsets = Set the offsets so that each green begins as its cars arrive, or give that approach more of the green.
remedy-more-green = Give that approach more of the green, so that its reds are shorter.
remedy-fork = If the other roads queue too, fork it before the light, so that two colours cross side by side.
remedy-barred = Let them through the filter, or give them a way round it.
remedy-long-vehicles = A lorry or a bus needs two cells between junctions.
remedy-lorries = Lorries are slow to pull away, so every halt of theirs costs more.
remedy-deadline = Give it a way that is always open: the road with priority, or a lane without a queue.
remedy-deadline-green = Or time the signal, so that it arrives on green.
remedy-deadline-train = Let it reach the crossing between two trains, on a lane without a queue.
remedy-siren = An adaptive signal turns green for an ambulance.
remedy-train = A queue needs room: lay more road between the entrance and the crossing, or give each colour a crossing of its own.
remedy-railway-bridge = A bridge carries a road over the railway.
remedy-zebra = Walkers cross a road only at a zebra crossing. Lay one, or leave them a way round.
remedy-way-round = Walkers don't cross roads. Leave them a way round.
remedy-walkers-phase = Give the signal a phase in which those lights are red, and keep its cycle short.
remedy-move-zebra = Let the walkers cross where fewer cars pass, or where a queue has room.
remedy-light-at-zebra = A light just before the zebra crossing makes them cross in batches.
