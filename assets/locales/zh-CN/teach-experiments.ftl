experiment = 实验
experiment-none = 这一课没有可调的设置。A*、极小化极大、α-β 剪枝和蒙特卡洛才有。
experiment-run = 按此运行
experiment-reset = 恢复默认
experiment-playouts = 模拟次数

## Heuristics

experiment-formula = h 的公式
experiment-rival = 和另一个启发函数比赛
experiment-rival-formula = 对手的公式
experiment-race = 两者比赛
experiment-names = 公式里可以使用
experiment-operators = 数字、+ − * / ^、括号、min(a, b)、max(a, b)、abs、ceil、floor 和 round。h 保留两位小数。
experiment-checking = 正在与真实距离对照……
experiment-too-high = 不可采纳：这里能到达目标的 { $states } 个状态中，有 { $count } 个被高估。
experiment-consistent = 在这个棋盘上可采纳且一致：已对照能到达目标的全部 { $states } 个状态的真实距离。
experiment-admissible = 在这个棋盘上可采纳：已对照能到达目标的全部 { $states } 个状态的真实距离。但它不一致：沿某条边，h 的降幅超过了边的代价。
experiment-incomplete = 这个棋盘的状态太多，没法全部检验。有 { $states } 个状态找到了通往目标的路，h 都不高于这些路的代价。
experiment-no-goal = 这个棋盘到不了目标，所以谈不上高估。
experiment-negative = h 在目标处小于 0，所以 A* 可能停在并非最优的解上。
experiment-others = 在 { $count } 个相似的棋盘上它也没有高估，但这不能证明对所有棋盘都成立。
experiment-elsewhere = 但在这个相似的棋盘上，它不可采纳。
experiment-board = 这里 h = { $estimate }，而棋盘 { $distance } 步就能清空。
experiment-node = 在结点 { $node }，h = { $estimate }，而到树的一条路径只需 { $distance }。
experiment-use-board = 在这个棋盘上运行
experiment-on-overestimate = h 会高估的棋盘

## Game trees

experiment-depth = 深度
experiment-branching = 第 { $level } 层的走法数
experiment-leaves = 叶子的值（从左到右）
experiment-leaves-field = 每个叶子一个数
experiment-not-a-value = “{ $word }”不是 -999 到 999 之间的整数。
experiment-value-count = 树有 { $count } 个叶子，这里有 { $given } 个数。
experiment-order = 走法（按尝试的顺序）
experiment-ordered = 走法（这种方法自己排序）
experiment-earlier = 提前尝试 { $line }
experiment-later = 推后尝试 { $line }
experiment-leaf = { $line } 的值
