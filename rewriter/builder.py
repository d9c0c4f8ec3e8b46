"""Emit new instructions into a body, folding the trivial ones."""

from collections.abc import Sequence

from promote_dl.ir.constants import integer, signed, spell_integer
from promote_dl.ir.instruction import Instruction, Operand
from promote_dl.ir.types import (
    VOID,
    ArrayType,
    IntType,
    PointerType,
    StructType,
    Type,
    VectorType,
    int_type,
    member_type,
    vector_type,
)
from promote_dl.rewriter.body import Body, Draft, Item

_ZEROS = frozenset({"0", "false", "null", "zeroinitializer", "0.000000e+00"})
TRUE, FALSE = Operand(int_type(1), "true"), Operand(int_type(1), "false")


def typed(operand: Operand) -> str:
    type_, value, attributes = operand
    return " ".join((type_.spelling, *attributes, value)) if attributes else f"{type_.spelling} {value}"


def poison(type_: Type) -> Operand:
    return Operand(type_, "poison")


def zero(type_: Type) -> Operand:
    if isinstance(type_, IntType):
        return Operand(type_, "0")
    return Operand(type_, "null" if isinstance(type_, PointerType) else "zeroinitializer")


def blank(type_: Type) -> Operand:
    """The value that insertvalues build on. An empty member is never inserted, so it must not start as poison."""
    return zero(type_) if _has_empty_member(type_) else poison(type_)


def _has_empty_member(type_: Type) -> bool:
    if isinstance(type_, ArrayType):
        return not type_.count or _has_empty_member(type_.element)
    return isinstance(type_, StructType) and (not type_.fields or any(map(_has_empty_member, type_.fields)))


def is_zero(operand: Operand) -> bool:
    return operand.value in _ZEROS


def aligned(alignment: int, offset: int) -> int:
    """The alignment of an address this far from one with the given alignment."""
    return min(alignment, offset & -offset) if offset else alignment


def _type_at(type_: Type, path: Sequence[int]) -> Type:
    for index in path:
        member = member_type(type_, index)
        assert member
        type_ = member
    return type_


def _bits(operand: Operand) -> int:
    assert isinstance(operand.type, IntType)
    return operand.type.bits


def _unsigned(operand: Operand) -> int | None:
    number = integer(operand.value) if isinstance(operand.type, IntType) else None
    return None if number is None else number % (1 << _bits(operand))


def _constant(bits: int, number: int) -> Operand:
    half = 1 << (bits - 1)
    return Operand(int_type(bits), spell_integer((number + half) % (2 * half) - half, bits))


def constant(type_: Type, number: int) -> Operand:
    """Of an integer type, wrapped to its width."""
    assert isinstance(type_, IntType)
    return _constant(type_.bits, number)


