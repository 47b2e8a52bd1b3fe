triples-name = Triples
triples-rules =
    Take a bright tile to the tray. Three of a kind there vanish. Dim tiles are covered, and come free when those above them are gone. Clear every tile; a full tray loses.
    Each power works once a level: set the tray's first three tiles aside, take the last tile back, or shuffle the board. A level that is called winnable needs none of them.
    While there are orders, only three of the first order's fruit vanish, and other triples wait in the tray. After the last order, every triple goes. A frozen tile thaws once as many triples have vanished as its number says.
triples-controls = Click a tile. By keyboard: arrows move between free tiles, Space takes one, and 1, 2 and 3 use the powers.
triples-stars = Three with no hint, undo or power, two with no undo and no move shown, one for any win.
triples-goal = clear every tile
triples-tiles-left = { $tiles ->
        [one] 1 tile
       *[other] { $tiles } tiles
    } left
triples-tray-full = The tray is full
triples-tile = Tile { $number }: { $fruit }, { $state }
triples-in-tray = in the tray
triples-set-aside = set aside
triples-free = free
triples-covered = covered
triples-hint-clear = Take the { $fruit }: it makes three.
triples-hint-collect = Take the { $fruit }: that kind is the next to clear.
triples-hint-uncover = Take the { $fruit }, on the way to clearing the { $wanted }.
power-aside = Set three aside
power-back = Take one back
power-shuffle = Shuffle
power-spent = Each power works once a level.
mode-classic = Classic
mode-classic-about = Four rounds, each a larger heap
mode-classic-done = You have cleared all four rounds.
option-layers = Layers
option-kinds = Kinds
option-tray = Tray slots
fruit-1 = strawberry
fruit-2 = lemon
fruit-3 = grapes
fruit-4 = watermelon
fruit-5 = kiwi
fruit-6 = cherries
fruit-7 = banana
fruit-8 = peach
fruit-9 = pineapple
fruit-10 = blueberries
fruit-11 = apple
fruit-12 = tangerine
fruit-13 = coconut
fruit-14 = avocado
fruit-15 = olives
fruit-16 = pear
fruit-17 = carrot
fruit-18 = aubergine
fruit-19 = sweetcorn
fruit-20 = broccoli
fruit-21 = mushroom
fruit-22 = chestnut
fruit-23 = chilli
fruit-24 = garlic
date = { $day } { $month ->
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
    }
triples-three-stars = For three stars, win with no undo or power.
option-orders = Orders
option-ice = Ice
triples-orders = Orders: { $fruit }
triples-waiting = in the tray, waiting for its order
triples-frozen = frozen for { $triples ->
        [one] one more triple
       *[other] { $triples } more triples
    }
triples-is-frozen = That tile is frozen for { $triples ->
        [one] one more triple
       *[other] { $triples } more triples
    }.
triples-frozen-over = Only frozen and covered tiles are left
brush-ice = Ice
hint-ice = Click a tile to freeze it, and again to thaw it.
ice-lasts = Triples to thaw
order-add = Order: { $fruit }
order-choose = Choose a fruit to order it
order-remove = Take back the last order
triples-needs-fewer-orders = There are more orders than triples of the { $fruit }.
triples-stuck-order = Only the { $fruit } can go next, as it is ordered. That takes { $picks } moves, and the tray has { $slots } free.
triples-stuck-ice = No triple that may go is within reach, so the marked ice can never thaw.
