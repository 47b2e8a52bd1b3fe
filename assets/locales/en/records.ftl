ask-rule = Which rule?
ask-rule-text = No Gomoku rule is named in { $name }. The rule decides which moves are forbidden and who has won.
