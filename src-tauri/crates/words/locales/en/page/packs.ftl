### Packs of traffic levels: a pack's page, and the pack editor.

by-author = By { $author }
pack-flag = Pack
pack-levels =
    { $count ->
        [one] { $count } level
       *[other] { $count } levels
    }
pack-won-of = { $won } of { $levels } won
pack-begin = Start with { $level }
pack-next = Next: { $level }
pack-won = You have won every level. Some stars are still to be earned.
pack-perfect = You have won every level, with every star.
pack-copy = Copy the code
    .tip = One code holds the whole pack
pack-edit = Edit
    .tip = Open this pack in the editor

## The editor

make-pack = Make a pack
draft-start-pack = New pack
    .about = Put levels in order, to hand on as one
draft-pack =
    { $count ->
        [one] A pack of { $count } level
       *[other] A pack of { $count } levels
    }
pack-name = The pack's name
pack-author = Author
pack-brief = About the pack
pack-new-level = New level
pack-add = Add levels…
    .tip = Copy levels from your drafts, files and codes
pack-play = Play the pack
    .tip = Play it as others will, with stars
pack-back = Back to the pack
pack-member = Level of { $pack }
pack-empty-title = This pack has no levels yet
pack-empty-advice = Make one with New level, or copy in some that you have with Add levels.
pack-row-edit = Edit { $name }
    .tip = Open it in the level editor
pack-row-drag = Drag to change the order
pack-row-up = Move { $name } up
    .tip = Move up
pack-row-down = Move { $name } down
    .tip = Move down
pack-row-duplicate = Duplicate { $name }
    .tip = Duplicate
pack-row-remove = Remove { $name }
    .tip = Remove from the pack
pack-row-par = Par { $cost } · { $delay }
pack-row-no-brief = No brief
pack-add-title = Add levels
pack-add-advice = A click copies a level, or all the levels of a pack, to the end of yours.
pack-add-nothing = Your drafts, and the levels that you have opened, will be listed here.
pack-add-named = Add { $title }
pack-added = Added
pack-add-pasted = Add
pack-add-done = Done

## Whether its levels can be won

pack-check-waiting = Waiting to be checked…
pack-check-unfinished = Unfinished. { $lack }
pack-check-three-stars = Can be won with three stars
pack-check-winnable = Can be won. Without pars it gives one star
pack-check-pars-not-met = Can be won, but no design was found that meets both pars
pack-check-not-found = No win was found within the budget
pack-check-impossible = Can't be won. { $proof }
pack-checking = Checking level { $number } of { $count }…
pack-sound = Every star can be earned
    .text = For each level the designer has found a win that meets both pars.
pack-winnable = Every level can be won
    .text = The designer has found a win for each. The level editor suggests pars for those that have none.
pack-doubts =
    { $count ->
        [one] { $count } level needs a look
       *[other] { $count } levels need a look
    }
    .text = The list says why. Open a level to change its budget or its pars.

## The help

guide-packs = Packs
    .making = A pack is levels in order. Choose Editor, then { draft-start-pack }. Make its levels there, or copy in ones that you have.
    .check = Each level is checked in the background, for a win and for its three stars.
    .sharing = Hand it on as one code or one file. It opens with a page of its own, and each win leads to the next level.
