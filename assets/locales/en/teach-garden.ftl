## Flood fill

lesson-flood-fill = Flood fill
lesson-flood-fill-about = where the water goes, by queue and by stack
lesson-flood-fill-questions =
    Do the queue and the stack wet the same tiles? Why must they?
    What would happen on a loop if we did not check that a tile is dry?
    Which of the two reaches tiles in order of their distance from the well?
method-flood-queue = By queue
method-flood-queue-code =
    wet ← {"{well}"}; queue ← [well]
    while queue is not empty:
      tile ← queue.dequeue()
      for each next joined to tile:
        if next is not in wet:
          add next to wet
          queue.enqueue(next)
    return wet
method-flood-queue-cost = O(n) for n tiles: each wet tile is taken once.
method-flood-queue-ties = Neighbours go up, right, down, left.
method-flood-stack = By stack
method-flood-stack-code =
    wet ← {"{well}"}; stack ← [well]
    while stack is not empty:
      tile ← stack.pop()
      for each next joined to tile:
        if next is not in wet:
          add next to wet
          stack.push(next)
    return wet
method-flood-stack-cost = { method-flood-queue-cost }
method-flood-stack-ties = Neighbours go up, right, down, left. A tile is marked when it is pushed, so the order is not quite that of depth-first search.
count-taken = Taken
count-wet = Wet
step-flood-start = Water starts at the well. We keep a list of wet tiles whose neighbours are still to be looked at.
step-flood-dequeue = { $tile } has waited longest, so it leaves the queue and we look at its neighbours.
step-flood-pop = { $tile } came last, so it leaves the stack first and we look at its neighbours.
step-flood-enqueue = { $next } is dry and its channel meets { $tile }, so it gets wet and joins the back of the queue.
step-flood-push = { $next } is dry and its channel meets { $tile }, so it gets wet and goes on top of the stack.
step-flood-end = Nothing is waiting, so the water can go no further: { $wet } of { $tiles } tiles are wet.

## Union-find

lesson-union-find = Union-find
lesson-union-find-about = which tiles are joined, and where a cycle closes
lesson-union-find-questions =
    Why does the smaller set hang under the larger?
    How can the roots tell us whether a tree gets water?
    Turning a tile can split a set. Why is that hard for union-find?
method-union-find = Union-find
method-union-find-code =
    parent[x] ← x for each tile x
    for each joint a–b:
      A ← find(a); B ← find(b)
      if A = B: it closes a cycle
      else: union(A, B)
    return the sets
    find(x): follow parent to the root,
      and point all on the way at it
    union: parent[smaller] ← larger
method-union-find-cost = O(α(n)) a joint on average over a run, for n tiles. α, the inverse of Ackermann's function, stays below 5.
method-union-find-ties = Joints go in reading order, right before down. Of equal sets, a's root stays.
count-joints = Joints
count-sets = Sets
count-loops = Cycles
step-sets-start = Each of the { $tiles } tiles starts as a set of its own. A set is a tree, named after its root.
step-sets-joint = The channels of { $a } and { $b } meet. We follow each up to its root.
step-sets-compress = Path compression: the way from { $tile } to its root was long, so it now points straight at { $root }.
step-sets-loop = { $a } and { $b } already share the root { $root }, so this joint closes a cycle.
step-sets-union = The roots differ, so the sets merge: { $small } hangs under { $large }, whose set is at least as large.
step-sets-end = Every joint has been seen. That leaves { $sets ->
        [one] 1 set
       *[other] { $sets } sets
    }, and we found { $loops ->
        [one] 1 cycle
       *[other] { $loops } cycles
    }.
ask-same-set = Are { $a } and { $b } in the same set already?
ask-new-root = The two sets merge. Which root stays a root?

## Propagation

lesson-propagation = Propagation and backtracking
lesson-propagation-about = rule out what cannot work, and guess only when stuck
lesson-propagation-questions =
    Why are the corners and edges settled first?
    Why guess at the tile with the fewest ways left?
    After a wrong guess, what must be undone, and what have we learned?
method-propagation = Propagation
method-propagation-code =
    domain[tile] ← the ways it can lie
    solve(): until nothing changes,
      drop each way that cannot work
      if a domain is empty: return fail
      if the first ways water all: win
      if no tile has 2 ways: return fail
      guess at a tile with fewest; solve()
      on fail: undo, try its next way
      with no way left: return fail
