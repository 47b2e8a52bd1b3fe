## Flood fill

lesson-flood-fill = 洪水填充
lesson-flood-fill-about = 用队列和栈找出水流到哪里
lesson-flood-fill-questions =
    队列和栈浇湿的地块一样吗？为什么？
    如果不检查地块是不是干的，遇到环路会怎样？
    哪一种按离水井由近到远的顺序到达地块？
method-flood-queue = 用队列
method-flood-queue-code =
    队列 ← [水井]
    当队列不空：
      地块 ← 从队首取出
      对每个相通的邻居：
        如果它是干的：
          把它浇湿
          把它放到队尾
    返回所有湿的地块
method-flood-queue-cost = n 个地块需 O(n)：每个湿地块只取出一次。
method-flood-queue-ties = 邻居按上、右、下、左的顺序。
method-flood-stack = 用栈
method-flood-stack-code =
    栈 ← [水井]
    当栈不空：
      地块 ← 从栈顶取出
      对每个相通的邻居：
        如果它是干的：
          把它浇湿
          把它压入栈顶
    返回所有湿的地块
method-flood-stack-cost = { method-flood-queue-cost }
method-flood-stack-ties = { method-flood-queue-ties }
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
    每个地块自成一个集合
    对每个接口 a–b：
      A ← 根(a)；B ← 根(b)
      如果 A = B：形成环路
      否则：
        把小集合挂到大集合下
    返回所有集合
method-union-find-cost = 树始终很矮，每个接口几乎只需常数时间。
method-union-find-ties = 接口按阅读顺序，先右后下。集合一样大时，a 的根不变。
count-joints = 接口
count-sets = 集合
count-loops = 环路
step-sets-start = { $tiles } 个地块起初各自是一个集合。每个集合是一棵树，以根为名。
step-sets-joint = { $a } 和 { $b } 的水渠相接。我们分别向上找它们的根。
step-sets-compress = 从 { $tile } 到根的路太长，所以让它直接指向 { $root }。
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
    列出每个地块的所有摆法
    求解()：
      排除行不通的摆法
      如果走不通：返回失败
      如果都浇到了：返回成功
      猜一种摆法，再求解()
      失败就撤销，换下一种
      返回失败
method-propagation-cost = n 个地块最多要猜 4ⁿ 次，但排除法省去了绝大部分。
method-propagation-ties = 地块按阅读顺序。猜测时选摆法最少的地块，顺时针尝试。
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

lesson-spanning-tree = 用生成树造关卡
lesson-spanning-tree-about = 先造出答案，再把它藏起来
lesson-spanning-tree-questions =
    为什么水渠总是比地块少一条？
    为什么打乱后的关卡一定有解？
    如果总是选最新的出路，花园会是什么样子？
method-spanning-tree = 随机生成树
method-spanning-tree-code =
    边界 ← 水井的所有出路
    当边界不空：
      随机取一条出路 a→b
      如果 b 已连通：跳过
      否则：从 a 挖到 b，
        把 b 的出路加入边界
    随机转动每个地块
method-spanning-tree-cost = n 个地块需 O(n)：每条边最多试一次。
method-spanning-tree-ties = 由随机数决定，种子来自棋盘：改动任一地块就会得到另一棵树。
count-dug = 已挖通
count-loops-avoided = 已跳过
row-frontier = 边界：从中随机抽取
step-span-start = 起初只有草地和水井。边界记录着已连通区域的每一条出路。
step-span-pick = 随机抽到了从 { $from } 到 { $to } 的出路。
step-span-skip = { $to } 已经连通，再挖就会形成环路，所以跳过。
step-span-dig = { $to } 还没连通，于是从 { $from } 挖过去，并把它的出路加入边界。
step-span-grown = 边界空了：{ $channels } 条水渠连通了全部 { $tiles } 个地块，没有环路。
step-span-shuffle = 随机转动地块，把树藏起来。它们都能转回去，所以关卡一定有解。
ask-dig = 要从 { $from } 挖到 { $to } 吗？
