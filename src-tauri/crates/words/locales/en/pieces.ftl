### What sentences call each piece. The name is `piece-` and the word that files use for it.

piece-road = road
    .indefinite = a road
    .plural = roads
piece-arrow = arrow
    .indefinite = an arrow
    .plural = arrows
piece-stop = stop sign
    .indefinite = a stop sign
    .plural = stop signs
piece-yield = yield sign
    .indefinite = a yield sign
    .plural = yield signs
piece-light = light
    .indefinite = a light
    .plural = lights
piece-bridge = bridge
    .indefinite = a bridge
    .plural = bridges
piece-filter = filter
    .indefinite = a filter
    .plural = filters
piece-zebra = zebra crossing
    .indefinite = a zebra crossing
    .plural = zebra crossings

## The kinds of vehicle, named likewise

vehicle-car = car
    .plural = cars
vehicle-lorry = lorry
    .plural = lorries
vehicle-bus = bus
    .plural = buses
vehicle-ambulance = ambulance
    .plural = ambulances
flow-name = { $color } { FORM($kind, "plural") }

## Whom a filter lets through, besides colours

filter-kind = { FORM($kind, "plural") }
filter-nobody = nobody
