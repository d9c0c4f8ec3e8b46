"""Pass pointer arguments as values in LLVM IR, and explain every refusal."""

from promote_dl._api import Rewrite, rewrite
from promote_dl._errors import Error

__all__ = ["Error", "Rewrite", "rewrite"]
