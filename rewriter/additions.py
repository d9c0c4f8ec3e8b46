"""The globals that a rewrite adds to a module, apart from clones."""

import re
from dataclasses import replace

from promote_dl.ir.constant_bytes import written_bytes
from promote_dl.ir.instruction import Instruction, Operand
from promote_dl.ir.module import Function, Module
from promote_dl.ir.names import plain_name, spell
from promote_dl.ir.types import PointerType, pointer_type
from promote_dl.rewriter.plan import ConstantData
from promote_dl.rewriter.versions import unused_name

_POINTER_IN_NAME = re.compile(r"\.p\d+")


class Additions:
    def __init__(self, module: Module, taken: set[str]) -> None:
        self._module = module
        self._taken = taken
        self._constants: dict[Instruction, Operand] = {}
        self.variables: dict[str, str] = {}
        self.intrinsics: list[Function] = []

    def constant(self, function: Function, slot: Instruction, data: ConstantData) -> Operand:
        """The global that takes the place of the slot, in every version of its function."""
        if slot not in self._constants:
            name = unused_name(f"__const.{function.name}.{plain_name(str(slot.result))}", self._taken)
            self._taken.add(name)
            self._constants[slot] = Operand(pointer_type(data.space), spell("@", name))
            self.variables[spell("@", name)] = self._definition(slot, data)
        return self._constants[slot]

    def _definition(self, slot: Instruction, data: ConstantData) -> str:
        contents = bytearray(data.size)
        for write, offset in data.writes.items():
            written = written_bytes(self._module, write)
            assert written
            pattern, count = written
            contents[offset : offset + len(pattern) * count] = pattern * count
        assert slot.element_type
        alignment = slot.align or max(self._module.layout.alignment(slot.element_type), 16)
        space, text = f"addrspace({data.space}) " * bool(data.space), "".join(f"\\{byte:02X}" for byte in contents)
        return f'private unnamed_addr {space}constant [{data.size} x i8] c"{text}", align {alignment}'

    def overload(self, intrinsic: str, arguments: list[Operand]) -> str:
        """The memory intrinsic that takes these arguments."""
        spaces = (each.type.space for each in arguments if isinstance(each.type, PointerType))
        reference = _POINTER_IN_NAME.sub(lambda _: f".p{next(spaces)}", intrinsic)
        sibling = self._module.by_reference.get(
            intrinsic
        )  # A module that declares none is for an LLVM that needs none.
        if sibling and (name := plain_name(reference)) not in self._taken:
            self._taken.add(name)
            parameters = (replace(old, type=new.type) for old, new in zip(sibling.parameters, arguments, strict=True))
            self.intrinsics.append(sibling.replace(name=name, parameters=tuple(parameters)))
        return reference
