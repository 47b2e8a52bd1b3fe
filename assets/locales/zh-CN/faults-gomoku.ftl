fault-gomoku-difficulty = 难度是 { $difficulty }，但必须在 1 到 5 之间
fault-gomoku-not-square = 五子棋棋盘是正方形的，不能是 { $width }×{ $height }
fault-gomoku-not-generated = 在 { $size }×{ $size } 的棋盘上没有找到难度为 { $difficulty } 的题目，请换大一些的棋盘