class Builder:
    """Appends to one list of instructions at a time. Whatever yields a value is kept only if it is used."""

    def __init__(self, body: Body) -> None:
        self.body = body
        self.into: list[Item] = []
        self.source: Instruction | None = None
        self.stem = "%v"
        """New values are named after this one."""
        self._uninitialised: dict[Type, Operand] = {}

    def stand_for(self, item: Item, into: list[Item]) -> None:
        self.into = into
        self.source = item.source if isinstance(item, Draft) else item
        self.stem = item.result or "%v"

    def emit(
        self, opcode: str, rest: str, type_: Type, *operands: Operand, indices: tuple[int, ...] = (), suffix: str = ""
    ) -> Operand:
        name = self.body.fresh(self.stem, suffix or opcode)
        draft = Draft(f"{name} = {opcode} {rest}", opcode, name, type_, operands, self.source, indices)
        self.into.append(draft)
        self.body.optional[name] = draft
        return Operand(type_, name)

    def apply(self, opcode: str, type_: Type, *operands: Operand, suffix: str = "") -> Operand:
        return self.emit(opcode, ", ".join(map(typed, operands)), type_, *operands, suffix=suffix)

    # Memory

    def address(self, pointer: Operand, offset: int) -> Operand:
        if not offset:
            return pointer
        assert isinstance(pointer.type, PointerType)
        bits = self.body.module.layout.index_bits(pointer.type.space)
        rest = f"i8, {typed(pointer)}, i{bits} {signed(offset, bits)}"
        return self.emit("getelementptr", rest, pointer.type, pointer, indices=(offset,), suffix="at")

    def load(self, type_: Type, pointer: Operand, offset: int, alignment: int, guard: Operand = TRUE) -> Operand:
        """Poison, unless the guard is true."""
        first, address = len(self.into), self.address(pointer, offset)
        value = self.emit("load", f"{type_.spelling}, {typed(address)}, align {alignment}", type_, address, suffix="in")
        self._describe_access(first, alignment, guard)
        return value

    def store(self, value: Operand, pointer: Operand, offset: int, alignment: int, guard: Operand = TRUE) -> None:
        first, address = len(self.into), self.address(pointer, offset)
        text = f"store {typed(value)}, {typed(address)}, align {alignment}"
        self.into.append(Draft(text, "store", None, VOID, (value, address), self.source))
        self._describe_access(first, alignment, guard)

    def _describe_access(self, first: int, alignment: int, guard: Operand) -> None:
        """Its address has the guard too, so that one branch serves a run of accesses."""
        for draft in self.into[first:]:
            assert isinstance(draft, Draft)
            draft.align, draft.guard = alignment, None if guard is TRUE else guard

    def alloca(self, name: str, contents: str, like: Instruction) -> Draft:
        """With the alignment and address space of another."""
        parts = [contents, like.align and f"align {like.align}", str(like.type).removeprefix("ptr").strip()]
        text = f"{name} = alloca {', '.join(part for part in parts if part)}"
        return Draft(text, "alloca", name, like.type, (), like)

    def uninitialised(self, type_: Type) -> Operand:
        """Some fixed value. Bare poison would spread to the bytes that it is combined with."""
        if type_ not in self._uninitialised:
            name = self.body.fresh("%memory", "unset")
            draft = Draft(f"{name} = freeze {type_} poison", "freeze", name, type_, (), None)
            self.body.heads[0].append(draft)
            self.body.optional[name] = draft
            self._uninitialised[type_] = Operand(type_, name)
        return self._uninitialised[type_]

    def is_uninitialised(self, value: Operand) -> bool:
        return self._uninitialised.get(value.type) == value

    # Scalars

    def cast(self, opcode: str, value: Operand, type_: Type) -> Operand:
        if value.type is type_:
            return value
        if is_zero(value) and opcode != "addrspacecast":
            return zero(type_)
        return self.emit(opcode, f"{typed(value)} to {type_}", type_, value, suffix="cast")

    def freeze(self, value: Operand) -> Operand:
        definition = self.body.optional.get(value.value)
        if is_zero(value) or _unsigned(value) is not None or (definition and definition.opcode == "freeze"):
            return value
        return self.apply("freeze", value.type, value, suffix="frozen")

    def negate(self, flag: Operand) -> Operand:
        if flag in (TRUE, FALSE):
            return FALSE if flag == TRUE else TRUE
        return self.emit("xor", f"{typed(flag)}, true", flag.type, flag, suffix="not")

    def compare(self, predicate: str, left: Operand, right: Operand) -> Operand:
        if predicate == "eq" and _unsigned(left) is not None and _unsigned(right) is not None:
            return TRUE if _unsigned(left) == _unsigned(right) else FALSE
        return self.emit("icmp", f"{predicate} {typed(left)}, {right.value}", TRUE.type, left, right, suffix="is")

    def select(self, condition: Operand, if_true: Operand, if_false: Operand, suffix: str = "") -> Operand:
        if condition == TRUE or if_true == if_false:
            return if_true
        if condition == FALSE:
            return if_false
        return self.apply("select", if_true.type, condition, if_true, if_false, suffix=suffix)

    def both(self, first: Operand, second: Operand) -> Operand:
        """Unlike `and`, this is false if the first is, even if the second is poison."""
        return first if second == TRUE else self.select(first, second, FALSE, suffix="and")

    def add(self, left: Operand, right: Operand) -> Operand:
        first, second = _unsigned(left), _unsigned(right)
        if first is not None and second is not None:
            return constant(left.type, first + second)
        if first == 0 or second == 0:
            return right if first == 0 else left
        return self.emit("add", f"{typed(left)}, {right.value}", left.type, left, right, suffix="offset")

    def multiply(self, value: Operand, factor: int, *, exact: bool) -> Operand:
        """An exact product is poison if it overflows, which lets LLVM compare the value in its place."""
        if factor in (0, 1):
            return value if factor else zero(value.type)
        text = f"{'nsw ' * exact}{typed(value)}, {constant(value.type, factor).value}"
        return self.emit("mul", text, value.type, value, suffix="offset")

    def sign_extend(self, value: Operand, type_: Type) -> Operand:
        """Or truncate, as a getelementptr does with its index."""
        assert isinstance(type_, IntType)
        if (number := _unsigned(value)) is not None:
            return constant(type_, signed(number, _bits(value)))
        return self.cast("sext" if type_.bits > _bits(value) else "trunc", value, type_)

    def resize(self, value: Operand, bits: int) -> Operand:
        if (number := _unsigned(value)) is not None:
            return _constant(bits, number)
        return self.cast("zext" if bits > _bits(value) else "trunc", value, int_type(bits))

    def shift(self, value: Operand, left: int) -> Operand:
        """Shift left, or right by a negative amount."""
        if not left:
            return value
        if (number := _unsigned(value)) is not None:
            return _constant(_bits(value), number << left if left > 0 else number >> -left)
        return self.emit("shl" if left > 0 else "lshr", f"{typed(value)}, {abs(left)}", value.type, value)

    def combine(self, left: Operand, right: Operand) -> Operand:
        """Bitwise or."""
        if is_zero(left) or is_zero(right):
            return right if is_zero(left) else left
        first, second = _unsigned(left), _unsigned(right)
        if first is not None and second is not None:
            return _constant(_bits(left), first | second)
        return self.emit("or", f"{typed(left)}, {right.value}", left.type, left, right)

    def repeat(self, byte: Operand, count: int) -> Operand:
        """An integer of `count` such bytes."""
        ones = int.from_bytes(b"\1" * count)
        if (number := _unsigned(byte)) is not None:
            return _constant(8 * count, number * ones)
        wide = self.resize(byte, 8 * count)
        factor = spell_integer(ones, 8 * count)
        return wide if count == 1 else self.emit("mul", f"{typed(wide)}, {factor}", wide.type, wide)

    # Vectors

    def lanes(self, vector: Operand, first: int, count: int) -> Operand:
        """Some adjacent lanes; a single one as a scalar."""
        assert isinstance(vector.type, VectorType)
        if count == 1:
            return self.apply("extractelement", vector.type.element, vector, _constant(32, first), suffix="lane")
        if count == vector.type.count:
            return vector
        return self._shuffle(vector, poison(vector.type), range(first, first + count))

    def with_lanes(self, vector: Operand, first: int, part: Operand) -> Operand:
        """The vector with a scalar or a shorter vector put in."""
        assert isinstance(vector.type, VectorType)
        if not isinstance(part.type, VectorType):
            return self.apply("insertelement", vector.type, vector, part, _constant(32, first), suffix="lanes")
        count, inside = vector.type.count, range(first, first + part.type.count)
        # The other lanes come from the poison operand: an undefined mask lane differs between LLVM versions.
        wide = self._shuffle(part, poison(part.type), [i - first if i in inside else len(inside) for i in range(count)])
        if vector.value == "poison":
            return wide
        return self._shuffle(vector, wide, [i + count if i in inside else i for i in range(count)])

    def _shuffle(self, left: Operand, right: Operand, lanes: Sequence[int]) -> Operand:
        assert isinstance(left.type, VectorType)
        mask = Operand(vector_type(len(lanes), int_type(32)), f"<{', '.join(f'i32 {lane}' for lane in lanes)}>")
        return self.apply(
            "shufflevector", vector_type(len(lanes), left.type.element), left, right, mask, suffix="lanes"
        )

    # Aggregates

    def insert(self, aggregate: Operand, value: Operand, path: tuple[int, ...]) -> Operand:
        if not path:
            return value
        rest = f"{typed(aggregate)}, {typed(value)}, {', '.join(map(str, path))}"
        return self.emit("insertvalue", rest, aggregate.type, aggregate, value, indices=path, suffix="with")

    def aggregate(self, type_: Type, fields: Sequence[Operand]) -> Operand:
        result = blank(type_)
        for index, field in enumerate(fields):
            result = self.insert(result, field, (index,))
        return result

    def extract(self, aggregate: Operand, path: tuple[int, ...]) -> Operand:
        """A member, taken straight from the insertvalue that put it there if there is one."""
        wanted = _type_at(aggregate.type, path)
        patches: list[tuple[Operand, tuple[int, ...]]] = []
        while insertion := self._insertion(aggregate):
            written = insertion.indices
            if path[: len(written)] == written:
                aggregate, path = self.body.operand(insertion, 1), path[len(written) :]
            elif not path:
                break
            else:
                if written[: len(path)] == path:
                    patches.append((self.body.operand(insertion, 1), written[len(path) :]))
                aggregate = self.body.operand(insertion, 0)
        if not path:
            member = aggregate
        elif aggregate.value in ("poison", "undef"):
            member = Operand(wanted, aggregate.value)
        elif is_zero(aggregate):
            member = zero(wanted)
        else:
            rest = f"{typed(aggregate)}, {', '.join(map(str, path))}"
            member = self.emit("extractvalue", rest, wanted, aggregate, indices=path, suffix=f"f{path[-1]}")
        for value, inner in reversed(patches):
            member = self.insert(member, value, inner)
        return member

    def keep_extraction(self, item: Item, into: list[Item]) -> None:
        """Pass an extractvalue through, unless the members of its aggregate are known."""
        if item.result and self._insertion(aggregate := self.body.operand(item, 0)):
            self.stand_for(item, into)
            self.body.replaced[item.result] = self.extract(aggregate, item.indices).value
        else:
            into.append(item)

    def _insertion(self, aggregate: Operand) -> Item | None:
        definition = self.body.optional.get(aggregate.value)
        return definition if definition and definition.opcode == "insertvalue" else None
