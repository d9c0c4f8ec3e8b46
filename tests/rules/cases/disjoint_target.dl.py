"""A machine whose file tells two address spaces apart, and says nothing of casts."""

+disjoint_spaces(1, 3)
