### The editor.

editor-open = Editor
    .tip = Make a level in the editor
end-play-test = Back to the editor
    .tip = End the play-test
editor-draft-kept = Your draft is kept. You will find it under Editor.
editor-saved = Saved as { $file }.
play-test = Play-test
    .tip = Try the level as a player
editor-drafts = Drafts…
    .tip = Start another level, or go back to one
editor-save = Save
    .tip = Save the level to a file
editor-save-as = Save as…
    .tip = Save to another file
editor-close = Close the editor
editor-changed = Changed
editor-draft = Draft
    .tip = The draft saves itself as you go. Save writes it to a file, to play or to share

## Starting a draft

draft-start-traffic = New traffic level
    .about = Place the cars, their flags and the scenery
draft-start-lot = New parking lot
    .about = Box a car in, and see how hard it is to free
draft-start-open-level = Edit this level
    .about = Start from the level that is open
make-level = Make a level
your-drafts = Your drafts

## The list of drafts

draft-is-open = Open now
draft-unfinished = Unfinished
draft-playable = Ready to play
draft-saved = Saved as { $file }
draft-changed = Differs from { $file }
draft-unreadable = Can't be opened. { $reason }
draft-open = Open the draft { $title }
# Not shown: the locale whose way of writing a date and a time is used.
draft-date-locale = en-GB

## Tools

-scenery-help = Click or drag to cover cells. Nothing can be built on them.
editor-tool-tree = Trees
    .help = { -scenery-help }
editor-tool-building = Building
    .help = { -scenery-help }
editor-tool-stone = Stone
    .help = { -scenery-help }
editor-tool-water = Water
    .help = { -scenery-help }
editor-tool-entrance = Entrance
    .help = Click beside the grid to let the chosen colour in there. Click again to take it away.
editor-tool-exit = Exit
    .help = Click beside the grid, or on a blue cell, to plant the chosen colour's flag.
editor-tool-road = Road
    .help = Drag to lay a road with arrows. It comes free with the level, and the player can't remove it.
editor-tool-arrow = Arrow
    .help = { tool-arrow.help }
editor-tool-bridge = Bridge
    .help = Click a cell to give the level a bridge there, or to take it down.
editor-tool-railway = Railway
    .help = Drag along a row or a column to lay a railway there. Click it to take it up.
editor-tool-walkers = Walkers
    .help = Drag from one building to another. Offer the Zebra tool if they must cross a road.
editor-tool-landmark = Landmark
    .help = Choose one at the side, and drag over its cells. Free cells beneath it become buildings.
editor-tool-label = Label
    .help = Type the words at the side, and click where they should stand.
editor-tool-erase = Erase
    .help = Click or drag, or right-click with any tool. At a shared gate the chosen colour goes first.
editor-tool-lot-target = Target
    .help = Drag across free cells to park the vehicle that must get out, or click one that is there.
editor-tool-lot-vehicle = Vehicle
    .help = Drag across two free cells for a car, or more for a truck. Drag a vehicle to move it.
editor-tool-lot-wall = Wall
    .help = Click or drag over free cells. Nothing gets past a wall.
editor-tool-lot-exit = Exit
    .help = Click beside the lot, on any side, to move the exit there.
editor-tool-lot-erase = Erase
    .help = Click or drag over vehicles and walls. The right button does this with any tool.

## What is on a cell of a lot, for screen readers

spot-wall = wall
spot-exit = exit
spot-outside = beside the lot

## The side

editor-lot-title = Parking lot
editor-lot = Lot
size-rows = Rows
size-columns = Columns
editor-name = The level's name
editor-level = Level
editor-budget = Budget, $
editor-landscape = Landscape
editor-label-text = Words
editor-seed = Seed
    .tip = Picks the delays of jitter
editor-stages = Stages
    .tip = In a town that grows, each stage adds traffic and money, and its roads stay
