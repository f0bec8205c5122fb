### OpenStreetMap files, and the levels that are made of them.

## What is wrong with a file

map-too-large = the map is past the limit of { $limit } MiB; export a smaller area
map-too-many-nodes = the map has more than the limit of { $limit } nodes; export a smaller area
map-too-many-ways = the map has more than the limit of { $limit } ways and relations; export a smaller area
map-too-many-parts = the map's ways and relations have more than the limit of { $limit } parts in all; export a smaller area
map-too-many-blocks = the map has more than the limit of { $limit } blocks; export a smaller area
map-unknown-format = this is not an OpenStreetMap file; export the area as .osm (XML) or .osm.pbf
map-packed = this file is packed; unpack it, and open the .osm file that is inside
map-damaged = the map is damaged: { $cause }
map-damaged-block = the map is damaged in block { $block }: { $cause }
map-bad-member = a relation has a member of no known type
map-cut-short = the map ends too early; download it again
map-needs-feature = the map needs the feature { $feature }, which the game lacks; export the area as it is today, without its history
map-attribute-missing = <{ $element }> lacks its attribute "{ $name }"
map-attribute-bad = "{ $name }" must be a number, not { $found }
map-off-earth = node { $id } lies at { $latitude }, { $longitude }, which is no place on Earth
map-no-streets = the map has no streets that cars may use; export an area with a junction in it
map-only-missing-nodes = the map's streets have none of their nodes; export the ways together with their nodes
map-missing-nodes =
    { $ways ->
        [one] 1 way refers to missing nodes, which are skipped; it is way { $first }
       *[other] { $ways } ways refer to missing nodes, which are skipped; the first is way { $first }
    }
map-remark = the server that made the map remarks: { $text }
file-is-map = this is an OpenStreetMap file; to make a level of it, open it in the game or run: greenwave-cli import MAP -o LEVEL

## Why a frame makes no level

map-frame-off-map = No street of the map comes near { $latitude }, { $longitude }. Its busiest junction is at { $busiest }.
map-frame-few-gates = Traffic needs a way into the frame and another way out. Move it onto a street that runs through.
map-frame-unwinnable = No winning design was found for this frame. Move it a little, or make it larger.

## The level

map-name-junction = { $one } and { $other }
map-name-unknown = A real place
map-brief-junction = This is where { $one } meets { $other }. The roads are gone, and the traffic is not.
map-brief-street = This is { $one }. The roads are gone, and the traffic is not.
map-brief-unknown = The roads of this place are gone, and the traffic is not.
map-brief-left = Traffic keeps left here.
map-brief-free = The old streets show faintly, and you need not follow them.
