garden-name = Garden
garden-rules =
    Turn the tiles until water from the well reaches every tree at once. Water crosses wherever two channels meet. Spare tiles, open ends and loops do no harm.
    Paved tiles do not turn, fences stop water, and gaps in the hedge lead round to the far side. Some gardens ask for every channel to be wet.
    A round bed wants the round well's blue water and a square bed the square well's pink, and the two must never meet. A cactus must be dry at the end. A bridge and a double bend each carry two channels that do not join.
garden-controls = Click a tile to turn it clockwise; right-click or hold to turn it back. Shift-click or middle-click pins a tile that you are sure of. By keyboard: arrows move, Space or E turns, Q turns back, P pins.
garden-stars = Three for par or better with no hint, two if no move was shown, one for any win.
garden-goal-trees = water every tree
garden-goal-all = fill every channel
garden-trees-wet = { $wet } of { $needed } { $needed ->
        [one] tree
       *[other] trees
    }
garden-tiles-wet = { $wet } of { $needed } tiles wet
garden-is-pinned = That tile is pinned. Shift-click it, or press P, to free it.
garden-is-fixed = A paved tile does not turn.
garden-source = well
garden-tree = tree
garden-fixed = fixed
garden-pinned = pinned
garden-wet = wet
garden-dry = dry
garden-clockwise = clockwise
garden-anticlockwise = anticlockwise
garden-hint-twice = Turn it { $way }: it needs a half turn.
garden-hint-prepare = Turn it { $way }, ready for the water.
garden-hint-water = Turn it { $way }: water reaches { $tiles ->
        [one] one more tile
       *[other] { $tiles } more tiles
    }.
garden-hint-tree = Turn it { $way }: that waters { $trees ->
        [one] a tree
       *[other] { $trees } trees
    }.
option-trees = Trees
option-all = Fill every channel
option-wrap = Edges wrap around
garden-three-stars = For three stars, win in par or better.
option-waters = A second water
option-cactus = Cacti
option-bridge = Bridges
option-bends = Double bends
garden-spring = square well
garden-blossom = blossom tree
garden-cactus = cactus
garden-first-water = blue water
garden-second-water = pink water
garden-mixed-water = mixed water
garden-is-bridge = A bridge is the same whichever way it faces.
garden-cactus-wet = a cactus is wet
garden-waters-mix = the waters mix
garden-hint-dry = Turn it { $way }: that leaves no cactus wet.
garden-hint-part = Turn it { $way }: that parts the two waters.
garden-wrong-water = a bed has the wrong water
garden-goal-cacti = { $goal }, and no cactus
brush-bridge = Bridge
garden-shape-bends = double bend
garden-look-spill = The marked tile would let water go where it must not.
garden-why-cactus = Left as it is, it would let water reach the cactus along the dots.
garden-why-mixed = Left as it is, it would let the two waters meet along the dots.
garden-stuck-spill = The marked ones cannot all have their water, unless a cactus gets wet or the waters mix.
brush-spring = Square well
brush-blossom = Blossom tree
brush-cactus = Cactus
brush-bends = Double bend
hint-double = Click a tile to lay it. A second click turns a double bend.
show-solved = Show it solved
scramble-par = Par, or 0 for any
scramble-missed = No scramble was found that takes exactly that many moves.
