fault-garden-difficulty = 难度 { $difficulty } 不在 1 到 5 之间
fault-garden-no-trees = 花园里至少要有一棵树
fault-garden-too-small = { $width }×{ $height } 太小了：水源和要浇灌的地方共需 { $needed } 格
fault-garden-not-found = 没有找到符合要求的花园
