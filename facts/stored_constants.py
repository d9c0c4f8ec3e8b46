"""Facts for following a constant through memory, from a store or a table to the index that it becomes."""

from functools import cached_property

from promote_dl.facts.catalogue import ZERO, Catalogue, Row
from promote_dl.facts.numbering import Numbering
from promote_dl.ir.address import Addresses, gep_terms
from promote_dl.ir.constants import integer, signed
from promote_dl.ir.initializers import scalars
from promote_dl.ir.instruction import Instruction, Operand
from promote_dl.ir.module import GlobalVariable
from promote_dl.ir.types import IntType, PointerType


class StoredConstants:
    def __init__(self, numbering: Numbering) -> None:
        self._numbering = numbering

    def scaled_indexes(self) -> list[Row]:
        steps = ((number, each) for number, each in self._numbering.instructions if each.opcode == "getelementptr")
        return [(number, *row) for number, each in steps if (row := self._scaled_index(each))]

    def stored_values(self) -> list[tuple[int, int, int]]:
        stores = ((number, each) for number, each in self._numbering.instructions if each.opcode == "store")
        return [(number, *value) for number, each in stores if (value := self._stored(each.operands[0], number))]

    @cached_property
    def _extensions(self) -> dict[str | None, Instruction]:
        blocks = self._numbering.function.blocks
        return {each.result: each for block in blocks for each in block.instructions if each.opcode == "sext"}

    def _load(self, value: str) -> int | None:
        definition = self._numbering.definition(value)
        return self._numbering.values[value] if definition and definition.opcode == "load" else None

    def _scaled_index(self, instruction: Instruction) -> Row | None:
        terms = gep_terms(self._numbering.catalogue.module, instruction)
        if not terms or len(terms[1]) != 1:
            return None
        constant, [(index, scale)] = terms
        if extension := self._extensions.get(index.value):
            index = extension.operands[0]
        if not _is_whole_integer(index) or (load := self._load(index.value)) is None:
            return None
        base, offset = self._numbering.pointer(instruction.operands[0])
        return base, offset, constant, load, scale

    def _stored(self, value: Operand, store: int) -> tuple[int, int] | None:
        if isinstance(value.type, PointerType):
            return self._numbering.pointer(value)
        if not _is_whole_integer(value):
            return None
        number = _integer(value)
        return (self._load(value.value) or store, 0) if number is None else (ZERO, number)


def _is_whole_integer(operand: Operand) -> bool:
    return isinstance(operand.type, IntType) and operand.type.bits % 8 == 0


def _integer(operand: Operand) -> int | None:
    number = integer(operand.value)
    return signed(number, operand.type.bits) if number is not None and isinstance(operand.type, IntType) else None


def initial_values(catalogue: Catalogue, roots: set[int]) -> list[Row]:
    """The contents of the constant tables among these entities, and of the tables that they point to."""
    module = catalogue.module
    rows: list[Row] = []
    waiting, seen = sorted(roots), set(roots)
    while waiting:
        table = catalogue.entities[number := waiting.pop()]
        if not isinstance(table, GlobalVariable) or not table.is_constant:
            continue
        if (module.layout.alloc_size(table.value_type) or 0) > catalogue.limits.table_bytes:
            continue
        for offset, type_, text in scalars(module, table):
            if value := _constant(catalogue, Operand(type_, text), table.line):
                rows.append((number, offset, module.layout.store_size(type_) or 0, *value))
                if value[0] not in seen:
                    seen.add(value[0])
                    waiting.append(value[0])
    return rows


def _constant(catalogue: Catalogue, operand: Operand, line: int) -> tuple[int, int] | None:
    module = catalogue.module
    if not isinstance(operand.type, PointerType):
        return (ZERO, number) if _is_whole_integer(operand) and (number := _integer(operand)) is not None else None
    if operand.value == "null" and operand.type.space == 0:
        return ZERO, 0
    if operand.value.startswith("inttoptr"):
        (source,) = module.constant(operand.value, line).operands
        same_width = module.layout.bits(source.type) == module.layout.bits(operand.type)
        return _constant(catalogue, source, line) if same_width else None
    addresses = Addresses(module)
    base, offset = addresses.resolve(operand.value)
    return None if addresses.casts else (catalogue.constant(base, operand.type.space), offset)
