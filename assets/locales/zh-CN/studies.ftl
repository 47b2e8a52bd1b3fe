## The filter

filter-open = 筛选…
filter-in-force = 筛选：{ $filter }
filter-title = 筛选对局
filter-player = 棋手姓名
filter-any-colour = 不限执色
filter-as = 执{ $side }
filter-any-result = 不限结果
filter-won = 胜
filter-lost = 负
filter-drawn = 和
filter-black-won = 黑胜
filter-white-won = 白胜
filter-any-rule = 不限规则
filter-any = 不限
filter-opening = 开局：{ $opening }
filter-from = 起始日期
filter-to = 结束日期
filter-dates = 日期可写年、月或日：2019、2019-08 或 2019-08-25。
filter-apply = 应用
filter-clear = 清除筛选

## Looking up a position

explorer-tab = 查局面
explorer-here = 本棋谱
explorer-label = 标注为“{ $label }”
explorer-proven = 已证明：{ $side }胜
explorer-comment = 来自 { $name }：{ $comment }
explorer-prove = 证明变化
explorer-prove-about = 标注和注释只是作者的说法。此功能沿每条变化走到底，再把能证明的结果推回当前局面。
explorer-proving = 正在从各变化的末端向前证明…
explorer-out-of-time = { $seconds } 秒内未能确定这个局面。再次证明会从已有结果继续。
explorer-no-threat = 未能证明。{ $side }的威胁也未能证明，因此未列出的着法都还没有应对。
explorer-all-answered = 未能证明。{ $side }未列出的着法均已证明会输。
explorer-unanswered = 未能证明。{ $side }有 { $count } 个防点还没有应对。
explorer-not-answered = 还没有应对
explorer-line-proven = { $moves } 之后，已证明{ $side }胜。此前的局面未能证明。
explorer-line-unproven = 引擎这条变化中的局面都未能证明。

## Another engine as the analyst

analyst-opinion = { $name } 的看法
analyst-prove = 用证明器检验它的变化
analyst-replaced = 已改用 Glassbox 自带的引擎。

## Studies

study-tab = 研究
study-add = 加入研究…
study-add-title = 把这条变化加入研究
study-add-about = 棋盘上的 { $moves } 手会按研究中的方向旋转后加入。
study-add-as-problem = 把末端局面标为习题
study-name = 研究的名称（新建或已有）
study-new = 新建研究
study-added = 已加入 { $name }
study-has-line = { $name } 中已有这条变化
study-does-not-fit = 这个研究的起始局面不同，也不含这条变化中的任何局面。
study-keep = 存入棋谱库
study-kept = 已存入棋谱库
study-drill = 执{ $side }练习
study-is-problem = 这个局面是习题
study-is-repertoire = 我执{ $side }的开局库

## Repertoires

repertoire-ask = 轮到{ $side }。你的开局库在这里怎么下？
repertoire-missed = 你的开局库在这里下 { $moves }。请照此继续；这个局面之后还会再练。
repertoire-complete = 这条变化练完了，错了 { $misses } 处。
repertoire-next = 下一条
repertoire-from = 来自 { $name }，已随机旋转或翻转。
repertoire-empty = 这个研究里没有可供{ $side }练习的着法。
repertoire-left = { $side }第 { $number } 手 { $played } 脱离了“{ $name }”，库中的下法是 { $moves }。
repertoire-surprised = “{ $name }”中没有第 { $number } 手 { $played } 的应对。
repertoire-ended = “{ $name }”在第 { $number } 手之前就结束了。

## Diagrams and handouts

diagram-open = 棋图…
diagram-title = 棋图
diagram-rest = 包括后续着法
diagram-first = 从第几手起标号
diagram-from-one = 从 1 开始计数
diagram-copy = 复制为 { $format }
diagram-copied = 棋图已复制
handout-open = 习题单…
handout-title = 习题单
handout-untitled = 五子棋习题
handout-about = 每份棋谱提供在“研究”页标为习题的局面；没有标记时，提供它摆好的局面。对局若在结尾处能证明三到七步的胜法，则提供该局面。
handout-most = 最多题数
handout-print = 保存以便打印…
handout-publish = 发布为关卡包…
handout-gathering = 正在证明答案。已有 { $count } 题
handout-none = 没有找到习题
handout-unproven = 有 { $count } 题未能证明有胜法，已略去。
handout-claimed = 研究中的下法，未经证明：
handout-no-answer = 未能证明有胜法，研究中也没有给出下法。
explorer-notes-on = 对 { $name } 的批注
filter-passed = { $count } 个符合筛选
