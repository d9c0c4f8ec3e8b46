"""Print a function from its parts, with its unnamed values numbered without gaps, as older LLVM versions demand."""

import re
from collections.abc import Iterable, Mapping

from promote_dl.ir.function import Function
from promote_dl.ir.instruction import Instruction
from promote_dl.ir.types import VOID

_NUMBERED_OR_STRING = re.compile(r'(%[0-9]++|"[^"]*+")')
_BEFORE_COMDAT = ("section", "partition")


def numbering(function: Function) -> dict[str, str]:
    """The new name of each numbered value and block whose number has to change."""
    names = [parameter.name for parameter in function.parameters]
    for block in function.blocks:
        names.append(block.label)
        for instruction in block.instructions:
            if result := instruction.result:
                names.append(result)
            elif not instruction.inert and instruction.type is not VOID:
                names.append("")  # It takes a number without showing it.
    numbered = [name for name in names if not name or name[1:].isdigit()]
    return {name: new for number, name in enumerate(numbered) if name and name != (new := f"%{number}")}


def function_text(function: Function, has_numbered_types: bool) -> str:
    if not function.is_definition:
        return _header(function, {})
    numbers = numbering(function)
    text = _body(function, numbers, {})
    if numbers and (has_numbered_types or "blockaddress" in text):
        # Here %0 may be a type, or a block of another function. Only the instruction knows.
        text = _body(function, numbers, numbers)
    elif numbers:
        parts = _NUMBERED_OR_STRING.split(text)
        parts[1::2] = map(numbers.get, parts[1::2], parts[1::2])
        text = "".join(parts)
    return f"{_header(function, numbers)} {{\n{text}\n}}"


def _body(function: Function, labels: Mapping[str, str], values: Mapping[str, str]) -> str:
    lines = []
    for index, block in enumerate(function.blocks):
        label = labels.get(block.label, block.label)[1:]
        if index or not label.isdigit():
            lines.append(f"\n{label}:" if index else f"{label}:")
        instructions: Iterable[Instruction] = block.instructions
        if values:
            instructions = (each.substituted(values, values.get(each.result or "")) for each in instructions)
        lines += [("    " if each.opcode[0] == "#" else "  ") + each.text for each in instructions]
    return "\n".join(lines)


def _header(function: Function, numbers: Mapping[str, str]) -> str:
    defined = function.is_definition
    parameters = [
        " ".join([str(each.type), *each.attributes, *[numbers.get(each.name, each.name)] * defined])
        for each in function.parameters
    ]
    metadata = [f"!{kind} {node}" for kind, node in function.metadata.items()]
    comdat = function.comdat and (
        "comdat" if function.comdat[1:] == function.reference[1:] else f"comdat({function.comdat})"
    )
    words = [
        *(["define"] if defined else ["declare", *metadata]),
        function.linkage,
        *function.qualifiers,
        function.convention,
        *function.return_attributes,
        str(function.return_type),
        f"{function.reference}({', '.join(parameters + ['...'] * function.variadic)})",
        *function.address,
        *function.attributes,
        *(clause for clause in function.trailing if clause.startswith(_BEFORE_COMDAT)),
        comdat,
        *(clause for clause in function.trailing if not clause.startswith(_BEFORE_COMDAT)),
        function.personality and f"personality {function.personality}",
        *(metadata if defined else ()),
    ]
    return " ".join(filter(None, words))
