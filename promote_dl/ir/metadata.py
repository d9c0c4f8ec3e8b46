"""Metadata nodes, each parsed when it is asked for. Fields and items are text, as written."""

import re
from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

from promote_dl.ir.names import without_comments

_HEAD = re.compile(r"\s*(distinct\s+)?!\s*(\w*)\s*[({]")
_PUNCTUATION = re.compile(r'[][(){}<>,]|"[^"]*+"')
_FIELD = re.compile(r"(\w+):\s*(.*)", re.DOTALL)
_REFERENCE_OR_STRING = re.compile(r'![0-9]+|"[^"]*+"')


class Node(NamedTuple):
    kind: str
    """Such as "DILocation", or "" for a tuple."""
    distinct: bool
    fields: dict[str, str]
    items: list[str]
    """The members of a tuple, or the arguments that have no field name."""


class Metadata:
    """A reference is "!12", or a node written in place. One that is not defined reads as an empty tuple."""

    def __init__(self, texts: Mapping[str, str], named_texts: Mapping[str, str]) -> None:
        self._texts = texts
        self._named_texts = named_texts
        self._nodes: dict[str, Node] = {}

    def __contains__(self, reference: str) -> bool:
        return reference in self._texts

    def text(self, reference: str) -> str:
        """What follows the equals sign."""
        return without_comments(self._texts.get(reference, "!{}" if reference[1:].isdigit() else reference))

    def node(self, reference: str) -> Node:
        text = self.text(reference)
        if text not in self._nodes:
            self._nodes[text] = _parse(text)
        return self._nodes[text]

    def references(self, reference: str) -> list[str]:
        """The numbered nodes that this one names, in order."""
        return [word for word in _REFERENCE_OR_STRING.findall(self.text(reference)) if word[0] == "!"]

    @cached_property
    def named(self) -> dict[str, list[str]]:
        """The members of each named list, such as "llvm.ident"."""
        return {name: _parse(without_comments(text)).items for name, text in self._named_texts.items()}

    @cached_property
    def next_number(self) -> int:
        return max((int(reference[1:]) + 1 for reference in self._texts), default=0)

    def updated(self, texts: Mapping[str, str]) -> "Metadata":
        updated = Metadata({**self._texts, **texts}, self._named_texts)
        updated._nodes = self._nodes
        return updated


def _parse(text: str) -> Node:
    if not (head := _HEAD.match(text)):
        return Node("", False, {}, [])
    node = Node(head[2], bool(head[1]), {}, [])
    depth, start = 0, head.end()
    for sign in _PUNCTUATION.finditer(text, start):
        depth += (sign[0] in "([{<") - (sign[0] in ")]}>")
        if depth < 0 or (depth == 0 and sign[0] == ","):
            item, start = text[start : sign.start()].strip(), sign.end()
            if field := _FIELD.fullmatch(item):
                node.fields[field[1]] = field[2]
            elif item:
                node.items.append(item)
    return node
