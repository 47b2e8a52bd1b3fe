gomoku-name = Gomoku
gomoku-rules =
    Black and White take turns to put down a stone. Five in a row wins: across, down or on a diagonal. In a puzzle, make five within the moves allowed, against the best defence.
    Freestyle counts five or more, and standard exactly five. Under Renju, Black may not make six in a row, two fours or two open threes; those points are crossed out. Two passes in a row are a draw.
gomoku-controls = Click a point. By keyboard: arrows move, Space puts the stone down, P passes. On the analysis board the arrows walk the moves and their variations, W, A, S and D move the cursor, and F and T look for a win.
gomoku-stars = In a puzzle, three for the first try with no hint, two if no move was shown, one for any win.
stone-black = Black
stone-white = White
rule-freestyle = Freestyle
rule-standard = Standard
rule-renju = Renju
gomoku-played-by = { $side } ({ $player })
gomoku-pass = Pass
gomoku-forbidden = forbidden
gomoku-goal-puzzle = { $side } to play and win
gomoku-win-in = Win in { $moves }
gomoku-moves-left = { $moves } left
gomoku-puzzle-lost = No five within the moves allowed
gomoku-to-move = { $side } to move
gomoku-hint-five = It makes five.
gomoku-hint-block = It stops a five.
gomoku-hint-four = It is a four, which must be blocked.
gomoku-hint-double = It leaves two ways to five, and only one can be blocked.
gomoku-hint-forced = It is no four, yet it wins in time against every defence.
mode-computer = Play a game
mode-computer-about = An opponent who follows your results
option-size = Board size
gomoku-three-stars = For three stars, win at the first try.
gomoku-you = You
gomoku-defender-won = { $side } made five first
mode-analysis = Analysis board
mode-analysis-about = Variations, the engine and proofs
mode-archive = Archive
mode-archive-about = Your games and your studies
mode-training = Training
mode-training-about = Your own mistakes, as exercises
gomoku-back = Back
gomoku-foul-overline = Black may not play { $point }: it is an overline, six or more in a row.
gomoku-foul-double-four = Black may not play { $point }: it is a double four.
gomoku-foul-double-three = Black may not play { $point }: it is a double three.
gomoku-refuted-loses = { $made } loses: { $side } answers { $reply } and has a proven win.
gomoku-refuted-slow = { $made } is refuted: { $side } answers { $reply }. It is proven that there is no win within the { $moves ->
        [one] one move
       *[other] { $moves } moves
    } left, though a slower one may exist.
gomoku-refuted-last = { $made } was the last move allowed, and it does not make five.
gomoku-unsettled = After { $made } no win within the moves left was found, though none is ruled out.
