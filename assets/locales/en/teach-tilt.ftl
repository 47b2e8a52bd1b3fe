## The searches' pseudocode

method-breadth-first-code =
    queue ← [start]
    while queue is not empty:
      board ← queue.pop_front()
      if it is clear: return path
      for each tilt of board:
        if seen before: skip it
        queue.push_back(it)
method-a-star-code =
    waiting ← [start]
    while some board waits:
      take lowest tilts + colours
      if it is clear: return path
      for each tilt of board:
        if seen, no nearer: skip it
        add it to waiting
method-depth-first-code =
    stack ← [start]
    while stack is not empty:
      board ← stack.pop()
      if it is clear: return path
      for each tilt of board:
        if seen before: skip it
        stack.push(it)
method-greedy-code =
    waiting ← [start]
    while some board waits:
      take one with fewest blocks
      if it is clear: return path
      for each tilt of board:
        if seen before: skip it
        add it to waiting
method-beam-code =
    ring ← [start]
    while ring is not empty:
      take the ring's best board
      if it is clear: return path
      for each tilt of board:
        if seen before: skip it
        add it to the next ring
      ring done? keep next best 2

## Two pointers

lesson-two-pointers = One tilt with two pointers
lesson-two-pointers-about = one pointer reads, the other writes
lesson-two-pointers-questions =
    Why can W never land on a block that R has yet to read?
    How many moves would it take to slide each block one cell at a time?
    Why does a stone make W jump?
method-two-pointers = Two pointers
method-two-pointers-code =
    for each line:
      W ← 0
      for R from the wall out:
        empty: go on
        stone: W ← R + 1
        block:
          matches wall at W: clear
          else: move to W; W += 1
method-two-pointers-cost = O(n) for n cells: each is read once, with no second board.
method-two-pointers-ties = The tilt is the first of left, up, right and down that moves something.
count-read = Read
count-moved = Moved
count-cleared = Cleared
row-line = The line, from the wall: R reads, W writes
step-pack-start = We tilt { $side }. Each line is packed by itself, starting at that wall.
step-pack-line = Line { $line }: both pointers start at the wall. R reads cells, and W marks where the next block lands.
step-pack-empty = R finds an empty cell, so W stays where it is.
step-pack-stone = R finds a stone. Nothing can pass it, so W jumps to the cell behind it.
step-pack-block = R finds a block, which must go to W.
step-pack-vanish = W is at the wall and the colours match, so the block vanishes and W stays.
step-pack-stay = The block is where it would land already, so it stays and W moves on.
step-pack-slide = The block slides to W in one move, and W moves on.
step-pack-end = The tilt is complete, and each of the { $cells } cells was read just once.
ask-fate = What happens to the block at R?

## Searches

lesson-breadth-first = Breadth-first search
lesson-breadth-first-about = the shortest way out, one ring at a time
lesson-breadth-first-questions =
    Why must the first clear board be a shortest solution?
    What would go wrong if we forgot the boards that we have seen?
    Can you change one cell so that the search takes twice the work?
lesson-a-star = A* search
lesson-a-star-about = a safe estimate finds the shortest way sooner
lesson-a-star-questions =
    Why can a board with three colours never be cleared in two tilts?
    Would the number of blocks be a safe estimate? Find a board where it is too high.
    What does A* become if the estimate is always 0?
lesson-quick-searches = Depth-first, greedy and beam
lesson-quick-searches-about = quick searches that give up the shortest way
lesson-quick-searches-questions =
    Which of the three find the shortest way here? Do they always?
    Greedy clears blocks as early as it can. When is that a mistake?
    If the beam finds nothing, is the level impossible?
method-breadth-first = Breadth-first
method-breadth-first-cost = Time and memory grow with every board nearer than the goal: up to 4ⁿ for n tilts.
method-breadth-first-ties = Tilts go up, down, left, right.
method-a-star = A*
method-a-star-cost = At worst as much as breadth-first. The closer the estimate, the fewer boards.
method-a-star-ties = Fewer colours first, then the older board.
method-depth-first = Depth-first
method-depth-first-cost = At worst every board that can be reached, and the way found may be long.
method-depth-first-ties = Tilts are pushed up, down, left, right, so right is tried first.
method-greedy = Greedy
method-greedy-cost = Often little, but at worst every board, with no promise of the shortest way.
method-greedy-ties = Of boards with equally few blocks, the older.
method-beam = Beam
method-beam-cost = Two boards for each tilt of depth, but it may drop every way to win.
method-beam-ties = { method-greedy-ties }
count-expanded = Expanded
count-seen = Seen
row-by-estimate = Waiting, by tilts made + colours left
row-by-blocks = Waiting, by blocks left
row-beam = The beam, with blocks left
step-search-start = We want to clear this board. At first it is the only one waiting to be explored.
step-search-oldest = Board { $board } has waited longest, so it is next. It is { $tilts ->
        [one] 1 tilt
       *[other] { $tilts } tilts
    } from the start.
step-search-newest = Board { $board } is the newest on the stack, so we go on from there.
step-search-fewest = No waiting board has fewer blocks than { $board }, with { $blocks }, so it is next.
step-search-lowest = No waiting board has a lower total than { $board }: { $tilts } made + at least { $colours } to come = { $estimate }.
step-search-in-beam = Board { $board }, with { $blocks ->
        [one] 1 block
       *[other] { $blocks } blocks
    }, is the best left in this ring.
step-search-enqueue = Tilting { $side } gives a board that we have not seen, so { $board } joins the back of the queue.
step-search-push = Tilting { $side } gives a board that we have not seen, so { $board } goes on top of the stack.
step-search-rank = Tilting { $side } gives the new board { $board }, which waits with { $blocks ->
        [one] 1 block
       *[other] { $blocks } blocks
    } left.
step-search-estimate = Tilting { $side } gives { $board }. A tilt clears one colour at most, so it needs at least { $colours } more: { $estimate } in all.
step-search-seen = Tilting { $side } gives board { $board } again, so we skip it.
step-search-shorter = Tilting { $side } reaches a known board by a shorter way, so { $board } takes its place.
step-search-narrow = The ring is complete. We keep the { $width } boards with fewest blocks, and drop { $dropped } for good.
step-search-shortest = Clear in { $tilts ->
        [one] 1 tilt
       *[other] { $tilts } tilts
    }! Every nearer board was tried first, so no way is shorter.
step-search-shortest-bound = Clear in { $tilts ->
        [one] 1 tilt
       *[other] { $tilts } tilts
    }! Every waiting board needs at least as many, so no way is shorter.
step-search-found = Clear in { $tilts ->
        [one] 1 tilt
       *[other] { $tilts } tilts
    }! But this search cannot tell whether a shorter way exists.
step-search-exhausted = Nothing waits, and none of the { $boards } boards seen is clear. That proves that there is no win.
step-search-gave-up = The beam died out after { $boards } boards. That proves nothing: a dropped board may have won.
ask-next-board = Which board is explored next?
ask-next-by-blocks = Which board is next? Of equals, the older.
ask-next-by-total = Which board is next? Of equals: fewer colours, then the older.
