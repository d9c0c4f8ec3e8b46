"""Pass the variable arguments of a call as if the registers had run out, so that `va_arg` finds them all in memory.

clang expands `va_arg` itself, into code that reads the target's `va_list`.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from promote_dl.ir.attributes import find
from promote_dl.ir.instruction import Operand
from promote_dl.ir.types import VOID, Type, int_type, pointer_type
from promote_dl.verify import abi
from promote_dl.verify.abi import Outcome
from promote_dl.verify.lowering.constants import Unsupported
from promote_dl.verify.lowering.emitter import Access, Emitter

PARAMETER = "i64 %variadic"
"""The last parameter of a lowered variadic function: where its variable arguments are."""
UNKNOWN = "i64 0"
"""What an entry or an indirect call passes for it."""

_WORD_BYTES = 8


class _List(NamedTuple):
    size: int
    pointer_offset: int
    """Of its pointer to the arguments in memory."""
    counters: dict[int, int]
    """For the offset of each, the value which says that no register is left."""


_LISTS = {
    re.compile(r"x86_64-(?!.*(windows|x32))"): _List(24, 8, {0: 48, 4: 176}),
    re.compile(r"aarch64-(?!.*(windows|apple))"): _List(32, 0, {24: 0, 28: 0}),
}


def pack(out: Emitter, arguments: Sequence[Operand]) -> str:
    """Returns the argument for PARAMETER. It points to a new slot."""
    layout, end, places = out.unit.layout, 0, []
    for each in arguments:
        type_ = _copied_type(out, each) or each.type
        start = end + -end % max(layout.alignment(type_), _WORD_BYTES)
        end = start + (layout.alloc_size(type_) or 0)
        places.append((start, end - start))
    area = out.new_slot("variable arguments", "1", end + -end % _WORD_BYTES, 64, abi.VARIABLE_ARGUMENTS)
    for each, (offset, size) in zip(arguments, places, strict=True):
        if _copied_type(out, each):
            out.do("copy", out.moved(area, offset), out.value(each), size)
        else:
            out.store(each.type, out.value(each), out.moved(area, offset), Access())
    return f"i64 {area}"


def start(out: Emitter, list_: str) -> None:
    shape, area = _list(out), PARAMETER.split()[1]
    out.stop_if(VOID, out.emit(f"icmp eq {UNKNOWN}, {area}"), Outcome.UNSUPPORTED)
    out.store(pointer_type(0), area, out.moved(list_, shape.pointer_offset), Access())
    for offset, value in shape.counters.items():
        out.store(int_type(32), str(value), out.moved(list_, offset), Access())


def copy(out: Emitter, target: str, source: str) -> None:
    out.do("copy", target, source, _list(out).size)


def _list(out: Emitter) -> _List:
    for triple, shape in _LISTS.items():
        if triple.match(out.unit.module.triple):
            return shape
    raise Unsupported


def _copied_type(out: Emitter, argument: Operand) -> Type | None:
    spelling = find(argument.attributes, "byval")
    return out.unit.module.parse_type(spelling) if spelling else None
