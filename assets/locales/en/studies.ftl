## The filter

filter-open = Filter…
filter-in-force = Filter: { $filter }
filter-title = Which games?
filter-player = Player's name
filter-any-colour = Either colour
filter-as = As { $side }
filter-any-result = Any result
filter-won = Won
filter-lost = Lost
filter-drawn = Drawn
filter-black-won = Black won
filter-white-won = White won
filter-any-rule = Any rule
filter-any = Any
filter-opening = Opening: { $opening }
filter-from = From
filter-to = To
filter-dates = A date is a year, a month or a day: 2019, 2019-08 or 2019-08-25.
filter-apply = Apply
filter-clear = Clear the filter

## Looking up a position

explorer-tab = Explorer
explorer-here = this record
explorer-label = labelled “{ $label }”
explorer-proven = proven: { $side } wins
explorer-comment = From { $name }: { $comment }
explorer-prove = Prove the lines
explorer-prove-about = Labels and comments are only claims. This follows each line to its end, and carries what it can prove back here.
explorer-proving = Proving the lines from their ends back…
explorer-out-of-time = { $seconds } seconds did not settle this position. Prove again to go on from what is known.
explorer-no-threat = Not proven. No threat of { $side }'s is proven either, so every move that is not listed is unanswered.
explorer-all-answered = Not proven. Every move of { $side }'s that is not listed is proven to lose.
explorer-unanswered = Not proven. { $count ->
        [one] One defence of { $side }'s is
       *[other] { $count } defences of { $side }'s are
    } not answered.
explorer-not-answered = not answered
explorer-line-proven = After { $moves }, { $side } has a proven win. The position before that is not proven.
explorer-line-unproven = No position of the engine's line is proven.

## Another engine as the analyst

analyst-opinion = { $name }'s opinion
analyst-prove = Set the prover on its line
analyst-replaced = Glassbox's own engine has taken its place.

## Studies

study-tab = Study
study-add = Add to a study…
study-add-title = Add this line to a study
study-add-about = { $moves ->
        [one] The move
       *[other] The { $moves } moves
    } on the board will be turned to fit the study.
study-add-as-problem = Mark its end as a problem
study-name = A study's name, new or old
study-new = New study
study-added = Added to { $name }
study-has-line = { $name } has this line already
study-does-not-fit = This study starts from other stones, and has none of the line's positions.
study-keep = Keep in the archive
study-kept = Kept in the archive
study-drill = Drill as { $side }
study-is-problem = This position is a problem
study-is-repertoire = My repertoire as { $side }

## Repertoires

repertoire-ask = { $side } to play. What does your repertoire have here?
repertoire-missed = Your repertoire has { $moves }. Play on from there; this position will come back.
repertoire-complete =
    { $misses ->
        [0] End of the line, with no miss.
        [one] End of the line, with one miss.
       *[other] End of the line, with { $misses } misses.
    }
repertoire-next = Next line
repertoire-from = From { $name }, turned or mirrored at random.
repertoire-empty = This study has no move for { $side } to drill.
repertoire-left = { $side } left “{ $name }” with { $number }. { $played }, where it has { $moves }.
repertoire-surprised = “{ $name }” has no answer to { $number }. { $played }.
repertoire-ended = “{ $name }” ends before move { $number }.

## Diagrams and handouts

diagram-open = Diagram…
diagram-title = Diagram
diagram-rest = With the rest of the line
diagram-first = Number from move
diagram-from-one = Count from 1
diagram-copy = Copy as { $format }
diagram-copied = Diagram copied
handout-open = Handout…
handout-title = Handout of problems
handout-untitled = Gomoku problems
handout-about = A record gives the positions that are marked as problems in its Study tab, or else the one that it sets up. A game gives its finish, if a win of three to seven moves is proven there.
handout-most = At most
handout-print = Save to print…
handout-publish = Publish as a pack…
handout-gathering = Proving the answers. Problems so far: { $count }
handout-none = No problem was found
handout-unproven = Left out, since no win is proven there: { $count ->
        [one] one problem
       *[other] { $count } problems
    }.
handout-claimed = The study's line, not proven:
handout-no-answer = No win is proven, and the study gives no line.
explorer-notes-on = notes on { $name }
filter-passed = { $count } pass the filter
