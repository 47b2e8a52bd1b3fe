## Flood fill

lesson-flood-fill = Flood fill
lesson-flood-fill-about = where the water goes, by queue and by stack
lesson-flood-fill-questions =
    Do the queue and the stack wet the same tiles? Why must they?
    What would happen on a loop if we did not check that a tile is dry?
    Which of the two reaches tiles in order of their distance from the well?
method-flood-queue = By queue
method-flood-queue-code =
    queue ← [the well]
    while queue is not empty:
      tile ← queue.pop_front()
      for each joined neighbour:
        if it is dry:
          make it wet
          queue.push_back(it)
    return the wet tiles
method-flood-queue-cost = O(n) for n tiles: each wet tile is taken once.
method-flood-queue-ties = Neighbours go up, right, down, left.
method-flood-stack = By stack
method-flood-stack-code =
    stack ← [the well]
    while stack is not empty:
      tile ← stack.pop()
      for each joined neighbour:
        if it is dry:
          make it wet
          stack.push(it)
    return the wet tiles
method-flood-stack-cost = { method-flood-queue-cost }
method-flood-stack-ties = { method-flood-queue-ties }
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
lesson-union-find-about = which tiles are joined, and where a loop closes
lesson-union-find-questions =
    Why does the smaller set hang under the larger?
    How can the roots tell us whether a tree gets water?
    Turning a tile can split a set. Why is that hard for union-find?
method-union-find = Union-find
method-union-find-code =
    give each tile its own set
    for each joint a–b:
      A ← root(a); B ← root(b)
      if A = B: it closes a loop
      else:
        hang smaller under larger
    return the sets
method-union-find-cost = Almost constant for each joint, since the trees stay flat.
method-union-find-ties = Joints go in reading order, right before down. Of equal sets, a's root stays.
count-joints = Joints
count-sets = Sets
count-loops = Loops
step-sets-start = Each of the { $tiles } tiles starts as a set of its own. A set is a tree, named after its root.
step-sets-joint = The channels of { $a } and { $b } meet. We follow each up to its root.
step-sets-compress = The way from { $tile } to its root was long, so it now points straight at { $root }.
step-sets-loop = { $a } and { $b } already share the root { $root }, so this joint closes a loop.
step-sets-union = The roots differ, so the sets merge: { $small } hangs under { $large }, whose set is at least as large.
step-sets-end = Every joint has been seen. That leaves { $sets ->
        [one] 1 set
       *[other] { $sets } sets
    }, and we found { $loops ->
        [one] 1 loop
       *[other] { $loops } loops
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
    list the ways each tile can lie
    solve():
      drop ways that cannot work
      if none can work: return fail
      if all is watered: return win
      guess a way, then solve()
      on fail: undo, try the next
      return fail
method-propagation-cost = Up to 4ⁿ guesses for n tiles, but ruling out saves nearly all of them.
method-propagation-ties = Tiles go in reading order. A guess takes the tile with fewest ways, clockwise.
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

lesson-spanning-tree = A level from a spanning tree
lesson-spanning-tree-about = build the answer first, then hide it
lesson-spanning-tree-questions =
    Why is there always one channel fewer than there are tiles?
    Why can the shuffled level always be solved?
    How would the garden look if we always took the newest way out?
method-spanning-tree = Random spanning tree
method-spanning-tree-code =
    frontier ← ways out of the well
    while frontier is not empty:
      take a random way a→b
      if b is reached: skip it
      else: dig from a to b, and
        add b's ways to frontier
    turn every tile at random
method-spanning-tree-cost = O(n) for n tiles: each border is tried once at most.
method-spanning-tree-ties = Chance decides, seeded by the board: change any tile to get another tree.
count-dug = Dug
count-loops-avoided = Skipped
row-frontier = Frontier: one is drawn at random
step-span-start = We start with bare grass and the well. The frontier lists every way out of what is reached.
step-span-pick = Chance picks the way from { $from } to { $to }.
step-span-skip = { $to } is reached already, so digging would make a loop. We skip it.
step-span-dig = { $to } is new, so we dig to it from { $from }, and its ways out join the frontier.
step-span-grown = The frontier is empty: { $channels } channels join all { $tiles } tiles, with no loop.
step-span-shuffle = Turning the tiles at random hides the tree. They can be turned back, so the level can be solved.
ask-dig = Do we dig from { $from } to { $to }?
