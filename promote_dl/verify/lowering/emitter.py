"""Write the body of one lowered function: its names, its values, and its accesses to memory."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from promote_dl.ir.constants import integer
from promote_dl.ir.instruction import Operand
from promote_dl.ir.types import VOID, ArrayType, FloatType, IntType, PointerType, StructType, Type, VectorType
from promote_dl.verify import abi
from promote_dl.verify.abi import Flag, Kind, Outcome
from promote_dl.verify.lowering.constants import UNDEFINED, Unsupported, lane_of, lowered, with_lanes
from promote_dl.verify.lowering.hints import Hint
from promote_dl.verify.lowering.tables import Alloca, stable_hash
from promote_dl.verify.lowering.unit import Unit

BUFFER = "ptr @runtime.buffer"
_PLAIN = re.compile(r'[-+\d]|true$|false$|zeroinitializer$|c"|[us]0x')
_FLOAT = re.compile("float|double|half")
_NO_HINT = Hint()


class Access(NamedTuple):
    """What is known of a load or a store, besides its type."""

    alignment: int = 1
    flags: int = 0
    tag: int = 0
    range: tuple[int, int] = (0, 0)
    """The first value that it may yield, and how many there are."""
    hint: Hint = _NO_HINT
    withheld: int = 0
    """Flags that a loaded pointer does not get."""


def returning(result: Type) -> str:
    """x86-64 returns a third float through x87, which quiets a NaN. Enough padding sends them all through memory."""
    spelling = lowered(result)
    has_floats = isinstance(result, ArrayType | StructType | VectorType) and _FLOAT.search(spelling)
    return f"{{ {spelling}, [4 x i64] }}" if has_floats else spelling


class Emitter:
    def __init__(self, unit: Unit, title: str) -> None:
        self.unit = unit
        self._title, self._key = title, stable_hash(title)
        self.prologue: list[str] = []
        self.lines: list[str] = []
        self.sites: list[int] = []
        """Of the loads so far."""
        self._names: dict[str, str] = {}
        self._open_values: dict[tuple[Type, str], str] = {}
        self._count = 0

    def definition(self, signature: str) -> str:
        return "\n".join([f"define {signature} nounwind {{", *self.prologue, *self.lines, "}"])

    def name(self, local: str) -> str:
        """Of a value or a block."""
        return self._names.get(local) or self._names.setdefault(local, f"%v{len(self._names)}")

    def emit(self, text: str, into: list[str] | None = None) -> str:
        self._count += 1
        (self.lines if into is None else into).append(f"%t{self._count} = {text}")
        return f"%t{self._count}"

    def bind(self, local: str, type_: Type, value: str) -> None:
        """Make a lowered value the result of an instruction."""
        if self.lines and value == f"%t{self._count}" and self.lines[-1].startswith(value + " "):
            self.lines[-1] = self.name(local) + self.lines[-1][len(value) :]
        else:
            self.lines.append(f"{self.name(local)} = freeze {lowered(type_)} {value}")

    def do(self, function: str, *arguments: object) -> None:
        """Call the runtime. An argument that states no type is an i64."""
        self.lines.append(f"call void @runtime.{function}({_arguments(arguments)})")

    def ask(self, function: str, *arguments: object) -> str:
        return self.emit(f"call i64 @runtime.{function}({_arguments(arguments)})")

    def stop(self, outcome: Outcome) -> None:
        self.do("stop", f"i32 {outcome.value}")

    def end_block(self, outcome: Outcome) -> None:
        self.stop(outcome)
        self.lines.append("unreachable")

    def stop_if(self, type_: Type, condition: str, outcome: Outcome) -> None:
        """If it holds in any lane of a comparison of this type."""
        if isinstance(type_, VectorType):
            lanes = self.emit(f"bitcast <{type_.count} x i1> {condition} to i{type_.count}")
            condition = self.emit(f"icmp ne i{type_.count} {lanes}, 0")
        self.do("stop_if", f"i1 zeroext {condition}", f"i32 {outcome.value}")

    def call(self, result: Type, symbol: str, arguments: Sequence[str]) -> str:
        text = f"call {returning(result)} {symbol}({', '.join(arguments)})"
        if result is VOID:
            self.lines.append(text)
            return ""
        if returning(result) == lowered(result):
            return self.emit(text)
        return self.emit(f"extractvalue {returning(result)} {self.emit(text)}, 0")

    def return_(self, result: Type, typed_value: str) -> None:
        if (padded := returning(result)) != lowered(result):
            typed_value = f"{padded} {self.emit(f'insertvalue {padded} poison, {typed_value}, 0')}"
        self.lines.append(f"ret {typed_value}")

    def call_host(self, name: str, result: str, arguments: Iterable[tuple[str, str]]) -> str:
        types, values = zip(*arguments, strict=True)
        self.unit.declarations[name] = f"declare {result} @{name}({', '.join(types)})"
        return self.emit(f"call {result} @{name}({', '.join(map('{} {}'.format, types, values))})")

    def value(self, operand: Operand) -> str:
        type_, text, _ = operand
        if text[0] == "%":
            return self.name(text)
        if "undef" in text or "poison" in text:
            return self.open_value(type_, text)
        return self._constant(type_, text)

    def typed(self, operand: Operand) -> str:
        return f"{lowered(operand.type)} {self.value(operand)}"

    def integer(self, operand: Operand, extension: str = "zext") -> str:
        """As an i64, or a vector of them."""
        lane = lane_of(operand.type)
        return self.resized(
            operand.type, self.value(operand), lane.bits if isinstance(lane, IntType) else 64, 64, extension
        )

    def resized(self, shape: Type, value: str, old: int, new: int, extension: str = "zext") -> str:
        if old == new:
            return value
        opcode = extension if old < new else "trunc"
        return self.emit(f"{opcode} {with_lanes(shape, f'i{old}')} {value} to {with_lanes(shape, f'i{new}')}")

    def open_value(self, type_: Type, text: str = "poison") -> str:
        """A constant with undef or poison in it. Those parts vary from probe to probe, like uninitialised memory."""
        if (type_, text) not in self._open_values:
            self._open_values[type_, text] = self._make_open_value(type_, text)
        return self._open_values[type_, text]

    def _make_open_value(self, type_: Type, text: str) -> str:
        name = lowered(type_)
        if text in UNDEFINED:
            if (self.unit.layout.alloc_size(type_) or 0) > abi.BUFFER_BYTES // 2:
                return "zeroinitializer"
            if name == "i1":  # A load of an i1 takes for granted that the other bits are zero.
                byte = self.emit("load i8, ptr @runtime.undefined", self.prologue)
                return self.emit(f"trunc i8 {byte} to i1", self.prologue)
            return self.emit(f"load {name}, ptr @runtime.undefined, align 1", self.prologue)
        if text[0] not in "<[{":
            return self._constant(type_, text)
        whole = self.open_value(type_)
        for index, member in enumerate(self.unit.module.constant(text).operands):
            if member.value not in UNDEFINED:
                step = (
                    "insertelement {} {}, {}, i32 {}" if isinstance(type_, VectorType) else "insertvalue {} {}, {}, {}"
                )
                whole = self.emit(step.format(name, whole, self.typed(member), index), self.prologue)
        return whole

    def _constant(self, type_: Type, text: str) -> str:
        if _PLAIN.match(text):
            return text
        if (type_, text) not in self.unit.constants:
            self.unit.constants[type_, text] = self._lower_constant(type_, text)
        return self.unit.constants[type_, text]

    def _lower_constant(self, type_: Type, text: str) -> str:
        if isinstance(type_, IntType | PointerType):
            return str(self.unit.evaluator.bits(type_, text))
        if text in (*UNDEFINED, "none"):
            return "zeroinitializer"
        opcode, operands, _ = self.unit.module.constant(text)
        members = ", ".join(f"{lowered(each.type)} {self._constant(each.type, each.value)}" for each in operands)
        if opcode == "splat":
            return f"splat ({members})"
        if opcode != "aggregate":
            bits = self.unit.evaluator.bits(type_, text)
            if type_.holds_pointer or not isinstance(type_, FloatType | VectorType):
                raise Unsupported
            return f"bitcast (i{self.unit.layout.bits(type_)} {bits} to {type_})"
        return {VectorType: "<{}>", ArrayType: "[{}]", StructType: "{{{}}}"}[type(type_)].format(members)

    def new_slot(self, name: str, count: str, stride: int, alignment: object, identity: int) -> str:
        number, allocas = integer(count), self.unit.tables.allocas
        allocas.append(Alloca(self._title, name, None if number is None else number * stride))
        return self.ask("new_slot", count, stride, alignment, len(allocas) - 1, identity)

    def load(self, type_: Type, address: str, access: Access) -> str:
        whole = "zeroinitializer"
        for offset, leaf, path in self._leaves(type_):
            self.sites.append(site := self._site(leaf, offset, access))
            self.do("load", self.moved(address, offset), f"i32 {site}")
            value = self.from_buffer(leaf)
            if not path:
                return value
            whole = self.emit(f"insertvalue {lowered(type_)} {whole}, {lowered(leaf)} {value}, {_listed(path)}")
        return whole

    def store(self, type_: Type, value: str, address: str, access: Access) -> None:
        for offset, leaf, part in self.parts(type_, value):
            self.to_buffer(leaf, part)
            self.do("store", self.moved(address, offset), f"i32 {self._site(leaf, offset, access)}")

    def parts(self, type_: Type, value: str) -> Iterable[tuple[int, Type, str]]:
        """The offset, type and value of each scalar or vector in it."""
        for offset, leaf, path in self._leaves(type_):
            yield offset, leaf, self.emit(f"extractvalue {lowered(type_)} {value}, {_listed(path)}") if path else value

    def to_buffer(self, leaf: Type, value: str) -> None:
        name, lane = lowered(leaf), lane_of(leaf)
        if isinstance(lane, PointerType):
            bits = self.unit.layout.pointer_bits(lane.space)
            name, value = with_lanes(leaf, f"i{bits}"), self.resized(leaf, value, 64, bits)
        self.lines.append(f"store {name} {value}, {BUFFER}")

    def from_buffer(self, leaf: Type) -> str:
        lane = lane_of(leaf)
        if isinstance(lane, PointerType):
            bits = self.unit.layout.pointer_bits(lane.space)
            return self.resized(leaf, self.emit(f"load {with_lanes(leaf, f'i{bits}')}, {BUFFER}"), bits, 64)
        if isinstance(leaf, IntType) and leaf.bits % 8:
            stored = leaf.bits + -leaf.bits % 8
            return self.resized(leaf, self.emit(f"load i{stored}, {BUFFER}"), stored, leaf.bits)
        return self.emit(f"load {lowered(leaf)}, {BUFFER}")

    def _leaves(self, type_: Type) -> Iterable[tuple[int, Type, tuple[int, ...]]]:
        size = self.unit.layout.store_size(type_)
        if size is None or size > abi.BUFFER_BYTES:
            raise Unsupported
        return self.unit.layout.leaves(type_)

    def moved(self, address: str, offset: int) -> str:
        return self.emit(f"add i64 {address}, {offset}") if offset else address

    def _site(self, leaf: Type, offset: int, access: Access) -> int:
        layout, tables, lane, hint = self.unit.layout, self.unit.tables, lane_of(leaf), access.hint
        site = abi.Site(layout.store_size(leaf), layout.store_size(lane), 1 if offset else access.alignment)
        site.flags, site.tag = access.flags | Flag.NULLABLE.value * hint.is_nullable, access.tag
        if isinstance(lane, PointerType):
            site.kind, site.space = Kind.POINTER, lane.space
            if lane.space not in self.unit.spaces.unexposed:
                site.flags |= Flag.EXPOSED.value
        elif isinstance(lane, FloatType):
            site.kind = Kind.FLOAT
        elif hint.kind and site.lane_size in (4, 8):
            site.kind = hint.kind
        if hint.constants:
            site.first_constant, site.constants = tables.add_numbers(hint.constants)
        if isinstance(lane, IntType) and lane.bits <= 64:
            site.range_start, site.range_size = access.range
        site.flags &= ~int(access.withheld)
        site.key = self._key + len(self.sites)
        tables.sites.append(site)
        return len(tables.sites) - 1


def _arguments(arguments: Iterable[object]) -> str:
    return ", ".join(text if " " in text else f"i64 {text}" for text in map(str, arguments))


def _listed(path: tuple[int, ...]) -> str:
    return ", ".join(map(str, path))
