## The tab

tab-teach = 教学
teach-subtitle = 第 { $number } 课 · { $about }
teach-subtitle-on = 第 { $number } 课 · 棋盘：{ $board }
teach-lessons = 课程
teach-board = 换棋盘
teach-board-own = 本课自带的棋盘
teach-board-played = 正在玩的局面
teach-on-played = 正在玩的局面
teach-on-edited = 你修改过的棋盘
teach-earlier-levels = 前面的关卡
teach-later-levels = 后面的关卡
teach-recording = 正在运行算法……
teach-cannot-run = 本课无法在这个棋盘上运行。{ $cause }
teach-notes = 备课笔记
teach-cost = 代价
teach-ties = 先后次序
teach-note-cost = 代价：{ $text }
teach-note-ties = 先后次序：{ $text }
teach-questions = 课堂提问
teach-export = 导出
teach-present = 演示
teach-leave = 退出
teach-save-picture = 把这一步存为图片…
teach-save-table = 把所有步骤存为表格…
teach-with-outcome = { $text }结果：{ $outcome }。

## Stepping

teach-back = 上一步
teach-step = 下一步
teach-run = 运行
teach-pause = 暂停
teach-first = 第一步
teach-last = 最后一步
teach-next-key = 下一个关键事件
teach-previous-key = 上一个关键事件
teach-timeline = 时间轴
teach-position = 第 { $step } / { $steps } 步
teach-position-capped = 第 { $step } / { $steps } 步，已截断
teach-speed = 每秒步数
teach-speed-short = { $speed }/秒
teach-faster = 加快
teach-slower = 放慢

## The picture

teach-code-line = 第 { $line } 行：{ $code }
teach-tree = 图中有 { $shown } 个结点，另有 { $folded } 个已折叠
teach-folded = 另有 { $count } 个未显示
teach-root = 起点
teach-empty-row = 空
tone-now = 当前
tone-waiting = 等待
tone-done = 已处理
tone-good = 可行
tone-bad = 已排除

## Predicting

teach-predict = 预测
teach-predict-stop = 停止提问
teach-answer = 回答问题
teach-pick = 回答 { $choice }
teach-right = ✓ 答对了：{ $answer }。得分 { $score } / { $asked }。
teach-wrong = ✗ 你选了“{ $chosen }”，答案是“{ $answer }”。得分 { $score } / { $asked }。
teach-revealed = 答案：{ $answer }。
teach-no-questions-in-race = 请先结束比赛：预测一次只针对一种方法。
teach-no-questions = 这次运行没有可预测的步骤，换个大一点的棋盘试试。
choice-yes = 是
choice-no = 否
choice-vanishes = 消失
choice-slides = 滑动
choice-stays = 不动

## Racing

teach-race = 比赛
teach-race-against = 比赛对手：{ $method }
teach-next-method = 下一种方法
teach-next-rival = 与下一个对手比赛
teach-race-stop = 结束比赛
teach-race-running = 两种算法在同一个棋盘上运行，各自的第一个计数同步增加。
teach-race-ahead = { $first }已经结束，{ $second }还在继续。
teach-race-result = { $first }计数到 { $less } 就完成了，{ $second }要到 { $more }。两个答案一样好吗？
teach-race-level = 平局：都在计数到 { $work } 时完成，不同的最多只是先后次序。
teach-race-cut-short = 棋盘太大，比赛没能跑完：先到了工作量上限。

## Editing

teach-edit = 修改棋盘
teach-edit-done = 重新运行
teach-edit-result = 在这个棋盘上：{ $outcome }。你能难倒这个算法吗？

## Tables

column-step = 步
column-slide = 页
column-method = 方法
column-line = 行
column-code = 代码
column-sentence = 说明
column-structure = 数据结构
outcome-parts-garden = { $count } 个地块有水
outcome-parts-gomoku = { $count ->
        [0] 没有五连
       *[other] 连成 { $count } 子
    }
outcome-sets = { $count } 个集合
outcome-tilted = 倾斜完成
outcome-worth = { $best }，值为 { $value }
outcome-made = 得到一个必定可解的关卡
outcome-win = { $count } 步获胜
outcome-loss = 无解
outcome-nothing = 没有找到
outcome-unfinished = 到达上限，已停止
step-capped = 记录只保留前 { $steps } 步。算法继续运行到了结束，计数器显示的是总数。
step-unfinished = 记录到此截断，算法到达工作量上限时仍没有答案。换个小一点的棋盘试试。
row-queue = 队列：左出右进
row-stack = 栈：左进左出
ask-next-tile = 接下来取出哪一块？
count-waiting = 等待中
count-tried = 已尝试
count-dead-ends = 死路

## Faults

fault-lesson-game = 本课需要 { $wanted } 的关卡，而不是 { $found } 的
fault-lesson-no-move = 没有可以检查的落子
fault-lesson-game-over = 对局已经结束，没有可以搜索的走法
teach-about = 从“课程”里选一课，逐步观看。“预测”让全班猜下一步，“比赛”让两种方法在同一个棋盘上较量，“编辑棋盘”和“实验”让学生试验自己的想法。也可以粘贴或绘制自己的图。“练习”让学生扮演算法，“作业”把练习布置给全班并自动批改。“教案”把画面串起来供翻页笔使用，“导出”生成作业纸，“演示”铺满屏幕。
outcome-favourite = { $best }，未经证明
outcome-tie = { $moves } 并列
outcome-route = 转动 { $count } 次的水路
row-choices = 等待中的几个，不分先后
teach-edited-board = 你的棋盘 { $number }
teach-delete = 删除
teach-delete-named = 删除{ $name }
teach-delete-board = 删除这个棋盘
teach-delete-text = 删除后无法撤销。你另存的文件不受影响。
teach-changed-elsewhere = 另一个窗口也有改动
teach-board-kept = 另一个窗口改动过那个棋盘，所以它的版本仍保留在“换棋盘”里。
teach-race-saved = 答案相同，工作更少：{ $first }用了 { $less }，{ $second }用了 { $more }，省下了 { $percent }% 的工作。
teach-race-unneeded = 变淡的是{ $method }从不查看的 { $count } 个局面
