### The parts of the window that every screen has, and the controls that several share.

## The header

levels = Levels
    .tip = Choose a level
level-number = Level { $number }
open-level = Open…
    .tip = Open a level file, or an OpenStreetMap export
help = Help
    .tip = Rules and controls
mute = Mute
    .tip = Sound on or off
unmute = Unmute

## The board

board = Board
zoom-out = Zoom out
zoom-fit = Fit the board
zoom-in = Zoom in
budget-left = left of { $budget }

## What the keys do, shown while the keyboard steers

cursor-click = click
cursor-side = click a side
cursor-drag = drag
cursor-erase = erase
cursor-jump = jump
cursor-next = next control
cursor-press = press it
cursor-back = back to the board

## Faults

fault-warnings = Opened, with warnings
fault-file = This file can't be used
fault-broken = Something went wrong
fault-carry-on = Carry on
fault-reload = Reload the game
fault-recovered = Greenwave has recovered
    .text = The game had to be loaded again, because { $cause }.
fault-place = Line { NUMBER($line, useGrouping: 0) }, column { NUMBER($column, useGrouping: 0) }
fault-bug = Greenwave ran into a bug: { $error }
fault-design-misfit = This file holds no design that fits { $level }

## Settings

settings = Settings
settings-language = Language
settings-language-remark = The translations are model-made. docs/words.md in the source tells how to correct or add one.
settings-sound = Sound
settings-sound-remark = The effects. Mute also silences the music.
settings-music = Music
settings-music-remark = It follows the traffic.
settings-theme = Theme
settings-theme-remark = The town by day or by night.
settings-motion = Motion
settings-motion-remark = With reduced motion, only the traffic moves.
settings-renderer = Renderer
settings-renderer-remark = Try Canvas if the board flickers or is slow. It applies from the next start.
settings-choice-system = System
settings-choice-light = Light
settings-choice-dark = Dark
settings-choice-full = Full
settings-choice-reduced = Reduced
settings-choice-auto = Automatic
settings-choice-webgl = WebGL
settings-choice-canvas = Canvas
volume = Volume
volume-music = Music volume
volume-off = Off
volume-percent = { $percent }%
