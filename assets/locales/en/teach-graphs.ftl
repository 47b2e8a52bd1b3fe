## The lessons on graphs and grids

topic-searching = Searching a graph
topic-shortest-paths = Shortest paths
topic-structures = Sets, trees and orders
topic-backtracking = Backtracking
topic-game-trees = Game trees
topic-arrays = Arrays
teach-in-game = In a game
teach-on-graph = On a graph
teach-no-counterpart = This algorithm is shown on its game alone.
lesson-graph-breadth-first = { lesson-breadth-first }
lesson-graph-breadth-first-about = the fewest edges, one level at a time
lesson-graph-breadth-first-questions =
    Why does the first path found have the fewest edges?
    When is that path the cheapest too?
    What would go wrong if we forgot the nodes that we have seen?
lesson-graph-quick-searches = { lesson-quick-searches }
lesson-graph-quick-searches-about = quick searches that give up the cheapest path
lesson-graph-quick-searches-questions =
    Which of the three find the cheapest path here? Do they always?
    Greedy looks only at h. What does it forget?
    If the beam finds nothing, is there no path?
lesson-graph-iterative-deepening = { lesson-iterative-deepening }
lesson-graph-iterative-deepening-about = the fewest edges, with the memory of one path
lesson-graph-iterative-deepening-questions =
    Why does the first path found have the fewest edges?
    Which nodes are visited more than once, and why?
    Why is it hopeless on an open grid?
lesson-graph-dijkstra = Dijkstra's algorithm
lesson-graph-dijkstra-about = the cheapest path, nearest node first
lesson-graph-dijkstra-questions =
    Why is a node's distance final once it is done?
    The goal has a distance long before the end. Why can we not stop then?
    What would go wrong if an edge were negative?
lesson-graph-a-star = { lesson-a-star }
lesson-graph-a-star-about = an admissible heuristic finds the cheapest path sooner
lesson-graph-a-star-questions =
    Which nodes does Dijkstra expand that A* does not, and why?
    What happens if h is too high? Try 2 * estimate under Experiment.
    What does A* become if h is always 0?
lesson-graph-spanning-tree = { lesson-spanning-tree }
lesson-graph-spanning-tree-about = the lightest edges that join every node
lesson-graph-spanning-tree-questions =
    Why has the tree one edge fewer than there are nodes?
    When can the two methods end with different trees?
    Is the path between two nodes in the tree always the cheapest?
method-graph-breadth-first-code =
    queue ← [start]; seen ← {"{start}"}
    while queue is not empty:
      u ← queue.dequeue()
      if u is the goal:
        return the path to u
      for each neighbour v of u:
        if v is not in seen:
          add v to seen; previous[v] ← u
          queue.enqueue(v)
    return no path
method-graph-dijkstra-code =
    dist[start] ← 0, others ∞; Q ← {"{start}"}
    while Q is not empty:
      u ← Q.pop_least(dist); u is done
      if u is the goal:
        return the path to u
      for each edge u → v of weight w:
        if dist[u] + w < dist[v]:
          dist[v] ← dist[u] + w
          previous[v] ← u; put v in Q
    return no path
method-graph-a-star-code =
    g[start] ← 0, others ∞; Q ← {"{start}"}
    while Q is not empty:
      u ← Q.pop_least(f = g + h)
      if u is the goal:
        return the path to u
      for each edge u → v of weight w:
        if g[u] + w < g[v]:
          g[v] ← g[u] + w
          previous[v] ← u; put v in Q
    return no path
method-graph-greedy-code =
    Q ← {"{start}"}; seen ← {"{start}"}
    while Q is not empty:
      u ← Q.pop_least(h)
      if u is the goal:
        return the path to u
      for each neighbour v of u:
        if v is not in seen:
          add v to seen; previous[v] ← u
          put v in Q
    return no path
method-graph-beam-code =
    beam ← [start]; seen ← {"{start}"}
    while beam is not empty:
      for each u in beam, by h:
        if u is the goal:
          return the path to u
        for each neighbour v of u:
          if v is not in seen:
            add v to seen and to new
      beam ← best 2 of new; new ← []
    return nothing found
method-graph-depth-first-code =
    dfs(u):
      add u to visited
      if u is the goal:
        return the path to u
      for each neighbour v of u:
        if v is not in visited:
          previous[v] ← u
          result ← dfs(v)
          if it is a path: return it
      return failure
method-graph-iterative-deepening-code =
    for limit ← 0, 1, 2, …:
      r ← dls(start, limit)
      if r is not cutoff: return r
    dls(u, limit):
      if u is the goal:
        return the path to u
      if limit = 0: return cutoff
      for each neighbour v of u:
        if v is not on the path:
          r ← dls(v, limit − 1)
          if r is a path: return r
      return cutoff if any r was, or fail
