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
      if count makes five: win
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
    Could any value in a cut branch have changed the answer?
    Why does trying the best move first cut more?
    Why do some positions end with ≤ or ≥ instead of a value?
method-minimax = Minimax
method-minimax-code =
    value(position):
      if at the end: return score
      for each move:
        v ← value(after it)
      our turn: return highest v
      their turn: return lowest v
method-minimax-cost = bⁿ positions for b moves and depth n. Here the 3, 3 and 2 likeliest moves are tried.
method-minimax-ties = Moves go in reading order. Of equal values, the first stays.
method-alpha-beta = Alpha-beta
method-alpha-beta-code =
    value(position, α, β):
      if at the end: return score
      for each move:
        v ← value(after it, α, β)
        our turn: α ← max(α, v)
        their turn: β ← min(β, v)
        if α ≥ β: skip the rest
      return the best v
method-alpha-beta-cost = From bⁿ positions with the worst order down to about √(bⁿ) with the best.
method-alpha-beta-ties = { method-minimax-ties }
method-best-first = Ordered α-β
method-best-first-code =
    value(position, α, β):
      if at the end: return score
      for each move, best first:
        v ← value(after it, α, β)
        our turn: α ← max(α, v)
        their turn: β ← min(β, v)
        if α ≥ β: skip the rest
      return the best v
method-best-first-cost = { method-alpha-beta-cost }
method-best-first-ties = The move that makes or blocks the most lines goes first, then reading order.
count-positions = Positions
count-scored = Scored
count-cut = Cut
row-bounds = Bounds: at least α, at most β
step-tree-start = { $side } wants a high score and { $other } a low one. We look { $depth } moves ahead.
step-tree-start-bounds = We look { $depth } moves ahead. α is the least that { $side } is sure of, and β the most that { $other } must allow.
step-tree-max = { $side } has { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    } to try here, and will take the highest value.
step-tree-min = { $side } has { $moves ->
        [one] 1 reply
       *[other] { $moves } replies
    } to try here, and will take the lowest value.
step-tree-leaf = We look no deeper. Weighing both sides' open lines gives { $side } a score of { $value }.
step-tree-five = { $side } has five in a row, which scores { $value }.
step-tree-highest = { $side } takes the highest, at { $point }, so { $value } goes up the tree.
step-tree-lowest = { $side } takes the lowest, at { $point }, so { $value } goes up the tree.
step-tree-alpha = { $side } is now sure of at least α = { $alpha }. That is below β, so the other moves still matter.
step-tree-beta = { $side } can now hold the score to β = { $beta }. That is above α, so the other replies still matter.
step-tree-cut-max = { $side } gets at least { $value } here, but { $other } can hold it to { $beta } elsewhere. The rest is cut.
step-tree-cut-min = { $side } holds this to { $value } or less, but { $other } is sure of { $alpha } elsewhere. The rest is cut.
step-tree-end = { $side } plays { $point }, worth { $value } against the best replies. That took { $positions } positions.
ask-value = { $side } chooses. Which value goes up the tree?
ask-cut = That move is worth { $value }. Are { $side }'s other moves cut?

## Chain of fours

lesson-chain-of-fours = A chain of fours
lesson-chain-of-fours-about = look far ahead when every reply is forced
lesson-chain-of-fours-questions =
    Why can this search look so much deeper than minimax?
    How can a forced block spoil the attack?
    If no chain is found, might there still be a win?
method-chain-of-fours = Chain of fours
method-chain-of-fours-code =
    attack():
      if five can be made: win
      for each move making a four:
        play it
        the opponent must block
        attack(): win, or undo both
      return fail
method-chain-of-fours-cost = fⁿ for f fours a turn and n turns, where f is small and replies add nothing.
method-chain-of-fours-ties = Fours go in reading order. The first chain found is kept.
count-fours = Fours
count-chain = Chain
step-chain-start = A four threatens five, so { $other } must block it. Can { $side } win by playing nothing but fours?
step-chain-options = { $side } has { $fours ->
        [one] 1 move that makes
       *[other] { $fours } moves that make
    } a four. No other move is looked at.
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
