## Five in a row

lesson-five-in-a-row = Finding five in a row
lesson-five-in-a-row-about = look only at the lines through the last stone
lesson-five-in-a-row-questions =
    Why need we look only at lines through the last stone?
    Why four directions and not eight?
    Does the check take longer on a larger board?
method-five-in-a-row = Five in a row
method-five-in-a-row-code =
    for each of four directions:
      count ← 1
      walk out each way:
        not our stone: stop
        else: count ← count + 1
      if count = 5, or more may win: win
    return no five
method-five-in-a-row-cost = O(1): a few points along four lines, on a board of any size.
method-five-in-a-row-ties = Across, upright, rising, falling. With no last move, the most promising one is checked.
count-looked-at = Looked at
count-directions = Directions
count-longest = Longest
row-points = The line through the stone
direction-across = row
direction-upright = column
direction-rising = rising diagonal
direction-falling = falling diagonal
step-five-start = { $side } plays { $point }. Any new five must pass through this stone.
step-five-direction = We look along the { $direction }. The stone itself counts as 1.
step-five-count = { $point } belongs to { $side } too, so the count rises to { $count }.
step-five-stop = { $side } has no stone on { $point }, so the walk stops on this side.
step-five-edge = The board ends here, so the walk stops on this side.
step-five-short = Only { $count } along the { $direction }, which is not enough.
step-five-overline = { $count } in a row is too many: under this rule { $side } needs exactly five.
step-five-found = { $count } in a row along the { $direction }: { $side } wins.
step-five-none = No line through { $point } makes five, so this move does not win.
ask-walk = The walk reaches { $point }. Does the count go up?

## Minimax and alpha-beta

lesson-minimax = Minimax
lesson-minimax-about = my best move, if you answer with yours
lesson-minimax-questions =
    Why not simply head for the highest score at the bottom of the tree?
    How many positions would three moves ahead be, with 200 moves to choose from?
    What can a search that stops after three moves get wrong?
lesson-alpha-beta = Alpha-beta and move ordering
lesson-alpha-beta-about = the same answer, without the branches that cannot matter
lesson-alpha-beta-questions =
    Could any value in a pruned branch have changed the answer? Type one under Experiment.
    Why does trying the best move first prune more?
    Why do some positions end with ≤ or ≥ instead of a value?
method-minimax = Minimax
method-minimax-code =
    value(position, depth):
      if depth = 0 or the game is over:
        return score(position)
      best ← −∞ for MAX, +∞ for MIN
      for each move:
        v ← value(next, depth − 1)
        MAX: best ← max(best, v)
        MIN: best ← min(best, v)
      return best
method-minimax-cost = O(bⁿ) positions, for b moves in each and a depth of n. Only the few likeliest moves are tried. { score-formula }
method-minimax-ties = Moves go in reading order, unless they are reordered under Experiment. Of equal values, the first stays.
method-alpha-beta = Alpha-beta
method-alpha-beta-code =
    value(position, depth, α, β):
      if depth = 0 or the game is over:
        return score(position)
      best ← −∞ for MAX, +∞ for MIN
      for each move:
        v ← value(next, depth − 1, α, β)
        MAX: best ← max(best, v)
             α ← max(α, best)
        MIN: best ← min(best, v)
             β ← min(β, best)
        if α ≥ β: prune the other moves
      return best
method-alpha-beta-cost = For b moves in each position and a depth of n: bⁿ leaves with the worst order, and about √(bⁿ) with the best. { score-formula }
method-alpha-beta-ties = { method-minimax-ties }
method-best-first = Ordered α-β
method-best-first-code =
    value(position, depth, α, β):
      if depth = 0 or the game is over:
        return score(position)
      best ← −∞ for MAX, +∞ for MIN
      for each move, likeliest first:
        v ← value(next, depth − 1, α, β)
        MAX: best ← max(best, v)
             α ← max(α, best)
        MIN: best ← min(best, v)
             β ← min(β, best)
        if α ≥ β: prune the other moves
      return best
