"""The values in relations, as people know them."""

from promote_dl.engine.syntax import Value
from promote_dl.explain.demangle import demangle
from promote_dl.explain.history import History
from promote_dl.ir.instruction import Instruction
from promote_dl.ir.module import Block, GlobalVariable, Parameter

NUMBERED_KINDS = ("value", "instruction", "block")
"""The kinds of column whose numbers stand for entities."""


class Names:
    def __init__(self, history: History) -> None:
        self._history = history

    def function(self, name: str) -> str:
        return demangle(name)

    def entity(self, kind: str, value: Value) -> str:
        """`%p in f` for a parameter, slot or block, and `line 7: store ...` for another instruction."""
        if kind == "function" and isinstance(value, str):
            return self.function(value)
        if kind not in NUMBERED_KINDS or isinstance(value, str) or not 0 <= value < len(self._history.entities):
            return str(value)
        entity, owner = self._history.entities[value], self._history.owners[value]
        place = f" in {self.function(owner.name)}" if owner else ""
        match entity:
            case Instruction(opcode="alloca"):
                return f"{entity.result}{place}"
            case Instruction():
                return f"line {entity.origin.line}: {_without_metadata(entity)}"
            case Parameter():
                return f"{entity.name}{place}"
            case Block():
                return f"{entity.label}{place}"
            case GlobalVariable():
                return entity.reference
            case _:
                return entity


def _without_metadata(instruction: Instruction) -> str:
    text = instruction.text
    for name, node in instruction.metadata.items():
        text = text.replace(f", !{name} {node}", "")
    return " ".join(line.strip() for line in text.splitlines())
