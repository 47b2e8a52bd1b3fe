## The searches' pseudocode

method-breadth-first-code =
    队列 ← [起点]；已见 ← {"{起点}"}
    当队列不空：
      棋盘 ← 出队
      如果棋盘已清空：
        返回 路径(父, 棋盘)
      对倾斜一次得到的每个后继：
        如果后继不在已见中：
          把后继加入已见
          父[后继] ← 棋盘
          后继入队
    返回无解
method-a-star-code =
    g[起点] ← 0，其余 ∞；Q ← {"{起点}"}
    当 Q 不空：
      棋盘 ← 从 Q 取出 f = g + h 最小的
      如果棋盘已清空：
        返回 路径(父, 棋盘)
      对倾斜一次得到的每个后继：
        如果 g[棋盘] + 1 < g[后继]：
          g[后继] ← g[棋盘] + 1
          父[后继] ← 棋盘
          把后继放入 Q
    返回无解
method-depth-first-code =
    dfs(棋盘)：
      把棋盘加入已访问
      如果棋盘已清空：
        返回 路径(父, 棋盘)
      对倾斜一次得到的每个后继：
        如果后继不在已访问中：
          父[后继] ← 棋盘
          结果 ← dfs(后继)
          如果结果是路径：返回它
      返回失败
method-greedy-code =
    Q ← {"{起点}"}；已见 ← {"{起点}"}
    当 Q 不空：
      棋盘 ← 从 Q 取出 h 最小的
      如果棋盘已清空：
        返回 路径(父, 棋盘)
      对倾斜一次得到的每个后继：
        如果后继不在已见中：
          把后继加入已见
          父[后继] ← 棋盘
          把后继放入 Q
    返回无解
method-beam-code =
    束 ← [起点]；已见 ← {"{起点}"}
    当束不空：
      按 h 从小到大取束中的棋盘：
        如果棋盘已清空：
          返回 路径(父, 棋盘)
        对倾斜一次得到的每个后继：
          如果后继不在已见中：
            把后继加入已见和下一层
            父[后继] ← 棋盘
      束 ← 下一层最好的 2 个；清空下一层
    返回没有找到

## Two pointers

lesson-two-pointers = 用双指针完成一次倾斜
lesson-two-pointers-about = 一个指针读，一个指针写
lesson-two-pointers-questions =
    为什么 W 永远不会覆盖 R 还没读到的方块？
    如果每个方块一次只挪一格，一共要挪多少次？
    为什么遇到石头时 W 要跳过去？
method-two-pointers = 双指针
method-two-pointers-code =
    对每一行：
      W ← 0
      R 从墙边向外逐格读：
        空格：继续
        石头：W ← R + 1
        方块：
          W 靠墙且同色：消除
          否则：移到 W；W += 1
method-two-pointers-cost = n 个格子需 O(n)：每格只读一次，不需要第二个棋盘。
method-two-pointers-ties = 按左、上、右、下的顺序，选第一个能让方块移动的方向。
count-read = 已读
count-moved = 已移动
count-cleared = 已消除
row-line = 这一行（从墙边起）：R 读，W 写
step-pack-start = 我们向{ $side }倾斜。每一行单独处理，从那面墙开始。
step-pack-line = 第 { $line } 行：两个指针都从墙边出发。R 逐格读取，W 标出下一个方块的落点。
step-pack-empty = R 读到空格，所以 W 原地不动。
step-pack-stone = R 读到石头。方块过不去，所以 W 跳到它后面一格。
step-pack-block = R 读到一个方块，它应该去 W 的位置。
step-pack-vanish = W 紧靠着墙，颜色又相同，所以方块消失，W 不动。
step-pack-stay = 方块已经在落点上，所以它不动，W 前进一格。
step-pack-slide = 方块一步滑到 W，然后 W 前进一格。
step-pack-end = 倾斜完成，{ $cells } 个格子每个只读了一次。
ask-fate = R 处的方块会怎样？

## Searches

lesson-breadth-first = 广度优先搜索
lesson-breadth-first-about = 一层一层地找最短的解
lesson-breadth-first-questions =
    为什么第一个清空的棋盘一定是最短解？
    如果不记得见过哪些棋盘，会出什么问题？
    你能只改一个格子，就让搜索的工作量翻倍吗？
