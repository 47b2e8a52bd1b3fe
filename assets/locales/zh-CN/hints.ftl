hint-step-why = 为什么
hint-step-move = 走法
hint-step-play = 照做
hint-step = 提示：{ $step }
hint-cost = { $name } · 扣 { $stars } 颗星
hint-look = 看看圆圈里面。
hint-why-search = 原因只有搜索知道：它找到了从这里开始的胜法。
hints-about = 提示分三步：看哪里、为什么、怎么走。用了前两步最多得两星；看过走法（包括“回到有解处”和“对比”）只得一星。
dead-end-because = { $verdict }{ $cause }
rescue = 用道具
compare = 对比
compare-again = 重播
compare-next = 下一处
compare-played = 你的走法
compare-better = 更好的走法
compare-fatal = 第 { $number } 步是已知还能获胜的最后机会，更好的走法可以赢。
compare-detour = 第 { $number } 步换成更好的走法，已知最佳解法可以少走 { $moves } 步。
garden-shape-end = 尽头
garden-shape-straight = 直渠
garden-shape-corner = 弯渠
garden-shape-fork = 三岔口
garden-side-up = 上方
garden-side-right = 右边
garden-side-down = 下方
garden-side-left = 左边
garden-look-tile = 看看标出的{ $shape }和它的四周。
garden-look-route = 接下来把水引到标出的地块。水可以从哪边来？
garden-why-route = 沿着虚线转 { $turns } 次就能把水引到那里，其余的也仍然浇得到。
garden-why-forced = 这个{ $shape }只能朝一个方向：{ $clues }。
garden-why-search = 这里没有简单的推理可用。这块为什么要转，只有搜索知道。
garden-clue-separator = ；
garden-clue-border = { $side }无渠可接
garden-clue-points = { $side }的地块必定朝向它
garden-clue-faces-away = { $side }的地块不可能朝向它
garden-clue-closed-off = 接上{ $side }的地块会让它们与其余部分隔绝
garden-clue-loop = 接上{ $side }的地块会成环或连通两口井，而水渠没有富余
garden-stuck-out-of-reach = 无论怎样转动，水都到不了标出的地方。
garden-stuck-conflict = 标出的地块无法同时有水。
garden-waste = { $turns ->
        [0] 没有多余的转动，但换条水路可以更省。
       *[other] 标出的地块比你的水路所需多转了 { $turns } 次。
    }
tilt-look = 看看标出的 { $blocks } 个方块。怎样才能到达同色的墙？
tilt-why-clears = 标出的 { $blocks } 个方块和同色的墙之间没有阻挡。小方块是其余方块的落点。
tilt-why-sets-up = 让方块落到小方块的位置，再向{ $side }倾斜就能消除标出的 { $blocks } 块。
tilt-why-waits = 让方块落到小方块的位置。
tilt-why-search = 原因只有搜索知道：让方块落到小方块的位置，标出的方块会在 { $tilts } 步后消除。
tilt-why-only = { $reason }其他倾斜都会输。
tilt-why-trap = { $reason }向{ $side }消得更多，却会输。
tilt-why-not-greedy = { $reason }向{ $side }消得更多，但搜索选了这一步。
tilt-stuck-walled-in = 石头把标出的 { $blocks } 个方块和同色的墙隔开了。
tilt-stuck-left-over = 即使走得最好，也会剩下标出的 { $blocks } 块。
tilt-waste = 有 { $count } 处绕了远路：第 { $numbers } 步。
triples-look = 接下来消除{ $fruit }：需要的牌已经标出。
triples-why-free = 它们没被别的牌压住，正好凑成三张，之后也仍然能赢。
triples-why-covered = 上面压着 { $covers } 张牌，托盘放得下：按数字顺序拿。
triples-why-trap = { $reason }已证明现在拿打叉的{ $fruit }会输。
triples-why-search = { $reason }先拿打叉的{ $fruit }的话，搜索没有找到胜法。
triples-stuck-now = 就连{ $fruit }也要拿 { $picks } 张，托盘却只剩 { $slots } 格。
triples-stuck-later = 找到的最好走法在 { $moves } 步后卡在标出的牌上。
triples-rescue = { $cause }{ $moves ->
        [0] 现在
       *[other] 再拿 { $moves } 张后
    }用“{ $power }”还能赢。
power-left = { $power }，剩 { $left } 次
mode-strict = 严格经典
mode-strict-about = 不能撤销，托盘一满就得从头来
mode-strict-done = 四轮全部通过，一步也没有撤销！
