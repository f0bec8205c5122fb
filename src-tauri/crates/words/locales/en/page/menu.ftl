### The level menu.

menu-back = Back to the level
menu-back-to-title = Back to the title
menu-title = Title screen
    .tip = Go to the title screen
menu-campaign = Campaign
menu-generated = Daily and endless
menu-lots = Parking lots
endless-back = Back
endless-next = Next
endless-skip = Skip
menu-open-file = Open a file…
menu-open-map = Open a map…
    .tip = Make a level of a real place from an OpenStreetMap export. The help tells how to get one
menu-paste = Paste a code…
menu-yours = Your levels
menu-yours-summary = Make a level of your own, or play one that a friend has sent you.
menu-daily = Daily puzzle
menu-daily-summary = A new town every day, the same for everyone. It gets harder from Monday to Sunday.
menu-daily-lot = Daily lot
menu-daily-lot-summary = A new parking lot every day, the same for everyone: from 9 moves on Monday to 30 on Sunday.
menu-streak =
    { $days ->
        [one] Streak: { $days } day
       *[other] Streak: { $days } days
    }
menu-endless = Endless play
menu-endless-summary = Town after town, as hard as you like. Each can be won with all three stars.
menu-made = Your new puzzles
menu-made-short = New puzzles
menu-made-count = { $count } kept
menu-made-summary = The latest comes first. Each is as you left it.
menu-drafts = Drafts
menu-drafts-summary = Each one saves itself as you go, finished or not.
menu-example = Example
menu-example-summary = A small town to play, or to change in the editor until it is yours.
lots-solved = { $solved } of { $lots } solved
menu-new-lot = New puzzle
    .tip = Make a { $tier } lot that you haven't seen
menu-recent = Levels and packs
menu-recent-summary = The files and codes that you have opened, the latest first.
recent-unreadable = Can't be read
recent-pasted = Pasted
recent-forget = Forget { $title }
    .tip = Take it off this list

## The campaign's map

campaign-view-map = Map
campaign-view-list = List
map-close-chapter = Close the chapter
map-next = Up next: { $level }

## A level's card

card-playing = Playing
card-up-next = Up next
card-hard = Hard
    .tip = Optional, and it explains nothing
card-best = best { $best } · par { $par }
star-tally = { $earned } / { $offered }
day-name =
    { $ago ->
        [0] Today
        [1] Yesterday
       *[other] { DATETIME($date, weekday: "long") }
    }
# $day is a `day-name`.
day-lot = { $day }'s lot
calendar-month = { DATETIME($date, month: "short") }
