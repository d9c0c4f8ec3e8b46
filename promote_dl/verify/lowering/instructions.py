"""Lower an instruction that is no call and no terminator. Flags go, and nothing is left for the host to choose."""

from collections.abc import Callable, Iterable

from promote_dl.ir.address import gep_terms
from promote_dl.ir.constants import integer
from promote_dl.ir.instruction import Instruction, Operand
from promote_dl.ir.opcodes import FAST_MATH
from promote_dl.ir.types import ArrayType, FloatType, IntType, PointerType, StructType, Type, VectorType, member_type
from promote_dl.verify import abi
from promote_dl.verify.abi import Flag, Outcome
from promote_dl.verify.lowering.constants import UNDEFINED, Unsupported, lane_of, lowered, uniform, with_lanes
from promote_dl.verify.lowering.emitter import Access, Emitter
from promote_dl.verify.lowering.hints import Hint

_NO_PREDICATES = FAST_MATH | {"samesign"}
_UPDATES_BY_INTRINSIC = {
    "max": "smax",
    "min": "smin",
    "umax": "umax",
    "umin": "umin",
    "usub_sat": "usub.sat",
    "fmax": "maxnum",
    "fmin": "minnum",
    "fmaximum": "maximum",
    "fminimum": "minimum",
}


def suffix(type_: Type) -> str:
    """How an intrinsic's name spells the type."""
    if isinstance(type_, VectorType):
        return f"v{type_.count}{suffix(type_.element)}"
    if isinstance(type_, FloatType):
        return {"bfloat": "bf16", "ppc_fp128": "ppcf128"}.get(type_.name, f"f{type_.bits}")
    return lowered(type_)


def value_range(bounds: Iterable[str]) -> tuple[int, int]:
    """From the typed bounds of a `!range` or a `range(...)`. The gaps between several ranges are filled."""
    first, *_, last = (bound.split() for bound in bounds)
    start, end, modulus = integer(first[-1]) or 0, integer(last[-1]) or 0, 1 << min(int(first[0][1:]), 64)
    return start % modulus, (end - start) % modulus


def access_of(out: Emitter, instruction: Instruction, hint: Hint | None = None) -> Access:
    module, metadata = out.unit.module, instruction.metadata
    access = Access(
        instruction.align or _implied_alignment(out, instruction),
        Flag.SCOPED.value * ("alias.scope" in metadata or "invariant.load" in metadata),
        out.unit.tables.tag_number(module, metadata["tbaa"]) if "tbaa" in metadata else 0,
        value_range(module.metadata.node(metadata["range"]).items) if "range" in metadata else (0, 0),
    )
    return access._replace(hint=hint) if hint else access


def _implied_alignment(out: Emitter, access: Instruction) -> int:
    """A load or store with no `align` has that of its type."""
    if access.opcode not in ("load", "store"):
        return 1
    return out.unit.layout.alignment(access.type if access.opcode == "load" else access.operands[0].type)


def _bits(type_: Type) -> int:
    lane = lane_of(type_)
    return lane.bits if isinstance(lane, IntType) else 64


def _binary(out: Emitter, each: Instruction) -> str:
    left, right = each.operands
    return out.emit(f"{each.opcode} {out.typed(left)}, {out.value(right)}")


def _division(out: Emitter, each: Instruction) -> str:
    left, right = each.operands
    if (integer(right.value) or 0) <= 0:
        type_, bits = each.type, _bits(each.type)
        faults = out.emit(f"icmp eq {out.typed(right)}, zeroinitializer")
        if each.opcode[0] == "s":
            mask = with_lanes(type_, "i1")
            is_least = out.emit(f"icmp eq {out.typed(left)}, {uniform(type_, f'i{bits}', -(1 << bits - 1))}")
            negates = out.emit(f"icmp eq {out.typed(right)}, {uniform(type_, f'i{bits}', -1)}")
            faults = out.emit(f"or {mask} {faults}, {out.emit(f'and {mask} {is_least}, {negates}')}")
        out.stop_if(type_, faults, Outcome.TRAPPED)
    return _binary(out, each)


def _shift(out: Emitter, each: Instruction) -> str:
    type_, amount, bits = each.type, each.operands[1], _bits(each.type)
    shifted = _binary(out, each)
    if integer(amount.value) in range(bits):
        return shifted
    fits = out.emit(f"icmp ule {out.typed(amount)}, {uniform(type_, f'i{bits}', bits - 1)}")
    return out.emit(f"select {with_lanes(type_, 'i1')} {fits}, {type_} {shifted}, {type_} {out.open_value(type_)}")


