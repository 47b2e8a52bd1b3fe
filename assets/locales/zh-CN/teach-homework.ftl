## Practice

practice = 练习
practice-position = 第 { $step } 步，共 { $steps } 步
practice-begin = 现在你就是算法。每一步以第一次回答为准。
practice-right = ✓ 答对了：{ $answer }。
practice-wrong = ✗ 你答的是 { $given }，正确的是 { $right }。
practice-point = 点击它，或输入名称
practice-typed = 已输入：{ $text }
practice-key = 输入 { $key }
practice-erase = 删除最后一位
practice-check = 确定
practice-go-on = 继续
practice-result = 共 { $steps } 步，答对 { $right } 步
practice-another = 换一个棋盘
practice-leave = 回到课程
ask-take-node = 接下来取出哪一个结点？
ask-new-distance = 从 { $from } 到 { $node } 的边权重是 { $weight }。{ $node } 的距离现在是多少？
ask-new-g = 从 { $from } 到 { $node } 的边权重是 { $weight }。{ $node } 的 g 现在是多少？
ask-keep-edge = 接下来哪一条边加入树？

## Each mistake's name for the teacher, and its reason for the pupil

mistake-not-reached = 取了还没到达的结点
reason-not-reached = { $given } 还不在等待之列：已完成的结点都没有通向它的边。
mistake-already-done = 取了已经完成的结点
reason-already-done = { $given } 已经完成了。只能取还在等待的结点。
mistake-was-dropped = 取了已被束丢掉的结点
reason-was-dropped = { $given } 已被束丢掉，不会再回来。
mistake-early-goal = 没轮到终点就取了它
reason-early-goal = 虽然已经到达终点，但它和别的结点一样要排队。{ $node } 排在它前面。
mistake-not-oldest = 没有取等得最久的结点
reason-not-oldest = { $node } 比 { $given } 等得更久。先进先出。
mistake-lightest-edge = 只看最后一条边，没看总距离
reason-lightest-edge = 通向 { $given } 的边很轻，但要比的是到起点的距离：{ $given } 是 { $theirs }，{ $node } 是 { $ours }。
mistake-ignored-h = 只看 g，忘了 h
reason-ignored-h = { $given } 的 g 最小，但 A* 比的是 g + h：{ $given } 是 { $theirs }，{ $node } 是 { $ours }。
mistake-ignored-g = 只看 h，忘了 g
reason-ignored-g = { $given } 的 h 最小，但 A* 比的是 g + h：{ $given } 是 { $theirs }，{ $node } 是 { $ours }。
mistake-not-least = 没有取等待的结点中最小的
reason-not-least = 要比较所有等待的结点：{ $given } 是 { $theirs }，而 { $node } 只有 { $ours }。
mistake-not-lowered = 该降低距离时没有降低
reason-not-lowered = 经过 { $from } 只要 { $so-far } + { $weight } = { $total }，小于 { $before }，所以要划掉旧值。
mistake-raised = 用更大的值替换了距离
reason-raised = 经过 { $from } 需要 { $total }，而 { $node } 已有代价为 { $before } 的走法。距离只会变小。
mistake-edge-only = 忘了加上已走的距离
reason-edge-only = 这只是这条边的权重。走到 { $from } 已经花了 { $so-far }，所以这样走的代价是 { $so-far } + { $weight } = { $total }。
mistake-added-h = 把 h 加进了 g
reason-added-h = 那是 f。估计值 h 不算在 g 里，g 只是从起点算起的代价：{ $g }。
mistake-new-distance = 距离算错了
mistake-new-g = g 算错了
mistake-not-neighbour = 跳到了不相邻的结点
reason-not-neighbour = 搜索正在 { $parent }，只能沿它的边继续，而没有边通向 { $given }。
mistake-already-visited = 走向了已经访问过的结点
reason-already-visited = { $given } 已经访问过，所以要跳过。
mistake-edge-kept = 选了已在树中的边
reason-edge-kept = { $given } 已经在树中了。
mistake-closes-cycle = 选了会形成环路的边
reason-closes-cycle = { $given } 的两端已经连通，它会形成环路。
mistake-not-touching = 选了与 Prim 的树不相连的边
reason-not-touching = Prim 算法只扩展一棵树，而 { $given } 还没有碰到它。
mistake-not-lightest = 没有选最轻的边
reason-not-lightest = { $given } 的权重是 { $theirs }，而 { $a }–{ $b } 只有 { $weight }，也不会形成环路。
mistake-missed-cut = 该剪枝时没有剪
reason-missed-cut = 现在 α = { $alpha } 不小于 β = { $beta }。{ $other }在上层已有同样好的选择，其余走法无关紧要。
mistake-early-cut = 剪掉了还有用的分支
reason-early-cut = α = { $alpha } 仍小于 β = { $beta }，所以{ $side }的其他走法还可能改变结果。
mistake-value = 向上传错了值
mistake-same-set = 判断错了两个地块是否同属一个集合
mistake-new-root = 选错了根
mistake-ways-left = 数错了可行的摆法
mistake-dig = 判断错了一条边是否形成环路
mistake-next-edge = { mistake-not-lightest }
mistake-next-node = { mistake-not-least }
mistake-next-tile = 从队列或栈的错误一端取出
mistake-turns = 数错了一条边的转动次数
mistake-lowers = 判断错了距离是否降低
mistake-walk = 数错了连成一线的棋子
mistake-block = 挡冲四挡错了位置
mistake-select = 按 UCB1 选错了子结点
mistake-record = 胜局数和访问数更新错了
mistake-fate = 判断错了方块的去向
mistake-next-board = 展开了错误的棋盘
mistake-next-in-beam = { mistake-next-board }
mistake-new-board = 判断错了棋盘是否见过
mistake-unvisited = { mistake-new-board }
mistake-off-path = 判断错了棋盘是否在路径上
mistake-freed = 数错了变为可取的牌
mistake-overflow = 判断错了托盘是否会满
mistake-known = 判断错了集合是否在备忘录里
mistake-next-try = 接下来试错了牌

