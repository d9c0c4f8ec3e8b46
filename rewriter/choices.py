"""Turn the accesses through a phi or select of addresses into selects of values."""

from collections.abc import Collection
from typing import NamedTuple

from promote_dl.ir.address import Addresses
from promote_dl.ir.instruction import Instruction, Operand
from promote_dl.ir.types import Type, int_type
from promote_dl.rewriter.builder import Builder, typed

_FLAG = int_type(1)
_INDEX = int_type(32)


class _Choice(NamedTuple):
    selector: Operand
    pointer: Type
    options: dict[tuple[str, int], str]
    """Each base and offset, with the value that the selector has when it is chosen."""


def select_values(builder: Builder, merges: Collection[str]) -> None:
    """Every option is accessed, chosen or not: so each must be about to dissolve."""
    body = builder.body
    addresses = Addresses(body.module, body.function)
    choices: dict[str, _Choice] = {}
    for index in body.cfg.order:
        items, body.blocks[index] = body.blocks[index], []
        for item in items:
            builder.stand_for(item, body.blocks[index])
            if not isinstance(item, Instruction) or item.inert:
                builder.into.append(item)
            elif item.result and item.result in merges:
                choices[item.result] = _choice(builder, addresses, item)
                body.dissolved.add(item.result)
            elif item in addresses.steps and item.result and addresses.resolve(item.result)[0] in choices:
                body.dissolved.add(item.result)
            elif _is_access(item) and (place := addresses.resolve(item.operands[-1].value))[0] in choices:
                _access(builder, item, choices[place[0]], place[1])
            else:
                builder.into.append(item)


def _is_access(item: Instruction) -> bool:
    return item.opcode in ("load", "store") or bool(item.call and item.call.callee.startswith("@llvm.lifetime."))


def _choice(builder: Builder, addresses: Addresses, merge: Instruction) -> _Choice:
    if merge.opcode == "select":
        condition, *pointers = merge.operands
        first, second = (addresses.resolve(pointer.value) for pointer in pointers)
        return _Choice(condition, merge.type, {first: "true", second: "false"})
    options: dict[tuple[str, int], str] = {}
    numbers = [options.setdefault(addresses.resolve(each.value), str(len(options))) for each in merge.operands]
    edges = ", ".join(f"[ {number}, {label} ]" for number, label in zip(numbers, merge.labels, strict=True))
    return _Choice(builder.emit("phi", f"{_INDEX} {edges}", _INDEX, suffix="which"), merge.type, options)


def _access(builder: Builder, access: Instruction, choice: _Choice, offset: int) -> None:
    places = [(Operand(choice.pointer, base), start + offset, key) for (base, start), key in choice.options.items()]
    if access.opcode == "load" and access.result:
        value, *others = (builder.load(access.type, pointer, at, 1) for pointer, at, _ in places)
        for other, (_, _, key) in zip(others, places[1:], strict=True):
            value = _select(builder, choice.selector, key, other, value)
        builder.body.replaced[access.result] = value.value
    elif access.opcode == "store":
        new = builder.body.operand(access, 0)
        for pointer, at, key in places:
            old = builder.load(new.type, pointer, at, 1)
            builder.store(_select(builder, choice.selector, key, new, old) if places[1:] else new, pointer, at, 1)


def _select(builder: Builder, selector: Operand, key: str, chosen: Operand, otherwise: Operand) -> Operand:
    condition = builder.emit("icmp", f"eq {typed(selector)}, {key}", _FLAG, selector, suffix="is")
    return builder.apply("select", chosen.type, condition, chosen, otherwise, suffix="chosen")
