### Level codes, pictures and files.

## The Share menu

share = Share
    .tip = Codes, pictures and design files
share-level = Copy the level's code
share-with-design = Copy it with my design
share-with-solution = Copy it with my solution
share-paste = Paste a code
share-picture = Save a picture
share-run = Save the run
share-own-solution = Save my solution
share-any-solution = Save a solution
share-export = Export the design
share-import = Import a design
share-with-win = Copy it with the win
share-win = Save the run of the win
share-once-found = once found
share-once-won = once won
gif-making = Making the GIF
gif-saved = The GIF is saved as “{ $file }”.
picture-saved = The picture is saved as “{ $file }”.
design-saved = The design is saved as “{ $file }”.

## Codes

code-field = Level code
code-copied = The code is copied. Anyone with Greenwave can paste it.
code-copy = Copy this code
code-copy-advice = The clipboard can't be reached from here. Press Ctrl+C.
code-paste = Paste a code
code-paste-advice = Right-click the box and choose Paste, or press Ctrl+V. The whole message that the code came in will do, and so will the text of a level file.
code-open = Open
code-unusable = This code can't be opened

## Work that came with a code

offer-traffic =
    { $isShared ->
        [true] This level comes with someone else's design
       *[false] This level comes with a design
    }
    .where =
        { $isShared ->
            [true] It is kept among your designs as “{ $name }”. As it stands, it earns you no stars or records.
           *[false] You have the same among your designs, as “{ $name }”.
        }
    .show = Show the design
offer-parking =
    { $isShared ->
        [true] This level comes with someone else's solution
       *[false] This level comes with a solution
    }
    .where =
        { $isShared ->
            [true] It is kept among your attempts as “{ $name }”. As it stands, it earns you no stars or records.
           *[false] You have the same among your attempts, as “{ $name }”.
        }
    .show = Show the solution
offered-decline = Try it myself
offered-moves = Redo makes its moves, one by one.
offered-working = Working out its run…
offered-wins = It wins for { $cost }, with a mean delay of { $delay }.
offered-loses = It loses. { $why }

## A file that has changed

reload-offer = This level's file has changed.
reload = Reload
reload-decline = Keep playing this version
