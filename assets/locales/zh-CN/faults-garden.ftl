fault-garden-difficulty = 难度 { $difficulty } 不在 1 到 5 之间
fault-garden-no-trees = 花园里至少要有一棵树
fault-garden-too-small = { $width }×{ $height } 太小了：水源和要浇灌的地方共需 { $needed } 格
fault-garden-not-found = 没有找到符合要求的花园

fault-not-net-id = “{ $text }”不是 Net 的游戏 ID；ID 形如 3x1:154
fault-net-seed = 带 #种子 的 ID 无法还原；请从 Net 的“Specific”对话框复制描述型 ID
fault-net-symbol = 第 { $tile } 格是“{ $symbol }”，不是十六进制数字
fault-net-length = 这个 ID 有 { $found } 格，拼不成 { $width }×{ $height } 的棋盘

fault-garden-array-unclosed = 地块数组缺少结尾的“]”
fault-garden-array-number = 第 { $tile } 格里的“{ $text }”应是 0 到 { $most } 的数字
fault-garden-array-tile = 第 { $tile } 格的方括号里有 { $found } 个数字，应为九个
fault-garden-array-limit = 地块数量超过了 { $limit }×{ $limit } 的上限
fault-needs-width = { $tiles } 个地块排不成正方形，请给出棋盘的宽度
fault-wrong-width = { $tiles } 个地块无法排成每行 { $width } 个
fault-on-two-channels = { $cell } 有两条水渠，上面不能放水井、树或仙人掌
fault-cactus-shares-tile = { $cell } 上既有仙人掌，又有水井或树
fault-water-without-source = 没有水井能提供 { $cell } 的树所要的那种水
