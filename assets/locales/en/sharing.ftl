## Links and share lines

share = Share
share-about = Whoever gets this can open the level, and nothing is uploaded.
share-text = The text to send
your-name = Your name, if you like
copy-link = Copy link
link-copied = Link copied.
save-as-file = Save as a file…
qr-code = QR code of the link
too-long-for-code = The link is too long for a QR code.
site-address = The site's address
site-about = With the address of a Glassbox site, whatever you share becomes a link and a QR code.
open-link = Open a link or file…
paste-here = Paste a link or a share line here
switch-tab-in-browser = Play, Teach
browser-keeps-nothing = This browser lets the page keep nothing, so it all goes when you close it.
browser-full = The browser has no more room for this page.

## Challenges

challenge-friend = Challenge a friend
challenge-friend-about = They get this board and your score to beat, but none of your moves.
challenge-from = Challenge from { $name }
a-friend = a friend
you = You
with-hints = with hints
score-to-beat = To beat, from { $name }: { $score }
challenge-won = You win the challenge!
challenge-tied = A dead heat!
challenge-lost = You cleared { $percent }% of the heap.
challenge-back = Send your result

## Gomoku by correspondence

mode-correspondence = By correspondence
mode-correspondence-about = Each move is a link to send to a friend
game-with = Game with { $name }
send-move = Send the move
send-move-again = Send it again
send-move-about = Send this to your opponent. Open what they send back, and the game goes on.
move-file = Gomoku, move { $number }
correspondence-your-move = Your move, as { $side }. Choose a point, and then send it.
correspondence-chosen = { $point } is chosen. Once it is sent, it cannot be taken back.
correspondence-waiting = Your move is made. Open your opponent's reply when it comes.
correspondence-won = You have won. Be sure to send your last move.
correspondence-lost = Your opponent has won.
move-refused = This is another game
open-reply = Open the reply…
move-refused-text = { $cause }. Your game is as it was.
move-known = You already have that move. This is the game as it stands.

## Publishing

publish = Publish…
publish-title = Publish as a web page
publish-checking = Checking the levels: { $done } of { $count }
publish-building = Building the web player. The first time, that takes some minutes.
publish-refused = Nothing was published
publish-undecided = The page has every level, but no win was found in time for these: { $numbers }.
player-missing = This Glassbox came without the web player, so run `sh packaging/web.sh` in its source folder and set GLASSBOX_WEB to the folder that it names.
player-not-built = `sh packaging/web.sh` could not build the web player: { $cause }
player-damaged = The web player's index.html is damaged, or is not Glassbox's.
pack-page = Pack page
pack-preview = Players will see this above the levels.
pack-description = Description
pack-licence = Licence, such as CC BY 4.0
pack-release = Release
pack-release-about = Raise it when you publish again. Players keep their stars on every board that has not changed.
release-number = release { $number }
use-as-cover = Put “{ $level }” on the cover
is-the-cover = “{ $level }” is on the cover
pack-cover = Cover
published-file = { $title }, release { $number }

## Reports

send-report = Send a report
send-report-about = Tell the designer how it went. A report holds your moves, times and hints, and nothing about you but the name that you type.
copy-report = Copy the report
report-copied = Report copied. Paste it into a message or a form.
report-file = { $name } report on { $pack }
nothing-to-report = Play a level first. There is nothing to report yet.
reports = Reports
reports-about = Players can send a report of their attempts. Drop any number of them on this window, or paste a message that holds them.
reports-add = Add a report…
reports-clear = Clear
reports-need-pack = Now open the pack that the reports are about, and choose Reports.
reports-players = { $players ->
    [one] 1 player
   *[other] { $players } players
}
reports-strays = Left out, as they are about another pack: { $count }.
reports-untried = Nobody has tried this board
reports-won = Won by { $won } of { $players }
reports-forecast = forecast { $percent }%
reports-best = fewest moves { $moves }
reports-time = typically { $time }
reports-gave-up = gave up after move { $moves }
reports-outdated = attempts on an earlier board: { $count }
player-number = Player { $number }
attempt-won = won with move { $moves }
attempt-left = stopped after move { $moves }
attempt-illegal = no win: { $cause }
attempt-hints = { $hints ->
    [one] 1 hint
   *[other] { $hints } hints
}
attempt-watch = Watch
attempt-watch-of = Watch attempt { $number }, by { $name }
back-to-reports = Back to the reports
