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
