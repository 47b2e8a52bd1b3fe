ask-rule = 用哪种规则？
ask-rule-text = { $name } 没有写明五子棋规则。规则决定有没有禁手，也决定胜负。
