home = Home
start-playing = Start playing
continue = Continue
todays-puzzles = Today's puzzles
todays-puzzle = Today's { $game }: { $state }
days-puzzle = { $game } puzzle: { $state }
solved-of = { $solved } of { $count } solved
daily-new = Not played yet
in-progress = In progress
at-round = Left at round { $round }
at-round-of = Left at round { $round } of { $rounds }
finish-yesterdays = Finish yesterday's { $game }
streak = { $days ->
        [0] No streak yet
       *[other] { $days }-day streak
    }
streak-none = Solve one of today's puzzles to start it.
streak-longest = Your longest is { $days }.
calendar = Calendar
month-before = Previous month
month-after = Next month
month-of-year = { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }
see-result = See the result
copy-result = Copy the result
result-copied = Result copied. It gives no move away.
statistics = Statistics
statistics-about = Your totals and best results
figure-levels = Levels won
figure-dailies = Dailies
figure-streak = Streak
longest-streak = Longest streak
three-star-dailies = Dailies with three stars
fastest-daily = Fastest daily
typical-daily = Median daily
best-in-mode = Best in { $mode }, { $stage }
best-result = Best: { $result }
no-best-results = Win a daily or an endless level to set a record.
show-clock = Show the clock
difficulty-name-1 = Gentle
difficulty-name-2 = Easy
difficulty-name-3 = Medium
difficulty-name-4 = Hard
difficulty-name-5 = Expert
weekday-1 = Mon
weekday-2 = Tue
weekday-3 = Wed
weekday-4 = Thu
weekday-5 = Fri
weekday-6 = Sat
weekday-7 = Sun
box-save = Save as a picture…
box-news = Something new has appeared in your glass box, on Home.
box-next = The next ornament takes { $needed } stars in “{ $chapter }”, and you have { $stars }
box-streak = { $days } / { $needed } days in a row
card-play = Play
card-puzzles = Puzzles
card-study = Study
next-opponent = Against { $name }
mode-daily-challenge = Daily challenge
mode-daily-challenge-about = It can be won. Almost nobody does.
mode-daily-challenge-done = You have beaten today's challenge. A new heap comes tomorrow.
challenge-try = try { $attempt }
challenge-tries = { $tries ->
    [one] 1 try
   *[other] { $tries } tries
} · best { $percent }%
challenge-won-at = Won at try { $attempt }
challenge-lost-since = You cleared { $percent }% of the heap. It was last proven winnable { $moves ->
    [0] before your first move
   *[other] after move { $moves }
}.
challenge-answer = Yesterday
challenge-answer-about = Watch the line that wins yesterday's challenge
try-again = Try again
