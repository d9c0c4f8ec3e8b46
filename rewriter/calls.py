"""Rewrite one call: load its inputs, call the clone, store its outputs and rebuild its old result."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from promote_dl.ir.attributes import find
from promote_dl.ir.instruction import Call, Instruction, Operand
from promote_dl.ir.names import quote
from promote_dl.ir.opcodes import FAST_MATH
from promote_dl.ir.types import VOID, Type, int_type
from promote_dl.rewriter.attributes import (
    as_plain_pointer,
    function_attributes,
    kept_metadata,
    kept_parameter_attributes,
)
from promote_dl.rewriter.body import Draft, Item
from promote_dl.rewriter.builder import Builder, aligned, poison, typed, zero
from promote_dl.rewriter.dissolve import COPY_IN
from promote_dl.rewriter.plan import Passing, Slice
from promote_dl.rewriter.signature import Signature
from promote_dl.rewriter.tags import CHOSEN_RESULT, TAG

_FLAG = int_type(1)
_TAIL_MARKERS = frozenset(("tail", "musttail", "notail"))
_C_NAME = re.compile(r"@(?!_[ZR])\w+")


@dataclass(slots=True)
class Redirect:
    """The clone that a call goes to."""

    callee: str
    signature: Signature
    passings: Mapping[int, Passing]

    def alignment(self, index: int, slice_: Slice) -> int:
        return max(slice_.alignment, aligned(self.passings[index].alignment, slice_.offset))


def rewrite_call(
    builder: Builder,
    old: Instruction,
    redirect: Redirect | None,
    copy_ins: Collection[int],
    afterwards: list[Item],
) -> None:
    """`copy_ins` are the arguments that get a temporary copy. What must follow the call is added to `afterwards`."""
    call, result, flags, metadata = old.call, old.result, old.flags, old.metadata
    assert call
    arguments = _arguments(builder, old, redirect, copy_ins)
    callee, returns, attributes = call.callee, call.return_attributes, call.attributes
    type_: Type = call.function_type if call.function_type.variadic else old.type
    retyped = redirect.signature.retyped if redirect else ()
    if copy_ins or any(find(old.operands[index].attributes, "byval") for index in retyped):
        flags -= {"tail"}  # The callee may now reach into this frame.
    if redirect:
        signature = redirect.signature
        callee = redirect.callee
        attributes = _with_nobuiltin(callee, function_attributes(builder.body.module, attributes, signature))
        metadata = kept_metadata(metadata, signature)
        if signature.changes_result:
            returns, type_ = (), signature.result
            flags = flags - FAST_MATH
            result = None if type_ is VOID else builder.body.fresh(old.result or "%call", "out")
    text = call_text(old, result, flags, returns, type_, callee, arguments, attributes)
    for kind, node in metadata.items():
        text += f", !{kind} {node}"
    builder.into.append(builder.body.module.instruction(text, old))
    if redirect and redirect.signature.changes_result:
        builder.into = afterwards
        _receive(builder, old, redirect, Operand(type_, result) if result else poison(type_))


def call_text(
    old: Instruction,
    result: str | None,
    flags: frozenset[str],
    returns: tuple[str, ...],
    type_: Type,
    callee: str,
    arguments: list[Operand],
    attributes: tuple[str, ...],
) -> str:
    """A call like the old one, but with these parts, and without metadata."""
    call = old.call
    assert call
    words = [
        result and f"{result} =",
        *flags & _TAIL_MARKERS,
        old.opcode,
        *sorted(flags & FAST_MATH),
        call.convention,
        *returns,
        "" if call.address_space is None else f"addrspace({call.address_space})",
        type_.spelling,
        f"{callee}({', '.join(map(typed, arguments))})",
        *attributes,
        *(_bundles_and_labels(old, call) if call.bundles or old.opcode != "call" else ()),
    ]
    return " ".join(filter(None, words))


def _with_nobuiltin(callee: str, attributes: tuple[str, ...]) -> tuple[str, ...]:
    """LLVM knows a library function by name and type, and would take a promoted `abs(int *)` for `abs(int)`.

    `nobuiltin` goes on the call. On the definition it would stop LLVM from learning anything from the body, such as
    which registers it leaves alone.
    """
    if "nobuiltin" in attributes or not _C_NAME.fullmatch(callee):
        return attributes
    return ("nobuiltin", *attributes)


def _arguments(
    builder: Builder, old: Instruction, redirect: Redirect | None, copy_ins: Collection[int]
) -> list[Operand]:
    arguments: list[Operand] = []
    for index, argument in enumerate(old.operands):
        value = builder.body.operand(old, index)
        builder.stem = value.value if value.value[0] == "%" else "%argument"
        if redirect and index in redirect.signature.inputs:
            arguments += _inputs(builder, redirect, index, value)
            continue
        if index in copy_ins:
            value = builder.emit(COPY_IN, "", value.type, value)
        attributes = argument.attributes
        if redirect:
            attributes = kept_parameter_attributes(attributes, len(arguments), redirect.signature)
            if type_ := redirect.signature.retyped.get(index):
                value = builder.cast("addrspacecast", value, type_)
                attributes = as_plain_pointer(builder.body.module, attributes, type_)
        arguments.append(Operand(value.type, value.value, attributes))
    return arguments


def _inputs(builder: Builder, redirect: Redirect, index: int, pointer: Operand) -> list[Operand]:
    slices, is_null = redirect.signature.inputs[index], redirect.passings[index].is_null
    if is_null:
        values = [builder.uninitialised(each.type) for each in slices]
    else:
        values = [builder.load(each.type, pointer, each.offset, redirect.alignment(index, each)) for each in slices]
    if redirect.signature.promotions[index].is_flagged:
        values.append(Operand(_FLAG, "false") if is_null else _is_present(builder, pointer))
    if rest := redirect.signature.promotions[index].rest:
        values.append(builder.address(pointer, rest.start))
    return values


def _is_present(builder: Builder, pointer: Operand) -> Operand:
    return builder.emit("icmp", f"ne {typed(pointer)}, null", _FLAG, pointer, zero(pointer.type))


def _receive(builder: Builder, old: Instruction, redirect: Redirect, result: Operand) -> None:
    body, signature = builder.body, redirect.signature
    builder.stem = old.result or "%call"
    values = signature.unpack(builder, result)
    count, end = len(signature.kept_fields), len(signature.kept_fields) + len(signature.outputs)
    for (index, output), value in zip(signature.outputs, values[count:end], strict=True):
        if not redirect.passings[index].is_null:
            builder.store(value, body.operand(old, index), output.offset, redirect.alignment(index, output))
    if old.result and signature.chosen:
        tag, distance, *_ = *values[end:], zero(TAG)
        arguments = [body.operand(old, index) for index in signature.chosen]
        operands = (tag, distance, values[0] if count else poison(old.type), *arguments)
        builder.into.append(Draft("", CHOSEN_RESULT, old.result, old.type, operands, old, tuple(signature.chosen)))
    elif old.result:
        fields = dict(zip(signature.kept_fields, values[:count], strict=True))
        for field, (index, offset) in signature.returned.items():
            pointer = builder.address(body.operand(old, index), offset)
            fields[field] = builder.cast("addrspacecast", pointer, signature.old_fields[field])
        body.replaced[old.result] = signature.pack_old(builder, [fields[field] for field in sorted(fields)]).value


def _bundles_and_labels(old: Instruction, call: Call) -> list[str]:
    words = []
    if call.bundles:
        bundles = (f"{quote(tag)}({', '.join(map(typed, operands))})" for tag, operands in call.bundles)
        words.append(f"[ {', '.join(bundles)} ]")
    if old.labels:
        normal, *others = (f"label {label}" for label in old.labels)
        words += ["to", normal, f"unwind {others[0]}" if old.opcode == "invoke" else f"[{', '.join(others)}]"]
    return words
