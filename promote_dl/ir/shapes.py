"""Statements repeat but for their names and numbers. Cut those out, and each shape needs to be parsed only once.

`cut` gives a statement's parts: fixed text at the even indices and holes at the odd ones. Statements share a shape
if they have the same fixed text and agree in the holes that are not values, such as type names. Shapes in turn share a
syntax tree if they have the same kinds of token.
"""

import re
from collections.abc import Callable, Sequence
from functools import cache
from operator import itemgetter
from typing import Generic, TypeVar

from promote_dl.ir.names import NAME, canonical
from promote_dl.ir.parser import Node, Token, parse, tokenize
from promote_dl.ir.syntax import Statement, TypeTable

# One set of first characters lets the search skip ahead. Alignments and counts seldom vary, so they stay fixed text.
_HOLE = re.compile(
    rf"""([%@$"!0-9-](?:
        (?<=[%@$]){NAME}
      | (?<=\ [0-9-])(?<!align\ .)[\w.+-]*+(?!\ x\ |\()
      | (?<=!)[0-9]++
      | (?<=")[^"]*+"
    ))""",
    re.VERBOSE | re.ASCII,
)
_HOLE_TERMINALS = {"%": "LOCAL", "@": "GLOBAL", "$": "COMDAT", '"': "STRING", "!": "METADATA_ID"}
_VALUES = {"atom", "aggregate", "string", "splat", "expression", "special", "metadata", "metadata_operand"}
_VARYING = _VALUES | {"result", "name", "label", "comdat", "clause"}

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
        words = list(map(itemgetter(1), syntax.tokens))
        for position, index in syntax.holes.items():
            words[position] = parts[index]
        super().__init__(syntax.tokens, words, table)
        self.fixed_text = parts[::2]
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

    def attachments(self) -> dict[str, Template]:
        nodes = [node for node in self.tree.children if node.rule == "attachment"]
        return {self.words[node.start][1:]: self.template(node.children[0]) for node in nodes}


class _Tree:
    """A syntax tree, and the positions of the tokens that may vary without changing a shape."""

    __slots__ = ("atoms", "root", "varying")

    def __init__(self, root: Node) -> None:
        self.root = root
        self.varying: set[int] = set()
        self.atoms: list[int] = []
        for child in root.children:
            for node in child.walk() if child.children else (child,):
                if node.rule in _VARYING:
                    self.varying.update(range(node.start, node.end))
                    if node.rule == "atom":
                        self.atoms.append(node.start)


class _Syntax:
    """What statements with the same fixed text share."""

    __slots__ = ("holes", "shape_key", "tokens", "tree", "value_holes")

    def __init__(self, tokens: list[Token], holes: dict[int, int], tree: _Tree) -> None:
        self.tokens = tokens
        self.holes = holes  # From the position of a token to its index in the parts.
        self.tree = tree.root
        self.value_holes = [holes[position] for position in tree.atoms if position in holes]
        fixed = [index for position, index in holes.items() if position not in tree.varying]
        self.shape_key = itemgetter(*fixed) if fixed else None


class ShapeCache(Generic[ShapeT]):
    """The shapes of one kind of statement in one module."""

    def __init__(self, start: str, build: Callable[[Pattern], ShapeT], table: TypeTable) -> None:
        self._start = start
        self._build = build
        self._table = table
        self._tokenize = cache(tokenize)
        self._trees: dict[tuple[str, ...], _Tree] = {}
        self._syntaxes: dict[str, _Syntax] = {}
        self._shapes: dict[object, ShapeT] = {}

    def shape(self, parts: list[str]) -> ShapeT:
        fixed_text = "\0".join(parts[::2])
        shape = self._shapes.get(fixed_text)
        if shape is None:
            syntax = self._syntaxes.get(fixed_text)
            if syntax is None:
                syntax = self._syntaxes[fixed_text] = self._parse(parts)
            key = (syntax, syntax.shape_key(parts)) if syntax.shape_key else fixed_text
            shape = self._shapes.get(key)
            if shape is None:
                shape = self._shapes[key] = self._build(Pattern(syntax, parts, self._table))
        return shape

    def _parse(self, parts: list[str]) -> _Syntax:
        tokens = self._tokenize(parts[0]).copy()
        holes = {}
        for index in range(1, len(parts), 2):
            holes[len(tokens)] = index
            hole, space = parts[index], " " if parts[index - 1][-1:].isspace() else ""
            tokens.append((_HOLE_TERMINALS.get(hole[0], "NUMBER"), hole, space))
            tokens += self._tokenize(parts[index + 1])
        terminals = tuple(map(itemgetter(0), tokens))
        if terminals not in self._trees:
            self._trees[terminals] = _Tree(parse(tokens, self._start))
        return _Syntax(tokens, holes, self._trees[terminals])