## A pupil's view

homework = 作业
homework-subtitle = 作业 · 你就是算法
homework-about = 共有 { $count } 道题。每道题都由你一步一步执行算法。答错会立刻得到解释，以第一次回答为准。答案会随时保存在这台设备上。
homework-name-about = 请填写老师知道的姓名，你的棋盘可能由它决定。
homework-start = 开始
homework-leave = 回到课程
homework-questions = 题目列表
homework-untried = 未开始 · 共 { $steps } 步
homework-begun = 共 { $steps } 步，已做 { $done } 步
homework-other-name = 换一位学生
homework-unreadable = 无法打开这份作业
homework-roads = 最短路径
homework-built-in = { $title }（内置）
hand-in = 交作业
hand-in-about = 把这份报告交给老师：可以复制成一行粘贴到表单或消息里，也可以存为文件。其中只有你的姓名和答案。

## Setting it

assignment-new = 新作业
assignment-title = 作业标题
assignment-empty = 还没有题目。选好任意课程和棋盘，再在这里添加。每个学生会得到一个相似的棋盘，每一步都会自动批改。
assignment-add = 添加当前课程
assignment-own = 各不相同
assignment-same = 同一棋盘
assignment-boards-about = 是给每个学生一个相似而不同的棋盘，还是都用这一个。
assignment-same-board = 所有学生都将使用这个棋盘。{ $cause }。
assignment-remove = 移除第 { $number } 题
assignment-link = 链接或文件…
assignment-try = 以学生身份试做
assignment-delete = 删除作业
assignment-delete-all = 删除作业及其报告
hand-out = 布置作业
hand-out-about = 学生可以在 Glassbox 或它的网站上打开。生成链接需要先在“设置”里填写网站地址；“发布…”生成的网页只需要浏览器。

## The class table

class-table = 成绩表
class-about = 还没有报告。把学生的文件拖到窗口里，或者粘贴他们的报告行，可以一次全部粘贴。电子表格里的一列也行。
class-count = { $count } 名学生
class-marking = 正在批改…
class-save = 存为 CSV…
class-mistakes = 最常见的错误
class-no-mistakes = 没有人出错
class-marks = 成绩
class-question = 第{ $number }题
class-spread = { $question } · { $class } 人中有 { $count } 人，共 { $times } 次 · { $names }
class-teach-again = 再讲一遍
class-first-wrong = { $question }第 { $step } 步：应为 { $right }，答了 { $given }。{ $mistake }
class-unfinished = 未完成：{ $questions }
class-all-right = 全部正确
class-show = 查看 { $name } 第一处错误
class-delete = 删除 { $name } 的报告
class-made-by = 出错的学生：{ $names }。
class-plan = { $title }：需要再讲的
class-no-assignment = 这些报告不属于“作业”里的任何一份。请打开作业文件并点“成绩表”；如果是关卡包的报告，请在“编辑”里添加。
column-pupil = 学生
column-percent = 百分比
column-right = { $question }答对
column-steps-of = { $question }步数
column-first-wrong = 第一处错误
homework-name = 你的姓名
