### Figures, and words that are used all over the page.
###
### A message's `.tip` is the tooltip of the control that it labels. A variable that holds money or a time
### has been worded by one of the messages below.

figure = { NUMBER($number) }
dollars = ${ $amount }
dollars-negative = −${ $amount }
seconds = { NUMBER($time, minimumFractionDigits: 1, useGrouping: 0) } s
seconds-fine = { NUMBER($time, minimumFractionDigits: 2) } s
seconds-plain = { NUMBER($time, useGrouping: 0) } s
unit-seconds = s
list-joint = { ", " }
two-sentences = { $first } { $second }
cell-place = Row { $row }, column { $column }

ok = OK
cancel = Cancel
close = Close
done = Done
undo = Undo
    .tip = Undo
redo = Redo
    .tip = Redo
working = Working
# $field is the label of the number that the button changes.
stepper-less = Less: { $field }
stepper-more = More: { $field }

## Keys, as on their caps

key-with-ctrl = Ctrl+{ $key }
key-with-shift = Shift+{ $key }
key-arrows = Arrows
key-arrows-after-modifier = arrows
key-backspace = Backspace
key-delete = Delete
key-end = End
key-enter = Enter
key-escape = Esc
key-home = Home
key-page-down = Page Down
key-page-up = Page Up
key-space = Space
key-tab = Tab
tip-with-key = { $tip } ({ $key })