method-best-first-cost = { method-alpha-beta-cost }
method-best-first-ties = The move that makes or blocks the most lines goes first, then reading order.
count-positions = Positions
count-scored = Scored
count-cut = Pruned
row-bounds = On this path MAX can get α, and MIN can hold it to β
step-tree-start = { $side } is MAX and wants a high score; { $other } is MIN and wants a low one. We search to a depth of { $depth }.
step-tree-start-bounds = { $side } is MAX. α is the best that MAX has found on the path to a node, and β the best for MIN. We search to a depth of { $depth }.
step-tree-max = { $side } has { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    } to try here, and will take the highest value.
step-tree-min = { $side } has { $moves ->
        [one] 1 reply
       *[other] { $moves } replies
    } to try here, and will take the lowest value.
step-tree-leaf = We look no deeper. By open lines of two, three and four stones, { $max }'s less the other's, the score is { $sum }.
step-tree-leaf-limited = We look no deeper. { $max }'s open lines less the other's give { $sum }. Only a five may score ±100, so this counts as { $value }.
step-tree-five = { $winner } has five in a row, which scores { $value }.
step-tree-highest = { $side } takes the highest, at { $point }, so { $value } goes up the tree.
step-tree-lowest = { $side } takes the lowest, at { $point }, so { $value } goes up the tree.
step-tree-alpha = If play comes here, { $side } can get { $value }, so in this branch α rises to { $alpha }. That is below β, so the other moves still matter.
step-tree-beta = If play comes here, { $side } can hold the score to { $value }, so in this branch β falls to { $beta }. That is above α, so the other replies still matter.
step-tree-cut-max = Here { $side } gets at least { $value }, but higher up { $other } has a choice that gives { $beta }, and has no need to come here. The rest is pruned.
step-tree-cut-min = Here { $side } holds the score to { $value } or less, but higher up { $other } has a choice that gives { $alpha }. The rest is pruned.
step-tree-end = { $side } plays { $point }, worth { $value } against the best replies in this tree. That took { $positions } positions.
ask-value = { $side } chooses. Which value goes up the tree?
ask-cut = That move returns { $value }. Are { $side }'s other moves pruned?

## Chain of fours

lesson-chain-of-fours = A chain of fours
lesson-chain-of-fours-about = look far ahead when every reply is forced
lesson-chain-of-fours-questions =
    Why can this search look so much deeper than minimax?
    How can a forced block spoil the attack?
    If no chain is found, might there still be a win?
method-chain-of-fours = Chain of fours
method-chain-of-fours-code =
    attack(n):
      if five can be made: win
      if n ≤ 1: return fail
      fours ← legal moves making a four
      if the opponent can make five:
        keep only fours that stop it
      for each move in fours:
        play it
        the opponent must block
        if that is forbidden: win
        attack(n − 1): win, or undo both
      return fail
method-chain-of-fours-cost = fⁿ for f fours a turn and n turns, where f is small and replies add nothing.
method-chain-of-fours-ties = Fours go in reading order. The first chain found is kept.
count-fours = Fours
count-chain = Chain
step-chain-start = A four threatens five, so { $other } must block it. Can { $side } win by playing nothing but fours, with n = { $moves } moves at most?
step-chain-options = { $side } has { $fours ->
        [one] 1 move that makes
       *[other] { $fours } moves that make
    } a four. No other move is looked at.
step-chain-stop = { $other } now threatens five, so { $side } can only play the four that also stops it.
step-chain-four = { $side } plays { $point }, making a four that threatens five.
step-chain-block = { $other } has no choice: only { $point } stops the five.
step-chain-double = There are two ways to make five. { $other } blocks { $point }, but cannot block both.
step-chain-foul = { $other } must block at { $point }, but that move is forbidden, so the attack wins.
step-chain-five = { $side } makes five at { $point }. Every reply was forced, so the win is certain.
step-chain-dry = { $side } has no four left to make: a dead end.
step-chain-countered = { $other } now threatens five, and { $side } cannot stop it with a four: a dead end.
step-chain-too-long = { $side } has run out of moves for this chain: a dead end.
step-chain-undo = The four at { $point } led nowhere, so we take it and its block back.
step-chain-none = { $side } has no chain of fours that wins within { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }. A quieter move might still win.
ask-block = Where must { $other } block?

