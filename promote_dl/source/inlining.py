"""The chain of inlined calls that leads to an instruction, from its debug location."""

import re
from collections import defaultdict, deque
from functools import cache
from itertools import takewhile

from promote_dl.ir.instruction import Instruction
from promote_dl.ir.metadata import Node
from promote_dl.ir.module import Function, Module
from promote_dl.ir.names import unquote
from promote_dl.source.demangle import short_name
from promote_dl.source.files import SourceFiles
from promote_dl.source.locations import Frame, SourceLocation
from promote_dl.source.ownership import Owner, is_generator_input, owner_of

Chain = tuple[Frame, ...]
"""Innermost first. Empty without debug information."""

_TEMPLATE_ARGUMENTS = re.compile(r"(?<=\w)(?<!operator)<.*")
_MOST_USERS_ASKED = 64


def leading_index(chain: Chain) -> int:
    """Of the first frame in the user's code, or else of the outermost, which is the nearest to it."""
    return next((index for index, frame in enumerate(chain) if frame.in_user_code), len(chain) - 1)


def leading_location(chain: Chain) -> SourceLocation | None:
    if not chain:
        return None
    frame = chain[leading_index(chain)]
    return SourceLocation(frame.file, frame.line, frame.column)


def called_library(chain: Chain) -> str | None:
    """The outermost of the library functions that a chain starts in."""
    outside = list(takewhile(lambda frame: not frame.in_user_code, chain))
    return outside[-1].function if outside else None


class Inlining:
    def __init__(self, module: Module, files: SourceFiles) -> None:
        self._node = module.metadata.node
        self._files = files
        self._owner_of = cache(owner_of)
        self._chains: dict[str, Chain] = {}
        self._users: dict[Function, defaultdict[str, list[Instruction]]] = {}

    def of_instruction(self, function: Function, instruction: Instruction) -> Chain:
        """Hoisted code has no location, and merged code has line 0. Either borrows that of its nearest user.

        Failing that, merged code still knows the calls that it was inlined at.
        """
        pending, seen = deque([instruction]), {instruction}
        while pending and len(seen) <= _MOST_USERS_ASKED:
            each = pending.popleft()
            if (reference := each.attachment("dbg")) and _number(self._node(reference), "line"):
                return self.of_node(reference)
            users = [user for user in self.users(function, each.result or "") if user not in seen]
            pending += users[: _MOST_USERS_ASKED - len(seen)]
            seen.update(pending)
        return self.of_node(instruction.attachment("dbg") or "")

    def of_node(self, reference: str) -> Chain:
        """Of a DILocation or a DISubprogram."""
        if reference not in self._chains:
            self._chains[reference] = self.inlined_at(self._node(reference), self._node(reference))
        return self._chains[reference]

    def inlined_at(self, innermost: Node, location: Node) -> Chain:
        """A chain that starts at a node with a line, such as a variable, and goes on with the calls of a DILocation."""
        nodes, seen = [innermost], set()
        while (reference := location.fields.get("inlinedAt")) and reference not in seen:
            seen.add(reference)
            nodes.append(location := self._node(reference))
        found = [each for node in nodes if (each := self._frame_fields(node))]
        # Beside a file that is surely the user's, a header from elsewhere counts as a library's.
        surest = max([Owner.UNKNOWN, *(owner for *_, owner in found)])
        return tuple(Frame(file, line, column, name, owner == surest) for file, line, column, name, owner in found)

    def users(self, function: Function, value: str) -> list[Instruction]:
        if function not in self._users:
            users = self._users[function] = defaultdict(list)
            for block in function.blocks:
                for each in block.instructions:
                    for used in () if each.is_debug else each.uses:
                        users[used].append(each)
        return self._users[function].get(value, [])

    def _frame_fields(self, node: Node) -> tuple[str, int, int, str, Owner] | None:
        file = node.fields.get("file") or self._node(node.fields.get("scope", "")).fields.get("file")
        if not file or not (line := _number(node, "line")):
            return None
        subprogram, path = self._subprogram(node), self._files.path(file)
        unit = self._files.path(self._node(subprogram.get("unit", "")).fields.get("file", file))
        column = 0 if path != unit and is_generator_input(path, unit) else _number(node, "column")
        return path, line, column, _function_name(subprogram), self._owner_of(path, unit)

    def _subprogram(self, node: Node) -> dict[str, str]:
        seen = set()
        while node.kind != "DISubprogram" and (scope := node.fields.get("scope")) and scope not in seen:
            seen.add(scope)
            node = self._node(scope)
        return node.fields


def _function_name(subprogram: dict[str, str]) -> str:
    symbol = unquote(subprogram.get("linkageName", ""))
    if (name := short_name(symbol)) != symbol:
        return name
    return _TEMPLATE_ARGUMENTS.sub("", unquote(subprogram.get("name", ""))) or symbol


def _number(node: Node, field: str) -> int:
    text = node.fields.get(field, "")
    return int(text) if text.isdecimal() else 0
