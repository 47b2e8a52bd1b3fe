## Five in a row

lesson-five-in-a-row = 寻找五连
lesson-five-in-a-row-about = 只看经过最后一子的四条线
lesson-five-in-a-row-questions =
    为什么只需要看经过最后一子的线？
    为什么是四个方向，而不是八个？
    棋盘变大，检查会变慢吗？
method-five-in-a-row = 寻找五连
method-five-in-a-row-code =
    对四个方向中的每一个：
      计数 ← 1
      分别向两头走：
        不是己方棋子：停
        否则：计数 ← 计数 + 1
      如果连成五子：获胜
    返回没有五连
method-five-in-a-row-cost = O(1)：不论棋盘多大，只看四条线上的几个点。
method-five-in-a-row-ties = 依次为横、竖、上斜、下斜。没有最后一手时，检查最有希望的一手。
count-looked-at = 已查看
count-directions = 方向
count-longest = 最长
row-points = 经过这一子的线
direction-across = 横线
direction-upright = 竖线
direction-rising = 上斜线
direction-falling = 下斜线
step-five-start = { $side }下在 { $point }。新的五连一定经过这一子。
step-five-direction = 沿着{ $direction }看。这一子本身算 1 个。
step-five-count = { $point } 也是{ $side }的棋子，计数增加到 { $count }。
step-five-stop = { $point } 上没有{ $side }的棋子，这一头到此为止。
step-five-edge = 到了棋盘边缘，这一头到此为止。
step-five-short = { $direction }上只有 { $count } 个，还不够。
step-five-overline = 连成 { $count } 个，太多了：按这个规则，{ $side }必须恰好五连。
step-five-found = { $direction }上连成 { $count } 个：{ $side }获胜。
step-five-none = 经过 { $point } 的线都没有五连，这一手没有获胜。
ask-walk = 接下来走到 { $point }。计数会增加吗？

## Minimax and alpha-beta

lesson-minimax = 极小化极大
lesson-minimax-about = 假设对手应对最好，我该怎么下
lesson-minimax-questions =
    为什么不直接奔向树底部的最高分？
    如果每步有 200 种选择，往后看三步有多少个局面？
    只看三步的搜索可能犯什么错？
lesson-alpha-beta = α-β 剪枝与走法排序
lesson-alpha-beta-about = 剪掉无关的分支，答案不变
lesson-alpha-beta-questions =
    被剪掉的分支里，有没有哪个值可能改变答案？
    为什么先试最好的走法能剪得更多？
    为什么有些局面最后得到的是 ≤ 或 ≥，而不是确切的值？
method-minimax = 极小化极大
method-minimax-code =
    值(局面)：
      如果到底了：返回评分
      对每一步棋：
        v ← 值(新局面)
      我方：返回最大的 v
      对方：返回最小的 v
method-minimax-cost = 每步 b 种走法、深度为 n 时有 bⁿ 个局面。这里三层各试最有希望的 3、3、2 种。
method-minimax-ties = 走法按阅读顺序。值相同时保留先试的。
method-alpha-beta = α-β 剪枝
method-alpha-beta-code =
    值(局面, α, β)：
      如果到底了：返回评分
      对每一步棋：
        v ← 值(新局面, α, β)
        我方：α ← max(α, v)
        对方：β ← min(β, v)
        如果 α ≥ β：剪掉其余
      返回最好的 v
method-alpha-beta-cost = 次序最差时 bⁿ 个局面，最好时约 √(bⁿ) 个。
method-alpha-beta-ties = { method-minimax-ties }
method-best-first = 排序后剪枝
method-best-first-code =
    值(局面, α, β)：
      如果到底了：返回评分
      对每一步棋（好棋优先）：
        v ← 值(新局面, α, β)
        我方：α ← max(α, v)
        对方：β ← min(β, v)
        如果 α ≥ β：剪掉其余
      返回最好的 v
