### What is wrong with a file of any kind. These follow "file:line:column: error: ", so they have no capital and no full stop.

## Text

file-too-large = the file is larger than the limit of { $limit } MiB
file-not-text = this is not a text file in UTF-8, UTF-16 or Windows-1252
file-empty = the file is empty
file-more-errors = only the first { $listed } of { $count } errors are listed
file-more-warnings = only the first { $listed } of { $count } warnings are listed

## Colours

file-color-see-through = { $text } is see-through; use a solid colour
file-color-misspelt = { $text } is not a colour; did you mean "{ $known }"?
file-color-unknown = { $text } is not a colour; use a CSS colour name or #rrggbb

## The syntax of JSON

# $cause is one of the next two messages, or the JSON library's own words. $rest is the rest of the line.
json-unreadable = this is not valid JSON: { $cause } at { $rest }
json-unexpected-word = unexpected word
json-no-closing-quote = no closing quote
json-curly-quotes = this is not valid JSON: { $cause } at { $rest }; use straight quotes, not curly ones
json-stray-hash = this is not valid JSON: { $cause } at { $rest }; a comment begins with //, and a colour needs quotes
json-bare-text = this is not valid JSON: { $cause } at { $rest }; text needs quotes, and true and false are lower case
json-too-many-values = the file is past the limit of { $limit } JSON values
json-too-deep = JSON is nested past the limit of { $limit } deep
# $wanted is one of the messages below.
json-expected = this is not valid JSON: expected { $wanted }, found { $found }
json-end-of-file = the end of the file
json-a-value = a value
json-a-key = a key
json-a-colon = a colon
json-a-comma-or-bracket = a comma, or a { $bracket } to match the bracket on line { $line }

## Values in JSON. $what is a key in quotes, or a thing such as `json-a-wall`.

json-mismatch = { $what } must be { $wanted }, not { $found }
json-a-list = a list
json-an-object = an object
json-wanted-integer = a whole number
json-wanted-range = within the limits of { $least } to { $most }
json-wanted-number = a number such as 2 or 0.5
json-wanted-text = text in quotes
json-wanted-boolean = true or false
json-wanted-list = a list in [ ]
json-wanted-object = an object in { "{" } { "}" }
json-thousands-point = { $found } is read as { $whole }; write thousands without a point
json-duplicate-key = duplicate key { $key }: this replaces the one on line { $line }
json-unknown-key = unknown key { $key } in { $what } is ignored
json-misspelt-key = unknown key { $key } in { $what } is ignored; did you mean "{ $known }"?
json-needs-key = { $what } needs "{ $key }"

## Opening and writing

file-target-in-traffic = --target is for parking lots, and this is a traffic level
file-is-folder = this is a folder, not a file
file-missing = there is no such file
file-forbidden = you don't have permission to read this file
file-unreadable = the file can't be read: { $error }
file-unwritable = the file can't be written: { $error }
file-links-in-circle = its symbolic links lead in a circle

## Level codes

code-other-version = this code is of version { $version }, and this Greenwave reads version { $known }; update Greenwave to open it
code-cut-short = the code is cut short: it should end with ")"
code-damaged = the code is damaged: some of it is missing or changed; copy it again
code-too-large = the code holds more than the limit of { $limit } MiB
code-several = there are several codes here, and the first is used
code-no-design = this level code carries no design
code-too-many-lots = the code holds more than the limit of one lot of { $limit }×{ $limit }
code-in-level = in the code's level: { $problem }
code-in-pack = in the code's pack: { $problem }
code-in-design = in the code's design: { $problem }
code-in-solution = in the code's solution: { $problem }
code-too-many-moves = there are more moves than the limit of { $limit }
code-no-move = move { $number } is no move
code-illegal-move = move { $number } can't be made: { $why }
code-moves-lose = the moves don't win the lot
code-missing = there is no level code in this text. A code begins with “GW1(” and ends with “)”. Copy all of it, and paste it again.
