gomoku-game-count = 共 { $games } 局
gomoku-archive-unread = 无法读取棋谱库
gomoku-search = 按棋手、赛事、日期或规则搜索
gomoku-archive-empty = 你下过、打开过或分析过的每一局都会保存在这里。要按局面搜索，请用分析棋盘的“棋谱库”页。
gomoku-archive-no-match = 没有符合条件的对局。
gomoku-only-from = 只显示 { $name } 中的对局
gomoku-show-all = 显示全部
gomoku-select = 选择 { $name }
gomoku-import = 导入…
gomoku-import-title = 导入文件夹中的棋谱
gomoku-export = 导出 { $games }…
gomoku-imported = 新加入棋谱库 { $added } 局，已有 { $known } 局。
gomoku-more-problems = 另有 { $count } 个问题
gomoku-remove = 删除…
gomoku-remove-title = 删除 { $games } 局？
gomoku-remove-text = 它们连同你的注释会在“已删除”里保留 { $days } 天，之后彻底删除；打开或导入过的文件不受影响。
gomoku-remove-keep = 保留
gomoku-remove-confirm = 删除
archive-removed = 已删除
archive-restore = 恢复
archive-none-removed = 删除的对局和变化会在这里保留 { $days } 天。
archive-days-left = { $days ->
        [0] 最后一天
       *[other] 还剩 { $days } 天
    }
archive-no-rule = 未注明规则
archive-without-rule = 有 { $games } 局未注明规则。
archive-choose-rule = 选择规则…
archive-rule-failed = 规则未能保存
archive-importing = 已处理 { $games } 局
archive-has-copy = 其中 { $games } 局在棋谱库里有你编辑过的副本。无论看哪一份，两份都会保留。
archive-show-file = 看文件
archive-show-copy = 看我的 { $games } 份副本
archive-migrating = 正在把你的对局迁入新的棋谱库，只需这一次。
archive-migration-damaged = 一些旧文件已损坏
archive-migration-damaged-text = 能读出的内容都已进入棋谱库。下列文件原样保留在 { $home }：
archive-damaged = 棋谱库已损坏
archive-damaged-text = 它已保留为 { $path }，并已新建一个棋谱库。
gomoku-games-here = 同一规则下有 { $games } 局出现过这个局面。
gomoku-move-score = { $played }：共 { $games } 局，黑胜 { $black }，和 { $draws }，白胜 { $white }
gomoku-training-summary = 待练 { $due } 题，共 { $all } 题
gomoku-training-empty = 你错过的胜机、下出的败着和做错的习题都会在这里变成练习。先下一局吧。
gomoku-training-done = 今天的练习做完了，下一题 { $days } 天后再来。
gomoku-practise-early = 提前练习
gomoku-searching-games = 正在 { $games } 局棋中寻找失误…
gomoku-no-drills = 这局棋里没有适合做成练习的失误。
gomoku-drill-win = { $side }先行，{ $moves } 步内获胜。
gomoku-drill-defend = { $side }先行，找一手让{ $other }没有必胜的棋。
gomoku-drill-holds = 防守成功：没有找到{ $other }的必胜下法。这是搜索的判断，不是证明。
gomoku-drill-answer = 正解之一是 { $answer }。
gomoku-show-answer = 看答案
gomoku-retry = 再试一次
gomoku-remove-drill = 删除这道题
gomoku-drill-from-game = 实战第 { $number } 手下的是 { $played }。
gomoku-drill-from-puzzle = 这是你做错过的习题。
gomoku-drill-returns = { $days ->
        [0] 今天还会再出现。
       *[other] { $days } 天后再出现。
    }
gomoku-next-drill = 下一题
