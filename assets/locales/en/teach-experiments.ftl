experiment = Experiment
experiment-none = This lesson has no settings. A*, minimax, alpha-beta and Monte Carlo have.
experiment-run = Run with these
experiment-reset = Reset
experiment-playouts = Playouts

## Heuristics

experiment-formula = A formula for h
experiment-rival = Race it against another heuristic
experiment-rival-formula = The rival's formula
experiment-race = Race the two
experiment-names = What a formula can use
experiment-operators = Numbers, + − * / ^, brackets, min(a, b), max(a, b), abs, ceil, floor and round. h is rounded to two decimals.
experiment-checking = Checking against the true distances…
experiment-too-high = Not admissible: it overestimates at { $count } of the { $states } states here that can reach the goal.
experiment-consistent = Admissible and consistent on this board, by the true distances of all { $states } states that can reach the goal.
experiment-admissible = Admissible on this board, by the true distances of all { $states } states that can reach the goal. It is not consistent: along some edge it falls by more than the edge costs.
experiment-incomplete = This board has too many states to check them all. A way to the goal was found from { $states }, and h is above none of those ways.
experiment-no-goal = The goal cannot be reached on this board, so there is nothing to overestimate.
experiment-negative = h is below 0 at the goal, so A* may stop at a way that is not the best.
experiment-others = It overestimates on none of { $count } similar boards either, which is no proof for all boards.
experiment-elsewhere = But it is not admissible on this similar board.
experiment-board = Here h = { $estimate }, but the board can be cleared in { $distance }.
experiment-node = At the node { $node }, h = { $estimate }, but a path to the tree costs only { $distance }.
experiment-use-board = Run on this board
experiment-on-overestimate = a board where h is too high

## Game trees

experiment-depth = Depth
experiment-branching = Moves at depth { $level }
experiment-leaves = The leaves' values, from left to right
experiment-leaves-field = A number for each leaf
experiment-not-a-value = “{ $word }” is not a whole number from -999 to 999.
experiment-value-count = The tree has { $count } leaves, and there are { $given } numbers.
experiment-order = The moves, in the order in which they are tried
experiment-ordered = The moves, which this method orders by itself
experiment-earlier = Try { $line } earlier
experiment-later = Try { $line } later
experiment-leaf = The value of { $line }
