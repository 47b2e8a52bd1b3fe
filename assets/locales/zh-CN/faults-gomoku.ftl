fault-gomoku-difficulty = 难度是 { $difficulty }，但必须在 1 到 5 之间
fault-gomoku-not-square = 五子棋棋盘是正方形的，不能是 { $width }×{ $height }
fault-gomoku-not-generated = 在 { $size }×{ $size } 的棋盘上没有找到难度为 { $difficulty } 的题目，请换大一些的棋盘
fault-opening-rule-unsuited = 这种规则或棋盘不能使用 { $opening } 开局
fault-opening-not-offered = { $point } 不是打点之一
fault-opening-wrong-step = 开局规则现在不允许这样做
fault-opening-outside-square = 这一手必须下在中央 { $side }×{ $side } 的范围内
fault-opening-symmetrical = { $point } 与打点 { $twin } 形成相同的局面
