"""Source locations and variable names, from a module's debug information."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from promote_dl.ir.instruction import Instruction
from promote_dl.ir.metadata import Node
from promote_dl.ir.module import Function, Module, Parameter
from promote_dl.ir.names import NAME, canonical, unquote
from promote_dl.ir.types import ArrayType
from promote_dl.source import fortran
from promote_dl.source.declarations import declared_name, parameter_declarations, parameter_name
from promote_dl.source.files import SourceFiles, source_text
from promote_dl.source.inlining import Chain, Inlining
from promote_dl.source.locations import SourceLocation
from promote_dl.source.members import members_in

_POINTER = rf"(?:metadata )?ptr (?:addrspace\([^)]+\) )?(?P<value>%{NAME})"
_VARIABLE = r"(?:metadata )?(?P<variable>!\d+)"
# These match a record, and the intrinsic call that came before records.
_DESCRIBES = re.compile(rf"dbg[._](?:declare|value)\({_POINTER}, {_VARIABLE}, (?!.*DW_OP_LLVM_fragment)")
_ASSIGNS = re.compile(rf"dbg[._]assign\(.*?, {_VARIABLE}, .*, {_POINTER}, ")
_DECLARED = re.compile(rf"dbg[._]declare\(.*?, {_VARIABLE}, ")
_RECORD_LOCATION = re.compile(r"(!\d+)\)\s*(?:;.*)?$")
_SIGNATURE_LINES = 100


class _Variable(NamedTuple):
    node: Node
    record: Instruction


class DebugInfo:
    def __init__(self, module: Module) -> None:
        self._module = module
        self._node = module.metadata.node
        self._variables: dict[Function, dict[str, _Variable]] = {}
        self._arrays: dict[Function, dict[str, str]] = {}
        self._signatures: dict[Function, list[str]] = {}
        self.files = SourceFiles(module)
        self._inlining = Inlining(module, self.files)

    @cached_property
    def build_folders(self) -> list[Path]:
        """Where each compile unit was compiled, and then the folders above those."""
        units = map(self._node, self._module.metadata.named.get("llvm.dbg.cu", ()))
        files = (self._node(unit.fields.get("file", "")) for unit in units)
        folders = [Path(unquote(file.fields.get("directory", ""))) for file in files]
        return list(dict.fromkeys([*folders, *(parent for folder in folders for parent in folder.parents)]))

    def of_function(self, function: Function) -> Chain:
        reference = function.metadata.get("dbg")
        return self._inlining.of_node(reference) if reference else ()

    def of_instruction(self, function: Function, instruction: Instruction) -> Chain:
        """For an alloca, where its variable is declared, or else first used."""
        if "dbg" not in function.metadata:
            return ()
        if instruction.opcode != "alloca":
            return self._inlining.of_instruction(function, instruction)
        start = None if instruction.attachment("dbg") else self._lifetime_start(function, instruction)
        declaration = self.of_variable(function, instruction.result or "")
        return declaration or self._inlining.of_instruction(function, start or instruction)

    def of_loop(self, latch: Instruction) -> SourceLocation | None:
        """Where its statement starts. That is the first location among the loop's properties."""
        properties = self._node(latch.attachment("llvm.loop") or "").items[1:]
        start = next((frame for each in properties for frame in self._inlining.of_node(each)), None)
        return SourceLocation(start.file, start.line, start.column) if start else None

    def of_variable(self, function: Function, value: str) -> Chain:
        if not (variable := self._described(function).get(value)):
            return ()
        match = _RECORD_LOCATION.search(variable.record.text)
        location = variable.record.attachment("dbg") or (match[1] if match else "")
        return self._inlining.inlined_at(variable.node, self._node(location))

    def variable_name(self, function: Function, value: str) -> str | None:
        """For one of flang's descriptors, the variable that it describes."""
        variable = self._described(function).get(value)
        return unquote(variable.node.fields["name"]) if variable else self._fortran_arrays(function).get(value)

    def likely_name(self, function: Function, alloca: Instruction) -> str | None:
        """The variable that the source declares where the slot's lifetime starts."""
        start = self._lifetime_start(function, alloca) if "dbg" in function.metadata else None
        chain = self._inlining.of_node(start.attachment("dbg") or "") if start else ()
        if not chain or not chain[0].column or not (line := self.files.line(chain[0])):
            return None
        return declared_name(source_text(line[chain[0].column - 1 :]), isinstance(alloca.element_type, ArrayType))

    def likely_parameter(self, function: Function, parameter: Parameter) -> str | None:
        """The name in its position in the source. An optimiser or an ABI that adds or drops a parameter spoils that."""
        if function not in self._signatures:
            self._signatures[function] = self._signature(function)
        if len(declarations := self._signatures[function]) != len(function.parameters):
            return None
        is_by_value = any(each.startswith(("byval", "byref")) for each in parameter.attributes)
        return parameter_name(declarations[parameter.origin[0]], is_by_value)

    def is_declared(self, function: Function, alloca: Instruction) -> bool:
        """Whether `of_instruction` knows where its variable is declared, and not only where it is used."""
        return alloca.result in self._described(function) or self._lifetime_start(function, alloca) is not None

    def members(self, function: Function, value: str, runs: Sequence[tuple[int, int]], size: int | None) -> list[str]:
        """Those that overlap these bytes of a slot of this size, or of what a parameter points to."""
        variable = self._described(function).get(value)
        return members_in(self._module.metadata, variable.node, runs, size) if variable else []

    def holds_parameter(self, function: Function, slot: str) -> bool:
        variable = self._described(function).get(slot)
        return variable is not None and "arg" in variable.node.fields

    def _signature(self, function: Function) -> list[str]:
        if not (chain := self.of_function(function)):
            return []
        lines = self.files.lines_around(chain[0], _SIGNATURE_LINES)
        text = "\n".join(line for number, line in lines if number >= chain[0].line)
        return parameter_declarations(text, chain[0].function.rpartition("::")[2])

    def _lifetime_start(self, function: Function, alloca: Instruction) -> Instruction | None:
        users = self._inlining.users(function, alloca.result or "")
        starts = (each for each in users if each.call and each.call.callee.startswith("@llvm.lifetime.start"))
        return next((each for each in starts if each.attachment("dbg")), None)

    def _described(self, function: Function) -> dict[str, _Variable]:
        """The variable of each parameter and alloca that has one."""
        if "dbg" not in function.metadata:
            return {}
        if function not in self._variables:
            self._variables[function] = self._find_variables(function)
        return self._variables[function]

    def _find_variables(self, function: Function) -> dict[str, _Variable]:
        instructions = [each for block in function.blocks for each in block.instructions]
        parameters = {each.name for each in function.parameters}
        slots = _slots_by_address(function)
        variables: dict[str, _Variable] = {}
        for record in instructions:
            match = record.is_debug and (_DESCRIBES.search(record.text) or _ASSIGNS.search(record.text))
            if not match or "name" not in (node := self._node(match["variable"])).fields:
                continue
            value = canonical(match["value"])
            value = slots.get(value, value)
            if value in parameters:
                is_own = node.fields.get("scope") == function.metadata["dbg"] or "declare(" in record.text
            else:  # A plain value record names a pointer to the slot, not the slot.
                is_own = "value(" not in record.text or "DW_OP_deref" in record.text
            if is_own:
                variables.setdefault(value, _Variable(node, record))
        # Unoptimised code describes the slot that a parameter is spilled to.
        for store in function.blocks[0].instructions:
            if store.opcode == "store" and store.operands[0].value in parameters:
                spill = variables.get(store.operands[1].value)
                if spill and "arg" in spill.node.fields:
                    variables.setdefault(store.operands[0].value, spill)
        return variables

    def _fortran_arrays(self, function: Function) -> dict[str, str]:
        """The variable of each slot that holds an array or a descriptor, where flang ties the two by no record."""
        if function not in self._arrays:
            file = self._node(self._node(function.metadata.get("dbg", "")).fields.get("file", ""))
            is_fortran = fortran.is_source(unquote(file.fields.get("filename", "")))
            self._arrays[function] = self._find_arrays(function) if is_fortran else {}
        return self._arrays[function]

    def _find_arrays(self, function: Function) -> dict[str, str]:
        instructions = [each for block in function.blocks for each in block.instructions]
        records = (_DECLARED.search(each.text) for each in instructions if each.is_debug)
        variables = (self._node(each["variable"]).fields for each in records if each)
        declared = {(unquote(each.get("name", "")), each.get("line")) for each in variables}
        allocas = {each.result or "": each for each in instructions if each.opcode == "alloca"}
        descriptors = {slot for slot, each in allocas.items() if fortran.is_descriptor(each.element_type)}

        # A private array's alloca has the place of its name in the declaration. A temporary's has that of a statement.
        names = {}
        for slot, alloca in allocas.items():
            is_array = slot in descriptors or isinstance(alloca.element_type, ArrayType)
            for place in self._inlining.of_node(alloca.attachment("dbg") or "")[:1] if is_array else ():
                name = fortran.name_at(self.files.line(place) or b"", place.column)
                if name and (name, str(place.line)) in declared:
                    names[slot] = name

        # A descriptor starts with the address of what it describes.
        slots, held = _slots_by_address(function), defaultdict[str, set[str]](set)
        for store in (each for each in instructions if each.opcode == "store"):
            value, address = (slots.get(each.value, each.value) for each in store.operands[:2])
            if address in descriptors:
                held[address].add(value)
        known = names | {value: unquote(each.node.fields["name"]) for value, each in self._described(function).items()}
        return {slot: known[first] for slot, (first, *others) in held.items() if first in known and not others} | names


def _slots_by_address(function: Function) -> dict[str, str]:
    """On a GPU, flang refers to a slot by its flat address."""
    instructions = [each for block in function.blocks for each in block.instructions]
    slots = {each.result for each in instructions if each.opcode == "alloca"}
    casts = (each for each in instructions if each.opcode == "addrspacecast" and each.operands[0].value in slots)
    return {each.result or "": each.operands[0].value for each in casts}