lesson-a-star = A* 搜索
lesson-a-star-about = 靠可采纳的启发函数，更快找到最短路
lesson-a-star-questions =
    为什么有三种颜色的棋盘不可能两步清空？
    方块数是可采纳的启发函数吗？到“实验”里检验一下。
    如果 h 永远是 0，A* 会变成什么？让两者比一比。
lesson-quick-searches = 深度优先、贪心与束搜索
lesson-quick-searches-about = 放弃最短，换取速度
lesson-quick-searches-questions =
    三种方法中哪些在这里找到了最短解？总能找到吗？
    贪心总是尽早消除方块。什么时候这样做是错的？
    束搜索没找到解，就说明关卡无解吗？
method-breadth-first = 广度优先
method-breadth-first-cost = 遇到 V 个棋盘、E 次倾斜时，时间和内存都是 O(V + E)。每个棋盘有 b 种倾斜、解有 n 步时，V 按 bⁿ 增长。
method-breadth-first-ties = 按上、下、左、右的顺序倾斜，什么都不动的不算。棋盘出队时才检查是否清空。
method-a-star = A*
method-a-star-cost = 每个棋盘有 b 种倾斜、解有 n 步时，最坏为 O(bⁿ)。可采纳的 h 越接近真实值，展开的棋盘往往越少。
method-a-star-ties = 按上、下、左、右的顺序倾斜。f 相同时 h 小的优先，其次是先发现的。
method-depth-first = 深度优先
method-depth-first-cost = 能到达 V 个棋盘、共 E 次倾斜时为 O(V + E)，找到的解可能很长。
method-depth-first-ties = 按上、下、左、右的顺序倾斜。棋盘在被访问时才标记。
method-greedy = 贪心
method-greedy-cost = 通常很快，最坏要看遍所有棋盘，且不保证最短。
method-greedy-ties = h 是方块数。按上、下、左、右的顺序倾斜。h 相同时，先发现的优先。
method-beam = 束搜索
method-beam-cost = 束宽为 k（这里是 2）、走 n 步时展开 O(kn) 个棋盘，但可能把所有的解都丢掉。
method-beam-ties = { method-greedy-ties }
count-expanded = 已展开
count-seen = 已见过
row-by-estimate = 优先队列 Q：按 f = g + h 排序
row-by-blocks = 优先队列 Q：按 h = 剩余方块数排序
row-beam = 束：h = 剩余方块数
step-search-start = 我们要清空这个棋盘。起初队列里只有它，见过的也只有它。
step-search-oldest = 棋盘 { $board } 等得最久，所以轮到它。它离起点 { $tilts } 步。
step-search-fewest = 等待的棋盘中没有 h 比 { $board } 更小的（h = { $blocks }），所以轮到它。
step-search-lowest = 等待的棋盘中没有 f 比 { $board } 更小的：g + h = { $tilts } + { $h } = { $f }。
step-search-in-beam = 棋盘 { $board } 的 h = { $blocks }，是本层剩下的棋盘中最好的。
step-search-enqueue = 向{ $side }倾斜得到一个没见过的棋盘，于是 { $board } 排到队尾。
step-search-rank = 向{ $side }倾斜得到新棋盘 { $board }，它以 h = { $blocks } 加入等待。
step-search-estimate = 向{ $side }倾斜得到新棋盘 { $board }。它的 g = { $tilts }，h = { $h }，所以 f = { $f }。
step-search-seen = 向{ $side }倾斜又得到棋盘 { $board }，已经见过，跳过。
step-search-shorter = 向{ $side }倾斜以更小的 g（{ $tilts }）到达棋盘 { $board }，于是它换了父结点，重新等待。
step-search-narrow = 这一层展开完了。只留下 h 最小的 { $width } 个棋盘，永远丢掉另外 { $dropped } 个。
step-search-shortest = { $tilts } 步清空！更近的棋盘都已试过，所以没有更短的解。
step-search-shortest-bound = { $tilts } 步清空！这个 h 是可采纳的（绝不高估），所以没有更短的解。
step-search-found = { $tilts } 步清空！但这种搜索无法判断有没有更短的解。
step-search-exhausted = 没有棋盘在等待，见过的 { $boards } 个棋盘都没清空。这证明关卡无解。
step-search-gave-up = 见过 { $boards } 个棋盘后，束空了。这不能证明无解：被丢掉的棋盘也许能赢。
ask-next-board = 接下来展开其中哪个棋盘？
ask-next-in-beam = { ask-next-board }先展开完一层，再到下一层。
ask-new-board = 把 { $from } 向{ $side }倾斜，会得到没见过的棋盘吗？
step-search-start-greedy = 我们要清空这个棋盘。启发函数 h 是剩余的方块数，用来猜测离清空还有多远。
step-search-start-a-star = A* 按 f = g + h 给棋盘排序：g 是已走的步数，启发函数 h = { $formula } 估计还要走的步数。
step-search-no-nearer = 向{ $side }倾斜又得到棋盘 { $board }，g 也没有更小，跳过。
step-search-shortest-if = { $tilts } 步清空！只有 h 可采纳（绝不高估），才能保证它是最短的。
quantity-colours = 剩余的颜色数。一步最多消除一种颜色。
quantity-blocks = 剩余的方块数。
quantity-most = 最多的那种颜色的方块数。
quantity-rows = 有方块的行数。
quantity-columns = 有方块的列数。

