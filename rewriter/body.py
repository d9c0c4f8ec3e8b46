"""A function's body while it is being edited."""

from collections import defaultdict
from collections.abc import Set
from dataclasses import dataclass

from promote_dl.ir.errors import IRError
from promote_dl.ir.instruction import Instruction, Operand
from promote_dl.ir.module import Block, Function, Module
from promote_dl.ir.types import Type


@dataclass(eq=False, slots=True)
class Draft:
    """A new instruction. Most are folded away or unused, so only those that last are read as IR."""

    text: str
    opcode: str
    result: str | None
    type: Type
    operands: tuple[Operand, ...]
    source: Instruction | None
    """The instruction that it stands for."""
    indices: tuple[int, ...] = ()
    """The path of an extractvalue or insertvalue, or the byte offset of a getelementptr."""

    @property
    def uses(self) -> list[str]:
        return [operand.value for operand in self.operands if operand.value[0] == "%"]


Item = Instruction | Draft


class Body:
    """Edits are collected here and settled in one pass by `finish`. Every block must be reachable."""

    def __init__(self, module: Module, function: Function) -> None:
        self.module = module
        self.function = function
        self.cfg = function.cfg
        self.blocks: list[list[Item]] = [list(block.instructions) for block in function.blocks]
        self.heads: defaultdict[int, list[Item]] = defaultdict(list)
        """What goes before everything else in a block: phis, or the entry's allocas and constants."""
        self.replaced: dict[str, str] = {}
        self.dissolved: set[str] = set()
        """Pointers that no longer exist."""
        self.optional: dict[str, Item] = {
            item.result: item for items in self.blocks for item in items if item.opcode == "insertvalue" and item.result
        }
        """By result: the instructions that go unless something needs them."""
        self._taken = local_names(function)
        self._counts: dict[str, int] = {}

    def fresh(self, after: str, suffix: str) -> str:
        """An unused local name made from another."""
        wanted = name = suffixed(after, suffix)
        while name in self._taken:
            self._counts[wanted] = self._counts.get(wanted, 1) + 1
            name = suffixed(wanted, str(self._counts[wanted]))
        self._taken.add(name)
        return name

    def resolve(self, value: str) -> str:
        """What a value has become."""
        if value not in self.replaced:
            return value
        passed = []
        while value in self.replaced:
            passed.append(value)
            value = self.replaced[value]
        for name in passed:
            self.replaced[name] = value
        return value

    def operand(self, item: Item, index: int) -> Operand:
        operand = item.operands[index]
        if operand.attributes or operand.value in self.replaced:
            return Operand(operand.type, self.resolve(operand.value))
        return operand

    def finish(self) -> tuple[Block, ...]:
        for index, head in self.heads.items():
            self.blocks[index][:0] = head
        watched = {*self.optional, *self.replaced, *self.dissolved}
        users = {
            item
            for items in self.blocks
            for item in items
            if item.result not in self.optional and (isinstance(item, Draft) or item.may_use(watched))
        }
        needed = self._needed(users)
        users.update(map(self.optional.__getitem__, needed))
        gone = self.optional.keys() - needed
        # Only debug records can still name what is gone.
        mapping = dict.fromkeys(gone | self.dissolved, "poison")
        for name, value in self.replaced.items():
            value = self.resolve(value)
            mapping[name] = mapping.get(value, value)
        blocks = []
        for block, items in zip(self.function.blocks, self.blocks, strict=True):
            instructions = [
                item if isinstance(item, Instruction) and item not in users else self._read(item).substituted(mapping)
                for item in items
                if item.result not in gone
            ]
            blocks.append(Block(block.label, tuple(instructions), block.line))
        return tuple(blocks)

    def _needed(self, users: Set[Item]) -> set[str]:
        pending = [item for item in users if isinstance(item, Draft) or not item.is_debug]
        needed = set()
        while pending:
            for name in pending.pop().uses:
                name = self.resolve(name)
                if name in self.dissolved:
                    message = f"cannot promote {name} in {self.function.reference}: its address is still needed"
                    raise IRError(self.module.name, self.function.line, message)
                if name in self.optional and name not in needed:
                    needed.add(name)
                    pending.append(self.optional[name])
        return needed

    def _read(self, item: Item) -> Instruction:
        if isinstance(item, Instruction):
            return item
        if item.source is None:
            return self.module.instruction(item.text, None, line=self.function.line)
        return self.module.instruction(item.text + location(item.source), item.source.origin)


def location(instruction: Instruction) -> str:
    """The text that gives another instruction this one's debug location."""
    node = "!dbg" in instruction.text and instruction.metadata.get("dbg")
    return f", !dbg {node}" if node else ""


def local_names(function: Function) -> set[str]:
    names = {each.result for block in function.blocks for each in block.instructions if each.result}
    names.update([parameter.name for parameter in function.parameters], [block.label for block in function.blocks])
    return names


def suffixed(name: str, suffix: str) -> str:
    if name[-1] == '"':
        return f'{name[:-1]}.{suffix}"'
    return f"%v{name[1:]}.{suffix}" if name[1].isdigit() else f"{name}.{suffix}"
