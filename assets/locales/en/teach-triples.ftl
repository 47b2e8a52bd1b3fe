## The covering graph

lesson-covering-graph = The covering graph
lesson-covering-graph-about = a topological order deals a game that can be won
lesson-covering-graph-questions =
    Why can the arrows never form a circle?
    Is this the only order that works? Find another.
    This deal is easy. How could we make it harder, yet still sure to be winnable?
method-covering-graph = Topological order
method-covering-graph-code =
    make a node for each tile
    add an edge to each tile it covers
    queue ← the tiles of in-degree 0
    while queue is not empty:
      tile ← queue.dequeue()
      append it to order; deal its fruit
      for each edge tile → next:
        in-degree[next] −= 1
        if that is 0: queue.enqueue(next)
    return order
method-covering-graph-cost = Kahn's algorithm takes O(V + E) for V tiles and E edges, once the graph is built.
method-covering-graph-ties = Tiles that become free together join the queue by number.
count-dealt = Dealt
count-arrows = Arrows
count-free = Free
step-cover-start = The tiles have no fruit yet. Each is a node, shown with its in-degree: the number of tiles that lie on it.
step-cover-arrows = Tile { $tile } lies on { $count ->
        [one] 1 tile
       *[other] { $count } tiles
    }. An arrow means “must be taken before”.
step-cover-free = Tiles with an in-degree of 0 are free to take, so they start the queue.
step-cover-deal = Tile { $tile } leaves the queue as number { $place } in the order. Fruit is dealt in threes, so it gets the { $fruit }.
step-cover-lift = Lifting tile { $tile } removes its arrows, which frees { $freed ->
        [one] 1 tile
       *[other] { $freed } tiles
    }.
step-cover-end = Taken in the order #1, #2, #3…, each tile is free and each three match, so this deal can be won.
ask-freed = Tile { $tile } is lifted. How many tiles become free?

## Backtracking

lesson-memo = Backtracking with a memo
lesson-memo-about = never explore the same failure twice
lesson-memo-questions =
    Why does the order in which tiles were taken not matter?
    Why does the memo hold only failures?
    What does the memo cost, and when is it not worth having?
method-memo = With a memo
method-memo-code =
    solve(taken):
      if none is left: return win
      if tray is full: return fail
      if in memo: return fail
      for each free tile:
        solve(taken + tile)
        if that wins: return win
      add taken to the memo
      return fail
method-memo-cost = At most 2ⁿ sets of n tiles, each explored once and kept in memory.
method-memo-ties = The free tile with the lowest number goes first.
method-no-memo = Without a memo
method-no-memo-code =
    solve(taken):
      if none is left: return win
      if tray is full: return fail
      for each free tile:
        solve(taken + tile)
        if that wins: return win
      return fail
method-no-memo-cost = Up to n! orders of n tiles, with almost no memory.
method-no-memo-ties = { method-memo-ties }
count-recalled = Recalled
row-memo = Memo: sets of tiles that failed
step-back-start = The tray has { $slots } slots. We try the free tiles in turn, and go back whenever it fills.
step-back-take = We take tile { $tile }. The tray holds { $held } and has room, so we go deeper.
step-back-new = We take tile { $tile }. The set { $tiles } is not in the memo, so we go deeper.
step-back-triple = Tile { $tile } makes three of a kind, and they leave the tray.
step-back-full = Tile { $tile } fills the tray: a dead end, so we put it back.
step-back-recall = Tile { $tile } gives the set { $tiles }, which failed before in another order. We skip it.
step-back-store = Every tile fails from here, so the set { $tiles } goes in the memo and we go back.
step-back-retreat = Every tile fails after { $tiles }, so we go back, and remember nothing.
step-back-won = Every tile is cleared. The green path is the winning order.
step-back-lost = Every order has failed, which proves that this deal cannot be won.
ask-overflow = One slot is left, and tile { $tile } is next. Is that a dead end?
ask-known = Next comes the set { $tiles }. Is it among the memo's sets of that size?
ask-next-try = Which tile is tried next?
