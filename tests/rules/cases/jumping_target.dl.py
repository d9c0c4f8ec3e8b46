"""A machine whose tail calls are jumps, and whose file says nothing of types."""

+default_budget("jump-registers", 4)