method-graph-spanning-tree-code =
    tree ← {"{start}"}; frontier ← its edges
    while a node is outside the tree:
      a–b ← frontier.pop_lightest()
      if both are in the tree: skip it
      else:
        keep a–b; add the new node
        add its edges out to frontier
    return the edges kept
method-graph-kruskal-code =
    sort the edges; a set for each node
    while more than one set is left:
      a–b ← the next lightest edge
      if find(a) = find(b): skip it
      else:
        keep a–b
        union(a, b)
    return the edges kept
graph-order = Neighbours go by name, or on a grid up, right, down, left.
graph-ties = A tie goes to the name that sorts first, or on a grid to the first cell in reading order.
method-graph-breadth-first-cost = O(V + E) for V nodes and E edges.
method-graph-breadth-first-ties = { graph-order }
method-graph-dijkstra-cost = O((V + E) log V) for V nodes and E edges, with a priority queue.
method-graph-dijkstra-ties = { graph-ties }
method-graph-a-star-cost = { method-route-a-star-cost }
method-graph-a-star-ties = A tie goes to the name that sorts first, or on a grid to the lower h and then to the first cell in reading order.
method-graph-greedy-cost = Often little, but at worst every node, with no promise of the cheapest path.
method-graph-greedy-ties = { graph-ties }
method-graph-beam-cost = At most k nodes at each depth, for a beam k wide (here 2), but it may drop every path.
method-graph-beam-ties = { graph-ties }
method-graph-depth-first-cost = O(V + E) for V nodes and E edges, and the path found may be long.
method-graph-depth-first-ties = { graph-order }
method-graph-iterative-deepening-cost = Time O(bⁿ) but memory only O(n), for b edges from each node and a goal n edges away.
method-graph-iterative-deepening-ties = { graph-order }
method-graph-spanning-tree-cost = O(E log V) for V nodes and E edges, with a priority queue.
method-graph-spanning-tree-ties = Of equal weights, the edge whose names sort first. Arrows are taken as edges both ways.
method-graph-kruskal-cost = { method-kruskal-cost }
method-graph-kruskal-ties = { method-graph-spanning-tree-ties }
count-kept = Kept
row-by-h = Priority queue Q, by h
row-beam-by-h = The beam, with h
table-node = Node
table-steps = Steps
table-distance = Distance
table-previous = Previous
table-done = Done
table-visited = Visited
table-g = g
table-h = h
table-f = f
table-edge = Edge
table-weight = Weight
table-kept = Kept?
graph-start = start
graph-goal = goal
quantity-estimate = On a graph, the node's own estimate, or 0 if it has none. On a grid, the steps to the goal if there were no walls.
quantity-straight = The straight line to the goal. On a graph it is measured in the picture, at the lowest rate of any edge, so it never overestimates.
quantity-across = The part of that line that runs across.
quantity-down = The part of that line that runs up or down.
experiment-graph-node = At { $node }, h = { $estimate }, but a path to the goal costs only { $distance }.

## Their steps

step-graph-start = The search starts at { $node }. It is the only node in the queue, and the only one seen. Weights play no part.
step-graph-start-dijkstra = The start, { $node }, has distance 0. We know no way to any other node yet, so their distances are ∞.
step-graph-start-a-star = A* starts at { $node }, and orders nodes by f = g + h: g is the cost so far, and h = { $formula } guesses the cost to come.
step-graph-start-greedy = The search starts at { $node }, and goes by h = { $formula } alone: its guess at the cost to the goal.
step-graph-start-flat = Here h is 0 at every node, so it guides nothing. Give the nodes estimates under Edit board, or choose “straight” under Experiment.
step-graph-deep-start = We mark { $node } as visited, and follow each new node as far as it goes before we try another.
step-graph-deepen-start = We search depth-first from { $node }, with a limit on the edges. With a limit of 0 we see only the start.
step-graph-take-oldest = No node has waited longer than { $node }, so it is next. It is { $steps ->
        [one] 1 edge
       *[other] { $steps } edges
    } from the start.
