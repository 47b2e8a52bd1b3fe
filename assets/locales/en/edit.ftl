tab-edit = Edit
cancel = Cancel
later = Later
step-down = { $name }: less
step-up = { $name }: more
no-levels-yet = No levels yet
editing = Editing level { $number } of { $count }
playtesting = Trying out level { $number }
page-board = Draw
page-details = Details

tool-brush = Brush
tool-erase = Erase
tool-line = Line
tool-rectangle = Rectangle
tool-fill = Fill
tool-pick = Pick
tool-select = Select
mirror = Mirror
flip-left-right = Flip left to right
flip-top-bottom = Flip top to bottom
rotate = Rotate
select-all = Select all
cut = Cut
copy = Copy
paste = Paste
clear-selection = Clear the selection
choose-brush = Choose what to draw
draw-by-keys = Draw by keyboard
draw-by-keys-how = arrows, Space, Shift+arrows
change-layer = Layer down, layer up
hint-select = Drag over what you want to move, copy or turn.
hint-selection = Drag the selection to move it. Rotate and More act on it.
hint-pick = Click the board to draw with what is there.
hint-erase = Drag to erase. The right button erases with any tool.
hint-marker = { $brush }: click to place, and again to remove.

menu-pack = Pack ▾
menu-level = Level ▾
pack-title = Pack title
pack-author = Pack author
level-name = Level title
level-tip = A tip for the player
add-level = Add a level
duplicate-level = Duplicate
delete-level = Delete the level
previous-level = Previous level
move-up = Move up
move-down = Move down
copy-share-line = Copy as a share line
export-picture = Export as PNG…
new-pack = New pack
save-as = Save as…
play-pack = Play the pack
recent = Recent
pack-full = A pack holds at most { $limit } levels.
has-moves = This level has moves already played. You see the board before them, and changing it drops them.

start-title = Make a pack
start-about = Choose its first level. The solver checks every change as you draw.
start-blank = Blank
start-generated = Generated
start-difficulty = Difficulty to generate
start-played = A copy of the level being played
start-picture = Tilt from a picture…
start-file = Add the levels of a file…

brief-checking = checking…
brief-problems = { $count ->
        [one] 1 problem
       *[other] { $count } problems
    }
brief-open = open game
brief-win = won in { $moves }
brief-loss = no way to win
brief-unknown = unknown
difficulty-of = difficulty { $level }
verdict-checking = Checking…
verdict-invalid = Not playable yet
verdict-open = An open game
verdict-open-why = Two sides play on from here, so there is nothing to prove.
verdict-win = Winnable
verdict-sample = That is for one deal. Blank tiles are dealt anew at each start.
verdict-loss = No way to win
verdict-loss-why = That is proven. Repair looks for a small change that helps.
verdict-unknown = Unknown
verdict-searching = Nothing is proven so far. The search goes on.
verdict-unknown-why = The search found no win, and no proof that there is none. A win of your own would count.
more-problems = …and { $count } more.
figure-moves = Moves
moves-proven = { $moves }, proven fewest
moves-best-known = { $moves }, best known
figure-difficulty = { $level } of 5
figure-win-rate = Simulated player wins
watch-solution = Watch the solution
working = Working…
repair = Repair
playtest = Play it
back-to-editor = Back to the editor
own-win = Your win is now the level's solution.

saved-in = saved in { $name }
saving = saving…
not-saved = not saved
recovery-current = recovery copy up to date
unsaved = Save your changes?
unsaved-text = “{ $name }” has changes that are not saved.
discard = Discard
changed-on-disk = The file has changed
changed-on-disk-text = Something else has changed { $name } since you opened or saved it. Replacing it loses those changes.
would-lose = This needs another name
would-lose-text = Saving over { $name } would lose what Glassbox cannot write back. { $cause }. That file stays as it is.
new-or-same = A new pack, or the same one?
new-or-same-text = Is { $name } a new pack, such as a sequel? Then players keep it beside the old one. The same pack takes the old one's place in their sidebar, and keeps their progress.
is-new-pack = A new pack
is-same-pack = The same pack
two-copies = Two copies of one pack
two-copies-text = The sidebar has the { $oldLevels }-level pack “{ $old }”. You opened a different, { $newLevels }-level copy, “{ $new }”, which may be older or newer. Replacing { $lost ->
        [0] keeps every board
        [one] drops or changes 1 board
       *[other] drops or changes { $lost } boards
    } of the sidebar's copy.
keep-both-packs = Keep both
recover-title = Recover unsaved work?
recover-text = Glassbox stopped while “{ $name }” had unsaved changes. A copy with { $levels ->
        [one] 1 level
       *[other] { $levels } levels
    } was kept. No file of yours changes until you save.
recover = Recover

brush-channel = Channel
brush-source = Well
brush-tree = Tree
brush-fixed = Fixed tile
brush-fence = Fence
hint-channel = Drag to dig, and click a tile to turn it. Rectangle and Fill dig a maze.
hint-fence = Click or drag along an edge. Rectangle fences an area in.
scramble = Scramble
scramble-none = Every scramble that was tried is already won. Lengthen the channels, or free some fixed tiles.
garden-needs-scramble = It is solved as it stands. Press Scramble to make it a puzzle.

brush-block = Block: { $colour }
brush-stone = Stone
hint-block = Paint blocks, or click a wall to give it this colour.
hint-stone = Stones never move, and stop the blocks behind them.
wall-up = Top wall
wall-down = Bottom wall
wall-left = Left wall
wall-right = Right wall
change-colour = Change the colour: { $colour }
find-walls = Find walls that work
walls-found = With these walls it can be won.
walls-searching = Looking for walls that work…
walls-none = No wall colours were found that make it winnable.
tilt-needs-blocks = Paint some blocks.
tilt-needs-wall = The { $colour } blocks have no wall.
picture-preview = Preview
picture-size = Cells on the longer side
picture-add = Add to the pack
background-auto = Drop the background
background-none = Keep it
background-pick = Or click the colour that should be left empty.

brush-side = { $side } stone
is-puzzle = A puzzle
win-in = Win in
gomoku-has-five = There is already five in a row.

brush-blank = Blank tile
brush-pile = Side pile
hint-layer = Layer { $layer } · { $how }
hint-blank = Blank tiles get their fruit when the level is dealt.
hint-pile = Click to lay a pile of blank tiles from this layer up.
hint-fruit = Lay tiles, or repaint those of this layer.
layer = Layer
half-steps = Half-tile snap
select-all-layers = Select every layer
deal-fruit = Deal fruit onto { $tiles } tiles
pile-depth = Pile depth
kinds-dealt = Kinds dealt
triples-needs-tiles = Lay some tiles.
triples-needs-threes = Not in threes: { $what } × { $count }. Add { $more } or remove { $fewer }.
red = Red
green = Green
blue = Blue
start-from-position = Start where they lead
position-is-no-start = This position cannot be a level's start.
already-editing = This is the pack that you are editing. To play it, choose Pack → Play the pack.
edit-about = Add a level, then draw on it. The solver checks every change, and Play it lets you try the level. Save the pack to share it, or copy one level as a share line from the Level menu.
brief-loss-within = no win in { $moves }
verdict-loss-within = No win in { $moves }
verdict-loss-within-why = That is proven. A win in more moves may still exist.
