"""Give numbers to the blocks of a function, and to those of its instructions that can matter to memory."""

from promote_dl.facts.catalogue import Catalogue, Entity
from promote_dl.ir.address import Addresses
from promote_dl.ir.instruction import Call, Instruction, Operand
from promote_dl.ir.module import Function
from promote_dl.ir.types import PointerType

_LIFETIME = "@llvm.lifetime."
_MARKERS = (_LIFETIME, "@llvm.dbg.")


class Numbering:
    def __init__(self, catalogue: Catalogue, function: Function, parameters: dict[str, int]) -> None:
        self.catalogue = catalogue
        self.function = function
        self.values = values = parameters
        """The numbers of local values, by name."""
        self.instructions: list[tuple[int, Instruction]] = []
        self.blocks: list[range] = []
        """Each block's own number, followed by those of its instructions."""
        self.addresses = Addresses(catalogue.module, function)
        self.casts = self.addresses.casts
        self.passed_over: list[str] = []
        """The text of the instructions without a number that name a global, calls apart."""
        self.lifetime_markers: list[tuple[int, Instruction]] = []
        """Each with the number of the next instruction that has one."""
        entities: list[Entity] = []
        steps, number = self.addresses.steps, len(catalogue.entities)
        for block in function.blocks:
            first, last = number, block.instructions[-1]
            entities.append(block)
            for each in block.instructions:
                if each.inert or each in steps:
                    if "@" in each.text:
                        self.passed_over.append(each.text)
                elif each is last or not (each.call and _is_marker(each.call, each)):
                    number += 1
                    entities.append(each)
                    self.instructions.append((number, each))
                    if each.result:
                        values[each.result] = number
                elif each.call and each.call.callee.startswith(_LIFETIME):
                    self.lifetime_markers.append((number + 1, each))
            number += 1
            self.blocks.append(range(first, number))
        catalogue.number(entities, function)

    def reachable_instructions(self) -> list[tuple[int, Instruction]]:
        """And every alloca. The rewriter drops the rest from a function that it changes."""
        if len(self.blocks) == 1 or len(self.function.cfg.order) == len(self.blocks):
            return self.instructions
        reachable = {number for index in self.function.cfg.order for number in self.blocks[index]}
        return [(number, each) for number, each in self.instructions if number in reachable or each.opcode == "alloca"]

    def pointer(self, operand: Operand) -> tuple[int, int]:
        """The base and offset of a pointer."""
        if number := self.values.get(operand.value):
            return number, 0
        base, offset = self.addresses.resolve(operand.value)
        number = self.values.get(base)
        if number is None:
            if base == "null" and operand.value != base:
                base = operand.value  # Cast from another address space, a null may be a valid address.
            number = self.catalogue.constant(base, operand.type.space if isinstance(operand.type, PointerType) else 0)
        return number, offset

    def definition(self, value: str) -> Instruction | None:
        """The numbered instruction that yields this value."""
        entity = self.catalogue.entities[self.values.get(value, 0)]
        return entity if isinstance(entity, Instruction) else None


def _is_marker(call: Call, instruction: Instruction) -> bool:
    """A note on a variable's lifetime or name. It does nothing, and the rewriter keeps it up to date."""
    return call.callee.startswith(_MARKERS) and "musttail" not in instruction.shape.flags
