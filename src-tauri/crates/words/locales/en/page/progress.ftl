### Stars and records.

stars-heading = Stars
star-new = new
star-earned-before = earned before
play-test-won = Your level can be won!
choose-level = Choose a level
chapter-end = That ends the chapter “{ $chapter }”.
next-level = Next level
    .tip = This design stays saved
next-hard = Try a hard one
    .tip = This chapter has two hard levels. They are optional
stars-earned = { $earned } of { $offered } stars
praise-one-star = Through!
praise-two-stars = Well built!
praise-three-stars = Perfect!
borrowed-design = This is someone else's design, so it earns no stars or records. One of your own will.
borrowed-solution = This is someone else's solution, so it earns no stars or records. One of your own will.
finale = The whole city flows!
    .text = You have won { $levels } levels, and { $stars } of the campaign's { $offered } stars. There is a new town every day under Levels.
finale-perfect = A perfect city!
    .text = You have won all { $levels } levels. All { $offered } stars are yours. There is a new town every day under Levels.

## What the stars of a traffic level ask for

goal-win = Get every car through
goal-cost = Cost up to { $cost }
goal-delay =
    { $seconds ->
        [0] No delay at all
       *[other] Mean delay up to { $seconds } s
    }
# $amount is money, a time or a number of moves.
goal-hidden-cost = Low cost: win to see the par
goal-hidden-delay = Low delay: win to see the par
goal-missed-by = { $amount } over

## Records

record-cost = Lowest cost
    .line = Lowest cost { $figure }
record-delay = Lowest delay
    .line = Lowest delay { $figure }
record-moves = Fewest moves
    .line = Fewest moves { $figure }
load = Load
load-design = Load: { $record }
    .tip = Put the design that set it on the board. The one that is there stays saved
load-moves = Load: { $record }
    .tip = Load these moves as an attempt. Redo plays them one by one
