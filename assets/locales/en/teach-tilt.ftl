## The searches' pseudocode

method-breadth-first-code =
    queue ← [start]; seen ← {"{start}"}
    while queue is not empty:
      board ← queue.dequeue()
      if board is clear:
        return path(parent, board)
      for each next, one tilt away:
        if next is not in seen:
          add next to seen
          parent[next] ← board
          queue.enqueue(next)
    return no solution
method-a-star-code =
    g[start] ← 0, others ∞; Q ← {"{start}"}
    while Q is not empty:
      board ← Q.pop_least(f = g + h)
      if board is clear:
        return path(parent, board)
      for each next, one tilt away:
        if g[board] + 1 < g[next]:
          g[next] ← g[board] + 1
          parent[next] ← board
          put next in Q
    return no solution
method-depth-first-code =
    dfs(board):
      add board to visited
      if board is clear:
        return path(parent, board)
      for each next, one tilt away:
        if next is not in visited:
          parent[next] ← board
          result ← dfs(next)
          if it is a path: return it
      return failure
method-greedy-code =
    Q ← {"{start}"}; seen ← {"{start}"}
    while Q is not empty:
      board ← Q.pop_least(h)
      if board is clear:
        return path(parent, board)
      for each next, one tilt away:
        if next is not in seen:
          add next to seen
          parent[next] ← board
          put next in Q
    return no solution
method-beam-code =
    beam ← [start]; seen ← {"{start}"}
    while beam is not empty:
      for each board in beam, by h:
        if board is clear:
          return path(parent, board)
        for each next, one tilt away:
          if next is not in seen:
            add next to seen and to new
            parent[next] ← board
      beam ← best 2 of new; new ← []
    return nothing found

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
          W = 0, wall's colour: clear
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
lesson-breadth-first-about = the shortest way out, one level at a time
lesson-breadth-first-questions =
    Why must the first clear board be a shortest solution?
    What would go wrong if we forgot the boards that we have seen?
    Can you change one cell so that the search takes twice the work?
lesson-a-star = A* search
lesson-a-star-about = an admissible heuristic finds the shortest way sooner
lesson-a-star-questions =
    Why can a board with three colours never be cleared in two tilts?
    Is the number of blocks an admissible heuristic? Check it under Experiment.
    What does A* become if h is always 0? Race the two.
lesson-quick-searches = Depth-first, greedy and beam
lesson-quick-searches-about = quick searches that give up the shortest way
lesson-quick-searches-questions =
    Which of the three find the shortest way here? Do they always?
    Greedy clears blocks as early as it can. When is that a mistake?
    If the beam finds nothing, is the level impossible?
method-breadth-first = Breadth-first
method-breadth-first-cost = Time and memory are O(V + E) for the V boards and E tilts that it meets. V grows like bⁿ, for b tilts from each board and a win n tilts away.
method-breadth-first-ties = Tilts go up, down, left, right; one that moves nothing is left out. A board is tested when it leaves the queue.
method-a-star = A*
method-a-star-cost = At worst O(bⁿ), for b tilts from each board and a win n tilts away. The nearer an admissible h is to the truth, the fewer boards it tends to expand.
method-a-star-ties = Tilts go up, down, left, right. Of equal f, the lower h, then the older board.
method-depth-first = Depth-first
method-depth-first-cost = O(V + E) for the V boards that can be reached and their E tilts, and the way found may be long.
method-depth-first-ties = Tilts go up, down, left, right. A board is marked when it is visited.
method-greedy = Greedy
method-greedy-cost = Often little, but at worst every board that can be reached, with no promise of the shortest way.
method-greedy-ties = h is the number of blocks. Tilts go up, down, left, right. Of equal h, the older board.
method-beam = Beam
method-beam-cost = O(kn) boards, for a beam k wide (here 2) and n tilts, but it may drop every way to win.
method-beam-ties = { method-greedy-ties }
count-expanded = Expanded
count-seen = Seen
row-by-estimate = Priority queue Q, by f = g + h
row-by-blocks = Priority queue Q, by h = blocks left
row-beam = The beam, with h = blocks left
step-search-start = We want to clear this board. At first it is the only one in the queue, and the only one seen.
step-search-oldest = Board { $board } has waited longest, so it is next. It is { $tilts ->
        [one] 1 tilt
       *[other] { $tilts } tilts
    } from the start.
