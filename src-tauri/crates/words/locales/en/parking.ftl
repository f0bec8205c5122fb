### The rules of the parking game.

## Why a move is refused

move-no-vehicle = there is no such vehicle
move-no-distance = a slide must be at least one cell
move-already-won = the lot is already won
move-blocked-by-vehicle = { $vehicle } is blocked by { $other }
move-blocked-by-wall = { $vehicle } is blocked by a wall
move-blocked-by-border = { $vehicle } is blocked by the border
move-not-target = { $vehicle } may not use the exit: it is not the target

## Why the solver has ended early

halt-positions = the search reached its limit of positions
halt-memory = the search reached its memory limit
halt-stopped = the search was stopped

## Why a layout is no lot

flaw-size = the lot is { $rows }×{ $columns }; lots go from 1×1 up to the limit of { $limit }×{ $limit }
flaw-exit-outside = the exit is not beside the { $rows }×{ $columns } lot
flaw-wall-outside = a wall is outside the { $rows }×{ $columns } lot
flaw-name = { $name } can't be a vehicle's name: use 1 to { $limit } characters, and no comma
flaw-name-taken = there is already a vehicle called { $name }
flaw-length = { $name } has length { $length }, but a vehicle is 2 to { $limit } cells long
flaw-outside = { $name } is over the border of the { $rows }×{ $columns } lot
flaw-on-wall = { $name } overlaps a wall
flaw-overlap = { $name } overlaps { $other }

## Why a lot can't be made harder

harder-unwinnable = Only a lot that can be won can be made harder.
harder-too-large = This lot has too many positions to be made harder. A smaller or fuller one has fewer.
harder-none-found = No harder lot was found that is close to this one. Try again, or change a few vehicles first.
