"""A function's body while it is being edited."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from promote_dl.ir.cfg import Cfg
from promote_dl.ir.errors import IRError
from promote_dl.ir.instruction import Instruction, Operand
from promote_dl.ir.module import Block, Function, Module
from promote_dl.ir.names import NAME
from promote_dl.ir.types import Type

_LOCAL = re.compile(f"%{NAME}")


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

    def __init__(self, module: Module, function: Function, cfg: Cfg) -> None:
        self.module = module
        self.function = function
        self.cfg = cfg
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
        passed = []
        while value in self.replaced:
            passed.append(value)
            value = self.replaced[value]
        for name in passed:
            self.replaced[name] = value
        return value

    def operand(self, item: Item, index: int) -> Operand:
        operand = item.operands[index]
        return Operand(operand.type, self.resolve(operand.value))

    def finish(self) -> tuple[Block, ...]:
        users = self._users()
        gone = self.optional.keys() - self._needed(users)
        # Only debug records can still name what is gone.
        mapping = dict.fromkeys(gone | self.dissolved, "poison")
        for name in self.replaced:
            value = self.resolve(name)
            mapping[name] = mapping.get(value, value)
        blocks = []
        for index, block in enumerate(self.function.blocks):
            instructions = [
                self._read(item).substituted(mapping) if item in users else self._read(item)
                for item in self._items(index)
                if item.result not in gone
            ]
            blocks.append(Block(block.label, tuple(instructions), block.line))
        return tuple(blocks)

    def _items(self, index: int) -> Iterator[Item]:
        yield from self.heads.get(index, ())
        yield from self.blocks[index]

    def _users(self) -> set[Item]:
        """Whatever may use a value that is replaced or may go. Searching the text leaves the rest undecoded."""
        watched = self.optional.keys() | self.replaced.keys() | self.dissolved
        return {
            item
            for index in range(len(self.blocks))
            for item in self._items(index)
            if '"' in item.text or not watched.isdisjoint(_LOCAL.findall(item.text))
        }

    def _needed(self, users: set[Item]) -> set[str]:
        pending = [
            item
            for item in users
            if item.result not in self.optional and (isinstance(item, Draft) or not item.is_debug)
        ]
        needed = set()
        while pending:
            for name in map(self.resolve, pending.pop().uses):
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
    node = instruction.metadata.get("dbg")
    return f", !dbg {node}" if node else ""


def local_names(function: Function) -> set[str]:
    names = {parameter.name for parameter in function.parameters}
    for block in function.blocks:
        names.add(block.label)
        names.update(name for instruction in block.instructions if (name := instruction.result))
    return names


def suffixed(name: str, suffix: str) -> str:
    if name.endswith('"'):
        return f'{name[:-1]}.{suffix}"'
    return f"%v{name[1:]}.{suffix}" if name[1].isdigit() else f"{name}.{suffix}"
