### What levels and saved work are called, and what is said about keeping them.

## Titles

title-pasted = Pasted level
title-shared = Shared level
title-of-town = { $title }: { $town }
title-example = Example
title-daily = Daily puzzle
title-lot = Lot
title-easy = Easy { $number }
title-medium = Medium { $number }
title-hard = Hard { $number }
title-expert = Expert { $number }
title-lot-of-size = { $rows }×{ $columns } parking lot
title-your-lot = Your lot
title-draft = Draft
title-built-in-lot = { $tier } { $number }
title-new-puzzle = New { $tier } puzzle
title-lot-in-pack = { $name }, lot { $number }
title-new-lot = New { $tier }
title-daily-lot = Daily lot { $date }

## The tiers of parking lots

tier-learner = Learner
tier-commuter = Commuter
tier-cabbie = Cabbie
tier-valet = Valet
tier-legend = Legend
tier-moves-from = { $least } moves and more.
tier-moves = { $least } to { $most } moves.

## The names that designs and attempts are first saved under

slot-first-design = Design 1
slot-first-attempt = Attempt 1
slot-lowest-cost = Lowest cost
slot-lowest-delay = Lowest delay
slot-fewest-moves = Fewest moves
slot-highest-capacity = Highest capacity
slot-win = { $cost }, { $delay } s
slot-designers = Designer's design
# The copy of a design that was cut down to fit a changed level is called as the design, and then this.
slot-trimmed = { " " }(trimmed)
slot-solution = Solution
slot-shared-design = Shared design
slot-shared-solution = Shared solution

## Why something is refused

slot-missing = Nothing is called “{ $name }”.
slot-record-not-kept = What set that record has not been kept.
slot-name-empty = A name can't be empty.
slot-name-taken = The name “{ $name }” is taken.
slot-is-only-one = The only one can't be deleted.
design-gone = That design is no longer there.
draft-gone = That draft is no longer there.
level-gone = That level is no longer there.
lot-gone = That lot is no longer there.
lot-target-refused = “{ $name }” can't be the target.
lot-not-in-pack = There is no lot { $number }: they go from 1 to { $last }.
import-too-late = Another level is open by now, so the design was not imported.
lot-unwinnable = This lot can't be won.
lot-search-limit = The search reached its limit; there may still be a solution.

## Trouble with a file among the saves. These follow the file's name.

save-unreadable = It can't be read, and is left as it is: { $error }.
save-newer = A newer version of Greenwave wrote it, so it is left as it is. Update the game to use it. What you do in this version is saved beside it.
save-kept-aside = It is damaged ({ $reason }), and has been kept aside as { $file }. Your other saves are not affected.
# These stand for an $error or a $reason.
save-damaged = it is damaged ({ $reason })
save-locked = another copy of Greenwave keeps the save folder locked
save-too-large = it is larger than the limit of { $limit } MiB
save-not-a-file = it is not a file

## The caption of an exported picture

caption-budget = Budget { $budget }
caption-cost = Cost { $cost }
caption-delay = Mean delay { $delay } s
caption-arrived = { $arrived } of { $cars } arrived
caption-lot = Parking lot
caption-moves = { $moves ->
        [one] Out in { $moves } move
       *[other] Out in { $moves } moves
    }
caption-vehicles = { $vehicles ->
        [one] { $vehicles } vehicle
       *[other] { $vehicles } vehicles
    }

## The pack editor

pack-untitled = Untitled pack
pack-lacks-levels = A pack needs at least one level.
pack-level-unfinished = Level { $number }, “{ $name }”, is unfinished. { $lack }
pack-full = A pack holds at most { $limit } levels.
pack-cells-full = The grids of a pack have at most { $limit } cells in all.
pack-takes-no-lot = That is a parking lot, and a pack holds only traffic levels.
