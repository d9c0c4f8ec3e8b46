"""Pass pointer arguments as values in LLVM IR, and explain every refusal."""

from typing import TYPE_CHECKING

from promote_dl.driver.api import analyze, rewrite
from promote_dl.driver.options import Tune
from promote_dl.driver.results import Analysis, Explanation, Rewrite
from promote_dl.errors import Error
from promote_dl.explain.verdicts import Argument, Reason, Slot
from promote_dl.source.locations import Frame, SourceLocation

__all__ = [
    "Analysis",
    "Argument",
    "Error",
    "Explanation",
    "FailedRule",
    "Frame",
    "QueryResult",
    "Reason",
    "Rewrite",
    "Slot",
    "SourceLocation",
    "Tune",
    "analyze",
    "rewrite",
]

if TYPE_CHECKING:
    from promote_dl.inspect.queries import FailedRule, QueryResult
else:

    def __getattr__(name: str) -> object:
        """These two bring the whole engine with them, so they are imported only on demand."""
        if name not in ("FailedRule", "QueryResult"):
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from promote_dl.inspect import queries

        return getattr(queries, name)
