## The covering graph

lesson-covering-graph = 覆盖图
lesson-covering-graph-about = 按拓扑序发牌，保证有解
lesson-covering-graph-questions =
    为什么箭头永远不会连成圈？
    可行的顺序只有这一种吗？再找一种。
    这样发牌很简单。怎样让它更难，又保证有解？
method-covering-graph = 拓扑排序
method-covering-graph-code =
    每张牌是一个结点
    向它压住的每张牌连一条边
    队列 ← 入度为 0 的牌
    当队列不空：
      牌 ← 出队
      把它排入顺序；给它发水果
      对每条边 牌 → 后继：
        入度[后继] −= 1
        如果变成 0：后继入队
    返回顺序
method-covering-graph-cost = 建好图之后，V 张牌、E 条边的 Kahn 算法需 O(V + E)。
method-covering-graph-ties = 同时露出的牌按编号入队。
count-dealt = 已发牌
count-arrows = 箭头
count-free = 可取
step-cover-start = 牌上还没有水果。每张牌是一个结点，数字是它的入度：有几张牌压着它。
step-cover-arrows = { $tile } 号牌压着 { $count } 张牌。箭头表示“必须先拿”。
step-cover-free = 入度为 0 的牌可以直接拿，它们最先入队。
step-cover-deal = { $tile } 号牌出队，排在第 { $place } 位。水果三张一组地发，它得到{ $fruit }。
step-cover-lift = 拿走 { $tile } 号牌，它的箭头随之消失，露出 { $freed } 张牌。
step-cover-end = 按 #1、#2、#3……的顺序拿，每张牌都没被压住，每三张都相同，所以这副牌一定有解。
ask-freed = 拿走 { $tile } 号牌，会露出几张牌？

## Backtracking

lesson-memo = 带备忘录的回溯
lesson-memo-about = 同样的失败不走第二次
lesson-memo-questions =
    为什么拿牌的先后顺序无关紧要？
    为什么备忘录只记失败的局面？
    备忘录的代价是什么？什么时候不值得用？
method-memo = 有备忘录
method-memo-code =
    求解(已拿的牌)：
      如果拿完了：返回成功
      如果托盘满了：返回失败
      如果在备忘录里：返回失败
      对每张可取的牌：
        求解(已拿的牌 + 这张)
        如果成功：返回成功
      把已拿的牌记入备忘录
      返回失败
method-memo-cost = n 张牌最多 2ⁿ 种组合，每种只展开一次，并存在内存里。
method-memo-ties = 编号最小的可取牌优先。
method-no-memo = 无备忘录
method-no-memo-code =
    求解(已拿的牌)：
      如果拿完了：返回成功
      如果托盘满了：返回失败
      对每张可取的牌：
        求解(已拿的牌 + 这张)
        如果成功：返回成功
      返回失败
method-no-memo-cost = n 张牌最多 n! 种顺序，几乎不占内存。
method-no-memo-ties = { method-memo-ties }
count-recalled = 查表命中
row-memo = 备忘录：失败过的组合
step-back-start = 托盘有 { $slots } 格。我们依次尝试可取的牌，托盘一满就退回。
step-back-take = 拿 { $tile } 号牌。托盘里有 { $held } 张，还有空位，继续深入。
step-back-new = 拿 { $tile } 号牌。组合 { $tiles } 不在备忘录里，继续深入。
step-back-triple = { $tile } 号牌凑成三张，它们从托盘里消除。
step-back-full = { $tile } 号牌把托盘占满了：这是死路，把它放回去。
step-back-recall = 拿 { $tile } 号牌得到组合 { $tiles }，它以别的顺序失败过，直接跳过。
step-back-store = 从这里拿哪张都失败，于是把组合 { $tiles } 记入备忘录，然后退回。
step-back-retreat = 拿了 { $tiles } 之后怎么拿都失败，于是退回，什么也不记。
step-back-won = 所有的牌都消除了。绿色的路径就是获胜的顺序。
step-back-lost = 所有顺序都失败了，这证明这副牌无解。
ask-overflow = 只剩一格，接下来拿 { $tile } 号牌。这是死路吗？
ask-known = 接下来是组合 { $tiles }。它在备忘录同样大小的组合里吗？
ask-next-try = 接下来试哪张牌？
