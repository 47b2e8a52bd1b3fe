garden-name = 花园灌溉
garden-rules =
    转动地块，让井水同时流到每一棵树。两条水渠相接，水就能流过。多余的地块、敞开的渠口和环路都没有关系。
    铺了石板的地块不能转动，栅栏会挡住水，树篱上的缺口通向花园的另一边。有些花园要求每条水渠都有水。
garden-controls = 点击地块顺时针转动；右键或长按逆时针转动。按住 Shift 点击或用中键，可以钉住你确定的地块。键盘：方向键移动，空格或 E 顺转，Q 逆转，P 钉住。
garden-stars = 不用提示且不超过标准步数得三星，没看过走法得两星，过关即得一星。
garden-goal-trees = 浇灌每一棵树
garden-goal-all = 让每条水渠都有水
garden-trees-wet = 树 { $wet } / { $needed }
garden-tiles-wet = 有水 { $wet } / { $needed }
garden-is-pinned = 这个地块被钉住了。按住 Shift 点击或按 P 可以解开。
garden-is-fixed = 铺了石板的地块不能转动。
garden-source = 水源
garden-tree = 树
garden-fixed = 固定
garden-pinned = 已钉住
garden-wet = 有水
garden-dry = 无水
garden-clockwise = 顺时针
garden-anticlockwise = 逆时针
garden-hint-twice = { $way }转动：它需要转半圈。
garden-hint-prepare = { $way }转动，为水路做好准备。
garden-hint-water = { $way }转动：水会多流过 { $tiles } 个地块。
garden-hint-tree = { $way }转动：能浇到 { $trees } 棵树。
option-trees = 树
option-all = 每条水渠都要有水
option-wrap = 边缘相通
garden-three-stars = 用最少的步数过关才能得三星。
