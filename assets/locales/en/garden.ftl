garden-name = Garden
garden-rules =
    Turn the tiles until water from the well reaches every tree at once. Water crosses wherever two channels meet. Spare tiles, open ends and loops do no harm.
    Paved tiles do not turn, fences stop water, and gaps in the hedge lead round to the far side. Some gardens ask for every channel to be wet.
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
