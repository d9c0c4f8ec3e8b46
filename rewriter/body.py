"""A function's body while it is being edited."""

from collections import defaultdict
from collections.abc import Set
from dataclasses import dataclass
from operator import attrgetter

from promote_dl.ir.errors import IRError
from promote_dl.ir.instruction import Instruction, Operand
from promote_dl.ir.module import Block, Function, Module
from promote_dl.ir.types import Type

_NAME, _RESULT = attrgetter("name"), attrgetter("result")


@dataclass(eq=False, slots=True)
class Draft:
    """A new instruction. Most are folded away or unused, so only those that remain are parsed as IR."""

    text: str
    opcode: str
    result: str | None
    type: Type
    operands: tuple[Operand, ...]
    source: Instruction | None
    """The instruction that it replaces, whose debug location it takes."""
    indices: tuple[int, ...] = ()
    """The path of an extractvalue or insertvalue, or the byte offset of a getelementptr."""
    align: int | None = None
    guard: Operand | None = None
    """It runs only if this i1 is true."""

    @property
    def uses(self) -> list[str]:
        operands = (*self.operands, self.guard) if self.guard else self.operands
        return [operand.value for operand in operands if operand.value[0] == "%"]


Item = Instruction | Draft


class Body:
    """Edits are collected here and applied in one pass by `finish`. Every block must be reachable."""

    def __init__(self, module: Module, function: Function) -> None:
        self.module = module
        self.function = function
        self.cfg = function.cfg
        self.blocks: list[list[Item]] = []
        self.heads: defaultdict[int, list[Item]] = defaultdict(list)
        """What goes before everything else in a block: phis, or the entry's allocas and constants."""
        self.replaced: dict[str, str] = {}
        self.dissolved: set[str] = set()
        """Pointers that no longer exist."""
        self.optional: dict[str, Item] = {}
        """By result: the instructions that are deleted unless something uses them."""
        self.guards: dict[Instruction, str] = {}
        """After `finish`: the instructions that still need a branch round them, and its condition."""
        for block in function.blocks:
            self.blocks.append(list(block.instructions))
            for each in block.instructions:
                if each.opcode == "insertvalue" and each.result:
                    self.optional[each.result] = each
        self._taken = local_names(function)
        self._counts: dict[str, int] = {}

    def fresh(self, after: str, suffix: str) -> str:
        """An unused local name made from another."""
        wanted = name = suffixed(after, suffix)
        while name in self._taken:
            count = self._counts[wanted] = self._counts.get(wanted, 1) + 1
            name = suffixed(wanted, str(count))
        self._taken.add(name)
        return name

    def resolve(self, value: str) -> str:
        """What a value has become."""
        if (new := self.replaced.get(value, value)) not in self.replaced:
            return new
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
        to_update = self._to_update()
        gone = self.optional.keys() - self._needed(to_update)
        # Only debug records can still name what is gone.
        mapping = dict.fromkeys(gone | self.dissolved, "poison")
        for name, value in self.replaced.items():
            value = self.resolve(value)
            mapping[name] = mapping.get(value, value)
        blocks = []
        for index, block in enumerate(self.function.blocks):
            instructions = []
            for item in self.blocks[index]:
                if item.result in gone:
                    continue
                if item in to_update or item.result in self.optional or isinstance(item, Draft):
                    guard = isinstance(item, Draft) and item.guard
                    item = self._read(item).substituted(mapping)
                    if guard:
                        self.guards[item] = mapping.get(guard.value, guard.value)
                instructions.append(item)
            blocks.append(Block(block.label, tuple(instructions), block.line))
        return tuple(blocks)

    def _to_update(self) -> set[Item]:
        """The instructions that stay in any case, and are new or may use a value that has changed."""
        watched = {*self.optional, *self.replaced, *self.dissolved}
        found: set[Item] = set()
        for items in self.blocks:
            for item in items:
                if item.result not in self.optional and (isinstance(item, Draft) or item.may_use(watched)):
                    found.add(item)
        return found

    def _needed(self, users: Set[Item]) -> set[str]:
        pending = list(users)
        needed = set()
        for user in pending:  # Grows as it is read.
            if isinstance(user, Instruction) and user.is_debug:
                continue
            for name in user.uses:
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
        return self.module.instruction(item.text + location(item.source), item.source)


def location(instruction: Instruction) -> str:
    """The text that gives another instruction this one's debug location."""
    node = "!dbg" in instruction.text and instruction.attachment("dbg")
    return f", !dbg {node}" if node else ""


def local_names(function: Function) -> set[str | None]:
    names = set(map(_NAME, function.parameters))
    for block in function.blocks:
        names.add(block.label)
        names.update(map(_RESULT, block.instructions))
    return names


def suffixed(name: str, suffix: str) -> str:
    if name[-1] == '"':
        return f'{name[:-1]}.{suffix}"'
    return f"%v{name[1:]}.{suffix}" if name[1].isdigit() else f"{name}.{suffix}"
