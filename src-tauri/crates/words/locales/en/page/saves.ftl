### A level's designs, the attempts at a lot, and what has become of the saves.

slots-of-design = Your designs
    .tip = Keep several designs for this level
    .new = New design
slots-of-attempt = Your attempts
    .tip = Keep several attempts for this level
    .new = New attempt
slot-rename = Rename { $name }
    .tip = Rename
slot-duplicate = Duplicate { $name }
    .tip = Duplicate
delete-named = Delete { $name }
    .tip = Delete
delete-question = Delete “{ $name }” for good?
delete-confirm = Delete
slots-note = Each one saves itself as you go.
slot-borrowed = someone else's
slot-current = on the board
slot-name = Name
slot-rename-confirm = Rename

## News of the saves

saves-unreadable = A save can't be read
saves-warning = Not saved
saves-recovered = Everything is saved again.
saves-failing = Your work is not being saved
    .text = What was saved before is safe. You can play on: Greenwave keeps trying, and saves everything as soon as it can. If you close it before then, it asks first.
news-level-changed = This level has changed
    .text = It is not the same as when you last played it. All of your work on it still fits.
news-driving-changed = Driving has changed
    .text = Since you won this level, drivers have learnt to keep a signed junction clear, and they take a moment to pull away from a red light. A design that won before may need another look, most often a longer green.
    .kept = Your stars and records stay.
news-trimmed = This level has changed
    .text = Not all of “{ $original }” fits it any more. What does is on the board, as “{ $copy }”. The original is kept, in case the level changes back.
news-forked = This level is open twice
    .text = Another copy of Greenwave has changed “{ $original }”. To keep both, yours goes on as “{ $copy }”.
news-draft-forked = This draft is open twice
    .text = Another copy of Greenwave has changed it. To keep both, yours goes on as a draft of its own.
