### What is wrong with a level file or a design file. Like those in files.ftl, these have no capital and no full stop.

## Either kind

level-is-design = this is a design, not a level; open the level that it was built for
design-is-level = this is a level, not a design; a design lists the "roads" to build
level-is-pack = this is a pack of levels, and one level is needed here
design-is-pack = this is a pack of levels, not a design; a design lists the "roads" to build
file-newer-format = this file is in format { $newer }, and this version of Greenwave reads up to format { $known }; update Greenwave to open it
cell-is-corner = { $cell } is a corner, so it doesn't say which side is meant; a gate has 0 or -1 for either its row or its column, and the other counts from 1
cell-off-grid = { $cell } is off the grid, which has rows 1 to { $rows } and columns 1 to { $columns }; a gate has 0 or -1 for one of the two
road-repeated = the road at { $cell } is also on line { $line }; the two are merged

## Levels

level-name-cut = the name is cut to the limit of { $limit } characters
obstacle-off-grid = "{ $key }" is { $outside }, off the grid, whose { $axis ->
        [row] rows
       *[column] columns
    } are 1 to { $last }
obstacle-both-forms = give either "{ $single }" or "{ $from }" and "{ $to }", not both
obstacle-misspelt = { $text } is drawn as a plain obstacle; did you mean "{ $known }"?
flows-empty = "cars" is empty; a level needs at least one colour of car
flows-too-many = { $count } colours are past the limit of { $limit }
flows-too-many-cars = { $count } cars in all are past the limit of { $limit }
flow-too-late = the last { $color } car is due after { $seconds } seconds, past the limit of { $hours } simulated hours
entrances-empty = "entrances" is empty; these cars need at least one
entrances-too-many = { $count } entrances are past the limit of { $limit }
entrance-inside = the entrance at { $cell } is inside the grid; cars come in at column 0 (left), column -1 (right), row 0 (top) or row -1 (bottom)
exit-on-obstacle = the exit at { $cell } is on an obstacle, where no road can be built
gate-blocked = no car can pass { $gate }, because { $inside } is an obstacle
railways-too-many = { $count } railways are past the limit of { $limit }
railways-meet = this railway would meet another; all must run the same way, each on its own row or column
railway-row-or-column = a railway needs either a "row" or a "column"
railway-over-gate = the railway runs over the entrance or exit at { $place }
railway-never-open = "every" must be at least { $least } seconds more than "closed", so that cars can cross
walkers-too-many = { $count } entries of walkers are past the limit of { $limit }
walkers-no-building = walkers go from one building to another, and { $cell } has none
walkers-at-home = the walkers' "from" and "to" are both { $cell }
walkers-walled-in = obstacles or a railway leave walkers no way from { $from } to { $to }
walkers-too-late = the last walker is due after { $seconds } seconds, past the limit of { $hours } simulated hours
landmarks-too-many = { $count } landmarks are past the limit of { $limit }; the rest are left out
landmark-too-large = a landmark has at most { $limit } cells on a side, so this one is left out
landmark-on-free-cell = this landmark is left out, because { $cell } is no obstacle
landmarks-overlap = this landmark is left out, because it overlaps an earlier one
labels-too-many = { $count } labels are past the limit of { $limit }; the rest are left out
label-cut = a label has at most { $limit } characters, so this one is cut short
setting-too-many = { $count } entries in "{ $key }" are past the limit of { $limit }; the rest are left out
setting-text-cut = "{ $key }" has at most { $limit } characters, so it is cut short
street-point-count = a street has from 2 to { $limit } points, so this one is left out
street-point-shape = a point is written as [row, column], so this street is left out
outskirts-in-grid = outskirts lie outside the grid, so this rectangle is left out
stages-too-many = { $count } stages are past the limit of { $limit }
stage-missing = there is no stage { $stage }: the level has { $stages }, and each entry in "stages" adds one
stage-without-cars = no cars come in stage 1
key-left-out = "{ $key }" is left out: { $problem }
text-cut = { $what } is cut to the limit of { $limit } characters
hints-too-many = { $count } hints are past the limit of { $limit }; the rest are left out

## Packs

pack-empty = "levels" is empty; a pack needs at least one level
pack-too-long = { $count } levels are past the limit of { $limit }
pack-too-large = with level { $number } the grids are past the limit of { $limit } cells in all
pack-holds-design = this is a design, not a level; a level keeps one under "starter"
pack-holds-other = a pack holds only traffic levels
pack-problem = level { $number }: { $problem }
pack-named-problem = level { $number }, { $name }: { $problem }
pack-level-name = Level { $number }

## Designs

stage-not-won = the design for stage { $stage } doesn't win it, so there can be no later one
filter-length = "only" needs from 1 to { $limit } colours or kinds of vehicle
filter-unknown-word = { $text } is neither a colour nor { $kinds }
filter-strange-color = the level has no cars of the colour { $text }
signal-time-rounded = { $what } is rounded to { $rounded }, as signals count in tenths of a second

## The things in these files, as the $what of files.ftl

json-a-level = a level
json-a-pack = a pack
json-a-hint = a hint
json-the-grid = the grid
json-a-tool = a tool
json-an-obstacle = an obstacle
json-a-road = a road
json-a-car-type = a car type
json-an-entrance = an entrance
json-an-exit = an exit
json-an-arrow = an arrow
json-a-design = a design
json-a-gate = a gate
json-a-signal = a signal
json-a-phase = a phase
json-a-light = a light
json-a-railway = a railway
json-walkers = an entry of walkers
json-a-building = a building
json-a-landmark = a landmark
json-a-label = a label
json-a-street = a street
json-a-point = a point
json-a-stage = a stage
json-withheld = what is withheld
json-admitted = a colour or a kind of vehicle