## Depth-first and iterative deepening

lesson-iterative-deepening = 迭代加深
lesson-iterative-deepening-about = 只记一条路径，也能找到最短解
lesson-iterative-deepening-questions =
    为什么它找到的第一个解一定最短？
    树的上层被一遍又一遍地搜索，为什么代价却不大？
    让它和广度优先比一比。谁做的工作多？谁记的东西多？
method-iterative-deepening = 迭代加深
method-iterative-deepening-code =
    对 限深 ← 0, 1, 2, …：
      r ← dls(起点, 限深)
      如果 r 不是截断：返回 r
    dls(棋盘, 限深)：
      如果棋盘已清空：
        返回到它的路径
      如果 限深 = 0：返回截断
      对倾斜一次得到的每个后继：
        如果后继不在路径上：
          r ← dls(后继, 限深 − 1)
          如果 r 是路径：返回 r
      有 r 是截断就返回截断，否则失败
method-iterative-deepening-cost = 每个棋盘有 b 种倾斜、解有 n 步时，时间为 O(bⁿ)，内存只要 O(n)。
method-iterative-deepening-ties = 按上、下、左、右的顺序倾斜。dls 是深度受限搜索，只记得当前路径上的棋盘。
row-call-stack = 调用栈：当前路径，最深的在前
step-deep-start = 我们要清空这个棋盘。先把它标为已访问；每遇到新棋盘就一直走到底，再试别的。
step-deep-visit = 把 { $parent } 向{ $side }倾斜得到 { $board }，它没被访问过。标记它，并立刻从它继续深入。
step-deep-visited = 向{ $side }倾斜得到 { $board }，已经访问过，跳过。
step-deep-back = { $finished } 的每种倾斜都试过了，于是回溯到 { $board }。
step-deepen-start = 我们做深度优先搜索，但限制步数。限深为 0 时只能看到起点，它没有清空。
step-deepen-again = 搜索被限深截断了，于是忘掉一切，以限深 { $limit } 重新开始。
step-deepen-visit = 把 { $parent } 向{ $side }倾斜得到 { $board }，深度为 { $tilts }。限深是 { $limit }，从它继续。
step-deepen-cutoff = 把 { $parent } 向{ $side }倾斜得到 { $board }。它没有清空，又到了限深 { $limit }，所以截断。
step-deepen-cycle = 向{ $side }倾斜又回到路径上的 { $board }。这是绕圈，跳过。
step-deepen-found = { $tilts } 步清空！更小的限深都失败了，所以没有更短的解。
step-deepen-exhausted = 限深没有截断任何分支，也没有棋盘被清空。这证明关卡无解。
ask-unvisited = 把 { $parent } 向{ $side }倾斜，会得到没访问过的棋盘吗？
ask-off-path = 把 { $parent } 向{ $side }倾斜，会得到不在路径上的棋盘吗？
