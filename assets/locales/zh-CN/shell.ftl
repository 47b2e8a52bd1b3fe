## Common words

ok = 好
close = 关闭
open = 打开
save = 保存
replace = 替换
start = 开始
stop = 停止
more = 更多
menu = 菜单
tab-play = 游玩
empty = 空
board = 棋盘
zoom-in = 放大
zoom-out = 缩小
side-up = 上
side-right = 右
side-down = 下
side-left = 左
cell-name = 第 { $row } 行第 { $column } 列：{ $facts }

## Settings

settings = 设置
language = 语言
follow-system = 跟随系统
theme = 主题
theme-light = 浅色
theme-dark = 深色
interface-scale = 界面大小
reduced-motion = 减少动画
mute = 静音
sound-off = 已静音
sound-on = 已开启声音
effects-volume = 音效音量
music = 音乐
music-volume = 音乐音量
music-turn-off = 关闭音乐
music-turn-on = 打开音乐
dead-end-notice = 走入死局时提醒我
every-level-open = 开放所有关卡

## Help

help = 帮助
how-to-play = 玩法说明
controls = 操作
stars-title = 星级
shortcuts = 快捷键
switch-game = 切换游戏
switch-tab = 游玩、编辑、教学
zoom-board = 缩放大棋盘
paste-level = 粘贴关卡
move-focus = 在控件之间移动

## Files

open-file = 打开文件…
file-replace = 要替换已有的文件吗？
file-exists = { $name } 已经存在。
no-dialog-title = 无法显示文件对话框
no-dialog-text = 系统里既没有 zenity，也没有桌面门户（例如 xdg-desktop-portal-gtk）。请安装其中之一再试，不必关闭 Glassbox。
saved = 已保存 { $name }
dialog-open = 已经打开了一个文件对话框，它可能在本窗口后面。
save-failed = 无法保存 { $name }
open-failed = 无法打开“{ $name }”
opened-with-warnings = 关于 { $name }
pasted-text = 粘贴的文本
text-or-link = 文本或链接
frame-number = 第几帧
frame-one = 其中一帧
frame-whole = 整张图片
picture-not-taken = 显卡驱动没有返回窗口的图像。
no-levels = 其中没有关卡。
share-line-copied = 已复制分享码，粘贴到 Glassbox 即可游玩。
io-not-found = 文件或文件夹不存在。
io-denied = 没有权限，或该位置是只读的。
io-full = 磁盘已满。
io-folder = 这是文件夹，不是文件。
place-level = 第 { $number } 关：
place-line = 第 { $number } 行：
place-move = 第 { $number } 步：

## Trouble

damaged-title = 一个存档文件已被移到一旁
damaged-text = 它已损坏，或来自更新版本的 Glassbox，现保留为 { $path }。
store-failed = 最近的更改尚未保存。{ $cause }Glassbox 会继续尝试。
store-quit-title = 不保存就退出吗？
store-quit-text = 无法写入 { $path }。{ $cause }现在退出会丢失最近的更改。
store-keep-open = 先不退出
store-quit-anyway = 仍然退出
io-busy = 另一个程序正在使用它。
io-newer = 它来自更新版本的 Glassbox。
job-failed = 后台任务出错
cannot-start = Glassbox 无法打开窗口。它需要显示器，以及 OpenGL 2、Vulkan、Metal 或 Direct3D 12。
stopped = Glassbox 因出错而停止。进行中的对局已随时保存。
interface-scale-limited = 当前窗口最大只能用 { $scale }，放大窗口后可以更大。
warnings-alike = { $first }（另有 { $count } 条类似）
pasted-title = 粘贴的文本
