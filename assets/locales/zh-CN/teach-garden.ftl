## Flood fill

lesson-flood-fill = 洪水填充
lesson-flood-fill-about = 用队列和栈找出水流到哪里
lesson-flood-fill-questions =
    队列和栈浇湿的地块一样吗？为什么？
    如果不检查地块是不是干的，遇到环路会怎样？
    哪一种按离水井由近到远的顺序到达地块？
method-flood-queue = 用队列
method-flood-queue-code =
    已湿 ← {"{水井}"}；队列 ← [水井]
    当队列不空：
      地块 ← 出队
      对每个与它相通的邻居：
        如果邻居不在已湿中：
          把邻居加入已湿
          邻居入队
    返回已湿
method-flood-queue-cost = n 个地块需 O(n)：每个湿地块只取出一次。
method-flood-queue-ties = 邻居按上、右、下、左的顺序。
method-flood-stack = 用栈
method-flood-stack-code =
    已湿 ← {"{水井}"}；栈 ← [水井]
    当栈不空：
      地块 ← 出栈
      对每个与它相通的邻居：
        如果邻居不在已湿中：
          把邻居加入已湿
          邻居入栈
    返回已湿
method-flood-stack-cost = { method-flood-queue-cost }
method-flood-stack-ties = 邻居按上、右、下、左的顺序。地块在入栈时就被标记，所以顺序与深度优先搜索不完全相同。
count-taken = 已取出
count-wet = 已浇湿
step-flood-start = 水从水井出发。我们记下那些已经湿了、但还没查看邻居的地块。
step-flood-dequeue = { $tile } 等得最久，所以它出队，我们查看它的邻居。
step-flood-pop = { $tile } 最后入栈，所以最先出栈，我们查看它的邻居。
step-flood-enqueue = { $next } 是干的，又和 { $tile } 相通，所以它被浇湿并排到队尾。
step-flood-push = { $next } 是干的，又和 { $tile } 相通，所以它被浇湿并压入栈顶。
step-flood-end = 没有地块在等待，水流不动了：{ $tiles } 个地块中有 { $wet } 个是湿的。

## Union-find

lesson-union-find = 并查集
lesson-union-find-about = 哪些地块相连，哪里形成环路
lesson-union-find-questions =
    为什么要把小集合挂到大集合下面？
    怎样通过根判断一棵树有没有水？
    转动地块可能把集合拆开。为什么并查集很难做到？
method-union-find = 并查集
method-union-find-code =
    对每个地块 x：父[x] ← x
    对每个接口 a–b：
      A ← 查找(a)；B ← 查找(b)
      如果 A = B：形成环路
      否则：合并(A, B)
    返回所有集合
    查找(x)：沿着父结点走到根，
      并让沿途结点都指向根
    合并：父[较小的根] ← 较大的根
method-union-find-cost = n 个地块时，每个接口均摊 O(α(n))。α 是反阿克曼函数，实际上总小于 5。
method-union-find-ties = 接口按阅读顺序，先右后下。集合一样大时，a 的根不变。
count-joints = 接口
count-sets = 集合
count-loops = 环路
step-sets-start = { $tiles } 个地块起初各自是一个集合。每个集合是一棵树，以根为名。
step-sets-joint = { $a } 和 { $b } 的水渠相接。我们分别向上找它们的根。
step-sets-compress = 路径压缩：从 { $tile } 到根的路太长，所以让它直接指向 { $root }。
step-sets-loop = { $a } 和 { $b } 的根都是 { $root }，所以这个接口形成了环路。
step-sets-union = 根不同，所以合并：{ $small } 挂到 { $large } 下面，因为后者的集合不比它小。
step-sets-end = 所有接口都看过了。剩下 { $sets } 个集合，发现 { $loops } 个环路。
ask-same-set = { $a } 和 { $b } 已经在同一个集合里了吗？
ask-new-root = 两个集合要合并了。哪个根仍然是根？

## Propagation

lesson-propagation = 约束传播与回溯
lesson-propagation-about = 先排除不可能的，无路可走才猜
lesson-propagation-questions =
    为什么角上和边上的地块最先确定？
    为什么要挑剩余摆法最少的地块来猜？
    猜错之后，要撤销什么？我们又学到了什么？
method-propagation = 约束传播
method-propagation-code =
    值域[地块] ← 它的所有摆法
    求解()：反复执行，直到不再变化
      排除行不通的摆法
      如果某个值域空了：返回失败
      如果各取第一种就都浇到了：成功
      如果都只剩一种：返回失败
      在摆法最少的地块猜一种，再求解()
      失败就撤销，换下一种
      都试完了：返回失败
