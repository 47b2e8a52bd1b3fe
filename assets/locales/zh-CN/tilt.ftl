tilt-name = 方块消除
tilt-rules =
    倾斜棋盘，所有方块都会滑到底。方块碰到颜色和符号相同的墙就会消失，紧跟其后的同色方块也一样。把它们全部消除即可过关。
    只有倾斜方向上的那面墙会消除方块。石头不会移动。有些局面永远无法清空，Glassbox 证明之后会告诉你。
    有闸门的墙只在闸门处消除方块。木箱像方块一样滑动，永远不会消失，也不必消除。
tilt-controls = 使用方向键或 W、A、S、D，滑动，或点击一面墙。
tilt-stars = { garden-stars }
tilt-goal = 消除所有方块
tilt-blocks-left = 剩 { $blocks } 块
tilt-colour-1 = 圆形
tilt-colour-2 = 方形
tilt-colour-3 = 三角形
tilt-colour-4 = 十字形
tilt-no-colour = 无色
tilt-stone = 石头
tilt-wall = 向{ $side }倾斜：{ $colour }墙
tilt-hint-clear = 向{ $side }倾斜：消除 { $blocks } 块。
tilt-hint-prepare = 向{ $side }倾斜，之后向{ $wall }就能消除 { $blocks } 块。
option-colours = 颜色
tilt-three-stars = { garden-three-stars }
option-gates = 闸门
option-crates = 木箱
tilt-gates = { $wall }，只在第 { $lines } 格有闸门
brush-crate = 木箱
brush-gate = 闸门
hint-crate = 木箱像方块一样滑动，但永远不会消失。
hint-gate = 点击有颜色的墙或墙边的格子，在那里开一道闸门或把它关上。
