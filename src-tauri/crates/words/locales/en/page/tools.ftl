### Streets, roundabouts, the Select tool and the offer to remove a dead stretch.

## The shapes of the Road tool

shape-lane = One lane
tool-street = Street
    .help = Drag one lane, and the other runs back beside it. Cars can turn every way where it crosses or ends on another road.
    .good-for = A shape of the Road tool: two lanes in one drag, one each way.
tool-roundabout = Roundabout
    .help = Click a junction, an obstacle or open land to lay a ring around it, or drag out a larger one. It joins the roads that it meets, with yield signs if the level has them.
    .good-for = A shape of the Road tool: a one-way ring in one click, joined to the roads that it meets.
price-a-cell = { $price } a cell
keep-side = Side of the road
    .tip = Swap the side that traffic keeps to, on new streets and roundabouts
keep-left = Keep left
keep-right = Keep right

## Selecting

tool-select = Select
    .help = Drag over an area to select it, and drag it to move it. The buttons under it turn, mirror, copy and delete it.
    .good-for = Moves, turns, mirrors, copies or deletes an area, with its signs and signals. A copy can go to another design or level.
price-area = an area
area-all = Select all
    .tip = Select the whole board
area-paste = Paste
    .tip = Build another copy of the area that you copied last
area-turn = Turn
area-mirror = Mirror left and right
area-flip = Mirror top and bottom
area-copy = Copy
area-cut = Cut
area-erase = Delete the area
area-let-go = Let go
area-in-hand = Put the copy down
area-put-away = Put the copy away
# What the system's clipboard holds while an area is copied.
area-on-clipboard = (An area of a Greenwave design. Paste it in the game.)

## After a route has been redrawn

dead-stretch-remove = Remove old road · { $amount } back
    .tip = Take away the stretch that you have redrawn
dead-stretch-keep = Keep the old road

## The help

guide-areas = Streets and areas
control-swap-side = Keep left or right
control-remove-old-road = Remove a redrawn road
    .mouse = Remove old road
control-select-area = Select an area, or move it
    .mouse = Drag
control-select-all = Select everything
    .mouse = { area-all }
control-turn-area = Turn it
control-mirror-area = Mirror it
control-copy-area = Copy it, and paste it again
control-cut-area = Cut it
control-erase-area = Delete it

## The Light tool's options

lights-all = Whole junction
    .tip = A light on every way in
lights-one = One light
    .tip = On one way in. While it is red, the roads without a light have their turn
