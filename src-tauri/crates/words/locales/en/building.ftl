### What is said while a design is being built.

## Why an edit is refused

refusal-too-dear = That costs { $price }, and you have { $left } left.
refusal-not-editable = You can only build on the blue cells.
note-two-way = This lane runs both ways. To make it one-way, drag with { -arrow-tool }.
refusal-no-road = Build a road there first.
refusal-turn-on-bridge = Cars can't turn on a bridge.
refusal-prebuilt = That is part of the level and can't be removed.
refusal-broken-stroke = A stroke must go from each cell to a neighbour.
timing-misfit = That timing has too few phases for the roads that meet here.
refusal-no-such-signal = That signal is gone.
refusal-forbidden = That can't be built: { $violation }.
refusal-bridge-on-water = A bridge carries one road over another. It can't cross water.
refusal-short-street = Drag to lay a street.
refusal-no-room-for-street = A street needs two blue cells side by side.
refusal-tight-bend = That bend is too tight for two lanes.
refusal-no-room-for-ring = A roundabout needs a ring of blue cells.
refusal-flag-on-island = Cars couldn't reach the flag in the middle.
refusal-ring-on-prebuilt = The level's own road is in the way.
refusal-empty-area = There is no road there to copy.
refusal-nothing-to-move = There is no road of yours there to move.
refusal-empty-filter = Choose who may pass first.
refusal-kept = That was built in an earlier stage, and stays.
refusal-stage-not-won = Win this stage first.
refusal-no-such-stage = There is no such stage.

## Why a level does not allow a design. These are also a design file's problems.

violation-off-grid = the road at { $cell } is off the grid
violation-on-obstacle = the road at { $cell } is on an obstacle
violation-prebuilt = the road at { $cell } is part of the level and can't be taken away
violation-no-road = signs and lights need a road or an entrance, and { $cell } has neither
violation-two-controls = a cell holds one sign or one light, and { $cell } has more
violation-not-a-light = a phase makes { $cell } green, which is not one of its signal's lights
violation-not-offered = this level does not offer { FORM($piece, "plural") }
violation-signal-limit = signal { $number } is past the limit of { $phases } phases, or of { $seconds } seconds for a phase or an offset
violation-route-limit = { $roads } roads times { $entrances } entrances is past the limit of { $limit }
violation-on-crossing = nobody may stop on the crossing at { $cell }, so a sign or a light belongs on the cell before it
violation-misplaced-zebra = the zebra crossing at { $cell } would be on a bridge or a railway
violation-adaptive = this level does not offer adaptive signals
violation-kept = the road or bridge at { $cell } is from the stage before, and can't be taken away
violation-no-such-stage = the level has no stage { $stage }
violation-over-budget = the design costs { $cost }, and the budget is { $budget }

## Warnings about a design

advice-head-on = Cars can meet head-on at { $cell }: a road is one lane wide.
advice-arrow-to-nowhere = The { $way } arrow at { $cell } leads nowhere.
advice-never-green = The light at { $place } is never green.
advice-crossing-greens = The lights at { $place } and at { $rival } are green together, so their cars must halt and take turns.
advice-no-walkers-phase = Walkers never get to cross at { $cell }: they need a phase in which the lights before it are red.
advice-idle-zebra = Nobody walks over the zebra crossing at { $cell }: walkers take their shortest way.
advice-not-passed = The { $piece } at { $place } governs nothing: no car passes it.
advice-halts-for-nothing = The { $piece } at { $place } halts cars for nothing: it belongs on the last cell before a junction.
advice-governs-nothing = The { $piece } at { $place } governs nothing: it belongs on the last cell before a place where routes meet.

## What the cars of an approach do at their junction. One of these comes first, and then any of the next group.

approach-green = Cars here go on green.
approach-halt = Cars here halt and look.
approach-gap = Cars here drive on if there is a gap.
approach-uncontrolled = With no sign or light, cars crawl through in order of arrival, and can block the way.
approach-no-sign = Cars here have no sign.
approach-priority = Cars here have priority, and keep their speed.

## Whom they wait for

approach-gives-way = They give way to cars from { $sides }.
approach-turners-give-way = Those that turn give way to cars from { $sides }.
approach-sides = { " and from " }
approach-below = below
approach-left = the left
approach-above = above
approach-right = the right
approach-trains = They wait for trains, and cross only if there is room beyond.
approach-walkers = They let walkers cross.
approach-turns-unsigned = They cross another road without a sign, so both crawl and take turns.
approach-turns-stop = They take turns with the other { FORM($sign, "plural") }.
approach-turns-yield = When they meet a car from another { $sign }, they halt and take turns.
approach-turns-light = When they meet a car that has green too, they halt and take turns.
