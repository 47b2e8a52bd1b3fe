fault-tilt-not-generated = 没有找到难度为 { $difficulty } 且能通关的棋盘，请换一个尺寸或颜色数
fault-tilt-difficulty = 没有难度 { $difficulty }，难度为 1 到 5
fault-tilt-colours = 棋盘只能有 1 到 4 种颜色，不能是 { $colours } 种
fault-tilt-too-small = { $width }×{ $height } 的棋盘格子太少，放不下每种颜色的方块
fault-tilt-too-deep = 括号嵌套超过了 { $limit } 层的上限
fault-tilt-level-too-long = 关卡的文本超过了 { $limit } MB 的上限
fault-tilt-syntax = 关卡不是普通的 JavaScript 对象
fault-tilt-colour-name = “{ $name }”不是 #rrggbb 形式的颜色，已改用内置颜色
fault-tilt-picture = 无法读取图片：文件已损坏、太大，或者用了不支持的格式
fault-tilt-not-a-picture = 这不是 PNG、JPEG、GIF、BMP 或 WebP 图片
fault-limit-picture = 图片为 { $width }×{ $height }，超过了 { $limit } 百万像素的上限
fault-tilt-blank-picture = 图片是空白的
fault-tilt-picture-reduced = 图片已简化为 { $width }×{ $height } 格、{ $colours } 种颜色
fault-tilt-no-walls = 没有找到能让这幅图通关的墙壁颜色
fault-needs-frame = 这是一个有 { $frames } 帧的动画，棋盘只能取其中一帧
fault-needs-strip-frame = 这像是一张有 { $frames } 帧的精灵图，棋盘只能取其中一帧
fault-tilt-no-frame = 没有第 { $frame } 帧：帧号从 1 到 { $frames }
fault-gate-on-bare-wall = { $side ->
        [up] 上
        [down] 下
        [left] 左
       *[right] 右
    }边的墙有闸门，却没有颜色
fault-gate-off-board = { $side ->
        [up] 上
        [down] 下
        [left] 左
       *[right] 右
    }边的墙在 { $line } 处有闸门，超出了棋盘
