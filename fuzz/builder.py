"""Write one function's instructions while threading a running hash through its control flow.

Every value read goes into the hash; every value stored and every branch taken comes out of it. So one wrong bit
anywhere changes what the program prints. The hash lives in registers, where it is no obstacle to a promotion.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count
from random import Random


@dataclass(frozen=True)
class ValueType:
    """A type for which every bit pattern is a value. Aggregates have no padding."""

    spelling: str
    size: int
    fields: tuple["ValueType", ...] = ()

    def __str__(self) -> str:
        return self.spelling


I8, I16, I32, I64 = (ValueType(f"i{8 * size}", size) for size in (1, 2, 4, 8))
FLOAT, DOUBLE = ValueType("float", 4), ValueType("double", 8)
SCALARS = (I8, I16, I32, I64, FLOAT, DOUBLE)
UNUSUAL = (
    ValueType("i24", 3),
    ValueType("i128", 16),
    ValueType("<4 x i8>", 4),
    ValueType("<2 x float>", 8),
    ValueType("<4 x i32>", 16),
    ValueType("<2 x double>", 16),
    ValueType("[2 x i16]", 4, (I16, I16)),
    ValueType("{ i32, float }", 8, (I32, FLOAT)),
    ValueType("{ double, i64 }", 16, (DOUBLE, I64)),
)

# The bits to clear and to set for a signalling NaN, which a trip through x87 registers would change.
_SIGNALLING_NAN = {FLOAT: (1 << 22, 0x7F800001), DOUBLE: (1 << 51, 0x7FF0000000000001)}
_MULTIPLIER = 6364136223846793005

Action = Callable[[], object]


class Builder:
    def __init__(self, random: Random, seed: str) -> None:
        self.random = random
        self.hash = seed
        self.block: str | None = "%body"  # None after a terminator
        self._seed = seed
        self._numbers = count()
        self._entry: list[str] = []
        self._lines = ["body:"]

    def text(self) -> str:
        return "\n".join(["entry:", *self._entry, "  br label %body", *self._lines])

    def name(self, stem: str) -> str:
        return f"%{stem}{next(self._numbers)}"

    def emit(self, instruction: str) -> None:
        self._lines.append(f"  {instruction}")

    def value(self, instruction: str, stem: str = "v") -> str:
        name = self.name(stem)
        self.emit(f"{name} = {instruction}")
        return name

    def alloca(self, spelling: str, align: int, space: int) -> str:
        name = self.name("slot")
        self._entry.insert(0, f"  {name} = alloca {spelling}, align {align}" + f", addrspace({space})" * bool(space))
        return name

    @contextmanager
    def at_entry(self) -> Iterator[None]:
        """Add straight-line code to the entry block, where it dominates everything."""
        saved = self._lines, self.hash
        self._lines, self.hash = self._entry, self._seed
        yield
        self._lines, self.hash = saved

    def absorb(self, value: str, kind: ValueType = I64) -> None:
        if kind.fields:
            for index, field in enumerate(kind.fields):
                self.absorb(self.value(f"extractvalue {kind} {value}, {index}"), field)
            return
        integer = f"i{8 * kind.size}"
        if kind.spelling != integer:
            value = self.value(f"bitcast {kind} {value} to {integer}")
        if kind.size > 8:
            for half in (value, self.value(f"lshr {integer} {value}, 64")):
                self.absorb(self.value(f"trunc {integer} {half} to i64"))
            return
        if kind.size < 8:
            value = self.value(f"zext {integer} {value} to i64")
        # Rotating between products lets a difference in the top bits reach the low ones, which narrow stores keep.
        mixed = self.value(f"mul i64 {self.value(f'xor i64 {self.hash}, {value}')}, {_MULTIPLIER}")
        self.hash = self.value(f"call i64 @llvm.fshl.i64(i64 {mixed}, i64 {mixed}, i64 29)", "hash")

    def absorb_bit(self, bit: str) -> None:
        self.absorb(self.value(f"zext i1 {bit} to i64"))

    def draw(self, kind: ValueType) -> str:
        """A value that depends on everything read so far."""
        if kind.fields:
            aggregate = "poison"
            for index, field in enumerate(kind.fields):
                aggregate = self.value(f"insertvalue {kind} {aggregate}, {field} {self.draw(field)}, {index}")
            return aggregate
        integer = f"i{8 * kind.size}"
        value = self.value(f"add i64 {self.hash}, {self.random.getrandbits(62)}")
        if kind in _SIGNALLING_NAN and self.random.random() < 0.3:
            quiet, exponent = _SIGNALLING_NAN[kind]
            value = self.value(f"or i64 {self.value(f'and i64 {value}, {~quiet}')}, {exponent}")
        if kind.size != 8:
            value = self.value(f"{'trunc' if kind.size < 8 else 'sext'} i64 {value} to {integer}")
        return value if kind.spelling == integer else self.value(f"bitcast {integer} {value} to {kind}")

    def literal(self, scalar: ValueType) -> str:
        if scalar in (FLOAT, DOUBLE):
            return f"{self.random.getrandbits(24)}.0"
        return str(self.random.getrandbits(8 * scalar.size - 1))

    def condition(self) -> str:
        """True about half the time."""
        bit = self.value(f"and i64 {self.hash}, {1 << self.random.randrange(48)}")
        return self.value(f"icmp ne i64 {bit}, 0")

    def start(self, label: str) -> None:
        self._lines.append(f"{label[1:]}:")
        self.block = label

    def terminate(self, instruction: str) -> None:
        self.emit(instruction)
        self.block = None

    def join(self, arms: dict[str, Action]) -> None:
        """Write each arm from its label, and go on where those that fall through meet."""
        before, meeting, incoming = self.hash, self.name("join"), []
        for label, arm in arms.items():
            self.start(label)
            self.hash = before
            arm()
            if self.block:
                incoming.append(f"[ {self.hash}, {self.block} ]")
                self.terminate(f"br label {meeting}")
        self.start(meeting)
        self.hash = self.value(f"phi i64 {', '.join(incoming)}", "hash")

    def branch(self, condition: str, then: Action, otherwise: Action = lambda: None) -> None:
        yes, no = self.name("then"), self.name("else")
        self.terminate(f"br i1 {condition}, label {yes}, label {no}")
        self.join({yes: then, no: otherwise})

    def switch(self, *arms: Action) -> None:
        """Two cases share the first arm, which gives it a repeated edge."""
        first, second, default = labels = [self.name("case") for _ in arms]
        cases = f"i64 0, label {first}\n    i64 1, label {first}\n    i64 2, label {second}"
        self.terminate(f"switch i64 {self.value(f'and i64 {self.hash}, 3')}, label {default} [\n    {cases}\n  ]")
        self.join(dict(zip(labels, arms, strict=True)))

    def either(self, first: str, second: str, type_: str = "ptr", condition: str | None = None) -> str:
        """One of two values, by a phi: the first if the condition holds."""
        condition = condition or self.condition()
        origin, detour, meeting = self.block, self.name("detour"), self.name("join")
        self.terminate(f"br i1 {condition}, label {detour}, label {meeting}")
        self.start(detour)
        self.terminate(f"br label {meeting}")
        self.start(meeting)
        return self.value(f"phi {type_} [ {first}, {detour} ], [ {second}, {origin} ]")

    def loop(self, body: Action) -> None:
        """Run `body` up to three times, and perhaps never."""
        trips = self.value(f"and i64 {self.hash}, 3")

        def trip(counter: str) -> list[str]:
            body()
            following = self.value(f"add i64 {counter}, 1")
            self.hash = self.value(f"add i64 {self.hash}, {following}", "hash")
            return [following]

        self.iterate([("i64", "0")], lambda counter: self.value(f"icmp ult i64 {counter}, {trips}"), trip)

    def iterate(
        self,
        state: Sequence[tuple[str, str]],
        goes_on: Callable[..., str],
        body: Callable[..., list[str]],
        *,
        is_rotated: bool = False,
    ) -> list[str]:
        """A loop that carries values of these types from these starts. Gives those that it ends with.

        `body` takes the values and gives the next. A rotated loop asks `goes_on` only after each trip.
        """
        head, inside, after, origin = self.name("head"), self.name("loop"), self.name("after"), self.block
        state = [("i64", self.hash), *state]
        phis = [self.name("carried") for _ in state]
        self.terminate(f"br label {head}")
        self.start(head)
        self.hash, position = phis[0], len(self._lines)
        if not is_rotated:
            self.terminate(f"br i1 {goes_on(*phis[1:])}, label {inside}, label {after}")
            self.start(inside)
        following = body(*phis[1:])
        following, latch = [self.hash, *following], self.block
        self.terminate(
            f"br i1 {goes_on(*following[1:])}, label {head}, label {after}" if is_rotated else f"br label {head}"
        )
        self._lines[position:position] = [
            f"  {phi} = phi {type_} [ {start}, {origin} ], [ {value}, {latch} ]"
            for phi, (type_, start), value in zip(phis, state, following, strict=True)
        ]
        self.start(after)
        self.hash, *last = following if is_rotated else phis
        return last
