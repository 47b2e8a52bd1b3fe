## The lessons on graphs and grids

topic-searching = 图的搜索
topic-shortest-paths = 最短路径
topic-structures = 集合、树与顺序
topic-backtracking = 回溯
topic-game-trees = 博弈树
topic-arrays = 数组
teach-in-game = 在游戏里
teach-on-graph = 在图上
teach-no-counterpart = 这个算法只在它的游戏上演示。
lesson-graph-breadth-first = { lesson-breadth-first }
lesson-graph-breadth-first-about = 一层一层地找边数最少的路
lesson-graph-breadth-first-questions =
    为什么最先找到的路径边数最少？
    什么时候这条路径的代价也最小？
    如果不记住见过的结点，会出什么问题？
lesson-graph-quick-searches = { lesson-quick-searches }
lesson-graph-quick-searches-about = 求快而不求最短的搜索
lesson-graph-quick-searches-questions =
    三种方法里，哪些在这里找到了最短路径？总能找到吗？
    贪心只看 h，它忽略了什么？
    束搜索一无所获，就说明无路可通吗？
lesson-graph-iterative-deepening = { lesson-iterative-deepening }
lesson-graph-iterative-deepening-about = 只记一条路径，也能找到边数最少的路
lesson-graph-iterative-deepening-questions =
    为什么最先找到的路径边数最少？
    哪些结点被访问了不止一次？为什么？
    为什么它在空旷的网格上行不通？
lesson-graph-dijkstra = Dijkstra 算法
lesson-graph-dijkstra-about = 先取最近的结点，找出最短路径
lesson-graph-dijkstra-questions =
    为什么结点一旦完成，它的距离就确定了？
    终点早就有了距离，为什么那时不能停下？
    如果有负权边，会出什么问题？
lesson-graph-a-star = { lesson-a-star }
lesson-graph-a-star-about = 可采纳的启发函数能更快找到最短路径
lesson-graph-a-star-questions =
    哪些结点 Dijkstra 展开了而 A* 没有？为什么？
    h 太大会怎样？到“实验”里试试 2 * estimate。
    如果 h 总是 0，A* 会变成什么？
lesson-graph-spanning-tree = { lesson-spanning-tree }
lesson-graph-spanning-tree-about = 用最轻的边连通所有结点
lesson-graph-spanning-tree-questions =
    为什么树的边数比结点数少一？
    什么时候两种方法会得到不同的树？
    树中两个结点之间的路径一定是最短的吗？
method-graph-breadth-first-code =
    队列 ← [起点]；已见 ← {"{起点}"}
    当队列不空：
      u ← 出队
      如果 u 是终点：
        返回通向 u 的路径
      对 u 的每个邻居 v：
        如果 v 不在已见中：
          把 v 加入已见；前驱[v] ← u
          v 入队
    返回无路可通
method-graph-dijkstra-code =
    dist[起点] ← 0，其余 ∞；Q ← {"{起点}"}
    当 Q 不空：
      u ← 从 Q 取出 dist 最小的；u 完成
      如果 u 是终点：
        返回通向 u 的路径
      对每条权重为 w 的边 u → v：
        如果 dist[u] + w < dist[v]：
          dist[v] ← dist[u] + w
          前驱[v] ← u；把 v 放入 Q
    返回无路可通
method-graph-a-star-code =
    g[起点] ← 0，其余 ∞；Q ← {"{起点}"}
    当 Q 不空：
      u ← 从 Q 取出 f = g + h 最小的
      如果 u 是终点：
        返回通向 u 的路径
      对每条权重为 w 的边 u → v：
        如果 g[u] + w < g[v]：
          g[v] ← g[u] + w
          前驱[v] ← u；把 v 放入 Q
    返回无路可通
method-graph-greedy-code =
    Q ← {"{起点}"}；已见 ← {"{起点}"}
    当 Q 不空：
      u ← 从 Q 取出 h 最小的
      如果 u 是终点：
        返回通向 u 的路径
      对 u 的每个邻居 v：
        如果 v 不在已见中：
          把 v 加入已见；前驱[v] ← u
          把 v 放入 Q
    返回无路可通
method-graph-beam-code =
    束 ← [起点]；已见 ← {"{起点}"}
    当束不空：
      按 h 依次取束中的 u：
        如果 u 是终点：
          返回通向 u 的路径
        对 u 的每个邻居 v：
          如果 v 不在已见中：
            把 v 加入已见和新层
      束 ← 新层中最好的 2 个；清空新层
    返回没有找到
method-graph-depth-first-code =
    dfs(u)：
      把 u 加入已访问
      如果 u 是终点：
        返回通向 u 的路径
      对 u 的每个邻居 v：
        如果 v 不在已访问中：
          前驱[v] ← u
          结果 ← dfs(v)
          如果是路径：返回它
      返回失败
