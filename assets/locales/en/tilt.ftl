tilt-name = Tilt
tilt-rules =
    Tilt the board, and every block slides as far as it can. A block that reaches a wall of its own colour and symbol vanishes, and so do matching blocks behind it. Clear them all.
    Only the wall that you tilt towards takes blocks. Stones never move. Some positions can never be cleared; Glassbox tells you when it has proven that.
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
