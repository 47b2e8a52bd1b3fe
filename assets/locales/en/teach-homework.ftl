## Practice

practice = Practise
practice-position = Step { $step } of { $steps }
practice-begin = You are the algorithm. Your first answer to each step counts.
practice-right = ✓ Right: { $answer }.
practice-wrong = ✗ You answered { $given }; the right answer is { $right }.
practice-point = Click it, or type its name
practice-typed = Typed: { $text }
practice-key = Type { $key }
practice-erase = Erase the last digit
practice-check = Check
practice-go-on = Go on
practice-result = { $right } of { $steps } steps right
practice-another = Another board
practice-leave = The lesson
ask-take-node = Which node is taken next?
ask-new-distance = The edge from { $from } to { $node } weighs { $weight }. What is the distance of { $node } now?
ask-new-g = The edge from { $from } to { $node } weighs { $weight }. What is the g of { $node } now?
ask-keep-edge = Which edge joins the tree next?

## Each mistake's name for the teacher, and its reason for the pupil

mistake-not-reached = Took a node that was not reached yet
reason-not-reached = { $given } is not waiting yet: no node that is done has an edge to it.
mistake-already-done = Took a node that was done already
reason-already-done = { $given } is done already. Only a node that is still waiting can be taken.
mistake-was-dropped = Took a node that the beam had dropped
reason-was-dropped = { $given } was dropped from the beam, and never comes back.
mistake-early-goal = Took the goal before its turn
reason-early-goal = The goal has been reached, but it waits its turn like any other node. { $node } comes before it.
mistake-not-oldest = Did not take the oldest node
reason-not-oldest = { $node } has waited longer than { $given }. First in is first out.
mistake-lightest-edge = Chose by the last edge, not by the whole distance
reason-lightest-edge = The edge into { $given } is light, but what counts is the distance from the start: { $theirs } for { $given }, and { $ours } for { $node }.
mistake-ignored-h = Chose by g, and forgot h
reason-ignored-h = { $given } has the least g, but A* goes by g + h: { $theirs } for { $given }, and { $ours } for { $node }.
mistake-ignored-g = Chose by h, and forgot g
reason-ignored-g = { $given } has the least h, but A* goes by g + h: { $theirs } for { $given }, and { $ours } for { $node }.
mistake-not-least = Did not take the least of all that wait
reason-not-least = Compare every node that waits: { $given } has { $theirs }, but { $node } has only { $ours }.
mistake-not-lowered = Did not lower a distance
reason-not-lowered = Through { $from } it costs { $so-far } + { $weight } = { $total }. That is less than { $before }, so the old value is struck out.
mistake-raised = Replaced a distance by a larger one
reason-raised = Through { $from } it would cost { $total }, but { $node } has a way that costs { $before }. A distance only ever falls.
mistake-edge-only = Forgot to add the distance so far
reason-edge-only = That is the edge alone. It takes { $so-far } to get to { $from }, so this way costs { $so-far } + { $weight } = { $total }.
mistake-added-h = Added h into g
reason-added-h = That is f. The estimate h is no part of g, which is only the cost from the start: { $g }.
mistake-new-distance = Worked out a distance wrongly
mistake-new-g = Worked out g wrongly
mistake-not-neighbour = Jumped to a node that is no neighbour
reason-not-neighbour = The search is at { $parent }, and can go on only along one of its edges. None leads to { $given }.
mistake-already-visited = Went to a node that was visited already
reason-already-visited = { $given } has been visited already, so it is skipped.
mistake-edge-kept = Chose an edge that was in the tree already
reason-edge-kept = { $given } is in the tree already.
mistake-closes-cycle = Chose an edge that closes a cycle
reason-closes-cycle = The ends of { $given } are joined already, so it would close a cycle.
mistake-not-touching = Chose an edge that does not touch Prim's tree
reason-not-touching = Prim grows one tree, and { $given } does not touch it yet.
mistake-not-lightest = Did not choose the lightest edge
reason-not-lightest = { $given } weighs { $theirs }, but { $a }–{ $b } weighs only { $weight } and closes no cycle.
mistake-missed-cut = Missed a cut
reason-missed-cut = Now α = { $alpha } is at least β = { $beta }. Higher up, { $other } has a choice that is as good, so the rest cannot matter.
mistake-early-cut = Cut a branch that still mattered
reason-early-cut = α = { $alpha } is still below β = { $beta }, so another move by { $side } could change the result.
mistake-value = Passed the wrong value up the tree
mistake-same-set = Misjudged whether two tiles share a set
mistake-new-root = Chose the wrong root
mistake-ways-left = Miscounted the ways that can work
mistake-dig = Misjudged whether an edge closes a cycle
mistake-next-edge = { mistake-not-lightest }
mistake-next-node = { mistake-not-least }
mistake-next-tile = Took from the wrong end of the queue or stack
mistake-turns = Miscounted the turns of an edge
mistake-lowers = Misjudged whether a distance falls
mistake-walk = Miscounted the stones in a row
mistake-block = Blocked a four in the wrong place
mistake-select = Selected the wrong child by UCB1
mistake-record = Updated the wins and visits wrongly
mistake-fate = Misjudged what happens to a block
mistake-next-board = Expanded the wrong board
mistake-next-in-beam = { mistake-next-board }
mistake-new-board = Misjudged whether a board is new
mistake-unvisited = { mistake-new-board }
mistake-off-path = Misjudged whether a board is on the path
mistake-freed = Miscounted the tiles that become free
mistake-overflow = Misjudged whether the tray overflows
mistake-known = Misjudged whether a set is in the memo
mistake-next-try = Tried the wrong tile next

