## Controls

levels = Levels
undo = Undo
redo = Redo
restart = Restart
hint = Hint
show-me = Show me
rewind = Rewind
start-anew = Start a new one
save-game = Save this game…
copy-level = Copy the level
copy-position = Copy this position
move-count = { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }
par-proven = par { $par }
par-best-known = par { $par } (best known)

## Advice

proven-winnable = proven winnable
thinking = Thinking…
showing = Playing the solution…
hint-fewest = { $reason } Moves to go: { $moves }, the fewest possible.
hint-best-known = { $reason } Moves to go: { $moves }, the best known.
hint-unknown = The search ran out of time: it found no win, and no proof that there is none.
dead-end = There is no way to win from here.
dead-end-without-power = This cannot be won, not without a power.
dead-end-since = { $verdict } It could be won { $moves ->
        [one] one move
       *[other] { $moves } moves
    } ago.

## Results

result-won = Solved!
result-lost = Not this time
result-black = Black wins
result-white = White wins
result-draw = A draw
stars = { $stars ->
        [one] 1 star
       *[other] { $stars } stars
    }
play-again = Play again
next-level = Next level
next-round = Next round
finish = Finish
pack-done = That was the last level. You have won { $won } of { $levels }, with { $stars } of { $most } stars.
choose-next = Choose what is next

## Levels

untitled-pack = Untitled pack
level-title = Level { $number }
level-number = level { $number }
levels-won = { $won } of { $levels } levels won
round = round { $round }
round-of = round { $round } of { $rounds }
locked = locked
locked-why = Win an earlier level to open it, or open every level in Settings.
back-to-game = Back
save-pack = Save the pack…
close-pack = Close the pack
close-pack-about = Takes it off the sidebar. Its file and your progress stay.
making = Making a level…
unplayable = This level cannot be played

## Made-up games

new-run = New…
new-run-of = New game of { $mode }…
continue-last = Continue the last
daily-watched = It was played for you, so it is not solved yet. Play it again yourself.
mode-daily = Daily puzzle
mode-daily-about = The same for everyone today
mode-endless = Endless
mode-endless-about = New levels, each proven winnable
option-difficulty = Difficulty
option-width = Width
option-height = Height
three-stars-no-hint = For three stars, win without a hint.
abandon-title = Give up the game in progress?
abandon-text = A new one takes its place, and it cannot be brought back.
abandon-keep = Keep it
abandon-confirm = Give it up
dead-end-within = There is no way to win in the { $moves ->
        [one] one move that is
       *[other] { $moves } moves that are
    } left.
untitled-level = A level of { $game }
option-custom = Choose the size and more
dead-end-no-moves = No move is left to win with.