step-search-fewest = No waiting board has a lower h than { $board }, with h = { $blocks }, so it is next.
step-search-lowest = No waiting board has a lower f than { $board }: g + h = { $tilts } + { $h } = { $f }.
step-search-in-beam = Board { $board }, with h = { $blocks }, is the best left on this level.
step-search-enqueue = Tilting { $side } gives a board that we have not seen, so { $board } joins the back of the queue.
step-search-rank = Tilting { $side } gives the new board { $board }, which waits with h = { $blocks }.
step-search-estimate = Tilting { $side } gives the new board { $board }. It waits with g = { $tilts } and h = { $h }, so f = { $f }.
step-search-seen = Tilting { $side } gives board { $board } again, so we skip it.
step-search-shorter = Tilting { $side } reaches board { $board } with a lower g, { $tilts }, so it gets a new parent and waits again.
step-search-narrow = The level is complete. We keep the { $width } boards with the lowest h, and drop { $dropped } for good.
step-search-shortest = Clear in { $tilts ->
        [one] 1 tilt
       *[other] { $tilts } tilts
    }! Every nearer board was tried first, so no way is shorter.
step-search-shortest-bound = Clear in { $tilts ->
        [one] 1 tilt
       *[other] { $tilts } tilts
    }! This h is admissible (it never overestimates), so no way is shorter.
step-search-found = Clear in { $tilts ->
        [one] 1 tilt
       *[other] { $tilts } tilts
    }! But this search cannot tell whether a shorter way exists.
step-search-exhausted = Nothing waits, and none of the { $boards } boards seen is clear. That proves that there is no win.
step-search-gave-up = The beam died out after { $boards } boards. That proves nothing: a dropped board may have won.
ask-next-board = Which of these boards is expanded next?
ask-next-in-beam = { ask-next-board } A level is finished before the next.
ask-new-board = We tilt { $from } { $side }. Does that give a board that we have not seen?
step-search-start-greedy = We want to clear this board. The heuristic h, the number of blocks left, guesses how far a board is from that.
step-search-start-a-star = A* orders boards by f = g + h: g is the tilts made so far, and the heuristic h = { $formula } estimates the tilts to come.
step-search-no-nearer = Tilting { $side } gives board { $board } again, and with no lower g, so we skip it.
step-search-shortest-if = Clear in { $tilts ->
        [one] 1 tilt
       *[other] { $tilts } tilts
    }! That is sure to be shortest only if h is admissible: if it never overestimates.
quantity-colours = Colours left. A tilt clears one colour at most.
quantity-blocks = Blocks left.
quantity-most = Blocks of the commonest colour.
quantity-rows = Rows that hold a block.
quantity-columns = Columns that hold a block.

## Depth-first and iterative deepening

lesson-iterative-deepening = Iterative deepening
lesson-iterative-deepening-about = the shortest way, with the memory of one path
lesson-iterative-deepening-questions =
    Why is the first win that it finds a shortest one?
    The top of the tree is searched again and again. Why does that cost so little?
    Race it against breadth-first. Which does more work, and which remembers more?
method-iterative-deepening = Iterative deepening
method-iterative-deepening-code =
    for limit ← 0, 1, 2, …:
      r ← dls(start, limit)
      if r is not cutoff: return r
    dls(board, limit):
      if board is clear:
        return the path to it
      if limit = 0: return cutoff
      for each next, one tilt away:
        if next is not on the path:
          r ← dls(next, limit − 1)
          if r is a path: return r
      return cutoff if any r was, or fail
method-iterative-deepening-cost = Time O(bⁿ) but memory only O(n), for b tilts from each board and a win n tilts away.
method-iterative-deepening-ties = Tilts go up, down, left, right. dls is depth-limited search, which remembers only the boards on its path.
row-call-stack = Call stack: the path, deepest first
step-deep-start = We want to clear this board. We mark it as visited, and follow each new board as far as it goes before we try another.
step-deep-visit = Tilting { $parent } { $side } gives { $board }, which is not visited. We mark it and go on from there at once.
step-deep-visited = Tilting { $side } gives { $board }, which is visited already, so we skip it.
step-deep-back = Every tilt from { $finished } has been tried, so we backtrack to { $board }.
step-deepen-start = We search depth-first with a limit on the tilts. With a limit of 0 we see only the start, which is not clear.
step-deepen-again = The limit cut the search off, so we forget everything and start again with a limit of { $limit }.
step-deepen-visit = Tilting { $parent } { $side } gives { $board }, at depth { $tilts }. The limit is { $limit }, and we go on from there.
step-deepen-cutoff = Tilting { $parent } { $side } gives { $board }. It is not clear, and at the limit of { $limit }, so it is cut off.
step-deepen-cycle = Tilting { $side } leads back to { $board }, which is on the path. That is a cycle, so we skip it.
step-deepen-found = Clear in { $tilts ->
        [one] 1 tilt
       *[other] { $tilts } tilts
    }! Every lower limit failed, so no way is shorter.
step-deepen-exhausted = The limit cut nothing off, and no board was clear. That proves that there is no win.
ask-unvisited = We tilt { $parent } { $side }. Does that give a board that we have not visited?
ask-off-path = We tilt { $parent } { $side }. Does that give a board that is not on the path?
