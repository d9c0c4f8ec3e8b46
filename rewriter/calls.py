"""Rewrite one call: load its inputs, call the copy, store its outputs and rebuild its old result."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from promote_dl.ir.instruction import Call, Instruction, Operand
from promote_dl.ir.names import quote
from promote_dl.ir.opcodes import FAST_MATH
from promote_dl.ir.types import VOID, Type, int_type
from promote_dl.rewriter.attributes import function_attributes, kept_metadata, kept_parameter_attributes
from promote_dl.rewriter.body import Item
from promote_dl.rewriter.builder import Builder, aligned, poison, typed, zero
from promote_dl.rewriter.dissolve import LOAN
from promote_dl.rewriter.plan import Passing, Slice
from promote_dl.rewriter.signature import Signature


@dataclass(frozen=True, slots=True)
class Redirect:
    """The copy that a call goes to."""

    callee: str
    signature: Signature
    passings: Mapping[int, Passing]

    def alignment(self, index: int, slice_: Slice) -> int:
        return max(slice_.alignment, aligned(self.passings[index].alignment, slice_.offset))


def rewrite_call(
    builder: Builder, old: Instruction, redirect: Redirect | None, lent: Collection[int], afterwards: list[Item]
) -> None:
    """What must follow the call goes at the end of `afterwards`."""
    assert old.call
    arguments = _arguments(builder, old, redirect, lent)
    call, result, flags, metadata = old.call, old.result, old.flags, old.metadata
    type_: Type = call.function_type if call.function_type.variadic else old.type
    if lent:
        flags -= {"tail"}
    if redirect:
        signature = redirect.signature
        attributes = function_attributes(builder.body.module, call.attributes, signature)
        call = call._replace(callee=redirect.callee, attributes=attributes)
        metadata = kept_metadata(metadata, signature)
        if signature.changes_result:
            call, type_ = call._replace(return_attributes=()), signature.result
            flags -= {"tail", *FAST_MATH}
            result = None if type_ is VOID else builder.body.fresh(old.result or "%call", "out")
    text = _text(old, call, type_, arguments, flags) + "".join(f", !{kind} {node}" for kind, node in metadata.items())
    builder.into.append(builder.body.module.instruction(f"{result} = {text}" if result else text, old.origin))
    if redirect and redirect.signature.changes_result:
        builder.into = afterwards
        _receive(builder, old, redirect, Operand(type_, result) if result else poison(type_))


def _arguments(builder: Builder, old: Instruction, redirect: Redirect | None, lent: Collection[int]) -> list[Operand]:
    arguments: list[Operand] = []
    for index, argument in enumerate(old.operands):
        value = builder.body.operand(old, index)
        builder.stem = value.value if value.value[0] == "%" else "%argument"
        if redirect and index in redirect.signature.inputs:
            arguments += _inputs(builder, redirect, index, value)
            continue
        if index in lent:
            value = builder.emit(LOAN, "", value.type, value)
        attributes = argument.attributes
        if redirect:
            attributes = kept_parameter_attributes(attributes, len(arguments), redirect.signature)
        arguments.append(value._replace(attributes=attributes))
    return arguments


def _inputs(builder: Builder, redirect: Redirect, index: int, pointer: Operand) -> list[Operand]:
    slices, flag = redirect.signature.inputs[index], int_type(1)
    if redirect.passings[index].is_null:
        values, is_present = [builder.uninitialised(each.type) for each in slices], Operand(flag, "false")
    else:
        values = [builder.load(each.type, pointer, each.offset, redirect.alignment(index, each)) for each in slices]
        is_present = builder.emit("icmp", f"ne {typed(pointer)}, null", flag, pointer, zero(pointer.type))
    return [*values, is_present] if redirect.signature.promotions[index].is_flagged else values


def _receive(builder: Builder, old: Instruction, redirect: Redirect, result: Operand) -> None:
    body, signature = builder.body, redirect.signature
    builder.stem = old.result or "%call"
    values = signature.unpack(builder, result)
    count = len(signature.kept_fields)
    for (index, output), value in zip(signature.outputs, values[count:], strict=True):
        if not redirect.passings[index].is_null:
            builder.store(value, body.operand(old, index), output.offset, redirect.alignment(index, output))
    if old.result:
        fields = dict(zip(signature.kept_fields, values[:count], strict=True))
        for field, (index, offset) in signature.returned.items():
            pointer = builder.address(body.operand(old, index), offset)
            fields[field] = builder.cast("addrspacecast", pointer, signature.old_fields[field])
        body.replaced[old.result] = signature.pack_old(builder, [fields[field] for field in sorted(fields)]).value


def _text(old: Instruction, call: Call, type_: Type, arguments: Sequence[Operand], flags: Collection[str]) -> str:
    words = [
        *(flag for flag in ("tail", "musttail", "notail") if flag in flags),
        old.opcode,
        *sorted(FAST_MATH.intersection(flags)),
        call.convention,
        *call.return_attributes,
        "" if call.address_space is None else f"addrspace({call.address_space})",
        str(type_),
        f"{call.callee}({', '.join(map(typed, arguments))})",
        *call.attributes,
    ]
    if call.bundles:
        bundles = (f"{quote(tag)}({', '.join(map(typed, operands))})" for tag, operands in call.bundles)
        words.append(f"[ {', '.join(bundles)} ]")
    if old.labels:
        normal, *others = (f"label {label}" for label in old.labels)
        words += ["to", normal, f"unwind {others[0]}" if old.opcode == "invoke" else f"[{', '.join(others)}]"]
    return " ".join(filter(None, words))