method-propagation-cost = n 个地块最多要猜 4ⁿ 次，但排除法省去了绝大部分。
method-propagation-ties = 地块按阅读顺序，摆法从现在的朝向起按顺时针排列。猜测时，在还有两种以上摆法的地块中选摆法最少的。
count-ruled-out = 已排除
count-guesses = 猜测
row-ways = 这个地块的摆法
step-ways-start = 数字表示这个地块有几种摆法。在这个花园里，每个渠口都必须接上另一个。
step-ways-start-loose = 数字表示这个地块有几种摆法。这里允许渠口敞开，只有必然浇不到水的摆法才会被排除。
step-ways-ends = { $tile } 必须与邻居和树篱吻合，{ $before } 种摆法只剩 { $left } 种。
step-ways-reach = { $tile } 的某些摆法无论如何都会有地方浇不到水，{ $before } 种只剩 { $left } 种。
step-ways-none = { $tile } 一种摆法也不剩了：这是死路。
step-ways-dry = 每个地块都确定了，但花园有一部分连不到水井：这是死路。
step-ways-guess = 再也排除不了什么了，于是在剩余摆法最少的 { $tile } 上猜一种。
step-ways-backtrack = 猜错了，撤销由此推出的一切，改试 { $tile } 的下一种摆法。
step-ways-solved = 该有水的地方都有水了：花园解开了。
step-ways-impossible = 所有可能都失败了，这证明这个花园无解。
ask-ways-left = { $tile } 现在有 { $before } 种摆法。有几种还行得通？

## Spanning tree

lesson-spanning-tree = Prim 与 Kruskal 生成树
lesson-spanning-tree-about = 先造出关卡的答案，再把它藏起来
lesson-spanning-tree-questions =
    为什么水渠总是比地块少一条？
    为什么两种方法得到同一棵树？如果有些权重相等呢？
    为什么打乱后的关卡一定有解？
method-spanning-tree = Prim 算法
method-spanning-tree-code =
    树 ← {"{水井}"}；候选边 ← 水井的边
    当还有地块不在树中：
      a–b ← 取出最轻的候选边
      如果两端都在树中：跳过
      否则：
        挖通 a–b；新地块加入树
        它通向树外的边加入候选边
    随机转动每个地块
method-spanning-tree-cost = V 个地块、E 条边，用优先队列需 O(E log V)。
method-spanning-tree-ties = 权重各不相同，所以没有并列。权重的种子来自棋盘：改动任一地块就会换一组。
count-dug = 已挖通
count-loops-avoided = 已跳过
row-frontier = 候选边：按权重排序
step-span-grown = { $channels } 条水渠连通了全部 { $tiles } 个地块，没有环路。总权重是 { $weight }，没有更轻的生成树。
step-span-shuffle = 随机转动地块，把树藏起来。它们都能转回去，所以关卡一定有解。
ask-dig = 要挖通 { $a } 和 { $b } 吗？
method-kruskal = Kruskal 算法
method-kruskal-code =
    把边排序；每个地块自成一个集合
    当集合不止一个：
      a–b ← 下一条最轻的边
      如果 查找(a) = 查找(b)：跳过
      否则：
        挖通 a–b
        合并(a, b)
    随机转动每个地块
method-kruskal-cost = E 条边需 O(E log E)，几乎都花在排序上。
method-kruskal-ties = { method-spanning-tree-ties }
row-edges = 剩下的边：按权重排序
ask-next-edge = 接下来取哪一条边？
step-prim-start = 相邻地块之间的每条边都有一个随机权重。起初树里只有水井，候选边就是水井的边。
step-prim-take = { $a }–{ $b } 的权重是 { $weight }，是最轻的候选边。
step-prim-skip = { $a } 和 { $b } 都已在树中，这条边会形成环路，所以跳过。
step-prim-dig = { $new } 还不在树中，于是挖过去，并把它通向树外的边加入候选边。
step-kruskal-start = 相邻地块之间的每条边都有一个随机权重，先把它们排序。每个地块起初自成一个集合。
step-kruskal-take = { $a }–{ $b } 的权重是 { $weight }，是剩下所有边中最轻的。
step-kruskal-skip = { $a } 和 { $b } 已在同一个集合里，这条边会形成环路，所以跳过。
step-kruskal-dig = { $a } 和 { $b } 在不同的集合里，于是挖通它们，合并两个集合。

## Dijkstra and A*

lesson-dijkstra = Dijkstra 算法与 A*
lesson-dijkstra-about = 用最少的转动把水引到一棵树
lesson-dijkstra-questions =
    为什么结点是“地块加进入方向”，而不只是地块？
    为什么 Dijkstra 算法不会再降低已展开结点的距离？
    在这里，到树的距离是可采纳的启发函数吗？到“实验”里检验一下。
