"""Source locations and variable names, from a module's debug information."""

import hashlib
import os
import re
from collections.abc import Sequence
from pathlib import Path

from promote_dl.explain.members import members_in
from promote_dl.explain.verdicts import SourceLocation
from promote_dl.ir.instruction import Instruction
from promote_dl.ir.metadata import Node
from promote_dl.ir.module import Function, Module
from promote_dl.ir.names import NAME, canonical, unquote

_MAX_SOURCE_BYTES = 1 << 26
_POINTER = rf"(?:metadata )?ptr (?:addrspace\([^)]+\) )?(?P<value>%{NAME})"
_VARIABLE = r"(?:metadata )?(?P<variable>!\d+)"
# These match a record, and the intrinsic call that came before records.
_DESCRIBES = re.compile(rf"dbg[._](?:declare|value)\({_POINTER}, {_VARIABLE}, (?!.*DW_OP_LLVM_fragment)")
_ASSIGNS = re.compile(rf"dbg[._]assign\(.*?, {_VARIABLE}, .*, {_POINTER}, ")


class DebugInfo:
    def __init__(self, module: Module) -> None:
        self._module = module
        self._node = module.metadata.node
        self._variables: dict[Function, dict[str, Node]] = {}
        self._checksums: dict[str, str] = {}
        self._texts: dict[str, list[bytes]] = {}

    def of_function(self, function: Function) -> SourceLocation | None:
        reference = function.metadata.get("dbg")
        return self._location(self._node(reference)) if reference else None

    def of_instruction(self, function: Function, instruction: Instruction) -> SourceLocation | None:
        """Code without a line of its own takes that of the call that it was inlined at."""
        reference = instruction.attachment("dbg") if "dbg" in function.metadata else None
        seen = set()
        while reference and reference not in seen:
            seen.add(reference)
            node = self._node(reference)
            if location := self._location(node):
                return location
            reference = node.fields.get("inlinedAt")
        return None

    def of_variable(self, function: Function, value: str) -> SourceLocation | None:
        node = self._described(function).get(value)
        return node and self._location(node)

    def variable_name(self, function: Function, value: str) -> str | None:
        node = self._described(function).get(value)
        return unquote(node.fields["name"]) if node else None

    def members(self, function: Function, value: str, runs: Sequence[tuple[int, int]], size: int | None) -> list[str]:
        """Those that overlap these bytes of a slot of this size, or of what a parameter points to."""
        node = self._described(function).get(value)
        return members_in(self._module.metadata, node, runs, size) if node else []

    def holds_parameter(self, function: Function, slot: str) -> bool:
        node = self._described(function).get(slot)
        return node is not None and "arg" in node.fields

    def source_line(self, location: SourceLocation) -> bytes | None:
        """None if the file is not at hand, or has changed since it was compiled."""
        if location.file not in self._texts:
            self._texts[location.file] = self._read(location.file)
        lines = self._texts[location.file]
        return lines[location.line - 1] if location.line <= len(lines) else None

    def _read(self, file: str) -> list[bytes]:
        module_folder = Path(self._module.name).parent
        for path in (Path(file), module_folder / file, module_folder / Path(file).name):
            try:
                if not path.is_file() or path.stat().st_size > _MAX_SOURCE_BYTES:
                    continue
                data = path.read_bytes()
            except (OSError, ValueError):
                continue
            if self._checksums[file] in ("", hashlib.md5(data, usedforsecurity=False).hexdigest()):
                return data.splitlines()
        return []

    def _location(self, node: Node) -> SourceLocation | None:
        line, column = (node.fields.get(field, "0") for field in ("line", "column"))
        file = node.fields.get("file") or self._node(node.fields.get("scope", "")).fields.get("file")
        if not file or not line.isdecimal() or not int(line):
            return None
        return SourceLocation(self._path(self._node(file).fields), int(line), int(column) if column.isdecimal() else 0)

    def _path(self, file: dict[str, str]) -> str:
        path = os.path.normpath(os.path.join(unquote(file.get("directory", "")), unquote(file.get("filename", ""))))
        self._checksums[path] = unquote(file.get("checksum", "")) if file.get("checksumkind") == "CSK_MD5" else ""
        return path

    def _described(self, function: Function) -> dict[str, Node]:
        """The variable of each parameter and alloca that has one."""
        if "dbg" not in function.metadata:
            return {}
        if function not in self._variables:
            self._variables[function] = self._find_variables(function)
        return self._variables[function]

    def _find_variables(self, function: Function) -> dict[str, Node]:
        instructions = [each for block in function.blocks for each in block.instructions]
        parameters = {each.name for each in function.parameters}
        variables: dict[str, Node] = {}
        for record in instructions:
            match = record.is_debug and (_DESCRIBES.search(record.text) or _ASSIGNS.search(record.text))
            if not match or "name" not in (node := self._node(match["variable"])).fields:
                continue
            value = canonical(match["value"])
            if value in parameters:
                is_own = node.fields.get("scope") == function.metadata["dbg"] or "declare(" in record.text
            else:  # A plain value record names a pointer to the slot, not the slot.
                is_own = "value(" not in record.text or "DW_OP_deref" in record.text
            if is_own:
                variables.setdefault(value, node)
        # Unoptimised code describes the slot that a parameter is spilled to.
        for store in function.blocks[0].instructions:
            if store.opcode == "store" and store.operands[0].value in parameters:
                spill = variables.get(store.operands[1].value)
                if spill and "arg" in spill.fields:
                    variables.setdefault(store.operands[0].value, spill)
        return variables
