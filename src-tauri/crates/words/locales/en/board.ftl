### What sentences call the places, directions and colours of a traffic level.

## Places

place-cell = row { $row }, column { $column }
place-left-gate = the left gate of row { $row }
place-right-gate = the right gate of row { $row }
place-top-gate = the top gate of column { $column }
place-bottom-gate = the bottom gate of column { $column }
place-junction = the junction at { $place }
place-level-crossing = the level crossing at { $place }
place-piece = the { $piece } at { $place }

## The way that an arrow points

direction-up = up
direction-right = right
direction-down = down
direction-left = left

## Colours. `.article` is for one that takes "an".

color-red = red
color-orange = orange
    .article = an
color-yellow = yellow
color-gold = gold
color-green = green
color-teal = teal
color-turquoise = turquoise
color-cyan = cyan
color-blue = blue
color-purple = purple
color-pink = pink
color-brown = brown
color-beige = beige
color-black = black
color-grey = grey
color-silver = silver
color-white = white
shade-light = light { $color }
shade-dark = dark { $color }
shade-numbered = { $shade } no. { $number }
