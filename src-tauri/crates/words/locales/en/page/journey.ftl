### The title screen and the ending.

title-tagline = Lay the roads. Time the lights. Let it flow.
title-play = Play
title-continue = Continue
title-map = Map

## The ending

ending = The ending
ending-see = See the ending
ending-heading = Green all the way
ending-complete = It began with one road, on { $first }. Now the buses run on time, the children get home from school, and all of { $last } rolls along without a thought for who made it so. That was you. Thank you for playing.
ending-partial = { $last } has grown up around your roads, and rolls along without a thought for who made it so. That was you. The way back to { $first } still has towns that could use your help. Thank you for playing.
ending-of = of { $offered }
ending-levels = Levels
ending-stars = Stars
ending-hard-levels = Hard levels
ending-skipped =
    { $levels ->
        [one] Win the level that you passed by
       *[other] Win the { $levels } levels that you passed by
    }
ending-unfinished =
    { $levels ->
        [one] Find the last stars, on one level
       *[other] Find more stars, on { $levels } levels
    }
ending-hard =
    { $levels ->
        [one] Take on the last hard level
       *[other] Take on { $levels } hard levels
    }
ending-daily = Play a new town every day
ending-editor = Make a town of your own
ending-close = Back to the map
ending-credits = Greenwave is free software by the Greenwave developers, under the MIT licence. It is built with Rust, Tauri and Phaser. Its fonts are Nunito, by the Nunito Project Authors, and Noto Sans CJK, by Adobe, under the SIL Open Font License 1.1.