method-best-first-cost = { method-alpha-beta-cost }
method-best-first-ties = 成线或挡线最多的走法优先，其次按阅读顺序。
count-positions = 局面
count-scored = 已评分
count-cut = 已剪掉
row-bounds = 界限：至少 α，至多 β
step-tree-start = { $side }想要高分，{ $other }想要低分。我们往后看 { $depth } 步。
step-tree-start-bounds = 我们往后看 { $depth } 步。α 是{ $side }至少能得到的分数，β 是{ $other }至多会让出的分数。
step-tree-max = { $side }在这里有 { $moves } 种走法可试，会选值最大的。
step-tree-min = { $side }在这里有 { $moves } 种应对可试，会选值最小的。
step-tree-leaf = 不再往下看了。比较双方还能成五的线，{ $side }的评分是 { $value }。
step-tree-five = { $side }连成五子，评分是 { $value }。
step-tree-highest = { $side }选最大的，即 { $point }，于是 { $value } 向上传。
step-tree-lowest = { $side }选最小的，即 { $point }，于是 { $value } 向上传。
step-tree-alpha = { $side }现在至少能得到 α = { $alpha }。它小于 β，所以其余走法还要看。
step-tree-beta = { $side }现在能把分数压到 β = { $beta }。它大于 α，所以其余应对还要看。
step-tree-cut-max = { $side }在这里至少得 { $value }，而{ $other }在别处能压到 { $beta }。其余分支剪掉。
step-tree-cut-min = { $side }能把这里压到 { $value } 或更低，而{ $other }在别处稳得 { $alpha }。其余分支剪掉。
step-tree-end = { $side }下在 { $point }，对手应对最好时值为 { $value }。一共看了 { $positions } 个局面。
ask-value = 轮到{ $side }选择。哪个值会向上传？
ask-cut = 这一手的值是 { $value }。{ $side }的其余走法会被剪掉吗？

## Chain of fours

lesson-chain-of-fours = 连续冲四
lesson-chain-of-fours-about = 对手每步都被迫应对，就能看得很远
lesson-chain-of-fours-questions =
    为什么这种搜索能比极小化极大看得深得多？
    被迫的一挡怎样反过来破坏进攻？
    找不到连续冲四，就一定赢不了吗？
method-chain-of-fours = 连续冲四
method-chain-of-fours-code =
    进攻()：
      如果能成五：获胜
      对每一步能成四的棋：
        下这一步
        对手只能去挡
        进攻()：获胜，或撤销两步
      返回失败
method-chain-of-fours-cost = 每轮 f 种冲四、共 n 轮时为 fⁿ；f 很小，对手的应对不产生分支。
method-chain-of-fours-ties = 冲四按阅读顺序，保留最先找到的一串。
count-fours = 冲四
count-chain = 连续步数
step-chain-start = 冲四之后下一步就成五，{ $other }必须去挡。{ $side }能只靠冲四获胜吗？
step-chain-options = { $side }有 { $fours } 步棋能成四。其他走法一概不看。
step-chain-four = { $side }下在 { $point } 成四，威胁下一步成五。
step-chain-block = { $other }别无选择：只有下在 { $point } 才能挡住。
step-chain-double = 有两个点都能成五。{ $other }挡住 { $point }，却挡不住另一个。
step-chain-foul = { $other }必须挡在 { $point }，但那是禁手，所以进攻成功。
step-chain-five = { $side }在 { $point } 成五。对手每一步都是被迫的，所以必胜。
step-chain-dry = { $side }没有四可冲了：这是死路。
step-chain-countered = { $other }反过来威胁成五，而{ $side }无法用冲四挡住：这是死路。
step-chain-too-long = { $side }可用的步数用完了：这是死路。
step-chain-undo = { $point } 的冲四没有结果，把它和对手的一挡都撤销。
step-chain-none = { $side }在 { $moves } 步内没有连续冲四的胜法。别的走法也许仍然能赢。
ask-block = { $other }必须挡在哪里？
