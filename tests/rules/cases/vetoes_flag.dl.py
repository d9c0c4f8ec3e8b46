veto(S, "mine", S) <= slot(S, _) & extent(S, 1)
