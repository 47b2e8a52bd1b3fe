gomoku-game-count = { $games ->
        [one] 1 game
       *[other] { $games } games
    }
gomoku-archive-unread = The archive could not be read
gomoku-search = Search by player, event, date or rule
gomoku-archive-empty = Every game that you play, open or analyse is kept here. To search by position, use the Archive tab of the analysis board.
gomoku-archive-no-match = No game matches.
gomoku-only-from = Only the games of { $name }
gomoku-show-all = Show all
gomoku-select = Select { $name }
gomoku-import = Import…
gomoku-import-title = Import a folder of games
gomoku-export = Export { $games }…
gomoku-imported = New in the archive: { $added }. Already there: { $known }.
gomoku-more-problems = More problems: { $count }
gomoku-remove = Remove…
gomoku-remove-title = Remove { $games ->
        [one] 1 game
       *[other] { $games } games
    }?
gomoku-remove-text = The notes that you added go too. Files that were opened or imported stay as they are.
gomoku-remove-keep = Keep
gomoku-remove-confirm = Remove
gomoku-games-here = { $games ->
        [one] 1 game under this rule reaches
       *[other] { $games } games under this rule reach
    } this position.
gomoku-move-score = { $played }: played in { $games }, Black won { $black }, drawn { $draws }, White won { $white }
gomoku-training-summary = Due: { $due } of { $all }
gomoku-training-empty = The wins that you miss, your losing moves and the puzzles that you fail become exercises here. Play a game first.
gomoku-training-done = Nothing more is due. The next exercise comes back in { $days ->
        [one] one day
       *[other] { $days } days
    }.
gomoku-practise-early = Practise anyway
gomoku-searching-games = Looking for mistakes in { $games ->
        [one] one game
       *[other] { $games } games
    }…
gomoku-no-drills = No mistake in this game makes a clear exercise.
gomoku-drill-win = { $side } to play and win within { $moves ->
        [one] one move
       *[other] { $moves } moves
    }.
gomoku-drill-defend = { $side } to play. Find a move that leaves { $other } no forced win.
gomoku-drill-holds = Well defended: no forced win was found for { $other }. That is the search's opinion, not a proof.
gomoku-drill-answer = A right move is { $answer }.
gomoku-show-answer = Answer
gomoku-retry = Try again
gomoku-remove-drill = Drop this exercise
gomoku-drill-from-game = In the game, move { $number } was { $played }.
gomoku-drill-from-puzzle = A puzzle that you once failed.
gomoku-drill-returns = { $days ->
        [0] It comes back today.
        [one] It comes back tomorrow.
       *[other] It comes back in { $days } days.
    }
gomoku-next-drill = Next
