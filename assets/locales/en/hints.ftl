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
hints-about = A hint comes in three steps: where to look, why, and the move. The first two leave two stars at most. Being shown a move, also by Compare, leaves one. Rewind counts as an undo.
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
tilt-why-trap = { $reason } Tilting { $side } right away would clear more, but loses.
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
hint-technique = { $name }: { $reason }
techniques = Techniques
techniques-about = What hints have taught you. Choose one to try it.
techniques-met = { $met } of { $all } met
techniques-none = None yet. Ask a hint why, and its technique is kept here.
technique-new = New technique: { $name }. It is kept on Home.
technique-try = Try { $name }
garden-why-contradiction = If this { $shape } stayed as it is, its neighbours would follow, and the crossed tile could not fit.
tilt-why-brake = Alone, this block could never get out. The piece in the white ring stops it where it can.
tilt-why-route = A block turns only where it stops. On its own, this one would be out in { $tilts } tilts by the numbered stops.
tilt-why-sequence = First land the blocks where the small ones show. After that, tilting { $later } clears the { $blocks ->
    [one] marked block
   *[other] { $blocks } marked blocks
}.
tilt-then = ,{" "}
triples-why-finish = The tray holds { $held ->
    [one] one
   *[other] two
} already and the rest lie free, so this triple empties slots.
triples-why-hidden = One of them is wholly hidden, so only the search could know: take them as numbered.
triples-why-save = { $reason } That uncovers { $these }; the crossed { $fruit } would uncover { $easy }, so keep those for later.
gomoku-hint-four-three = It makes a four and an open three at once, and one stone cannot stop both.
gomoku-hint-three = It makes an open three, which threatens an open four.
gomoku-hint-double-three = It makes two open threes, and one stone cannot stop both.
gomoku-hint-why = Find the move inside the circle. { $reason }