method-propagation-cost = Up to 4ⁿ guesses for n tiles, but ruling out saves nearly all of them.
method-propagation-ties = Tiles go in reading order. A tile's ways go clockwise from how it lies. A guess takes, of the tiles with two ways or more, one with the fewest.
count-ruled-out = Ruled out
count-guesses = Guesses
row-ways = The ways this tile can lie
step-ways-start = Each number is how many ways that tile can lie. Here every channel end must meet another.
step-ways-start-loose = Each number is how many ways that tile can lie. Open ends are allowed here, so a way fails only if it leaves something dry.
step-ways-ends = { $tile } must match its neighbours and the hedge, which leaves { $left } of its { $before } ways.
step-ways-reach = Some ways of { $tile } leave something dry whatever the others do, which leaves { $left } of { $before }.
step-ways-none = No way is left for { $tile }: this is a dead end.
step-ways-dry = Every tile is settled, but part of the garden is cut off from the well: a dead end.
step-ways-guess = Nothing more can be ruled out, so we guess at { $tile }, which has the fewest ways left.
step-ways-backtrack = The guess failed, so we undo all that followed from it and try the next way of { $tile }.
step-ways-solved = Water reaches all that needs it: the garden is solved.
step-ways-impossible = Every possibility has failed, which proves that this garden cannot be solved.
ask-ways-left = { $tile } has { $before } ways now. How many can still work?

## Spanning tree

lesson-spanning-tree = Prim's and Kruskal's spanning trees
lesson-spanning-tree-about = build a level's answer first, then hide it
lesson-spanning-tree-questions =
    Why is there always one channel fewer than there are tiles?
    Why do the two methods end with the same tree? Would they if some weights were equal?
    Why can the shuffled level always be solved?
method-spanning-tree = Prim
method-spanning-tree-code =
    tree ← {"{well}"}; frontier ← its edges
    while a tile is outside the tree:
      a–b ← frontier.pop_lightest()
      if both are in the tree: skip it
      else:
        dig a–b; add the new tile to tree
        add its edges out to frontier
    turn every tile at random
method-spanning-tree-cost = O(E log V) for V tiles and E edges between them, with a priority queue.
method-spanning-tree-ties = The weights all differ, so there are no ties. The board seeds them: change any tile to get others.
count-dug = Dug
count-loops-avoided = Skipped
row-frontier = Frontier: edges by weight
step-span-grown = { $channels } channels join all { $tiles } tiles with no cycle. No spanning tree weighs less than this one's { $weight }.
step-span-shuffle = Turning the tiles at random hides the tree. They can be turned back, so the level can be solved.
ask-dig = Do we dig between { $a } and { $b }?
method-kruskal = Kruskal
method-kruskal-code =
    sort the edges; a set for each tile
    while more than one set is left:
      a–b ← the next lightest edge
      if find(a) = find(b): skip it
      else:
        dig a–b
        union(a, b)
    turn every tile at random
method-kruskal-cost = O(E log E) for E edges, nearly all of it to sort them.
method-kruskal-ties = { method-spanning-tree-ties }
row-edges = Edges left, by weight
ask-next-edge = Which of these edges is taken next?
step-prim-start = Every edge between two tiles has a random weight. The tree starts as the well, and the frontier as the well's edges.
step-prim-take = { $a }–{ $b }, with weight { $weight }, is the lightest edge in the frontier.
step-prim-skip = { $a } and { $b } are both in the tree by now, so this edge would close a cycle. We skip it.
step-prim-dig = { $new } is outside the tree, so we dig to it, and its edges to other outside tiles join the frontier.
step-kruskal-start = Every edge between two tiles has a random weight, and we sort them. Each tile starts as a set of its own.
step-kruskal-take = { $a }–{ $b }, with weight { $weight }, is the lightest edge left anywhere.
step-kruskal-skip = { $a } and { $b } are in one set already, so this edge would close a cycle. We skip it.
step-kruskal-dig = { $a } and { $b } are in different sets, so we dig between them and the sets merge.

## Dijkstra and A*