method-dijkstra = Dijkstra
method-dijkstra-code =
    dist[水井] ← 0，其余 ∞；Q ← {"{水井}"}
    当 Q 不空：
      u ← 从 Q 取出 dist 最小的
      如果 u 是树：
        返回 路径(父, u)
      对每条权重为 w 的边 u → v：
        如果 dist[u] + w < dist[v]：
          dist[v] ← dist[u] + w
          父[v] ← u；把 v 放入 Q
    返回无路可通
method-dijkstra-cost = V 个结点（每个地块最多四个）、E 条边需 O((V + E) log V)。路径每重复使用一个地块，就要再搜索一次。
method-dijkstra-ties = { route-graph }距离相同时，先到达的结点优先。
method-route-a-star = A*
method-route-a-star-code =
    g[水井] ← 0，其余 ∞；Q ← {"{水井}"}
    当 Q 不空：
      u ← 从 Q 取出 f = g + h 最小的
      如果 u 是树：
        返回 路径(父, u)
      对每条权重为 w 的边 u → v：
        如果 g[u] + w < g[v]：
          g[v] ← g[u] + w
          父[v] ← u；把 v 放入 Q
    返回无路可通
method-route-a-star-cost = h = 0 时就是 Dijkstra 算法。可采纳的 h 越接近真实代价，展开的结点往往越少。
method-route-a-star-ties = { route-graph }f 相同时，h 小的优先，其次是先到达的结点。
route-graph = 结点是地块加进入方向：→B2 表示水向右流入 B2。边的权重是让水流过所离开的地块需要转动的次数（每次 90°，顺逆均可）；最后一条边还要加上树所在地块的转动。目标是按阅读顺序的第一棵树，它只算一个结点。边按上、右、下、左的顺序，不进入水井，也不进入接不到水的地块。
count-relaxed = 已松弛
row-by-distance = 优先队列 Q：按距离排序
step-route-start = 我们要用最少的转动把水从水井引到 { $goal }。结点是地块加进入方向；边的代价是让水继续流所需的转动次数。
step-route-start-a-star = A* 按 f = g + h 给结点排序：g 是已用的转动次数，启发函数 h = { $formula } 估计到 { $goal } 还要多少次。
step-route-again = 重新搜索。这次结点还记着路径是否经过了 { $tile }（用 * 表示），所以不会再经过它两次。
step-route-take = 队列中 { $node } 的距离最小，是 { $g }。没有负权边，所以这个距离已经确定。
step-route-take-a-star = 队列中没有 f 比 { $node } 更小的结点：g + h = { $g } + { $h } = { $f }。
step-route-reach = 从 { $from } 到 { $node } 的边权重为 { $weight }。这是第一次到达，距离从 ∞ 降到 { $so-far } + { $weight } = { $total }。
step-route-reach-a-star = 从 { $from } 到 { $node } 的边权重为 { $weight }，所以 g = { $so-far } + { $weight } = { $total }。加上 h = { $h }，它以 f = { $f } 入队。
step-route-lower = 经过 { $from } 到 { $node } 只需 { $so-far } + { $weight } = { $total }，小于 { $before }。松弛这条边：降低代价，并更换父结点。
step-route-no-better = 经过 { $from } 到 { $node } 需要 { $so-far } + { $weight } = { $total }，不小于现有的 { $before }，所以不变。
step-route-repeats = 这是图中最好的路径，但它两次经过 { $tile }，而一个地块只能有一种摆法，所以它不是真正的水路。
step-route-found = 到达了树，代价是 { $g }。队列里剩下的结点都不比它便宜，所以没有转动更少的水路。
step-route-found-a-star = 到达了树，代价是 { $g }。这个 h 是可采纳的（绝不高估），所以没有转动更少的水路。
step-route-found-if = 到达了树，代价是 { $g }。只有 h 可采纳（绝不高估），才能保证它是最小的。
step-route-none = 队列空了，这证明怎么转都无法把水引到 { $goal }。
ask-next-node = 接下来展开哪一个结点？
ask-turns = 从 { $from } 到 { $node } 的边需要转动几次？
ask-lowers = { $node } 目前的代价是 { $before }。经过代价为 { $so-far } 的 { $from } 会更便宜吗？
quantity-rings = 与树距离相同的地块组成一圈。它是比这个地块更靠内的每一圈最便宜的穿越代价之和。
quantity-distance = 从这个地块到树的步数，要绕过栅栏和空草地。
quantity-dx = 这个地块与树相隔的列数。
quantity-dy = 这个地块与树相隔的行数。
