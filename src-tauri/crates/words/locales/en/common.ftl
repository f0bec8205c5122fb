### Lists, numbers and money.

# The language, as it calls itself.
language-name = English
# A point or a comma.
decimal-point = { "." }

## What stands between the items of a list. `.last` stands before the last item.

list-and = { ", " }
    .last = { " and " }
list-or = { ", " }
    .last = { " or " }
list-commas = { ", " }
list-sentences = { " " }
# Between the groups of three digits in an amount of money.
list-thousands = ,

## Money

dollars = ${ $digits }
negative-dollars = -${ $digits }
