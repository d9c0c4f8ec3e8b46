"""Statements repeat but for their names and numbers. Cut those out, and each shape needs to be parsed only once.

`cut` gives a statement's parts: fixed text at the even indices and holes at the odd ones. Statements with the same
fixed text share a syntax tree. Those that also agree in the holes that are not values (type names, say) share a shape.
"""

import re
from collections.abc import Callable, Sequence
from operator import itemgetter
from typing import Generic, TypeVar

from promote_dl.ir.names import NAME, canonical
from promote_dl.ir.parser import Node, Token, parse, tokenize
from promote_dl.ir.syntax import Statement, TypeTable

# One set of first characters lets the search skip ahead. Alignments and counts seldom vary, so they stay fixed text.
_HOLE = re.compile(
    rf"""([%@$"!0-9-](?:
        (?<=[%@$]){NAME}
      | (?<=\ [0-9-])(?<!align\ .)[\w.+-]*+(?!\ x\ )
      | (?<=!)[0-9]++
      | (?<=")[^"]*+"
    ))""",
    re.VERBOSE | re.ASCII,
)
_VARYING = frozenset(
    ("result", "name", "label", "atom", "aggregate", "string", "splat", "expression", "special", "metadata")
) | {"metadata_operand", "comdat", "clause"}

Template = int | str
"""Where a value is in a statement's parts: an index, or a format string to apply to them."""
ShapeT = TypeVar("ShapeT")


def cut(text: str) -> list[str]:
    parts: list[str] = _HOLE.split(text)
    if '"' in text:
        parts[1::2] = map(canonical, parts[1::2])
    return parts


def fill(template: Template, parts: Sequence[str]) -> str:
    return parts[template] if isinstance(template, int) else template.format(parts)


class Pattern(Statement):
    """A statement that stands for all of its shape."""

    def __init__(self, syntax: "_Syntax", parts: list[str], table: TypeTable) -> None:
        words = [word for _, word, _ in syntax.tokens]
        for position, index in syntax.holes.items():
            words[position] = parts[index]
        super().__init__(syntax.tokens, words, table)
        self.tree = syntax.tree
        self.holes = syntax.holes
        self.value_holes = syntax.value_holes

    def template(self, node: Node) -> Template:
        if node.end == node.start + 1 and node.start in self.holes:
            return self.holes[node.start]
        pieces = []
        for position in range(node.start, node.end):
            _, word, space = self.tokens[position]
            index = self.holes.get(position)
            pieces.append(space + (f"{{0[{index}]}}" if index else word.replace("{", "{{").replace("}", "}}")))
        return "".join(pieces).lstrip()

    def attachments(self) -> tuple[tuple[str, Template], ...]:
        nodes = (node for node in self.tree.children if node.rule == "attachment")
        return tuple((self.words[node.start][1:], self.template(node.children[0])) for node in nodes)


class _Syntax:
    """What statements with the same fixed text share."""

    __slots__ = ("holes", "shape_key", "tokens", "tree", "value_holes")

    def __init__(self, parts: list[str], start: str, tokens_of: dict[str, list[Token]]) -> None:
        self.tokens: list[Token] = []
        self.holes: dict[int, int] = {}  # From the position of a token to its index in the parts.
        for index, part in enumerate(parts):
            if part not in tokens_of:
                tokens_of[part] = tokenize(part)
            tokens = tokens_of[part]
            if index % 2:
                self.holes[len(self.tokens)] = index
                terminal = tokens[0][0] if len(tokens) == 1 else "SIGN"
                self.tokens.append((terminal, part, " " if parts[index - 1][-1:].isspace() else ""))
            else:
                self.tokens += tokens
        self.tree = parse(self.tokens, start)

        fixed = dict(self.holes)
        self.value_holes: list[int] = []
        pending = self.tree.children[::-1]
        while pending:
            node = pending.pop()
            if node.rule not in _VARYING:
                pending += node.children[::-1]
                continue
            for position in range(node.start, node.end):
                fixed.pop(position, None)
            atoms = (inner.start for inner in (node.walk() if node.children else (node,)) if inner.rule == "atom")
            self.value_holes += [self.holes[position] for position in atoms if position in self.holes]
        self.shape_key = itemgetter(*fixed.values()) if fixed else None


class ShapeCache(Generic[ShapeT]):
    """The shapes of one kind of statement in one module."""

    def __init__(self, start: str, build: Callable[[Pattern], ShapeT], table: TypeTable) -> None:
        self._start = start
        self._build = build
        self._table = table
        self._tokens: dict[str, list[Token]] = {}
        self._syntaxes: dict[str, _Syntax] = {}
        self._shapes: dict[object, ShapeT] = {}

    def shape(self, parts: list[str]) -> ShapeT:
        fixed_text = "\0".join(parts[::2])
        shape = self._shapes.get(fixed_text)
        if shape is None:
            syntax = self._syntaxes.get(fixed_text)
            if syntax is None:
                syntax = self._syntaxes[fixed_text] = _Syntax(parts, self._start, self._tokens)
            key = (syntax, syntax.shape_key(parts)) if syntax.shape_key else fixed_text
            shape = self._shapes.get(key)
            if shape is None:
                shape = self._shapes[key] = self._build(Pattern(syntax, parts, self._table))
        return shape
