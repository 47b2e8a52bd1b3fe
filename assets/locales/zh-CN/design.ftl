section-board = 棋盘
section-findings = 分析
section-variants = 变体

figure-solutions = 解法数
solutions-proven = { $count }，已证明
solutions-at-least = 至少 { $count }
solutions-brief = 解法数：{ $count }
stuck-marked = 卡住的部分已在棋盘上标出。
mindless-keys = 反复按 { $keys } 就能过关。
findings-need-a-win = 确认关卡能获胜之后，这里才有分析结果。
overlay-solution = 解法
overlay-traps = 陷阱
overlay-spare = 多余的部件
overlay-failures = 玩家失误之处
found-none = 没有，已证明
found-none-so-far = 目前没有发现
traps-at = { $steps } 步有陷阱，始于第 { $first } 步
traps-at-least = 至少 { $steps } 步有陷阱
spare-some = { $count } 个，可任去其一
spare-at-least = 至少 { $count } 个，可任去其一
failures-worst = 模拟：最多占 { $percent }% 的对局
failures-none = 模拟：没有集中的位置

pin-about = 固定你设想的解法。改动使它失效或带来别的解法时，这里会提醒你。
pinned-about = 已固定一种解法，它的状况见上方的结论。
pin-solution = 固定这种解法
pin-played = 固定我刚才的走法
unpin-line = 取消固定
intent-broken = 你固定的解法已不能获胜。
intent-shortcut = 出现捷径：{ $par } 步即可，而你的是 { $intended } 步。
intent-rivalled = 你固定的解法不是唯一的。
intent-only = 你固定的解法是唯一解。
intent-open = 你固定的解法可以获胜。

solution-of = 第 { $number } 种解法，共 { $count } 种
solution-of-at-least = 第 { $number } 种解法，至少 { $count } 种
previous-solution = 上一种解法
next-solution = 下一种解法
viewer-play = 播放
viewer-pause = 暂停
viewer-back = 后退一步
viewer-forward = 前进一步
viewer-move = 解法的步数
viewer-at = 已走 { $made } 步，共 { $length } 步
viewer-at-trap = 已走 { $made } 步，共 { $length } 步 · 此处有 { $count } 种走法会输
viewer-won = 第 { $length } 步获胜
back-to-drawing = 返回绘制

aim-same = 不变
aim-easier = 更易
aim-harder = 更难
aim-par = 步数
goal-par = 确切步数
goal-unique = 只有一种解法
goal-changes = 最多改动
tool-lock = 锁定格子
unlock-all = 全部解锁
hint-lock = 点击或拖过不许改动的部分，再来一次即可解锁。
find-variants = 寻找变体
variants-about = 每个变体都已证明符合目标。指向它可预览，点击即可应用。
variants-searching = 正在寻找…
variants-searching-on = 点击即可应用。仍在寻找…
variants-choose = 点击即可应用，撤销可以恢复。
variants-nothing = 没有找到变体。
variants-out-of-time = 试了 { $tries } 个棋盘后时间用完了。变体仍可能存在：可以允许更多改动、少锁定一些，或把目标定得近一些。
variants-none = 试过的 { $tries } 个棋盘都不符合目标。可以允许更多改动，或少锁定一些。
variants-stop = 停止
variants-close = 收起
variant-apply = 应用变体 { $number }
variant-changes = { $count } 处改动

pack-overview = 总览
overview-heading = 总览 · 共 { $count } 关
difficulty-curve = 难度曲线
menu-sort = 排序 ▾
sort-difficulty = 按难度（各章之内）
sort-par = 按步数（各章之内）
sort-game = 按游戏（各章之内）
chapter-label = 章节
chapter-from = 章节
chapter-split = 从这一关起另开一章
chapter-new = 第 { $number } 关起
same-as = 与第 { $number } 关相同
pack-checking = 还有 { $count } 关待测。
pack-sound = 没有草稿，没有无法获胜、尚无结论或重复的关卡，固定的解法也没有失效。
numbered-levels = { $count ->
       *[other] 关卡 { $numbers }
    }
flaws-drafts = 草稿：{ $levels }。
flaws-unwinnable = 无法获胜：{ $levels }。
flaws-broken-pins = 固定的解法已不能获胜：{ $levels }。
flaws-undecided = 尚无结论：{ $levels }。
flaws-duplicates = 与前面的关卡重复：{ $levels }。
numbers-and-more = { $numbers } 及另外 { $more } 关
saved-with-flaws = 已保存 { $name }。{ $flaws }
shared-draft = 已复制，但这一关还是草稿，不能玩。
shared-unwinnable = 已复制，但这一关无法获胜。
shared-broken-pin = 已复制，但这一关固定的解法已不能获胜。
shared-undecided = 已复制，但还不知道这一关能否获胜。

anchor = 锚点
anchor-at = { $place ->
        [0] 固定左上
        [1] 固定上边
        [2] 固定右上
        [3] 固定左边
        [5] 固定右边
        [6] 固定左下
        [7] 固定下边
        [8] 固定右下
       *[4] 固定中心
    }
crop = 裁剪
crop-selection = 把棋盘裁到选区大小
crop-drawn = 把棋盘裁到已画内容的大小，也可以先选出一块
show-all-layers = 显示所有层
hint-all-layers = 正在显示所有层，绘制作用于最上面的牌。用 [ 和 ] 选择层。
deal-aim = 发牌目标难度
table-size = 桌面大小
triples-needs-deal = 请先给空白牌发牌。
missed-difficulty = 得到的难度是 { $found }，而不是 { $wanted }。没有找到更接近的。
