"""Describe a source variable by its values, once the memory that it was declared in is gone."""

import re
from dataclasses import dataclass

from promote_dl.ir.instruction import Instruction, Operand
from promote_dl.ir.module import Function, Module
from promote_dl.rewriter.builder import typed

# Matches the record and the older intrinsic call. The only expressions that still hold for a value are a
# fragment and the one that names an address space.
_DECLARE = re.compile(
    r"(?P<head>.*?dbg[._])declare\((?P<wrapper>metadata )?ptr (?:addrspace\(\d+\) )?(?P<address>%.+?)"
    r"(?P<middle>, (?:metadata )?(?P<variable>!\d+), (?:metadata )?)!DIExpression\("
    r"(?:DW_OP_constu, \d+, DW_OP_swap, DW_OP_xderef(?:, )?)?"
    r"(?:DW_OP_LLVM_fragment, (?P<start>\d+), (?P<bits>\d+))?\)(?P<tail>.*)"
)
_SAME_SIZE_AS_BASE = frozenset(
    f"DW_TAG_{tag}" for tag in ("typedef", "const_type", "volatile_type", "restrict_type", "atomic_type")
)


@dataclass(frozen=True, slots=True)
class Description:
    """A value record that lacks only the value."""

    before: str
    after: str
    declare: Instruction

    def record(self, module: Module, value: Operand) -> Instruction:
        return module.instruction(self.before + typed(value) + self.after, self.declare)


@dataclass(frozen=True, slots=True)
class Declaration:
    """Says that a variable, or `bits` of it from `start`, lives at an address."""

    record: Instruction
    parts: re.Match[str]
    start: int
    bits: int
    variable_bits: int

    @classmethod
    def read(cls, module: Module, record: Instruction) -> "Declaration | None":
        parts = _DECLARE.fullmatch(record.text)
        if not parts or not (size := _variable_bits(module, parts["variable"])):
            return None
        return cls(record, parts, int(parts["start"] or 0), int(parts["bits"] or size), size)

    @property
    def address(self) -> str:
        return self.parts["address"]

    def describe(self, offset: int, size: int) -> Description | None:
        """How to record these bytes, counted from the address. None if they are not all part of the variable."""
        if offset < 0 or 8 * (offset + size) > self.bits:
            return None
        is_whole = 8 * size == self.variable_bits
        fragment = "" if is_whole else f"DW_OP_LLVM_fragment, {self.start + 8 * offset}, {8 * size}"
        parts = self.parts
        before = f"{parts['head']}value({parts['wrapper'] or ''}"
        return Description(before, f"{parts['middle']}!DIExpression({fragment}){parts['tail']}", self.record)


def _variable_bits(module: Module, variable: str) -> int:
    """Zero when it is not known."""
    seen = set()
    type_ = module.metadata.node(variable).fields.get("type", "")
    while type_[1:].isdigit() and type_ not in seen:
        seen.add(type_)
        fields = module.metadata.node(type_).fields
        if fields.get("size", "").isdigit():
            return int(fields["size"])
        type_ = fields.get("baseType", "") if fields.get("tag") in _SAME_SIZE_AS_BASE else ""
    return 0


def missing_intrinsics(module: Module, functions: list[Function]) -> list[Function]:
    """The declaration of `llvm.dbg.value`, if these functions call it and the module lacks it."""
    declare = module.functions.get("llvm.dbg.declare")
    if not declare or "llvm.dbg.value" in module.functions:
        return []
    is_called = any("@llvm.dbg.value" in function.globals for function in functions)
    return [declare.replace(name="llvm.dbg.value")] if is_called else []
