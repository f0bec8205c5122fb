### What is wrong with a file of parking lots. Like those in files.ftl, these have no capital and no full stop.

## Any format

lot-no-level = no level found: expected JSON, a framed lot, board lines or a CSV table of cars
lot-hopeless = no vehicle that may use the exit is in line with it, so the lot can't be won
lot-unknown-layout = this looks like a list of vehicles in a layout that isn't read. These are read: a CSV table with the heading car,orientation,col,row,length and cells counted from 1; JSON such as { "{" }"R": [2, [3, 0], 1]{ "}" }; a board with a letter in each of a vehicle's cells; a framed lot; and Greenwave's own lot file
lot-line-ignored = { $text } is ignored

## Greenwave's own lot file

lot-name-cut = "name" is cut to the limit of { $limit } characters
lot-other-format = this version reads format { $known }, not { $found }
json-a-lot-file = a lot file
json-the-lot = the lot
json-a-wall = a wall
json-the-exit = the exit
json-a-vehicle = a vehicle

## A car config

json-a-car-config = a car config
car-misshapen = car { $name } must be written [length, [row, column], orientation]
car-not-a-list = { $name } is skipped: a car is written [length, [row, column], orientation]
# $why is one of the messages below, or a flaw from parking.ftl.
car-skipped = car { $name } is skipped: { $why }
car-length = its length is { $found }, but must be 2, 3 or 4
car-orientation = its orientation is { $found }, but must be 0 (vertical) or 1 (horizontal)
car-off-lot = [{ $row }, { $column }] is off the lot, whose rows and columns go from 0 to 6

## Boards of letters

board-one-cell = vehicle { $letter } fills only one cell, but a vehicle needs two or more; a wall is a lower-case x
board-not-straight = vehicle { $letter } is not one straight, unbroken line of cells
board-row-width = this row has { $count } cells, but the others have { $width }
board-unknown-character = { $found } has no meaning in a board: use a letter for a vehicle, o or . for an empty cell, or x for a wall
board-o-is-empty = "o" is read as empty cells, like the dots, not as a vehicle
board-x-is-vehicle = "x" is read as a vehicle, not as walls, since every vehicle has a small letter
board-no-target = the board has no target: mark it A, X or r, or name it with --target
board-title = { $text } is read as a title, not as cells
board-not-square = this board has { $count } cells, but a board line needs a square number of them, such as 36, or a / between its rows

## Boards with the target P and the exit K

course-no-target = this board needs a target P, and one K outside it for the exit
course-size = the size is given as { $given_rows }×{ $given_columns }, but the board is { $rows }×{ $columns }
course-count = the count { $text } is ignored: besides the target, the board has { $others }
course-exit = the exit K must stand just outside the board, at the end of a row or a column

## Framed lots

frame-too-short = a framed lot needs at least 4 lines, border included, not { $count }
frame-line-width = the border is not a rectangle, as it must be: this line is { $length } wide, not { $width }
frame-no-room = the border has no room inside it
frame-second-exit = this is a second exit, but a lot has only one
frame-no-exit = the lot has no exit: put an X in the border
frame-side-missing = the border is not a rectangle: its { $side ->
        [top] top
       *[bottom] bottom
    } is missing
frame-exit-in-corner = the exit can't be in a corner
frame-unknown-in-border = { $found } is in the border, which is made of + - | and X
frame-unknown-inside = { $found } has no meaning inside the border: use c C t T a A b B for a vehicle, + for a wall, or a space
frame-several-in-line = several vehicles are in line with the exit ({ $names }): mark the target with a or A (a car), or b or B (a truck), or name it with --target

## CSV tables

csv-no-heading = there is no heading row, so the columns are read as car,orientation,col,row,length
csv-too-many-cars = there are more cars than fit within the limit of { $limit }×{ $limit }
csv-no-target = the table has no target: call that car X, or name it with --target
csv-column-twice = there are two columns called { $heading }
csv-unknown-column = unknown column { $heading } is ignored
csv-misspelt-column = unknown column { $heading } is ignored; did you mean "{ $known }"?
csv-column-missing = the table needs a column called "{ $name }": the layout that is read is car,orientation,col,row,length
csv-field-missing = this row has no "{ $heading }"
csv-orientation = the orientation must be H or V, not { $found }
csv-number = "{ $heading }" must be a whole number from { $least } up to the limit of { $limit }, not { $found }
csv-name-not-square = the { $rows }x{ $columns } in the file's name is ignored, as a CSV lot is square
csv-name-size = by the file's name, { $flaw }

## Which vehicle is the target

target-missing = there is no vehicle { $wanted } to be the target: the lot has { $names }
target-kept = this board keeps its own target, as { $why }
# $subject is a name, or `target-vehicle`.
target-vertical = { $subject } is the target, so it must be horizontal: the exit is on the right
target-out-of-line = { $subject } is the target, so it must be in line with the exit
target-vehicle = vehicle { $name }
board-likewise = { $remark } (likewise in { $count ->
        [one] { $count } more board
       *[other] { $count } more boards
    })
target-guessed = { $letter } is taken as the target, because { $reason }. To choose another, press { -target-button } in the game, or add --target NAME to the command
target-guessed-over-rival = { $letter } is taken as the target, because { $reason }, but { $rival } may be meant. To choose another, press { -target-button } in the game, or add --target { $rival } to the command
target-because-cards = the commercial cards call the red car X
target-because-red = { $letter } stands for the red car
target-because-primary = P stands for the primary vehicle
target-because-usual = a board's target is usually A
target-because-row = it has a target's letter and lies in the exit's usual row
target-because-database = that is the rule for a database row, and for a line with o for its empty cells
