"""Keep a DISubprogram true to its function: no two functions share one, and it tells when the signature has changed."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping

from promote_dl.ir.instruction import Instruction
from promote_dl.ir.module import Block, Function, Module

_NODE_OR_STRING = re.compile(r'"[^"]*"|!\d+')
_NOCALL = "DW_CC_nocall"
_LOCAL_KINDS = frozenset(
    {
        "",
        "DILocation",
        "DILexicalBlock",
        "DILexicalBlockFile",
        "DILocalVariable",
        "DILabel",
        "DIImportedEntity",
        "DIAssignID",
    }
)


def _renumbered(text: str, numbers: Mapping[str, str]) -> str:
    return _NODE_OR_STRING.sub(lambda match: numbers.get(match[0], match[0]), text)


def _node(kind: str, fields: Mapping[str, str]) -> str:
    return f"!{kind}({', '.join(f'{name}: {value}' for name, value in fields.items())})"


def _mentions(text: str) -> list[str]:
    return [found for found in _NODE_OR_STRING.findall(text) if found[0] == "!"]


class Subprograms:
    def __init__(self, module: Module) -> None:
        self._module = module
        self.nodes: dict[str, str] = {}
        """The text of the metadata to add to the module, or to replace."""

    def mark_nocall(self, function: Function) -> None:
        """Otherwise a debugger passes arguments, and looks for the result, where the source's signature puts them."""
        if not (subprogram := function.metadata.get("dbg")):
            return
        fields = self._fields(subprogram)
        if fields.get("type", "null") == "null" or self._fields(fields["type"]).get("cc") == _NOCALL:
            return
        fields["type"] = self._add(_node("DISubroutineType", self._fields(fields["type"]) | {"cc": _NOCALL}))
        if fields.get("declaration", "null") != "null":
            # DWARF has the convention of a member function only on its declaration, which other functions may share.
            declaration = self._fields(fields["declaration"]) | {"type": fields["type"]}
            fields["declaration"] = self._add(f"distinct {_node('DISubprogram', declaration)}")
        self.nodes[subprogram] = f"distinct {_node('DISubprogram', fields)}"

    def _fields(self, node: str) -> dict[str, str]:
        return dict(self._module.metadata.node(self.nodes.get(node, node)).fields)

    def _add(self, text: str) -> str:
        number = f"!{self._module.metadata.next_number + len(self.nodes)}"
        self.nodes[number] = text
        return number

    def with_own_scopes(self, function: Function) -> Function:
        subprogram = function.metadata.get("dbg")
        if not subprogram:
            return function
        metadata = self._module.metadata
        mentioned = (node for block in function.blocks for each in block.instructions for node in _mentions(each.text))
        first = metadata.next_number + len(self.nodes)
        numbers = {node: f"!{first + index}" for index, node in enumerate(self._scoped_in(subprogram, mentioned))}
        for node, number in numbers.items():
            self.nodes[number] = _renumbered(metadata.text(node), numbers)
        retained = metadata.node(subprogram).fields.get("retainedNodes", "")
        if retained in numbers:
            # A subprogram may retain only what is scoped in it, and local types stay with the original.
            items = [numbers[item] for item in metadata.node(retained).items if item in numbers]
            self.nodes[numbers[retained]] = f"!{{{', '.join(items)}}}"
        blocks = tuple(
            Block(block.label, tuple(self._moved(each, numbers) for each in block.instructions), block.line)
            for block in function.blocks
        )
        return function.replace(blocks=blocks, metadata={**function.metadata, "dbg": numbers[subprogram]})

    def _moved(self, instruction: Instruction, numbers: Mapping[str, str]) -> Instruction:
        text = _renumbered(instruction.text, numbers)
        return instruction if text == instruction.text else self._module.instruction(text, instruction)

    def _scoped_in(self, subprogram: str, mentioned: Iterable[str]) -> list[str]:
        """The local nodes that lead to the subprogram, and the assignment identities."""
        metadata = self._module.metadata
        users: defaultdict[str, list[str]] = defaultdict(list)
        scoped = [subprogram]
        reached = list(dict.fromkeys([subprogram, *mentioned]))
        seen = set(reached)
        for node in reached:  # Grows as it is read, like `scoped` below.
            kind = metadata.node(node).kind
            if kind == "DIAssignID":
                scoped.append(node)
            if kind in _LOCAL_KINDS or node == subprogram:
                for target in metadata.references(node):
                    users[target].append(node)
                    if target not in seen:
                        seen.add(target)
                        reached.append(target)
        retained = metadata.node(subprogram).fields.get("retainedNodes", "")
        if retained in seen and metadata.references(retained):
            scoped.append(retained)
        seen = set(scoped)
        for node in scoped:
            for user in users[node]:
                if user not in seen:
                    seen.add(user)
                    scoped.append(user)
        return scoped
