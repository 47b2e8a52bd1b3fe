gomoku-game-count = { $games ->
        [one] 1 game
       *[other] { $games } games
    }
gomoku-archive-unread = The archive could not be read
gomoku-search = Search by player, event, date or rule
gomoku-archive-empty = Every game that you play or import is kept here. To search by position, use the Explorer tab of the analysis board.
gomoku-archive-no-match = Nothing matches.
gomoku-only-from = Only those of { $name }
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
gomoku-remove-text = They wait under Removed for { $days } days, with your notes, and are then gone. Files that were opened or imported stay as they are.
gomoku-remove-keep = Keep
gomoku-remove-confirm = Remove
archive-removed = Removed
archive-restore = Bring back
archive-none-removed = A game that you remove, or a variation that you delete, waits here for { $days } days.
archive-days-left = { $days ->
        [0] Last day
        [one] 1 day left
       *[other] { $days } days left
    }
archive-no-rule = No rule named
archive-without-rule = { $games ->
        [one] 1 game names
       *[other] { $games } games name
    } no rule.
archive-choose-rule = Choose it…
archive-rule-failed = The rule could not be stored
archive-importing = Games so far: { $games }
archive-has-copy = You have edited the archive's copy of this record.
archive-show-file = Show the file
archive-show-copy = Show my copy
archive-migrating = Moving your games into the new archive. This happens once.
archive-migration-damaged = Some old files are damaged
archive-migration-damaged-text = All that could be read is in the archive. These files stay as they are, in { $home }:
archive-damaged = The archive was damaged
archive-damaged-text = It has been kept as { $path }, and a new archive has been started.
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
archive-games = Games
archive-studies = Studies
archive-study = Study
archive-repertoire = Repertoire
archive-study-count = { $studies ->
        [one] 1 study
       *[other] { $studies } studies
    }
archive-removed-count = { $count } removed
archive-no-studies = A study is a tree that you edit: a library, a repertoire or a set of problems. Make one in the Study tab of the analysis board, or open a library and keep it.
archive-select-all = Select all
archive-select-none = Select none
archive-not-added = Not in your archive
archive-add-file = Add to the archive
archive-only-look = Only look
archive-large-file = This file has many games. In the archive they can be searched by position.
