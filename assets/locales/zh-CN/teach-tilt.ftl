## The searches' pseudocode

method-breadth-first-code =
    队列 ← [起点]
    当队列不空：
      棋盘 ← 从队首取出
      如果已清空：返回路径
      对棋盘的每种倾斜：
        如果见过：跳过
        把它放到队尾
method-a-star-code =
    等待 ← [起点]
    当还有棋盘在等待：
      取“步数+颜色数”最小的
      如果已清空：返回路径
      对棋盘的每种倾斜：
        如果见过且不更近：跳过
        让它加入等待
method-depth-first-code =
    栈 ← [起点]
    当栈不空：
      棋盘 ← 从栈顶取出
      如果已清空：返回路径
      对棋盘的每种倾斜：
        如果见过：跳过
        把它压入栈顶
method-greedy-code =
    等待 ← [起点]
    当还有棋盘在等待：
      取方块最少的棋盘
      如果已清空：返回路径
      对棋盘的每种倾斜：
        如果见过：跳过
        让它加入等待
method-beam-code =
    本层 ← [起点]
    当本层不空：
      取本层最好的棋盘
      如果已清空：返回路径
      对棋盘的每种倾斜：
        如果见过：跳过
        把它加入下一层
      本层取完：下一层留最好的 2 个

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
lesson-a-star-about = 靠一个绝不高估的估计，更快找到最短路
lesson-a-star-questions =
    为什么有三种颜色的棋盘不可能两步清空？
    用方块数来估计可靠吗？找一个它会高估的棋盘。
    如果估计值永远是 0，A* 会变成什么？
lesson-quick-searches = 深度优先、贪心与束搜索
lesson-quick-searches-about = 放弃最短，换取速度
lesson-quick-searches-questions =
    三种方法中哪些在这里找到了最短解？总能找到吗？
    贪心总是尽早消除方块。什么时候这样做是错的？
    束搜索没找到解，就说明关卡无解吗？
method-breadth-first = 广度优先
method-breadth-first-cost = 时间和内存取决于比终点更近的棋盘数：n 步最多 4ⁿ 个。
method-breadth-first-ties = 按上、下、左、右的顺序倾斜。
method-a-star = A*
method-a-star-cost = 最坏时与广度优先相当。估计越准，展开的棋盘越少。
method-a-star-ties = 颜色少的优先，其次是先发现的。
method-depth-first = 深度优先
method-depth-first-cost = 最坏要看遍所有能到达的棋盘，找到的解也可能很长。
method-depth-first-ties = 按上、下、左、右入栈，所以最先尝试向右。
method-greedy = 贪心
method-greedy-cost = 通常很快，最坏要看遍所有棋盘，且不保证最短。
method-greedy-ties = 方块一样少时，先发现的优先。
method-beam = 束搜索
method-beam-cost = 每层只展开两个棋盘，但可能把所有的解都丢掉。
method-beam-ties = { method-greedy-ties }
count-expanded = 已展开
count-seen = 已见过
row-by-estimate = 等待：按已走步数 + 剩余颜色数排序
row-by-blocks = 等待：按剩余方块数排序
row-beam = 束：数字是剩余方块数
step-search-start = 我们要清空这个棋盘。起初只有它在等待展开。
step-search-oldest = 棋盘 { $board } 等得最久，所以轮到它。它离起点 { $tilts } 步。
step-search-newest = 棋盘 { $board } 最后入栈，所以从它继续深入。
step-search-fewest = 等待的棋盘中，{ $board } 的方块最少（{ $blocks } 个），所以轮到它。
step-search-lowest = 等待中的棋盘没有比 { $board } 总数更小的：已走 { $tilts } 步 + 至少还要 { $colours } 步 = { $estimate }。
step-search-in-beam = 棋盘 { $board } 有 { $blocks } 个方块，是本层剩下的棋盘中最好的。
step-search-enqueue = 向{ $side }倾斜得到一个没见过的棋盘，于是 { $board } 排到队尾。
step-search-push = 向{ $side }倾斜得到一个没见过的棋盘，于是 { $board } 压入栈顶。
step-search-rank = 向{ $side }倾斜得到新棋盘 { $board }，它还剩 { $blocks } 个方块，加入等待。
step-search-estimate = 向{ $side }倾斜得到 { $board }。一步最多消除一种颜色，所以至少还要 { $colours } 步，共 { $estimate } 步。
step-search-seen = 向{ $side }倾斜又得到棋盘 { $board }，已经见过，跳过。
step-search-shorter = 向{ $side }倾斜以更短的路到达了一个已知棋盘，于是由 { $board } 取代它。
step-search-narrow = 这一层展开完了。只留下方块最少的 { $width } 个棋盘，永远丢掉另外 { $dropped } 个。
step-search-shortest = { $tilts } 步清空！更近的棋盘都已试过，所以没有更短的解。
step-search-shortest-bound = { $tilts } 步清空！等待中的棋盘都至少需要这么多步，所以没有更短的解。
step-search-found = { $tilts } 步清空！但这种搜索无法判断有没有更短的解。
step-search-exhausted = 没有棋盘在等待，见过的 { $boards } 个棋盘都没清空。这证明关卡无解。
step-search-gave-up = 见过 { $boards } 个棋盘后，束空了。这不能证明无解：被丢掉的棋盘也许能赢。
ask-next-board = 接下来展开哪个棋盘？
ask-next-by-blocks = 接下来展开哪个棋盘？并列时取先发现的。
ask-next-by-total = 接下来展开哪个棋盘？并列时先看颜色少的，再看先发现的。
