fault-tune-unsolved = 还不知道怎样通关，所以无从比较难易
fault-tune-no-goal = 自由对局没有目标，请先设定几步取胜
fault-tune-has-moves = 已经走过棋步的关卡无法生成变体
fault-tune-no-par = 这个游戏的每种解法都一样长，没有标准步数