step-graph-take-greedy = No waiting node has a lower h than { $node }, with h = { $h }, so it is next.
step-graph-take-beam = { $node }, with h = { $h }, is the best left on this level.
step-graph-take-many = The search has taken { $count } cells so far, the last of them { $node }.
step-graph-enqueue = { $node } is a neighbour of { $from } that we have not seen, so it joins the back of the queue.
step-graph-rank = { $node } is a neighbour of { $from } that we have not seen. It waits with h = { $h }.
step-graph-seen = { $node } is a neighbour of { $from }, but we have met it already, so we skip it.
step-graph-on-path = The edge from { $from } leads back to { $node }, which is on the path, so we skip it.
step-graph-visit = We go on from { $parent } to its neighbour { $node } at once.
step-graph-cutoff = { $node } is not the goal, and is at the limit of { $limit }, so it is cut off.
step-graph-back = Every edge from { $finished } has been tried, so we backtrack to { $node }.
step-graph-narrow = The level is complete. We keep the { $width } nodes with the lowest h, and drop { $dropped } for good.
step-graph-found = Going back from the goal by “previous” gives { $path }. It costs { $cost }, and no path is cheaper.
step-graph-found-by-luck = The path is { $path }, at a cost of { $cost }. None is cheaper here, though this method does not look at costs.
step-graph-found-dearer = The path is { $path }, at a cost of { $cost }. The cheapest costs only { $least }: this method does not look at costs.
step-graph-found-too-high = The path is { $path }, at a cost of { $cost }. The cheapest costs only { $least }, so this h is not admissible.
step-graph-reached = Nothing is left to try. With no goal, the search has found every node that can be reached: { $count }.
step-graph-none = Nothing is left to try, which proves that no path leads to the goal. Nodes reached: { $count }.
step-graph-gave-up = The beam has died out. That proves nothing: a node that was dropped may lead on.
step-graph-prim-start = The tree starts as the node { $node }, and the frontier as its edges.
step-graph-kruskal-start = We sort the edges by weight. Each node starts as a set of its own.
step-graph-prim-keep = { $new } is outside the tree, so we keep the edge, and its edges to other outside nodes join the frontier.
step-graph-kruskal-keep = { $a } and { $b } are in different sets, so we keep the edge and the sets merge.
step-graph-spanned = The edges kept join all { $count } nodes with no cycle. No spanning tree weighs less than this one's { $weight }.
step-graph-apart = No edge is left, and some nodes are not joined. The graph is in several parts, so it has no spanning tree.
ask-distance = The edge from { $from } to { $node } weighs { $weight }. What does { $node } cost by this way?
ask-new-node = { $node } is a neighbour of { $from }. Is it added to those that wait?
ask-next-visit = Which node is visited next?
ask-keep = Is the edge { $a }–{ $b } kept?
outcome-path = a path of cost { $cost }, in { $count ->
        [one] 1 step
       *[other] { $count } steps
    }
outcome-reached = { $count ->
        [one] 1 node
       *[other] { $count } nodes
    } reached
outcome-no-path = no path exists
outcome-tree = a tree of weight { $weight }
outcome-no-tree = no spanning tree exists
trace-nodes-added = Nodes added, in order
trace-nodes-added-with-h = Nodes added (h)
trace-node-visited = Node visited
trace-came-from = From
trace-kept = Kept?
worksheet-task-table = Follow the pseudocode and fill in the table. Strike out a value that changes, and number the nodes in the order in which they are taken.
worksheet-goal = The goal is { $goal }.
worksheet-graph = A number on an edge is its weight. An edge goes both ways unless it has an arrow.
worksheet-grid = Moves go to the four neighbours, and never onto a black cell. A number is the cost of entering that cell; any other costs 1. Unless the heuristic is another, h is the steps to G if there were no walls.

## Drawing and typing

graph-new = New graph
grid-new = New grid
graph-draw = Draw
graph-type = Type
graph-hint = Click to add a node, or to choose something. Drag a node onto another to join them.
grid-hint = Drag to paint, and again to rub out. Drag S or G, and the search follows.
graph-text = The board as text
graph-text-about = An edge a line, such as “A B 4” or “A -> B 4”. “start A” and “goal F” name the ends, and “h A 7” gives an estimate.
grid-text-about = A row a line: . is ground, # a wall, S the start, G the goal, and 2 to 9 costly ground.
graph-name = Name
graph-estimate = Estimate h
graph-weight = Weight
graph-make-start = Start
graph-make-goal = Goal
graph-arrow = One way
graph-reverse = Reverse
graph-draw-arrows = New edges go one way
graph-lay-out = Lay it out anew
graph-ask-start = The graph does not say where to start. Choose a node.
grid-ask-start = The grid has no S. Click a cell in the editor to start there.
graph-for-teach = This holds a graph, a grid or an assignment, which only Teach can open.
grid-wall = Wall
grid-ground = Ground
grid-costly = Costly
grid-cost = Cost to enter
grid-handle = { $end }, which can be dragged
graph-own = your graph
grid-own = your grid
graph-text-unread = What is typed has a mistake. Mend it, or choose Draw to drop it.
