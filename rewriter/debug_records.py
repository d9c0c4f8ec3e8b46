"""Read and write debug records, and the intrinsic calls that stood for them before LLVM 19."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from promote_dl.ir.instruction import Instruction
from promote_dl.ir.module import Function, Module

_KIND = re.compile(r"(?:#dbg_|@llvm\.dbg\.)(declare|addr|assign|value)")
_LOCAL_POINTER = re.compile(r"ptr\s*(?:addrspace\s*\(\s*\d+\s*\)\s*)?(%.+)")
_ADDRESS_SPACE = r"(?:DW_OP_constu \d+ DW_OP_swap DW_OP_xderef )?"
_IN_MEMORY = re.compile(_ADDRESS_SPACE + r"(?:DW_OP_plus_uconst (?P<offset>\d+) )?(?P<deref>DW_OP_deref )?")
_SAME_SIZE_AS_BASE = frozenset(
    f"DW_TAG_{tag}" for tag in ("typedef", "const_type", "volatile_type", "restrict_type", "atomic_type")
)


class SourceVariable(NamedTuple):
    """Each inlined copy of a variable is a variable of its own."""

    node: str
    inlined_at: str


@dataclass(frozen=True, slots=True)
class Record:
    """Says where some bits of a source variable are."""

    instruction: Instruction
    kind: str
    variable: SourceVariable
    location: str
    size: int
    """Of the whole variable, in bits. Zero when it is not known."""
    bits: range
    pointer: str | None
    """The local pointer that it names as an address or as a value."""
    offset: int | None
    """The bits are in memory, this many bytes from the pointer. None if it says anything else."""

    @classmethod
    def read(cls, module: Module, instruction: Instruction) -> "Record | None":
        call, metadata = instruction.call, module.metadata
        if not (match := _KIND.fullmatch(call.callee if call else instruction.opcode)):
            return None
        kind, operands = match[1], [operand.value for operand in instruction.operands]
        location = (instruction.attachment("dbg") or "") if call else operands[-1]
        variable = SourceVariable(operands[1], metadata.node(location).fields.get("inlinedAt", ""))
        address, operations = operands[0], metadata.node(operands[2]).items
        size = _size_in_bits(module, variable.node)
        bits = range(size)
        if operations[-3:-2] == ["DW_OP_LLVM_fragment"]:
            *operations, _, start, count = operations
            bits = range(int(start), int(start) + int(count))
        if kind == "assign":
            address, operations = operands[4], metadata.node(operands[5]).items
        pointer = _LOCAL_POINTER.fullmatch(address)
        memory = _IN_MEMORY.fullmatch("".join(f"{each} " for each in operations))
        # Only a value record has to say that it dereferences. In the others that is a second dereference.
        offset = int(memory["offset"] or 0) if memory and bool(memory["deref"]) == (kind == "value") else None
        return cls(instruction, kind, variable, location, size, bits, pointer[1] if pointer else None, offset)

    @property
    def assignment(self) -> str | None:
        """The DIAssignID that links it to the instructions which carry it out."""
        return self.instruction.operands[3].value if self.kind == "assign" else None

    def with_value(self, module: Module, value: str, bits: range) -> Instruction:
        """A record that these bits of the same variable have a value, such as "i32 %x"."""
        fragment = "" if bits == range(self.size) else f"DW_OP_LLVM_fragment, {bits.start}, {len(bits)}"
        return self._value_record(module, value, f"!DIExpression({fragment})")

    def without_address(self, module: Module) -> Instruction:
        """What an assignment says about the value alone."""
        value, _, expression = (operand.value for operand in self.instruction.operands[:3])
        return self._value_record(module, value, expression)

    def _value_record(self, module: Module, value: str, expression: str) -> Instruction:
        operands = (value, self.variable.node, expression)
        if self.instruction.call:
            text = f"call void @llvm.dbg.value(metadata {', metadata '.join(operands)}), !dbg {self.location}"
        else:
            text = f"#dbg_value({', '.join(operands)}, {self.location})"
        return module.instruction(text, self.instruction)


def _size_in_bits(module: Module, variable: str) -> int:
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
    siblings = (module.functions.get(f"llvm.dbg.{kind}") for kind in ("declare", "addr", "assign"))
    sibling = next(filter(None, siblings), None)
    if not sibling or "llvm.dbg.value" in module.functions:
        return []
    is_called = any("@llvm.dbg.value" in function.globals for function in functions)
    return [sibling.replace(name="llvm.dbg.value", parameters=sibling.parameters[:3])] if is_called else []
