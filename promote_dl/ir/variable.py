"""Global variables and aliases. A variable is parsed when it is first asked about, and its initializer never here."""

import re
from functools import cached_property
from typing import NamedTuple

from promote_dl.ir.attributes import find
from promote_dl.ir.errors import IRError, Malformed
from promote_dl.ir.function import LINKAGES
from promote_dl.ir.names import NAME, plain_name, without_comments
from promote_dl.ir.parser import BRACKETS
from promote_dl.ir.shapes import Pattern, ShapeCache, cut, fill
from promote_dl.ir.types import Type

_BEFORE_TYPE = re.compile(rf"@{NAME}\s*=[\w\s()\"]*?\b(?:global|constant)\b")
_BRACKET_OR_STRING = re.compile(r'[][(){}<>]|"[^"]*+"')
_OPENING = re.compile(r"\s*(?=[\[{<])")
_NAMED_TYPE = re.compile(rf"\s*%{NAME}")


class Alias(NamedTuple):
    """An alias or an ifunc."""

    name: str
    reference: str
    line: int
    globals: tuple[str, ...]
    """The @names in what it stands for."""


class VariableShape:
    def __init__(self, pattern: Pattern) -> None:
        nodes = pattern.tree.children
        keyword = next(index for index, node in enumerate(nodes) if node.rule == "mutability")
        self.words = pattern.attributes(nodes)
        self.is_constant = pattern.words[nodes[keyword].start] == "constant"
        self.value_type = pattern.type(nodes[keyword + 1])
        values = [node for node in nodes[keyword + 2 : keyword + 3] if pattern.words[node.start - 1] != ","]
        self.initializer = pattern.template(values[0]) if values else None
        self.attachments = pattern.attachments()
        self.has_comdat = any(node.rule == "comdat" for node in nodes)


class GlobalVariable:
    def __init__(self, reference: str, text: str, file: str, line: int, shapes: ShapeCache[VariableShape]) -> None:
        self.name = plain_name(reference)
        self.reference = reference
        self.text = text
        self.line = line
        self._file = file
        self._shapes = shapes

    def __repr__(self) -> str:
        return f"<variable {self.reference}>"

    @cached_property
    def _parsed(self) -> tuple[VariableShape, list[str], str]:
        text, aggregate = _take_aggregate(without_comments(self.text))
        parts = cut(text)
        try:
            return self._shapes.shape(parts), parts, aggregate
        except Malformed as error:
            raise IRError(self._file, self.line, f"cannot read {self.reference}: {error}") from None

    @property
    def linkage(self) -> str:
        """Empty for external."""
        return next((word for word in self._parsed[0].words if word in LINKAGES and word != "external"), "")

    @property
    def is_constant(self) -> bool:
        return self._parsed[0].is_constant

    @property
    def has_comdat(self) -> bool:
        return self._parsed[0].has_comdat

    @property
    def externally_initialized(self) -> bool:
        return "externally_initialized" in self._parsed[0].words

    @property
    def space(self) -> int:
        return int(find(self._parsed[0].words, "addrspace") or 0)

    @property
    def value_type(self) -> Type:
        return self._parsed[0].value_type

    @property
    def align(self) -> int | None:
        return int(find(self._parsed[0].words, "align") or 0) or None

    @property
    def initializer(self) -> str | None:
        shape, parts, aggregate = self._parsed
        return aggregate or (None if shape.initializer is None else fill(shape.initializer, parts))

    @property
    def metadata(self) -> dict[str, str]:
        shape, parts, _ = self._parsed
        return {kind: fill(node, parts) for kind, node in shape.attachments.items()}


def _take_aggregate(text: str) -> tuple[str, str]:
    """The text without an initializer in brackets, which may be huge and is rarely needed; and that initializer."""
    if not (keyword := _BEFORE_TYPE.match(text)):
        return text, ""
    named = _NAMED_TYPE.match(text, keyword.end())
    start = named.end() if named else _after_brackets(text, keyword.end())
    end = _after_brackets(text, start)
    return text[:start] + text[end:], text[start:end].lstrip()


def _after_brackets(text: str, position: int) -> int:
    """The end of the brackets that open here, if any do."""
    if _OPENING.match(text, position):
        depth = 0
        for match in _BRACKET_OR_STRING.finditer(text, position):
            depth += BRACKETS.get(match[0], 0)
            if depth == 0:
                return match.end()
    return position