editor-grant = Stage { $stage } adds, $
editor-from-stage = From stage
editor-allow-adaptive = Adaptive signals
editor-allow-help = Hints and solutions
editor-remove-entry = Remove
editor-railways = Railways
timetable-first = First train
    .tip = Seconds until the crossings first shut
timetable-every = Seconds apart
timetable-closed = Shut for
    .tip = Seconds for which each train shuts the crossings
editor-walkers = Walkers
walkers-figure-count = Walkers
walkers-figure-interval = Seconds apart
walkers-figure-start = First after
    .tip = Seconds until the first walker
walkers-figure-jitter = Jitter
    .tip = Each walker comes late by up to this part of the gap
editor-offers = Tools
editor-offer = Offer: { $tool }
    .tip = Offer the { $tool } tool

## Cars. $color is the name of a colour.

cars-heading = Cars
cars-add = Add a colour
cars-remove = Remove this colour
cars-all = The { $color } cars
cars-group = Group { $group } of the { $color } cars
cars-paint = Paint them { $color }
cars-paint-taken = Other cars are { $color } already
cars-alike = Other cars are { $color } too. Players will see no difference.
cars-color = Colour
    .tip = A CSS colour name or #rrggbb
cars-deadline = Deadline
    .tip = The seconds that any one of them may lose. 0 is for none, but an ambulance always has one
cars-figure-count = Cars
cars-figure-interval = Seconds apart
cars-figure-start = First after
    .tip = Seconds until the first car
cars-figure-jitter = Jitter
    .tip = Each car comes late by up to this part of the gap

## Whether the draft can be won

verdict-not-ready = Not ready to play
verdict-mend = Choose these cars, and the tool for it
verdict-searching = Can it be won?
verdict-searching-harder = Searching harder…
verdict-none = No verdict
verdict-search-harder = Search harder
verdict-show = Show it
    .tip = Lay that design over the level
verdict-adopt = Set the budget to { $budget }
    .tip = Par, with some room
verdict-rest = And { $count } more.
verdict-winnable = Winnable: par { $cost }
    .text = The cheapest design found. Mean delay { $delay }.
    .tip = Par is a guide for your budget. A traffic level of your own gives one star, for the win
verdict-too-dear = Can't be won on this budget
    .text = Proven. The cheapest design found costs { $cost }.
verdict-maybe-too-dear = No win found on this budget
    .text = The cheapest design found costs { $cost }.
verdict-impossible = Can't be won
    .text = Proven. { $proof }
verdict-not-found = No win found
    .text = The search found no winning design, but there may be one.
verdict-lot-exact = Winnable: par { $moves }
    .text =
        { $moves ->
            [one] Proven: the shortest solution has { $moves } move.
           *[other] Proven: the shortest solution has { $moves } moves.
        }
verdict-lot-at-most = Winnable: par { $moves } or less
    .text = There may be a shorter solution than the one found.
verdict-lot-unwinnable = Can't be won
    .text = Proven: no moves get the target out.
verdict-lot-unknown = No solution found
    .text = The search reached its limit. There may still be one.

## Landscapes and landmarks

landscape-farms = Farms
landscape-hills = Hills
landscape-old-town = Old town
landscape-harbour = Harbour
landscape-gardens = Gardens
landscape-city = City
landscape-works = Works
landscape-suburb = Suburb
landscape-moor = Moor
landscape-seaside = Seaside
landscape-orchards = Orchards
landscape-forest = Forest
landmark-castle = Castle
landmark-church = Church
landmark-factory = Factory
landmark-farm = Farm
landmark-ferry = Ferry
landmark-fountain = Fountain
landmark-hospital = Hospital
landmark-inn = Inn
landmark-library = Library
landmark-lighthouse = Lighthouse
landmark-market = Market
landmark-quarry = Quarry
landmark-sawmill = Sawmill
landmark-school = School
landmark-stadium = Stadium
landmark-station = Station
landmark-town-hall = Town hall
landmark-windmill = Windmill
