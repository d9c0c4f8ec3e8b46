"""From the name that a query gives to the value in the relations: the inverse of `Names`."""

import re
from collections.abc import Iterable
from difflib import get_close_matches

from promote_dl.engine.parse import QUERY_PATH
from promote_dl.engine.syntax import RuleError, Value
from promote_dl.explain.entities import NUMBERED_KINDS, ir_name
from promote_dl.explain.history import History
from promote_dl.ir.instruction import Instruction
from promote_dl.source.demangle import demangle, short_name

_LINE = re.compile(r"line (\d{1,18})(?::.*)?", re.DOTALL)
_LOCAL = re.compile(r'(%"[^"]*"|%\S+)(?: in (.+))?', re.DOTALL)
_MOST_LISTED = 4


class Resolver:
    """Knows the entities of the input, and none that a later round made."""

    def __init__(self, history: History) -> None:
        self._history = history
        self._functions = history.rounds[0].module.functions

    def __call__(self, kind: str, text: str) -> Value:
        if kind in NUMBERED_KINDS:
            return self._entity(text)
        if kind != "function" or text in self._functions or self._is_stated(text):
            return text
        found = self._functions_named(text)
        if len(found) > 1:
            raise _ambiguous(text, found)
        return found[0]

    def _is_stated(self, name: str) -> bool:
        """Rule files speak of functions that this module need not have."""
        return any(name in row for rows in self._history.program.facts.values() for row in rows)

    def _functions_named(self, text: str) -> list[str]:
        if text in self._functions:
            return [text]
        for spelling in (demangle, short_name):
            if found := [name for name in self._functions if spelling(name) == text]:
                return found
        raise _unknown(f"no function is named `{text}`", text, map(short_name, self._functions))

    def _entity(self, text: str) -> int:
        entities = self._history.entities
        if line := _LINE.fullmatch(text):
            found = [
                number
                for number in self._owned_by(self._functions)
                if isinstance(entity := entities[number], Instruction) and entity.line == int(line[1])
            ]
            if not found:
                raise RuleError(QUERY_PATH, None, f"line {line[1]} has no instruction that matters to memory")
        else:
            name, scope = self._scope(text)
            found = [number for number in scope if ir_name(entities[number]) == name]
            if not found:
                hint = 'write "%p in f", "@g" or "line 7"'
                nearby = (ir_name(entities[number]) for number in scope)
                raise _unknown(f"no pointer, slot or block is named `{text}`", name, nearby, hint)
        if len(found) > 1:
            raise _ambiguous(text, [self._exact_name(number) for number in found])
        return found[0]

    def _scope(self, text: str) -> tuple[str, list[int]]:
        """The name within the text, and the entities that it may be one of."""
        if local := _LOCAL.fullmatch(text):
            return local[1], self._owned_by(self._functions_named(local[2]) if local[2] else self._functions)
        return text, [number for number, owner in enumerate(self._history.owners) if owner is None]

    def _owned_by(self, names: Iterable[str]) -> list[int]:
        functions = {self._functions[name] for name in names}
        return [number for number, owner in enumerate(self._history.owners) if owner in functions]

    def _exact_name(self, number: int) -> str:
        """Two functions may demangle alike, and one constant may be numbered once for each address space."""
        name, owner = ir_name(self._history.entities[number]), self._history.owners[number]
        return f"{name} in {owner.name}" if name and owner else str(number)


def _unknown(message: str, text: str, known: Iterable[str], fallback: str = "") -> RuleError:
    nearest = get_close_matches(text, sorted(set(known)), n=1)
    hint = f"did you mean `{nearest[0]}`?" if nearest else fallback
    return RuleError(QUERY_PATH, None, f"{message}; {hint}" if hint else message)


def _ambiguous(text: str, meanings: list[str]) -> RuleError:
    listed = ", ".join(f"`{meaning}`" for meaning in meanings[:_MOST_LISTED])
    more = f" and {len(meanings) - _MOST_LISTED} more" if len(meanings) > _MOST_LISTED else ""
    return RuleError(QUERY_PATH, None, f"`{text}` is ambiguous: {listed}{more}")
