"""What is done once, after the last round, so that it sways no other decision."""

from typing import Any

from promote_dl.explain.history import History
from promote_dl.ir.module import Module
from promote_dl.rewriter.caps import apply_caps


def finished_module(history: History) -> Module:
    last = history.rounds[-1]
    rows: Any = last.database().rows("sets_cap")
    return apply_caps(last.module, rows)
