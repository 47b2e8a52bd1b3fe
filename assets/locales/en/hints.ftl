hint-step-why = Why?
hint-step-move = Move
hint-step-play = Do it
hint-step = Hint: { $step }
hint-cost = { $name } · costs { $stars ->
        [one] 1 star
       *[other] { $stars } stars
    }
hint-look = Look inside the circle.
hint-why-search = Only the search knows why: it found a win that starts here.
hints-about = A hint comes in three steps: where to look, why, and the move. The first two leave two stars at most. Being shown a move, also by Rewind or Compare, leaves one.
dead-end-because = { $verdict } { $cause }
rescue = Use it
compare = Compare
compare-again = Replay
compare-next = Next one
compare-played = Your move
compare-better = A better move
compare-fatal = At move { $number } you could still win, with the better move.
compare-detour = At move { $number }, the best win known after the better move is { $moves ->
        [one] one move
       *[other] { $moves } moves
    } shorter.
garden-shape-end = dead end
garden-shape-straight = straight
garden-shape-corner = corner
garden-shape-fork = fork
garden-side-up = above
garden-side-right = on the right
garden-side-down = below
garden-side-left = on the left
garden-look-tile = Look at the marked { $shape }, and at what lies around it.
garden-look-route = Bring water to the marked tile next. Which way could it come?
garden-why-route = The dotted route takes water there in { $turns ->
        [one] one turn
       *[other] { $turns } turns
    }, and the level can still be won.
garden-why-forced = This { $shape } can face only one way: { $clues }.
garden-why-search = No simple rule settles a tile here. Only the search knows why this one must turn.
garden-clue-separator = ;{" "}
garden-clue-and = {" "}and{" "}
garden-clue-or = {" "}or{" "}
garden-clue-border = there is nothing to join { $side }
garden-clue-points = the { $count ->
        [one] tile
       *[other] tiles
    } { $side } must point at it
garden-clue-faces-away = no tile { $side } can point at it
garden-clue-closed-off = joining the tile { $side } would close them off from the rest
garden-clue-loop = joining the tile { $side } would make a loop or link two wells, and no channel is spare for that
garden-stuck-out-of-reach = However the tiles turn, water cannot reach what is marked.
garden-stuck-conflict = The marked tiles cannot all be wet at once.
garden-waste = { $turns ->
        [0] No turn was spare, but other routes take fewer.
        [one] The marked tile took one turn more than your routes needed.
       *[other] The marked tiles took { $turns } turns more than your routes needed.
    }
tilt-look = Look at the marked { $blocks ->
        [one] block. How could it reach its wall?
       *[other] blocks. How could they reach their wall?
    }
tilt-why-clears = Nothing stands between { $blocks ->
        [one] the marked block and its
       *[other] the marked blocks and their
    } wall.
tilt-why-others = { $reason } Small blocks show where the others land.
tilt-why-sets-up = Land the blocks where the small ones show, and a tilt { $side } then clears the marked { $blocks ->
        [one] block
       *[other] { $blocks }
    }.
tilt-why-waits = Land the blocks where the small ones show.
tilt-why-search = Only the search knows why: land the blocks where the small ones show, and what is marked goes in { $tilts } tilts.
tilt-why-only = { $reason } Every other tilt loses.
tilt-why-trap = { $reason } Tilting { $side } clears more, but loses.
tilt-why-not-greedy = { $reason } Tilting { $side } clears more, but the search prefers this.
tilt-stuck-walled-in = Stones cut the marked { $blocks ->
        [one] block off from its
       *[other] blocks off from their
    } wall.
tilt-stuck-left-over = Even the best tilts leave the { $blocks ->
        [one] marked block
       *[other] { $blocks } marked blocks
    }.
tilt-waste = There was a shorter way at { $count ->
        [one] move
       *[other] moves
    } { $numbers }.
triples-look = Aim for the { $fruit } next: what you need is marked.
triples-why-free = Nothing else lies on them, they make three, and the level can still be won afterwards.
triples-why-covered = { $covers ->
        [one] One tile lies
       *[other] { $covers } tiles lie
    } on them, and the tray has room: take them as numbered.
triples-why-trap = { $reason } Taking the crossed { $fruit } now is proven to lose.
triples-why-search = { $reason } The search found no win after the crossed { $fruit }.
triples-stuck-now = Even the { $fruit } would take { $picks } moves, with { $slots ->
        [one] one slot
       *[other] { $slots } slots
    } free.
triples-stuck-later = The best line found jams on the marked tiles after { $moves ->
        [one] one move
       *[other] { $moves } moves
    }.
triples-rescue = { $cause } “{ $power }” { $moves ->
        [0] now
        [one] after one more tile
       *[other] after { $moves } more tiles
    } still wins.
power-left = { $power }, { $left } left
mode-strict = Strict Classic
mode-strict-about = No undo: a full tray ends the run
mode-strict-done = You have cleared all four rounds without taking a move back.
