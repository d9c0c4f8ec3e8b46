"""The values in relations, as people know them."""

from pathlib import Path

from promote_dl.engine.syntax import Value
from promote_dl.explain.history import History
from promote_dl.ir.instruction import Instruction
from promote_dl.ir.module import Block, GlobalVariable, Parameter
from promote_dl.source.demangle import demangle

NUMBERED_KINDS = ("value", "instruction", "block")
"""The kinds of column whose numbers stand for entities."""
_PACKAGE = Path(__file__).parent.parent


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
        if isinstance(entity, Instruction) and entity.opcode != "alloca":
            return f"line {entity.origin.line}: {_without_metadata(entity)}"
        return f"{ir_name(entity)} in {self.function(owner.name)}" if owner else ir_name(entity)


def ir_name(entity: Instruction | Parameter | Block | GlobalVariable | str) -> str:
    """How the IR refers to it; "" for an instruction with no result."""
    match entity:
        case Instruction():
            return entity.result or ""
        case Parameter():
            return entity.name
        case Block():
            return entity.label
        case GlobalVariable():
            return entity.reference
        case _:
            return entity


def rule_file_name(path: str) -> str:
    """A shipped file is named by its folder, such as rules/profit/gains.dl.py, wherever the package is installed."""
    file = Path(path)
    is_shipped = any(file.is_relative_to(_PACKAGE / folder) for folder in ("facts", "rules", "targets"))
    return file.relative_to(_PACKAGE).as_posix() if is_shipped else path


def _without_metadata(instruction: Instruction) -> str:
    text = instruction.text
    for name, node in instruction.metadata.items():
        text = text.replace(f", !{name} {node}", "")
    return " ".join(line.strip() for line in text.splitlines())