def _comparison(out: Emitter, each: Instruction) -> str:
    (predicate,) = each.flags - _NO_PREDICATES
    left, right = each.operands
    return out.emit(f"{each.opcode} {predicate} {out.typed(left)}, {out.value(right)}")


def _as_written(out: Emitter, each: Instruction) -> str:
    return out.emit(f"{each.opcode} {', '.join([*map(out.typed, each.operands), *map(str, each.indices)])}")


def _cast(out: Emitter, each: Instruction) -> str:
    return out.emit(f"{each.opcode} {out.typed(each.operands[0])} to {lowered(each.type)}")


def _float_to_integer(out: Emitter, each: Instruction) -> str:
    (source,) = each.operands
    name = f"llvm.{each.opcode}.sat.{suffix(each.type)}.{suffix(source.type)}"
    return out.call_host(name, lowered(each.type), [(lowered(source.type), out.value(source))])


def _pointer_to_integer(out: Emitter, each: Instruction) -> str:
    return out.resized(each.type, out.value(each.operands[0]), 64, _bits(each.type))


def _integer_to_pointer(out: Emitter, each: Instruction) -> str:
    return _wrapped(out, each.type, out.integer(each.operands[0]))


def _wrapped(out: Emitter, type_: Type, address: str) -> str:
    bits = out.unit.layout.bits(lane_of(type_)) or 64
    return (
        address if bits >= 64 else out.emit(f"and {lowered(type_)} {address}, {uniform(type_, 'i64', (1 << bits) - 1)}")
    )


def _address_space_cast(out: Emitter, each: Instruction) -> str:
    (source,), type_ = each.operands, each.type
    lanes = [lane for lane in map(lane_of, (source.type, type_)) if isinstance(lane, PointerType)]
    old, new = (uniform(type_, "i64", out.unit.evaluator.null(lane.space)) for lane in lanes)
    if old == new:
        return out.value(source)
    is_null = out.emit(f"icmp eq {out.typed(source)}, {old}")
    return out.emit(f"select {with_lanes(type_, 'i1')} {is_null}, {lowered(type_)} {new}, {out.typed(source)}")


def _shuffle(out: Emitter, each: Instruction) -> str:
    left, right, mask = each.operands
    assert isinstance(each.type, VectorType)
    count, name = each.type.count, lowered(each.type)
    if mask.value in UNDEFINED:
        return out.open_value(each.type)
    if "poison" not in mask.value and "undef" not in mask.value:
        return _as_written(out, each)
    lanes = [lane.value for lane in out.unit.module.constant(mask.value).operands]
    chosen = ", ".join(f"i32 {0 if lane in UNDEFINED else lane}" for lane in lanes)
    blend = ", ".join(f"i32 {index + count * (lane in UNDEFINED)}" for index, lane in enumerate(lanes))
    shuffled = out.emit(f"shufflevector {out.typed(left)}, {out.typed(right)}, {mask.type} <{chosen}>")
    return out.emit(f"shufflevector {name} {shuffled}, {name} {out.open_value(each.type)}, {mask.type} <{blend}>")


def _lane_access(out: Emitter, each: Instruction) -> str:
    vector, index = each.operands[0].type, each.operands[-1]
    assert isinstance(vector, VectorType)
    if integer(index.value) in range(vector.count):
        return _as_written(out, each)
    position, name = out.integer(index), lowered(each.type)
    fits = out.emit(f"icmp ult i64 {position}, {vector.count}")
    lane = out.emit(f"select i1 {fits}, i64 {position}, i64 0")
    result = out.emit(f"{each.opcode} {', '.join(map(out.typed, each.operands[:-1]))}, i64 {lane}")
    return out.emit(f"select i1 {fits}, {name} {result}, {name} {out.open_value(each.type)}")


def _element_pointer(out: Emitter, each: Instruction) -> str:
    if (terms := gep_terms(out.unit.module, each)) is None:
        raise Unsupported
    offset, indices = terms
    address = out.value(each.operands[0])
    if offset:
        address = out.emit(f"add i64 {address}, {offset}")
    flags = abi.UNSIGNED * ("nuw" in each.flags) | abi.IN_BOUNDS * ("inbounds" in each.flags and len(indices) == 1)
    for (index, stride), length in zip(indices, _array_lengths(each), strict=True):
        address = out.ask("add_index", address, out.integer(index, "sext"), stride, length, flags)
    return address