## More of minimax

score-formula = A leaf's score is 1 × twos + 3 × threes + 9 × fours, MAX's less MIN's, kept within ±99. Each is five points in a line with that many stones of one side and none of the other. A five scores ±100.
step-tree-typed = We look no deeper. This leaf was given the value { $value }.
step-tree-alpha-stays = That move returns { $value }, no more than α = { $alpha }, so α stays. Another move might still do better.
step-tree-beta-stays = That reply returns { $value }, no less than β = { $beta }, so β stays. Another reply might still do better.
step-tree-bound = { $value } goes up the tree. Some moves below were pruned, so all we know of the true value is { $bound }, and that is enough.

## Monte Carlo tree search

lesson-monte-carlo = Monte Carlo tree search
lesson-monte-carlo-about = judge moves by random games, with no scoring formula
lesson-monte-carlo-questions =
    Why does selection sometimes pick a move that has won less often?
    Why is the most visited move played, and not the one with the best share of wins?
    Raise the playouts under Experiment. Does the answer change? Is it ever proven?
method-monte-carlo = Monte Carlo
method-monte-carlo-code =
    root ← the position
    repeat n times, from node ← root:
      while it has moves, all tried:
        node ← child with highest UCB1
      if node has an untried move:
        node ← a new child for it
      play on at random, to the end
      for node and all above it:
        N += 1; W += 1 if its mover won
        W += ½ if it was a draw
    return the root's most visited move;
      of equals, the one with most wins
    moves: a node's 3 likeliest, in order
method-monte-carlo-cost = O(nm) for n playouts of m moves. UCB1 = W/N + √(2 ln P / N), for a move's W wins in N visits and its parent's P visits. A draw is half a win.
method-monte-carlo-ties = UCB1's two terms are rounded to two decimals, and of equal sums the likelier move goes first. Equal visits and wins at the end are a tie. The board seeds the chance.
count-random-moves = Random moves
row-ucb = The children, with UCB1
playout-black = Black won the playout
playout-white = White won the playout
playout-drawn = The playout was drawn
step-carlo-start = { $side } is to move, and has { $playouts } random games to choose by. A node shows the wins of the side that made its move, over its visits.
step-carlo-select = Selection: no child has a higher UCB1 than { $point }, with { $mean } for its share of wins + { $bonus } for being little tried = { $ucb }.
step-carlo-expand = Expansion: { $side }'s move { $point } has not been tried here, so it becomes a new node.
step-carlo-playout = Simulation: both sides play at random, and { $winner } makes five on random move { $moves }.
step-carlo-draw = Simulation: both sides play at random, until no point is left. It is a draw.
step-carlo-over = { $winner } has five already, so there is nothing to simulate.
step-carlo-update = Back-propagation: every node on the path gains a visit, and the winner's moves a win. { $first } now has { $record }.
step-carlo-half = Back-propagation: nobody won, so every node on the path gains a visit and half a win. { $first } now has { $record }.
step-carlo-end = { $side } plays { $point }, the most visited move, with { $visits } of { $playouts }. That is an estimate, and proves nothing.
step-carlo-end-by-wins = { $moves } each have { $visits } of the { $playouts } visits, so { $side } plays { $point }, which won more. That is an estimate, and proves nothing.
step-carlo-tie = It is a tie: { $moves } each have { $visits } of the { $playouts } visits, and equal wins. More playouts may part them.
ask-select = UCB1 = W/N + √(2 ln P / N). Which of these is selected?
ask-record = { $result }. What are the wins and visits of { $mover }'s first move { $first } now?