method-graph-iterative-deepening-code =
    对 限度 ← 0, 1, 2, …：
      r ← dls(起点, 限度)
      如果 r 不是截断：返回 r
    dls(u, 限度)：
      如果 u 是终点：
        返回通向 u 的路径
      如果 限度 = 0：返回截断
      对 u 的每个邻居 v：
        如果 v 不在路径上：
          r ← dls(v, 限度 − 1)
          如果 r 是路径：返回 r
      有过截断就返回截断，否则失败
method-graph-spanning-tree-code =
    树 ← {"{起点}"}；候选边 ← 它的边
    当还有结点不在树中：
      a–b ← 取出最轻的候选边
      如果两端都在树中：跳过
      否则：
        保留 a–b；加入新结点
        把它通向树外的边加入候选边
    返回保留的边
method-graph-kruskal-code =
    把边排序；每个结点自成一个集合
    当集合不止一个：
      a–b ← 下一条最轻的边
      如果 find(a) = find(b)：跳过
      否则：
        保留 a–b
        union(a, b)
    返回保留的边
graph-order = 邻居按名称排序；在网格上按上、右、下、左。
graph-ties = 并列时，名称靠前的优先；在网格上按阅读顺序。
method-graph-breadth-first-cost = V 个结点、E 条边需 O(V + E)。
method-graph-breadth-first-ties = { graph-order }
method-graph-dijkstra-cost = 用优先队列，V 个结点、E 条边需 O((V + E) log V)。
method-graph-dijkstra-ties = { graph-ties }
method-graph-a-star-cost = { method-route-a-star-cost }
method-graph-a-star-ties = 并列时，名称靠前的优先；在网格上，h 小的优先，其次按阅读顺序。
method-graph-greedy-cost = 通常很少，但最坏时要看遍所有结点，而且不保证最短。
method-graph-greedy-ties = { graph-ties }
method-graph-beam-cost = 束宽为 k（这里是 2）时，每层最多 k 个结点，但可能丢掉所有的路。
method-graph-beam-ties = { graph-ties }
method-graph-depth-first-cost = V 个结点、E 条边需 O(V + E)，找到的路径可能很长。
method-graph-depth-first-ties = { graph-order }
method-graph-iterative-deepening-cost = 每个结点有 b 条边、终点在 n 条边之外时，时间为 O(bⁿ)，空间只需 O(n)。
method-graph-iterative-deepening-ties = { graph-order }
method-graph-spanning-tree-cost = 用优先队列，V 个结点、E 条边需 O(E log V)。
method-graph-spanning-tree-ties = 权重相同时，两端名称靠前的边优先。有向边按无向边处理。
method-graph-kruskal-cost = { method-kruskal-cost }
method-graph-kruskal-ties = { method-graph-spanning-tree-ties }
count-kept = 已保留
row-by-h = 优先队列 Q：按 h 排序
row-beam-by-h = 束，以及各结点的 h
table-node = 结点
table-steps = 步数
table-distance = 距离
table-previous = 前驱
table-done = 完成
table-visited = 访问
table-g = g
table-h = h
table-f = f
table-edge = 边
table-weight = 权重
table-kept = 保留？
graph-start = 起点
graph-goal = 终点
quantity-estimate = 在图上是结点自带的估计值，没有则为 0。在网格上是不计墙壁时到终点的步数。
quantity-straight = 到终点的直线距离。在图上按图中的长度计算，单价取所有边中最低的，所以绝不高估。
quantity-across = 这条直线的水平分量。
quantity-down = 这条直线的竖直分量。
experiment-graph-node = 在 { $node }，h = { $estimate }，但到终点有一条代价只有 { $distance } 的路径。

## Their steps

