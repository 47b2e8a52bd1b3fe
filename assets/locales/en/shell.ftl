## Common words

ok = OK
close = Close
open = Open
save = Save
replace = Replace
start = Start
stop = Stop
more = More
menu = Menu
tab-play = Play
empty = empty
board = Board
zoom-in = Zoom in
zoom-out = Zoom out
side-up = up
side-right = right
side-down = down
side-left = left
cell-name = Row { $row }, column { $column }: { $facts }

## Settings

settings = Settings
language = Language
follow-system = System
theme = Theme
theme-light = Light
theme-dark = Dark
interface-scale = Interface size
reduced-motion = Reduce motion
mute = Mute
sound-off = Sound is off
sound-on = Sound is on
effects-volume = Effects volume
music = Music
music-volume = Music volume
music-turn-off = Turn the music off
music-turn-on = Turn the music on
dead-end-notice = Tell me when a level is lost
every-level-open = Open every level

## Help

help = Help
how-to-play = How to play
controls = Controls
stars-title = Stars
shortcuts = Keys
switch-game = Switch game
switch-tab = Play, Edit, Teach
zoom-board = Zoom a large board
paste-level = Paste a level
move-focus = Move between controls

## Files

open-file = Open a file…
file-replace = Replace what is there?
file-exists = { $name } already exists.
no-dialog-title = No file dialog can be shown
no-dialog-text = This system has neither zenity nor a desktop portal (such as xdg-desktop-portal-gtk). Install one of them and try again; there is no need to close Glassbox.
saved = Saved { $name }
dialog-open = A file dialog is already open. It may be behind this window.
save-failed = Could not save { $name }
open-failed = Could not open { $name }
opened-with-warnings = About { $name }
pasted-text = the pasted text
text-or-link = the text or link
frame-number = Frame
frame-one = One frame
frame-whole = The whole picture
picture-not-taken = The graphics driver gave no picture of the window.
no-levels = It holds no levels.
share-line-copied = Share line copied. Paste it into Glassbox to play it.
io-not-found = There is no such file or folder.
io-denied = Permission was refused, or the place is read-only.
io-full = The disk is full.
io-folder = It is a folder, not a file.
place-level = level { $number }:{" "}
place-line = line { $number }:{" "}
place-move = move { $number }:{" "}

## Trouble

damaged-title = A stored file was set aside
damaged-text = It is damaged, or from a newer Glassbox. It has been kept as { $path }.
store-failed = Your latest changes are not saved. { $cause } Glassbox keeps trying.
store-quit-title = Quit without saving?
store-quit-text = { $path } could not be written. { $cause } If you quit now, your latest changes are lost.
store-keep-open = Keep open
store-quit-anyway = Quit anyway
io-busy = Another program is using it.
io-newer = It is from a newer Glassbox.
job-failed = Some background work failed
cannot-start = Glassbox could not open its window. It needs a display, and OpenGL 2, Vulkan, Metal or Direct3D 12.
stopped = Glassbox stopped because of an error. Games in progress were saved as you played.
interface-scale-limited = This window has room for { $scale }. Enlarge it for more.
warnings-alike = { $first } (and { $count } more like it)
pasted-title = Pasted text
