## The tab

tab-teach = Teach
teach-subtitle = Lesson { $number } · { $about }
teach-subtitle-on = Lesson { $number } · on { $board }
teach-lessons = Lessons
teach-board = Boards
teach-board-own = The lesson's own board
teach-board-played = The position being played
teach-on-played = the position being played
teach-on-edited = your edited board
teach-earlier-levels = Earlier levels
teach-later-levels = Later levels
teach-recording = Running the algorithm…
teach-cannot-run = This lesson cannot run on this board. { $cause }
teach-notes = Notes
teach-cost = Cost
teach-ties = Ties
teach-note-cost = Cost: { $text }
teach-note-ties = Ties: { $text }
teach-questions = Questions for the class
teach-export = Export
teach-present = Present
teach-leave = Leave
teach-save-picture = Save this step as a picture…
teach-save-table = Save the steps as a table…
teach-with-outcome = { $text } Result: { $outcome }.

## Stepping

teach-back = Back
teach-step = Step
teach-run = Run
teach-pause = Pause
teach-first = First step
teach-last = Last step
teach-next-key = Next key event
teach-previous-key = Previous key event
teach-timeline = Timeline
teach-position = step { $step } of { $steps }
teach-position-capped = step { $step } of { $steps }, capped
teach-speed = Steps a second
teach-speed-short = { $speed }/s
teach-faster = Faster
teach-slower = Slower

## The picture

teach-code-line = Line { $line }: { $code }
teach-tree = A diagram of { $shown } nodes, with { $folded } more folded away
teach-folded = { $count } more out of view
teach-root = start
teach-empty-row = empty
tone-now = now
tone-waiting = waiting
tone-done = done
tone-good = good
tone-bad = ruled out

## Predicting

teach-predict = Predict
teach-predict-stop = Stop asking
teach-answer = Answer a question
teach-pick = Answer { $choice }
teach-right = ✓ Right: { $answer }. Score: { $score } of { $asked }.
teach-wrong = ✗ You chose { $chosen }; the answer is { $answer }. Score: { $score } of { $asked }.
teach-revealed = The answer: { $answer }.
teach-no-questions-in-race = End the race first: Predict asks about one method at a time.
teach-no-questions = This run has nothing to predict. Try a larger board.
choice-yes = Yes
choice-no = No
choice-vanishes = It vanishes
choice-slides = It slides
choice-stays = It stays

## Racing

teach-race = Race
teach-race-against = Race against: { $method }
teach-next-method = Next method
teach-next-rival = Race the next rival
teach-race-stop = End the race
teach-race-running = Both run on the same board, and their first counters rise together.
teach-race-ahead = { $first } has finished, while { $second } works on.
teach-race-result = { $first } was done at a count of { $less }, and { $second } at { $more }. Are their answers equally good?
teach-race-level = A dead heat: both were done at a count of { $work }. Only the order of the work can differ.
teach-race-cut-short = The board is too large for a full race: the limit on work came first.

## Editing

teach-edit = Edit board
teach-edit-done = Run again
teach-edit-result = On this board: { $outcome }. Can you fool the algorithm?

## Tables

column-step = Step
column-slide = Slide
column-method = Method
column-line = Line
column-code = Code
column-sentence = What happens
column-structure = Data structure
outcome-parts-garden = { $count ->
        [one] 1 wet tile
       *[other] { $count } wet tiles
    }
outcome-parts-gomoku = { $count ->
        [0] no five
       *[other] { $count } in a row
    }
outcome-sets = { $count ->
        [one] 1 set
       *[other] { $count } sets
    }
outcome-tilted = the tilt is complete
outcome-worth = { $best }, worth { $value }
outcome-made = a level that can be won
outcome-win = a win in { $count ->
        [one] 1 move
       *[other] { $count } moves
    }
outcome-loss = no win exists
outcome-nothing = nothing found
outcome-unfinished = stopped at the limit
step-capped = The recording is capped at { $steps } steps. The run went on, and the counters show its totals.
step-unfinished = The recording is capped here, and the run reached its limit on work with no answer. Try a smaller board.
row-queue = Queue: out at the left, in at the right
row-stack = Stack: in and out at the left
ask-next-tile = Which tile is taken next?
count-waiting = Waiting
count-tried = Tried
count-dead-ends = Dead ends
teach-about = Choose one of the Lessons and step through it. Predict asks the class what comes next, Race runs two methods on one board, and Edit board and Experiment let the class try their own ideas. Paste or draw a graph of your own. In Practise the pupil is the algorithm, and Homework sets that for a class and marks it. Plan strings views together for a clicker, Export makes worksheets, and Present fills the screen.
outcome-favourite = { $best }, unproven
outcome-tie = a tie between { $moves }
outcome-route = a route in { $count ->
        [one] 1 turn
       *[other] { $count } turns
    }
row-choices = Some of those that wait, in no order
teach-edited-board = Your board { $number }
teach-delete = Delete
teach-delete-named = Delete { $name }
teach-delete-board = Delete this board
teach-delete-text = This cannot be undone. Files that you have saved are not touched.
teach-changed-elsewhere = Changed in another window
teach-board-kept = Another window has changed that board, so its version is kept under Boards.
teach-race-saved = The same answer for less: { $first } took { $less }, and { $second } { $more }. That saves { $percent }% of the work.
teach-race-unneeded = Faded: the { $count } positions that { $method } never looks at
