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
      如果 计数 = 5，或长连也算：获胜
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
    被剪掉的分支里，有没有哪个值可能改变答案？到“实验”里填一个试试。
    为什么先试最好的走法能剪得更多？
    为什么有些局面最后得到的是 ≤ 或 ≥，而不是确切的值？
method-minimax = 极小化极大
method-minimax-code =
    值(局面, 深度)：
      如果 深度 = 0 或棋局结束：
        返回 评分(局面)
      best ← MAX 取 −∞，MIN 取 +∞
      对每一步棋：
        v ← 值(新局面, 深度 − 1)
        MAX：best ← max(best, v)
        MIN：best ← min(best, v)
      返回 best
method-minimax-cost = 每个局面 b 种走法、深度为 n 时有 O(bⁿ) 个局面。这里只试最有希望的几种。{ score-formula }
method-minimax-ties = 走法按阅读顺序，也可以在“实验”里调整。值相同时保留先试的。
method-alpha-beta = α-β 剪枝
method-alpha-beta-code =
    值(局面, 深度, α, β)：
      如果 深度 = 0 或棋局结束：
        返回 评分(局面)
      best ← MAX 取 −∞，MIN 取 +∞
      对每一步棋：
        v ← 值(新局面, 深度 − 1, α, β)
        MAX：best ← max(best, v)
             α ← max(α, best)
        MIN：best ← min(best, v)
             β ← min(β, best)
        如果 α ≥ β：剪掉其余走法
      返回 best
method-alpha-beta-cost = 每个局面 b 种走法、深度为 n：次序最差时有 bⁿ 个叶子，最好时约 √(bⁿ) 个。{ score-formula }
method-alpha-beta-ties = { method-minimax-ties }
method-best-first = 排序后剪枝
method-best-first-code =
    值(局面, 深度, α, β)：
      如果 深度 = 0 或棋局结束：
        返回 评分(局面)
      best ← MAX 取 −∞，MIN 取 +∞
      对每一步棋（好棋优先）：
        v ← 值(新局面, 深度 − 1, α, β)
        MAX：best ← max(best, v)
             α ← max(α, best)
        MIN：best ← min(best, v)
             β ← min(β, best)
        如果 α ≥ β：剪掉其余走法
      返回 best
method-best-first-cost = { method-alpha-beta-cost }
method-best-first-ties = 成线或挡线最多的走法优先，其次按阅读顺序。
count-positions = 局面
count-scored = 已评分
count-cut = 已剪掉
row-bounds = 在这条路径上，MAX 能得到 α，MIN 能压到 β
step-tree-start = { $side }是 MAX，想要高分；{ $other }是 MIN，想要低分。搜索深度为 { $depth }。
step-tree-start-bounds = { $side }是 MAX。α 是到某个结点的路径上 MAX 已有的最好结果，β 是 MIN 的。搜索深度为 { $depth }。
step-tree-max = { $side }在这里有 { $moves } 种走法可试，会选值最大的。
step-tree-min = { $side }在这里有 { $moves } 种应对可试，会选值最小的。
step-tree-leaf = 不再往下看了。数出有二、三、四子的活线，用{ $max }的减去对方的，评分是 { $sum }。
step-tree-leaf-limited = 不再往下看了。{ $max }的活线减去对方的，得 { $sum }。只有五连才能得 ±100，所以这里记为 { $value }。
step-tree-five = { $winner }连成五子，评分是 { $value }。
step-tree-highest = { $side }选最大的，即 { $point }，于是 { $value } 向上传。
step-tree-lowest = { $side }选最小的，即 { $point }，于是 { $value } 向上传。
step-tree-alpha = 如果下到这里，{ $side }能得到 { $value }，所以在这个分支里 α 升到 { $alpha }。它小于 β，其余走法还要看。
step-tree-beta = 如果下到这里，{ $side }能把分数压到 { $value }，所以在这个分支里 β 降到 { $beta }。它大于 α，其余应对还要看。
step-tree-cut-max = { $side }在这里至少得 { $value }，而{ $other }在上面另有结果为 { $beta } 的选择，不必下到这里。其余分支剪掉。
step-tree-cut-min = { $side }能把这里压到 { $value } 或更低，而{ $other }在上面另有结果为 { $alpha } 的选择。其余分支剪掉。
step-tree-end = { $side }下在 { $point }，在这棵树里对手应对最好时值为 { $value }。一共看了 { $positions } 个局面。
ask-value = 轮到{ $side }选择。哪个值会向上传？
ask-cut = 这一手返回 { $value }。{ $side }的其余走法会被剪掉吗？

## Chain of fours

lesson-chain-of-fours = 连续冲四
lesson-chain-of-fours-about = 对手每步都被迫应对，就能看得很远
lesson-chain-of-fours-questions =
    为什么这种搜索能比极小化极大看得深得多？
    被迫的一挡怎样反过来破坏进攻？
    找不到连续冲四，就一定赢不了吗？
