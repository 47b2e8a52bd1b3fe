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
fault-worksheet-too-few = 这种大小、大约需要 { $rows } 行的棋盘只找到 { $found } 个；请改变行数，或者换一个棋盘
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
