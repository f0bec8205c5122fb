### The parts of the window that every screen has, and the controls that several share.

## The header

levels = Levels
    .tip = Choose a level
open-level = Open…
    .tip = Open a level file
