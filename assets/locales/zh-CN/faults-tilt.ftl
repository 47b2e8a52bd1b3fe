fault-tilt-not-generated = 没有找到难度为 { $difficulty } 且能通关的棋盘，请换一个尺寸或颜色数
fault-tilt-difficulty = 没有难度 { $difficulty }，难度为 1 到 5
fault-tilt-colours = 棋盘只能有 1 到 4 种颜色，不能是 { $colours } 种
fault-tilt-too-small = { $width }×{ $height } 的棋盘格子太少，放不下每种颜色的方块
