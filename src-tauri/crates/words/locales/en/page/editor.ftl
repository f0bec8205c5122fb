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
editor-play-saved = Play
    .tip = Play the saved level for real, with its record and stars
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

editor-group-scenery = Scenery
    .tip = Trees, buildings, stone and water
editor-group-places = Places
    .tip = Landmarks and labels
editor-group-road = Road
    .tip = Lanes, streets and roundabouts that come with the level
editor-rectangle = Rectangle
    .tip = A drag fills the rectangle between its ends
# $scenery is the name of a tool.
editor-fill = Fill with { $scenery }
editor-landmark-kind = Which landmark
editor-label-text = The label's words
-scenery-help = Click or drag. Nothing can be built there.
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
    .help = Drag to lay a road. It comes free with the level, and the player can't remove it.
editor-tool-street = { tool-street }
    .help = Drag one lane. The other runs back beside it.
editor-tool-roundabout = { tool-roundabout }
    .help = Click, or drag out its island.
editor-tool-select = { tool-select }
    .help = Drag over an area, and then drag it. It may take in gates.
editor-tool-arrow = Arrow
    .help = { tool-arrow.help }
editor-tool-bridge = Bridge
    .help = Click a cell to give the level a bridge there, or to take it down.
editor-tool-railway = Railway
    .help = Drag along a row or a column to lay a railway there. Click it to take it up.
editor-tool-walkers = Walkers
    .help = Drag from one building to another. Offer the Zebra tool if they must cross a road.
editor-tool-landmark = Landmark
    .help = Drag over its cells. Free cells beneath it become buildings.
editor-tool-label = Label
    .help = Type the words, and click where they should stand.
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

editor-lot = Lot
size-rows = Rows
size-columns = Columns
editor-name = The level's name
editor-budget = Budget, $
editor-landscape = Landscape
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

editor-tab-traffic = Traffic
editor-tab-level = Level
editor-tab-brief = Brief
editor-tab-stars = Stars

## What the level tells the player

editor-brief = What the player reads first
    .placeholder = Who has to go where, and what makes it hard?
editor-author = Author
editor-room = Room for { $left } more
hints-one = Hint { $number }
hints-first = A nudge, for a player who is stuck
hints-further = Another hint, that gives more away
hints-earlier = Move hint { $number } up
hints-remove = Remove hint { $number }
hints-withheld = Players won't see these hints while hints are off.

## The starter design

starter-heading = Starter design
    .text = It is on the board at first, and paid from the budget. Players can change all of it.
starter-none = None
    .text = To make one, build it in a play-test and choose Use as starter design.
starter-remove = Remove the starter design
starter-adopt = Use as starter design
    .tip = Players will begin with what is on the board now
starter-adopted = Players now begin with this design.
starter-empty = Nothing was built, so the level has no starter design.

## Pars

pars-suggest = Suggest pars
    .tip = Set pars that one design of the game's meets together, with a little room
pars-type = Type them
pars-remove = Remove
    .tip = Without pars, a win earns one star
pars-cost = Cost, $
    .tip = A win that costs no more earns a star
pars-delay = Mean delay, s
    .tip = A win with no more delay earns a star
pars-none = A win earns one star. With pars it can earn two more: one for cost, and one for delay.
pars-waiting = The pars are checked once the level can be won.
pars-searching = Can one design meet both?
pars-suggesting = Looking for good pars…
pars-proven = Three stars can be won
    .text = One design meets both pars. It costs { $cost }, with a mean delay of { $delay }.
pars-unproven = No design found meets both
    .text = There may be one. The nearest costs { $cost }, with a mean delay of { $delay }.
pars-watch = Watch that design

## The timeline. $group is one of the two names below, or that of a walk.

editor-timeline = Timeline
    .tip = Show when the cars come, and drag that into shape
    .legend = Drag a bar to move it, its end to stretch it, and its number for more or fewer.
timeline-close = Close the timeline
timeline-cars = { $color }
timeline-group = { $color } { $group }
timeline-start = Start: { $group }
    .tip = Drag to start earlier or later
timeline-interval = Seconds apart: { $group }
    .tip = Drag to spread them out, or close them up
timeline-count = Number: { $group }
    .tip = Drag for more or fewer
timeline-times = ×{ $count }
timeline-summary = { $count ->
        [1] at { $start } s
       *[other] from { $start } s, every { $interval } s
    }

## Cars. $color is the name of a colour.

cars-add = Add a colour
cars-duplicate = Duplicate these cars
    .tip = Duplicate these cars, as a later wave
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
verdict-search-harder = Try harder
    .tip = Search 15 times as long
verdict-watch = Watch it
    .tip = See that design run
verdict-show = Show it
    .tip = Lay that design over the level
verdict-adopt = Set the budget to { $budget }
    .tip = What that design costs, with some room
verdict-rest = And { $count } more.
verdict-winnable = Winnable for { $cost }
    .text = The cheapest design found. Mean delay { $delay }.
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