step-graph-start = 搜索从 { $node } 开始。队列里只有它，见过的也只有它。权重不起作用。
step-graph-start-dijkstra = 起点 { $node } 的距离是 0。通向其他结点的路还不知道，所以它们的距离是 ∞。
step-graph-start-a-star = A* 从 { $node } 开始，按 f = g + h 给结点排序：g 是已花的代价，h = { $formula } 估计还要多少。
step-graph-start-greedy = 搜索从 { $node } 开始，只看 h = { $formula }，也就是对到终点的代价的估计。
step-graph-start-flat = 这里每个结点的 h 都是 0，起不到引导作用。请在“编辑棋盘”里给结点填上估计值，或在“实验”里选 straight。
step-graph-deep-start = 把 { $node } 标为已访问。每遇到新结点就一直走到底，再试别的。
step-graph-deepen-start = 从 { $node } 开始深度优先搜索，并限制边数。限度为 0 时只能看到起点。
step-graph-take-oldest = 没有比 { $node } 等得更久的结点，所以轮到它。它离起点 { $steps } 条边。
step-graph-take-greedy = { $node } 的 h = { $h }，没有更小的，所以轮到它。
step-graph-take-beam = { $node } 的 h = { $h }，是这一层剩下的结点中最好的。
step-graph-take-many = 搜索已经取出 { $count } 个格子，最近的一个是 { $node }。
step-graph-enqueue = { $node } 是 { $from } 的邻居，而且没见过，于是排到队尾。
step-graph-rank = { $node } 是 { $from } 的邻居，而且没见过。它以 h = { $h } 等待。
step-graph-seen = { $node } 是 { $from } 的邻居，但已经遇到过，所以跳过。
step-graph-on-path = 从 { $from } 出发的这条边回到了路径上的 { $node }，所以跳过。
step-graph-visit = 立刻从 { $parent } 走到它的邻居 { $node }。
step-graph-cutoff = { $node } 不是终点，而且已到限度 { $limit }，所以被截断。
step-graph-back = { $finished } 的每条边都试过了，于是回溯到 { $node }。
step-graph-narrow = 这一层展开完了。只留下 h 最小的 { $width } 个结点，永远丢掉另外 { $dropped } 个。
step-graph-found = 从终点沿前驱倒推，得到 { $path }。代价是 { $cost }，没有更便宜的路径。
step-graph-found-by-luck = 路径是 { $path }，代价是 { $cost }。这里没有更便宜的，不过这种方法并不看代价。
step-graph-found-dearer = 路径是 { $path }，代价是 { $cost }。最短路径只要 { $least }：这种方法不看代价。
step-graph-found-too-high = 路径是 { $path }，代价是 { $cost }。最短路径只要 { $least }，可见这个 h 不是可采纳的。
step-graph-reached = 没有可试的了。没有终点，所以搜索找出了所有能到达的结点，共 { $count } 个。
step-graph-none = 没有可试的了，这证明没有路径通向终点。到达的结点：{ $count } 个。
step-graph-gave-up = 束已经空了。这说明不了什么：被丢掉的结点也许走得通。
step-graph-prim-start = 起初树里只有结点 { $node }，候选边就是它的边。
step-graph-kruskal-start = 先把边按权重排序。每个结点起初自成一个集合。
step-graph-prim-keep = { $new } 还不在树中，所以保留这条边，并把它通向树外的边加入候选边。
step-graph-kruskal-keep = { $a } 和 { $b } 在不同的集合里，所以保留这条边，合并两个集合。
step-graph-spanned = 保留的边连通了全部 { $count } 个结点，而且没有环路。总权重是 { $weight }，没有更轻的生成树。
step-graph-apart = 边已用完，仍有结点没连上。图不连通，所以没有生成树。
ask-distance = 从 { $from } 到 { $node } 的边权重是 { $weight }。这样走到 { $node } 的代价是多少？
ask-new-node = { $node } 是 { $from } 的邻居。要把它加入等待的结点吗？
ask-next-visit = 接下来访问哪一个结点？
ask-keep = 保留 { $a }–{ $b } 这条边吗？
outcome-path = 代价为 { $cost } 的路径，共 { $count } 步
outcome-reached = 到达 { $count } 个结点
outcome-no-path = 无路可通
outcome-tree = 权重为 { $weight } 的生成树
outcome-no-tree = 没有生成树
trace-nodes-added = 依次加入的结点
trace-nodes-added-with-h = 加入的结点（h）
trace-node-visited = 访问的结点
trace-came-from = 来自
trace-kept = 保留？
worksheet-task-table = 按照伪代码填表。数值改变时把旧值划掉，并按取出的先后给结点编号。
worksheet-goal = 终点是 { $goal }。
worksheet-graph = 边上的数字是权重。没有箭头的边可以双向通行。
worksheet-grid = 只能走向上下左右的格子，不能进入黑格。数字是进入该格的代价，其他格子的代价是 1。若未另给启发函数，h 是不计墙壁时到 G 的步数。

## Drawing and typing

graph-new = 新建图
grid-new = 新建网格
graph-draw = 绘制
graph-type = 输入
graph-hint = 点击可添加结点或选中对象。把结点拖到另一个结点上可以连边。
grid-hint = 拖动可以涂画，再涂一次可以擦除。拖动 S 或 G，搜索会随之更新。
graph-text = 棋盘的文本
graph-text-about = 每行一条边，如“A B 4”或“A -> B 4”。“start A”和“goal F”指定起点和终点，“h A 7”给出估计值。
grid-text-about = 每行一排：. 是平地，# 是墙，S 是起点，G 是终点，2 到 9 是难走的地面。
graph-name = 名称
graph-estimate = 估计值 h
graph-weight = 权重
graph-make-start = 起点
graph-make-goal = 终点
graph-arrow = 单向
graph-reverse = 反向
graph-draw-arrows = 新的边是单向的
graph-lay-out = 重新布局
graph-ask-start = 这张图没有指定起点。请选一个结点。
grid-ask-start = 网格里没有 S。请在编辑器里点一个格子作为起点。
graph-for-teach = 其中有图、网格或作业，只能在“教学”里打开。
grid-wall = 墙
grid-ground = 平地
grid-costly = 难走
grid-cost = 进入的代价
grid-handle = { $end }，可以拖动
graph-own = 你的图
grid-own = 你的网格
graph-text-unread = 输入的内容有误。请修改，或切换到绘制以放弃它。