def _array_lengths(each: Instruction) -> Iterable[int]:
    """For each variable index, the length of the array that it subscripts, or zero."""
    container: Type | None = None
    for index in each.operands[1:]:
        number = integer(index.value)
        if number is None:
            yield container.count if isinstance(container, ArrayType | VectorType) else 0
        field = number if number and isinstance(container, StructType) else 0
        container = each.element_type if container is None else member_type(container, field)


def _store(out: Emitter, each: Instruction) -> str:
    value, address = each.operands
    out.store(value.type, out.value(value), out.value(address), access_of(out, each))
    return ""


def _update(out: Emitter, each: Instruction) -> str:
    address, operand = each.operands
    old = out.load(each.type, out.value(address), access_of(out, each))
    out.store(each.type, _updated(out, each.flags, old, operand), out.value(address), access_of(out, each))
    return old


def _updated(out: Emitter, flags: frozenset[str], old: str, operand: Operand) -> str:
    name, value = lowered(operand.type), out.value(operand)
    for operation in flags:
        if operation == "xchg":
            return value
        if operation in ("add", "sub", "and", "or", "xor", "fadd", "fsub"):
            return out.emit(f"{operation} {name} {old}, {value}")
        if operation == "nand":
            return out.emit(f"xor {name} {out.emit(f'and {name} {old}, {value}')}, -1")
        if operation in _UPDATES_BY_INTRINSIC:
            intrinsic = f"llvm.{_UPDATES_BY_INTRINSIC[operation]}.{suffix(operand.type)}"
            return out.call_host(intrinsic, name, [(name, old), (name, value)])
        if operation == "uinc_wrap":
            wraps, stepped = out.emit(f"icmp uge {name} {old}, {value}"), out.emit(f"add {name} {old}, 1")
            return out.emit(f"select i1 {wraps}, {name} 0, {name} {stepped}")
        if operation == "udec_wrap":
            stepped = out.emit(f"sub {name} {old}, 1")
            wraps = out.emit(f"icmp uge {name} {stepped}, {value}")
            return out.emit(f"select i1 {wraps}, {name} {value}, {name} {stepped}")
        if operation == "usub_cond":
            fits, less = out.emit(f"icmp uge {name} {old}, {value}"), out.emit(f"sub {name} {old}, {value}")
            return out.emit(f"select i1 {fits}, {name} {less}, {name} {old}")
    raise Unsupported


def _exchange(out: Emitter, each: Instruction) -> str:
    address, expected, new = each.operands
    name, pair, access = lowered(new.type), lowered(each.type), access_of(out, each)
    old = out.load(new.type, out.value(address), access)
    matches = out.emit(f"icmp eq {out.typed(expected)}, {old}")
    out.store(new.type, out.emit(f"select i1 {matches}, {out.typed(new)}, {name} {old}"), out.value(address), access)
    first = out.emit(f"insertvalue {pair} zeroinitializer, {name} {old}, 0")
    return out.emit(f"insertvalue {pair} {first}, i1 {matches}, 1")


_Lowering = Callable[[Emitter, Instruction], str]


def _each(opcodes: str, lower: _Lowering) -> dict[str, _Lowering]:
    return dict.fromkeys(opcodes.split(), lower)


LOWERINGS: dict[str, _Lowering] = {
    **_each("add sub mul and or xor fadd fsub fmul fdiv frem", _binary),
    **_each("udiv sdiv urem srem", _division),
    **_each("shl lshr ashr", _shift),
    **_each("icmp fcmp", _comparison),
    **_each("fneg freeze select extractvalue insertvalue", _as_written),
    **_each("extractelement insertelement", _lane_access),
    **_each("trunc zext sext fptrunc fpext uitofp sitofp bitcast", _cast),
    **_each("fptoui fptosi", _float_to_integer),
    **_each("ptrtoint ptrtoaddr", _pointer_to_integer),
    "inttoptr": _integer_to_pointer,
    "addrspacecast": _address_space_cast,
    "shufflevector": _shuffle,
    "getelementptr": _element_pointer,
    "store": _store,
    "atomicrmw": _update,
    "cmpxchg": _exchange,
    "fence": lambda out, each: "",
}
"""Each returns the value of the result."""
