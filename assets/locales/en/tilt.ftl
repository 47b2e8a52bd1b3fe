tilt-name = Tilt
tilt-rules =
    Tilt the board, and every block slides as far as it can. A block that reaches a wall of its own colour and symbol vanishes, and so do matching blocks behind it. Clear them all.
    Only the wall that you tilt towards takes blocks. Stones never move. Some positions can never be cleared; Glassbox tells you when it has proven that.
    A wall with gates takes blocks only at its gates. A crate slides like a block, never vanishes, and need not be cleared.
tilt-controls = Use the arrow keys or W, A, S and D, swipe, or click a wall.
tilt-stars = { garden-stars }
tilt-goal = clear every block
tilt-blocks-left = { $blocks ->
        [one] 1 block
       *[other] { $blocks } blocks
    } left
tilt-colour-1 = circle
tilt-colour-2 = square
tilt-colour-3 = triangle
tilt-colour-4 = cross
tilt-no-colour = bare
tilt-stone = stone
tilt-wall = Tilt { $side }: { $colour } wall
tilt-hint-clear = Tilt { $side }: it clears { $blocks ->
        [one] a block
       *[other] { $blocks } blocks
    }.
tilt-hint-prepare = Tilt { $side }, so that a later tilt { $wall } clears { $blocks ->
        [one] a block
       *[other] { $blocks } blocks
    }.
option-colours = Colours
tilt-three-stars = { garden-three-stars }
option-gates = Gates
option-crates = Crates
tilt-gates = { $wall }, open only at { $lines }
brush-crate = Crate
brush-gate = Gate
hint-crate = A crate slides like a block, and never vanishes.
hint-gate = Click a coloured wall, or a cell beside it, to open or shut a gate there.
