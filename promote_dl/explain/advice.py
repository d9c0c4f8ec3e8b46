"""The `help:` line that fits one blocker."""

from typing import NamedTuple

from promote_dl.explain.causes import Blocker, Causes, Witness
from promote_dl.explain.outcomes import Outcomes
from promote_dl.explain.words import ticked


class LibrarySlot(NamedTuple):
    function: str
    """The one that declares it."""
    entry: str
    """The one that the user's code calls."""
    bytes: int


class Advice:
    def __init__(self, outcomes: Outcomes, causes: Causes) -> None:
        self._rows = outcomes.rows
        self._causes = causes

    def on(self, blocker: Blocker, library: LibrarySlot | None) -> str | None:
        """`library` describes the object that is blocked, if that is a slot which a library declares."""
        code, witness = blocker.code, blocker.witnesses[0]
        if special := self._rows("special_advice", witness.object, code):
            return str(special[0][2]) or None
        if library and self._rows("angle_buffer", library.function.removeprefix("__nv_"), library.bytes):
            return f"nothing need be done: {ticked(library.function)} touches it only to reduce a huge angle"
        remedy = self._causes.wording(code).advice
        if kind := self._causes.index_kind(code, witness):
            ((*_, remedy),) = self._rows("index_advice", witness.object, kind)
        if library and self._rows("takes_edit", code):
            remedy = f"it is the library's own, and stays as long as your code calls {ticked(library.entry)}"
        return f"{self._rows('index_kind', kind)[0][2]}; {remedy}" if kind else remedy

    def belongs_in_memory(self, code: str, witness: Witness) -> bool:
        """Whether a budget that turned it into selects would do harm."""
        kind = self._causes.index_kind(code, witness)
        return bool(kind and self._rows("belongs_in_memory", witness.object, kind))
