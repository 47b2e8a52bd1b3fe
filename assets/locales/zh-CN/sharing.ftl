## Links and share lines

share = 分享
share-about = 收到的人可以直接打开这一关，不会上传任何内容。
share-text = 要发送的文字
your-name = 你的名字（可不填）
copy-link = 复制链接
link-copied = 链接已复制。
save-as-file = 保存为文件…
qr-code = 链接的二维码
too-long-for-code = 链接太长，无法生成二维码。
site-address = 网站地址
site-about = 填入 Glassbox 网站的地址后，分享的内容会变成链接和二维码。
open-link = 打开链接或文件…
paste-here = 在此粘贴链接或分享码
switch-tab-in-browser = 游戏、教学
browser-keeps-nothing = 浏览器不允许本页保存内容，关闭后进度就会消失。
browser-full = 浏览器留给本页的空间已满。

## Challenges

challenge-friend = 向朋友挑战
challenge-friend-about = 对方会得到同一个棋盘和你的成绩，但看不到你的走法。
challenge-from = { $name }的挑战
a-friend = 朋友
you = 你
with-hints = 用了提示
score-to-beat = 要超过{ $name }的成绩：{ $score }
challenge-won = 挑战成功！
challenge-tied = 不分胜负！
challenge-lost = 你消去了 { $percent }%。
challenge-back = 发回成绩

## Gomoku by correspondence

mode-correspondence = 通信对局
mode-correspondence-about = 每一手都是发给朋友的一条链接
game-with = 与{ $name }的对局
send-move = 发送这一手
send-move-again = 再次发送
send-move-about = 把它发给对手。打开对方发回的内容，对局就会继续。
move-file = 五子棋第 { $number } 手
correspondence-your-move = 轮到你执{ $side }。先选一个点，再发送。
correspondence-chosen = 已选 { $point }。发送之后不能悔棋。
correspondence-waiting = 你已落子。收到对手的回复后打开即可。
correspondence-won = 你赢了。别忘了发送最后一手。
correspondence-lost = 对手获胜。
move-refused = 对局不符
open-reply = 打开对手的回复…
move-refused-text = { $cause }。你的对局没有改变。
move-known = 这一手你已经有了。这是对局的现状。

## Publishing

publish = 发布…
publish-title = 发布为网页
publish-checking = 正在检查关卡：{ $done } / { $count }
publish-building = 正在构建网页播放器。第一次需要几分钟。
publish-refused = 没有发布
publish-undecided = 网页包含全部关卡，但这些关卡未能在限定时间内找到解法：{ $numbers }。
player-missing = 这份 Glassbox 没有附带网页播放器：请在源码目录中运行 `sh packaging/web.sh`，并把 GLASSBOX_WEB 设为它给出的文件夹。
player-not-built = `sh packaging/web.sh` 未能构建网页播放器：{ $cause }
player-damaged = 网页播放器的 index.html 已损坏，或者不属于 Glassbox。
pack-page = 封面页
pack-preview = 玩家会在关卡列表上方看到这些。
pack-description = 简介
pack-licence = 许可协议，例如 CC BY 4.0
pack-release = 版本号
pack-release-about = 再次发布时请加一。没有改动的棋盘，玩家的星星都会保留。
release-number = 第 { $number } 版
use-as-cover = 用“{ $level }”作封面
is-the-cover = 封面是“{ $level }”
pack-cover = 封面
published-file = { $title } 第 { $number } 版

## Reports

send-report = 发送报告
send-report-about = 告诉设计者你玩得怎样。报告只包含你的走法、用时和提示次数，以及你填写的名字。
copy-report = 复制报告
report-copied = 报告已复制，请粘贴到消息或表单中。
report-file = { $name } 报告 { $pack }
nothing-to-report = 先玩一关吧，现在还没有可报告的内容。
reports = 报告
reports-about = 玩家可以把自己的尝试做成报告发给你。把任意多份报告拖进窗口，或者粘贴含有报告的消息。
reports-add = 添加报告…
reports-clear = 清空
reports-need-pack = 请打开这些报告所属的关卡包，再选择“报告”。
reports-players = { $players } 位玩家
reports-strays = 有 { $count } 份报告属于其他关卡包，未计入。
reports-untried = 还没有人玩过这个棋盘
reports-won = { $players } 人中 { $won } 人过关
reports-forecast = 预测 { $percent }%
reports-best = 最少 { $moves } 步
reports-time = 通常用时 { $time }
reports-gave-up = 在第 { $moves } 步后放弃
reports-outdated = { $count } 次尝试用的是旧棋盘
player-number = 玩家 { $number }
attempt-won = 第 { $moves } 步过关
attempt-left = 第 { $moves } 步后停下
attempt-illegal = 不算过关：{ $cause }
attempt-hints = { $hints } 次提示
attempt-watch = 观看
attempt-watch-of = 观看{ $name }的第 { $number } 次尝试
back-to-reports = 返回报告
