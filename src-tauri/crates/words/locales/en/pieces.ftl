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