lesson-dijkstra = Dijkstra's algorithm and A*
lesson-dijkstra-about = the fewest turns that bring water to one tree
lesson-dijkstra-questions =
    Why is a node a tile with the way in, and not just a tile?
    Why can Dijkstra never lower the distance of a node that it has expanded?
    Is the distance to the tree an admissible heuristic here? Check it under Experiment.
method-dijkstra = Dijkstra
method-dijkstra-code =
    dist[well] ← 0, others ∞; Q ← {"{well}"}
    while Q is not empty:
      u ← Q.pop_least(dist)
      if u is the tree:
        return path(parent, u)
      for each edge u → v of weight w:
        if dist[u] + w < dist[v]:
          dist[v] ← dist[u] + w
          parent[v] ← u; put v in Q
    return no route
method-dijkstra-cost = O((V + E) log V) for V nodes, up to four a tile, and E edges. A path that uses a tile twice costs another search.
method-dijkstra-ties = { route-graph } Of equal distances, the node that was reached first.
method-route-a-star = A*
method-route-a-star-code =
    g[well] ← 0, others ∞; Q ← {"{well}"}
    while Q is not empty:
      u ← Q.pop_least(f = g + h)
      if u is the tree:
        return path(parent, u)
      for each edge u → v of weight w:
        if g[u] + w < g[v]:
          g[v] ← g[u] + w
          parent[v] ← u; put v in Q
    return no route
method-route-a-star-cost = With h = 0 it is Dijkstra's algorithm. The nearer an admissible h is to the true cost, the fewer nodes it tends to expand.
method-route-a-star-ties = { route-graph } Of equal f, the lower h, then the node that was reached first.
route-graph = A node is a tile and the way in: →B2 is water flowing right into B2. An edge weighs the quarter turns, either way round, that let the water through the tile it leaves; the last edge pays for the tree's tile too. The tree is the first in reading order, and is one node. Edges go up, right, down, left, never into a well, and only into a tile that can take the water.
count-relaxed = Relaxed
row-by-distance = Priority queue Q, by distance
step-route-start = We seek the fewest quarter turns from the well to { $goal }. A node is a tile and the way into it; an edge costs the turns that let the water on.
step-route-start-a-star = A* orders nodes by f = g + h: g turns so far, and the heuristic h = { $formula } for those still to come before { $goal }.
step-route-again = We start again, and now a node also says whether its path has passed { $tile } (a * marks that), so none can pass it twice.
step-route-take = { $node } has the least distance in the queue, { $g }. No edge is negative, so that distance is final.
step-route-take-a-star = No node in the queue has a lower f than { $node }: g + h = { $g } + { $h } = { $f }.
step-route-reach = The edge from { $from } to { $node } weighs { $weight }. It is the first way there, so its distance falls from ∞ to { $so-far } + { $weight } = { $total }.
step-route-reach-a-star = The edge from { $from } to { $node } weighs { $weight }, so g = { $so-far } + { $weight } = { $total }. With h = { $h }, it waits with f = { $f }.
step-route-lower = Through { $from }, { $node } costs { $so-far } + { $weight } = { $total }, less than { $before }. Relaxing the edge lowers its cost and changes its parent.
step-route-no-better = Through { $from }, { $node } would cost { $so-far } + { $weight } = { $total }, no less than its { $before }. Nothing changes.
step-route-repeats = This path is the graph's best, but it passes { $tile } twice, and a tile can lie only one way. It is no route.
step-route-found = The tree is reached at a cost of { $g }. Every node left in the queue costs at least that, so no route takes fewer turns.
step-route-found-a-star = The tree is reached at a cost of { $g }. This h is admissible (it never overestimates), so no route takes fewer turns.
step-route-found-if = The tree is reached at a cost of { $g }. That is sure to be the least only if h is admissible: if it never overestimates.
step-route-none = The queue is empty, which proves that no turning brings water to { $goal }.
ask-next-node = Which of these nodes is expanded next?
ask-turns = How many quarter turns does the edge from { $from } to { $node } cost?
ask-lowers = { $node } costs { $before } so far. Is it cheaper by way of { $from }, which costs { $so-far }?
quantity-rings = The tiles at one distance from the tree form a ring. This adds up the cheapest way across each ring nearer than this tile.
quantity-distance = Steps from this tile to the tree, around fences and bare grass.
quantity-dx = Columns from this tile to the tree.
quantity-dy = Rows from this tile to the tree.
