section-board = Board
section-findings = Findings
section-variants = Variants

figure-solutions = Solutions
solutions-proven = { $count }, proven
solutions-at-least = at least { $count }
solutions-brief = solutions: { $count }
stuck-marked = What is stuck is marked on the board.
mindless-keys = Repeating { $keys } wins it.
findings-need-a-win = Findings come once the level is known to be winnable.
overlay-solution = Solution
overlay-traps = Traps
overlay-spare = Spare pieces
overlay-failures = Where players fail
found-none = none, proven
found-none-so-far = none found so far
traps-at = { $steps ->
        [one] at move { $first } only
       *[other] { $steps } steps, first at move { $first }
    }
traps-at-least = at { $steps } or more steps
spare-some = { $count }, proven
spare-at-least = at least { $count }
failures-worst = simulated: up to { $percent }% of games
failures-none = simulated: no one place

pin-about = Pin the solution that you intend, to be told when a change breaks it or opens another way.
pinned-about = A line is pinned. The verdict above says how it fares.
pin-solution = Pin this solution
pin-played = Pin the line that I played
unpin-line = Unpin
intent-broken = Your pinned line no longer wins.
intent-shortcut = A shortcut: { $par }, not your { $intended } moves.
intent-rivalled = Your pinned line is not the only way.
intent-only = Your pinned line is the only solution.
intent-open = Your pinned line wins.

solution-of = Solution { $number } of { $count }
solution-of-at-least = Solution { $number } of at least { $count }
previous-solution = Previous solution
next-solution = Next solution
viewer-play = Run
viewer-pause = Pause
viewer-back = One move back
viewer-forward = One move on
viewer-move = Move of the solution
viewer-at = After move { $made } of { $length }
viewer-at-trap = After move { $made } of { $length } · { $count ->
        [one] 1 move here loses
       *[other] { $count } moves here lose
    }
viewer-won = Won with move { $length }
back-to-drawing = Back to drawing

aim-same = Same
aim-easier = Easier
aim-harder = Harder
aim-par = Par
goal-par = Exact par
goal-unique = One solution only
goal-changes = Most changes
tool-lock = Lock cells
unlock-all = Unlock all
hint-lock = Click or drag over what must not change, and again to unlock it.
find-variants = Find variants
variants-about = Each variant is proven to meet the goal. Point at one to see it, and click to apply it.
variants-searching = Searching…
variants-searching-on = Click one to apply it. Still searching…
variants-choose = Click one to apply it. Undo takes it back.
variants-nothing = No variant was found.
variants-out-of-time = Time ran out after { $tries } boards. One may still exist: allow more changes, lock less, or ask for a smaller step.
variants-none = None of the { $tries } boards that were tried meets the goal. Allow more changes, or lock less.
variants-stop = Stop
variants-close = Hide
variant-apply = Apply variant { $number }
variant-changes = { $count ->
        [one] 1 change
       *[other] { $count } changes
    }

pack-overview = Overview
overview-heading = Overview · { $count ->
        [one] 1 level
       *[other] { $count } levels
    }
difficulty-curve = The difficulty curve
menu-sort = Sort ▾
sort-difficulty = By difficulty, within chapters
sort-par = By moves, within chapters
sort-game = By game, within chapters
chapter-label = Chapter
chapter-from = Chapter
chapter-split = Start a new chapter here
chapter-new = From level { $number }
same-as = same as level { $number }
pack-checking = { $count ->
        [one] 1 level is
       *[other] { $count } levels are
    } still to be measured.
pack-sound = No level is a draft, unwinnable, undecided or a repeat of another, and no pinned line is broken.
numbered-levels = { $count ->
        [one] level
       *[other] levels
    } { $numbers }
flaws-drafts = Not playable yet: { $levels }.
flaws-unwinnable = Cannot be won: { $levels }.
flaws-broken-pins = The pinned line no longer wins: { $levels }.
flaws-undecided = Undecided: { $levels }.
flaws-duplicates = The same as an earlier level: { $levels }.
numbers-and-more = { $numbers } and { $more } more
saved-with-flaws = Saved { $name }. { $flaws }
shared-draft = Copied, but this level is a draft and cannot be played.
shared-unwinnable = Copied, but this level cannot be won.
shared-broken-pin = Copied, but this level's pinned line no longer wins.
shared-undecided = Copied, but it is not known that this level can be won.

anchor = Anchor
anchor-at = { $place ->
        [0] Keep the top left
        [1] Keep the top
        [2] Keep the top right
        [3] Keep the left
        [5] Keep the right
        [6] Keep the bottom left
        [7] Keep the bottom
        [8] Keep the bottom right
       *[4] Keep the middle
    }
crop = Crop
crop-selection = Cut the board down to the selection
crop-drawn = Cut the board down to what is drawn, or select a part first
show-all-layers = Show every layer
hint-all-layers = Every layer shows, and you paint the top tiles. Choose a layer with [ and ].
deal-aim = Deal: aim for
table-size = Table size
triples-needs-deal = Deal fruit onto the blank tiles first.
missed-difficulty = This came out at difficulty { $found }, not { $wanted }. No nearer one was found.
