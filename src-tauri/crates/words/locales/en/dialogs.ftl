### The system's own dialogs and menus.

## The titles of file dialogs

dialog-open-level = Open a level
dialog-import-design = Import a design
dialog-export-design = Export the design
dialog-save-level = Save the level
dialog-save-pack = Save the pack
dialog-save-png = Save a PNG
dialog-save-gif = Save a GIF

## Their filters

filter-levels = Levels and lots
filter-openable = Levels, lots and maps
filter-lots = Lots
filter-designs = Designs
filter-png = PNG pictures
filter-gif = GIF pictures
filter-all = All files

## Questions. The two buttons of each must begin with different letters, which are their keys.

replace-title = Replace the file?
replace-text = There is already a file called “{ $name }”. What it holds will be lost.
replace-yes = Replace
replace-no = Choose another name
unsaved-title = Close without saving?
unsaved-text =
    Your latest changes are not saved, because the save folder can't be written. If you close Greenwave now, they are lost.

    While it stays open it keeps trying, so you can make room on the disk, or export your work to another one.
unsaved-yes = Close anyway
unsaved-no = Keep it open

## When the game itself has failed

failure-bug = Greenwave ran into a bug: { $cause }
failure-closing = Greenwave has to close: { $cause }
failure-starting = Greenwave could not start: { $cause }
failure-title = Greenwave has stopped
failure-work-saved = Your work is saved.
failure-work-unsaved = Your latest changes are not saved, because the save folder can't be written.
failure-log = The log has the details: { $path }
recovery-title = Something went wrong
recovery-text = Greenwave can't show the game: { $cause }.
recovery-advice = If a graphics driver is at fault, this may help: close the game, and start it with “greenwave --renderer canvas”.
recovery-retry = Try again
recovery-close = Close the game

## The $cause of a failure

failure-unanswered = a request was left unanswered
failure-page-silent = its page does not start
failure-out-of-memory = WebKit ran out of memory
failure-crash = WebKit crashed
failure-no-cause = no cause was given
failure-no-home = there is no home folder to save in
failure-no-display = the desktop's display can't be opened

## macOS's menu bar

mac-quit = Quit Greenwave
mac-edit = Edit
mac-window = Window
