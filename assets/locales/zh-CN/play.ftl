## Controls

levels = 关卡
undo = 撤销
redo = 重做
restart = 重来
hint = 提示
show-me = 演示
rewind = 回到有解处
start-anew = 换一局
save-game = 保存对局…
copy-level = 复制关卡
copy-position = 复制当前局面
move-count = { $moves } 步
par-proven = 最少 { $par } 步
par-best-known = 已知最佳 { $par } 步

## Advice

proven-winnable = 已证明有解
thinking = 思考中…
showing = 正在演示解法…
hint-fewest = { $reason }还需 { $moves } 步，已是最少。
hint-best-known = { $reason }还需 { $moves } 步（已知最佳）。
hint-unknown = 搜索超时：没有找到解法，也未能证明无解。
dead-end = 从这里已经无法获胜。
dead-end-without-power = 不用道具的话，已经无法获胜。
dead-end-since = { $verdict }{ $moves } 步之前还能赢。

## Results

result-won = 过关！
result-lost = 这次没成功
result-black = 黑方获胜
result-white = 白方获胜
result-draw = 和棋
stars = { $stars } 颗星
play-again = 再玩一次
next-level = 下一关
next-round = 下一局
finish = 完成
pack-done = 这是最后一关。{ $levels } 关中你已通过 { $won } 关，获得 { $stars } / { $most } 颗星。
choose-next = 选择接下来玩什么

## Levels

untitled-pack = 未命名关卡包
level-title = 第 { $number } 关
level-number = 第 { $number } 关
levels-won = 已通过 { $won } / { $levels } 关
round = 第 { $round } 局
round-of = 第 { $round } / { $rounds } 局
locked = 未解锁
locked-why = 通过前面的关卡即可解锁，也可以在设置中开放所有关卡。
back-to-game = 返回
save-pack = 保存关卡包…
close-pack = 关闭关卡包
close-pack-about = 从侧栏移除。文件和你的进度都会保留。
making = 正在生成关卡…
unplayable = 这一关无法游玩

## Made-up games

new-run = 新局…
new-run-of = 新开一局{ $mode }…
continue-last = 继续上一局
daily-watched = 这是电脑替你走的，还不算解出。请自己再玩一次。
mode-daily = 每日一题
mode-daily-about = 今天所有人都是同一题
mode-endless = 无尽模式
mode-endless-about = 不断生成的新关卡，每关都已证明有解
option-difficulty = 难度
option-width = 宽度
option-height = 高度
three-stars-no-hint = 不用提示才能得三星。
abandon-title = 放弃正在进行的对局？
abandon-text = 新的一局会取代它，之后无法找回。
abandon-keep = 保留
abandon-confirm = 放弃
dead-end-within = 在剩下的 { $moves } 步内已经无法获胜。
untitled-level = { $game }关卡
option-custom = 自定大小等选项
dead-end-no-moves = 步数已经用完。
