fault-lesson-playouts = 模拟次数必须在 1 到 { $most } 之间
fault-lesson-tree-size = 树的深度必须在 1 到 { $depth } 之间，每层 1 到 { $branches } 种走法，叶子最多 { $leaves } 个
fault-lesson-leaf-value = 叶子的值必须在 -{ $most } 到 { $most } 之间，不能是 { $value }
fault-formula-long = 公式从第 { $column } 个字符起太长了
fault-formula-name = 不认识第 { $column } 个字符处的“{ $name }”；可用的名字有 { $names }
fault-formula-syntax = “{ $found }”不能出现在第 { $column } 个字符处
fault-formula-end = 公式没有写完：第 { $column } 个字符处还缺内容
fault-formula-value = 当 { $values } 时，公式除以了 0、对负数开了方，或者超过了一百万
fault-formula-many-arguments = 第 { $column } 个字符处的“{ $name }”只接受一个值
fault-formula-few-arguments = 第 { $column } 个字符处的“{ $name }”至少需要两个值
fault-worksheet-method = { $method } 不适合手算，所以没有作业纸
fault-worksheet-limits = 作业纸可供 1 到 { $pupils } 名学生使用，表格有 2 到 { $rows } 行
fault-worksheet-too-large = 太大了，没法在纸上手算；请换小一些的棋盘，或者叶子不超过 { $leaves } 个的树
fault-worksheet-too-few = 这种大小、大约需要 { $rows } 行、又能体现方法要点的棋盘只找到 { $found } 个；请改变行数，或者换一个棋盘
fault-plan-method = 没有叫“{ $name }”的课
fault-plan-field = 无法读取它的“lesson”：有字段缺失，或者字段的值不对
fault-lesson-piece = 这节课不能用带有{ $piece ->
        [waters] 第二种水
        [cactus] 仙人掌
        [bridge] 桥
        [bends] 双弯道
        [gates] 闸门
        [crates] 木箱
        [orders] 订单
       *[ice] 冰块
    }的关卡，请换一个棋盘
fault-not-a-game = 这是供课程使用的图或网格，不能游玩
fault-graph-no-start = 没有起点
fault-graph-needs-start = 从这里开始的图没有起点；请加上一行，如“start { $name }”
fault-grid-needs-start = 从这里开始的网格没有起点；请放一个 S
fault-graph-weight = “{ $text }”不是数字
fault-graph-negative = { $text } 是负数，而这些算法要求数值不小于 0
fault-limit-weight = { $text } 超过了上限 { $limit }
fault-limit-graph = 图超过了 { $nodes } 个结点、{ $edges } 条边的上限
fault-graph-no-node = 没有哪条边带有名为“{ $name }”的结点
fault-graph-name = 名称应有 1 到 { $most } 个字符且不含引号，“{ $name }”不符合
fault-graph-name-taken = 有两个结点都叫“{ $name }”
fault-graph-line = 无法读取“{ $text }”；一条边是两个名称加一个权重，如 A B 4 或 A -> B 4
fault-graph-h-node = 有个结点名叫 h，所以这一行既可能是它的边，也可能是估计值；请把另一个名称写在前面，或把结点改名为 H
fault-graph-h-capital = H 既可能是结点，也可能表示估计值；估计值请写成 h，否则请在 H 的某条边里把它写在后面
fault-graph-twice = “{ $what }”给了两次，而且不一样
fault-grid-row = 这一排宽 { $found }，而第一排宽 { $width }
fault-grid-twice = 出现了第二个 { $letter }
fault-grid-symbol = “{ $symbol }”不是 . # S G 或 2 到 9
fault-lesson-needs-graph = 生成树需要边上带权重的图，不能用网格
fault-practice-none = 这里没有可以提问的步骤；棋盘太小，或者是超过 225 格的网格
fault-practice-answer = “{ $answer }”不是这里可能的答案
fault-assignment-no-boards = 找不到与它相似、又能体现这种方法要点的其他棋盘
fault-assignment-board = 这道题是在另一个棋盘上作答的，可见题目或姓名被改动过
fault-report-other-assignment = “{ $name }”的报告属于另一份作业，未计入
fault-report-twice = “{ $name }”交了两次，只算一次
fault-report-twice-more = “{ $name }”交了两次，以答得更多的那份为准
fault-report-twice-differently = “{ $name }”交了两次且答案不同，以第一份为准
fault-bad-report-of = “{ $name }”的报告已损坏或不完整；请重新完整复制
