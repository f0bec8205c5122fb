### Making a level of an OpenStreetMap file.

import-title = Frame your junction
import-reading = Reading { $file }…
import-making = Designing the level…
import-failed = No level was made
import-map = The map. The arrow keys move the frame, with Shift they size it, and E turns it.
import-advice = Drag the frame to move it, a dot to size it, and the knob to turn it. Or double-click another junction.
import-fit = Show the whole frame
import-reset = Busiest junction
    .tip = Go back to the first frame
import-preview = The level as it would be
import-gates =
    { $entrances ->
        [one] 1 way in
       *[other] { $entrances } ways in
    }, { $exits } out, and { $routes ->
        [one] 1 route
       *[other] { $routes } routes
    } to build.
import-left-out =
    { $streets ->
        [one] There is no room for a gate on 1 quiet street.
       *[other] There is no room for gates on { $streets } quiet streets.
    }
import-no-junction = Take in a junction for more of a puzzle.
import-columns = Columns
import-rows = Rows
import-scale = Metres a cell
import-angle = Degrees turned
import-keep = Traffic keeps
import-keep-left = Left
import-keep-right = Right
import-make = Make the level
    .tip = Set its traffic, budget and pars, and open it in the editor

## The help

guide-page-maps = Maps
guide-map-export = Getting a map
    .find = In your browser, go to openstreetmap.org and find your junction.
    .export = Choose Export at the top. Zoom in until a few blocks show, and press the blue Export button. That saves a file called map.osm.
    .open = Open that file here, or drop it on the window. An .osm.pbf file works too. The game itself never goes online.
guide-map-level = From the map to a level
    .ground = Buildings, water, parks and railways become scenery. The streets are left for you to build, and show faintly under the board.
    .gates = Where a street crosses the frame, cars come and go. Larger streets with more lanes bring more of them.
    .editor = The game finds traffic, a budget and pars that can be won, and opens the level in the editor. Play-test it, change it or save it there.
    .credit = The maps are made by OpenStreetMap's contributors. Their credit stays with the level and its pictures.
guide-on-map = On the map
control-move-frame = Move the frame
    .mouse = Drag it
control-snap-frame = Fit it to a junction
    .mouse = Double-click there
control-size-frame = Size the frame
    .mouse = Drag a dot
control-turn-frame = Turn the frame
    .mouse = Drag the knob
control-pan-map = Move the map
    .mouse = Drag beside the frame
control-keep-side = Keep the other side
    .mouse = Left or Right
control-reset-frame = Go back to the busiest junction
control-make-level = Make the level
    .mouse = { import-make }