## A pupil's view

homework = Homework
homework-subtitle = Homework · you are the algorithm
homework-about = There { $count ->
        [one] is 1 question
       *[other] are { $count } questions
    }. In each you carry out an algorithm step by step. A wrong step is explained at once, and your first answer counts. Your work is kept on this device as you go.
homework-name-about = Type your name as your teacher knows it. Your boards can depend on it.
homework-start = Start
homework-leave = The lessons
homework-questions = The questions
homework-untried = Not begun · { $steps } steps
homework-begun = { $done } of { $steps } steps done
homework-other-name = Another pupil
homework-unreadable = This assignment cannot be opened
homework-roads = Shortest paths
homework-built-in = { $title } (built in)
hand-in = Hand in
hand-in-about = Give your teacher this report, as a line to paste into a form or a message, or as a file. It holds your name and your answers, and nothing else.

## Setting it

assignment-new = New assignment
assignment-title = The assignment's title
assignment-empty = No questions yet. Set up any lesson on any board, and add it here. Each pupil gets a board like it, and their steps are marked as they go.
assignment-add = Add the lesson in view
assignment-own = Own boards
assignment-same = Same board
assignment-boards-about = Whether each pupil gets a board of their own that is like this one, or all get this very one.
assignment-same-board = Every pupil gets this very board. { $cause }.
assignment-remove = Remove question { $number }
assignment-link = Link or file…
assignment-try = Try it as a pupil
assignment-delete = Delete the assignment
assignment-delete-all = Delete it and its reports
hand-out = Hand out the assignment
hand-out-about = Pupils open this in Glassbox or on its site. A link needs the site's address under Settings; “Publish…” makes a page that needs nothing but a browser.

## The class table

class-table = Class table
class-about = No reports yet. Drop the pupils' files on this window, or paste their lines, all at once if you like. A column from a spreadsheet will do.
class-count = { $count ->
        [one] 1 pupil
       *[other] { $count } pupils
    }
class-marking = Marking…
class-save = Save as CSV…
class-mistakes = The commonest mistakes
class-no-mistakes = Nobody has made a mistake
class-marks = Marks
class-question = Q{ $number }
class-spread = { $question } · { $count } of { $class } pupils, { $times ->
        [one] once
       *[other] { $times } times
    } · { $names }
class-teach-again = Teach again
class-first-wrong = { $question }, step { $step }: { $given } for { $right }. { $mistake }
class-unfinished = Not finished: { $questions }
class-all-right = Every step right
class-show = Show the first wrong step of { $name }
class-delete = Delete the report of { $name }
class-made-by = Made by: { $names }.
class-plan = { $title }: to teach again
class-no-assignment = These reports are about no assignment under Homework. Open the assignment's file and press “Class table”, or for a pack of levels, add them in Edit.
column-pupil = Pupil
column-percent = Percent
column-right = { $question } right
column-steps-of = { $question } steps
column-first-wrong = First wrong step
homework-name = Your name
