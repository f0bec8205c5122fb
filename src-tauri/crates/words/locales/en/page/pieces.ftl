## The tools for building. `.help` says how to use one, and `.good-for` says when.

tool-road = Road
    .help = Click a blue cell to pave it. Drag from a car all the way onto its flag to lay a road with arrows.
    .good-for = Drag from a car to its flag. A cell is one lane, and holds one car.
tool-arrow = Arrow
    .help = Click near the side of a road to add an arrow that way, or to take it off. Drag along a road to make it one-way.
    .good-for = Says which ways cars may leave a cell. With none, they go straight on. A drag makes a road one-way.
tool-stop = Stop
    .help = Click the last cell before a junction. Every car halts there, looks, and takes its turn.
    .good-for = Goes on the last cell before a junction. Cars halt and take turns. Good for light, even traffic.
tool-yield = Yield
    .help = Click the last cell before a junction. Its cars wait for a gap, and the other road keeps its speed.
    .good-for = Goes there too. Cars wait for a gap. Good for a quiet road that meets a busy one.
tool-light = Light
    .help = Click a junction to put a light on each road into it. Click it again to change the timing.
    .good-for = Goes on a junction, and lets whole queues through at speed. Good for heavy traffic. A longer green carries more.
tool-bridge = Bridge
    .help = Click a crossing, and the two roads never meet. Cars can't turn on a bridge.
    .good-for = Goes on a crossing, and the two roads never meet. Nobody can turn on it.
tool-filter = Filter
    .help = Choose who may pass, above the board, and click a road. All others go round that cell.
    .good-for = Lets only some colours or kinds of vehicle onto a cell. Good for a bus lane, or to shut a short cut.
tool-zebra = Zebra
    .help = Click a road to let walkers cross it there. Cars give way to them, unless a light stands just before it.
    .good-for = The only place where walkers cross a road.
tool-delete = Delete
    .help = Click to remove the top piece from a cell, or drag to clear several cells. You get the money back. The right button does this with any tool.
    .good-for = Takes off any piece, and gives all its money back.

filter-only = Only
filter-admit = Let { $who } through
    .tip = Let { $who } through

vehicles-car = cars
vehicles-lorry = lorries
vehicles-bus = buses
vehicles-ambulance = ambulances

price-free = free
price-each = { $price } each
price-refund = refund

## Signs and lights: as a screen reader names one on a cell, and as a junction's ways in are counted

junction-control-stop =
    .on-cell = stop sign
    .ways = { $count } with a stop sign
junction-control-yield =
    .on-cell = yield sign
    .ways = { $count } with a yield sign
junction-control-light =
    .on-cell = light
    .ways = { $count } with a light