method-chain-of-fours = 连续冲四
method-chain-of-fours-code =
    进攻(n)：
      如果能成五：获胜
      如果 n ≤ 1：返回失败
      候选 ← 能成四的合法走法
      如果对手能成五：
        只留下能挡住它的候选
      对每一个候选：
        下这一步
        对手只能去挡
        如果挡的是禁手：获胜
        进攻(n − 1)：获胜，或撤销两步
      返回失败
method-chain-of-fours-cost = 每轮 f 种冲四、共 n 轮时为 fⁿ；f 很小，对手的应对不产生分支。
method-chain-of-fours-ties = 冲四按阅读顺序，保留最先找到的一串。
count-fours = 冲四
count-chain = 连续步数
step-chain-start = 冲四之后下一步就成五，{ $other }必须去挡。{ $side }能只靠冲四，在 n = { $moves } 步内获胜吗？
step-chain-options = { $side }有 { $fours } 步棋能成四。其他走法一概不看。
step-chain-stop = { $other }反过来威胁成五，所以{ $side }只能下同时挡住它的那步冲四。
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

## More of minimax

score-formula = 叶子的评分是 1 × 二子线 + 3 × 三子线 + 9 × 四子线，MAX 的减去 MIN 的，限制在 ±99 以内。每条线是连续五个点，其中只有一方的棋子。五连计 ±100。
step-tree-typed = 不再往下看了。这个叶子被指定的值是 { $value }。
step-tree-alpha-stays = 这一手返回 { $value }，不大于 α = { $alpha }，所以 α 不变。别的走法也许更好。
step-tree-beta-stays = 这个应对返回 { $value }，不小于 β = { $beta }，所以 β 不变。别的应对也许更好。
step-tree-bound = { $value } 向上传。下面有走法被剪掉了，所以只知道真实的值 { $bound }，而这已经够了。

## Monte Carlo tree search

lesson-monte-carlo = 蒙特卡洛树搜索
lesson-monte-carlo-about = 不用评分公式，靠随机对局判断走法
lesson-monte-carlo-questions =
    为什么选择时有时会挑胜率较低的走法？
    为什么最后下访问最多的一手，而不是胜率最高的？
    到“实验”里增加模拟次数。答案会变吗？它能算是证明吗？
method-monte-carlo = 蒙特卡洛
method-monte-carlo-code =
    根 ← 当前局面
    重复 n 次，每次 结点 ← 根：
      当结点有走法，且都已试过：
        结点 ← UCB1 最大的子结点
      如果结点还有没试过的走法：
        结点 ← 为它新建的子结点
      随机下到终局
      对结点和它的所有祖先：
        N += 1；走这步的一方赢了则 W += 1
        和棋则 W += ½
    返回根下访问最多的走法；
      次数相同时取胜局多的
    走法：结点最有希望的 3 种，依次尝试
method-monte-carlo-cost = n 次模拟、每次 m 步需 O(nm)。UCB1 = W/N + √(2 ln P / N)：这一手访问 N 次、赢 W 次，父结点访问 P 次。和棋算半胜。
method-monte-carlo-ties = UCB1 的两项各取两位小数，和相同时取更有希望的走法。最后访问次数和胜局都相同就是并列。随机数的种子来自棋盘。
count-random-moves = 随机步数
row-ucb = 子结点及其 UCB1
playout-black = 这次模拟黑方获胜
playout-white = 这次模拟白方获胜
playout-drawn = 这次模拟是和棋
step-carlo-start = 轮到{ $side }，靠 { $playouts } 盘随机对局来选择。结点上写着走这一步的一方的胜局数和访问次数。
step-carlo-select = 选择：没有 UCB1 比 { $point } 更大的子结点：胜率 { $mean } + 探索项 { $bonus } = { $ucb }。
step-carlo-expand = 扩展：{ $side }的 { $point } 在这里还没试过，于是成为新结点。
step-carlo-playout = 模拟：双方随机落子，{ $winner }在第 { $moves } 步连成五子。
step-carlo-draw = 模拟：双方随机落子，直到无处可下，是和棋。
step-carlo-over = { $winner }已经连成五子，不用模拟了。
step-carlo-update = 反向传播：路径上每个结点多一次访问，胜方的走法多一胜。{ $first } 现在是 { $record }。
step-carlo-half = 反向传播：没有胜方，路径上每个结点多一次访问和半胜。{ $first } 现在是 { $record }。
step-carlo-end = { $side }下在访问最多的 { $point }：{ $playouts } 次中占 { $visits } 次。这只是估计，不是证明。
step-carlo-end-by-wins = { $moves } 在 { $playouts } 次访问中各占 { $visits } 次，所以{ $side }下在胜局较多的 { $point }。这只是估计，不是证明。
step-carlo-tie = 结果并列：{ $moves } 在 { $playouts } 次访问中各占 { $visits } 次，胜局也相同。增加模拟次数也许能分出高下。
ask-select = UCB1 = W/N + √(2 ln P / N)。会选中哪一个？
ask-record = { $result }。{ $mover }的第一手 { $first } 的胜局数和访问次数现在是多少？
