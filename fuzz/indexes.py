"""Run-time integers that stay in a given range, for all the reasons that a range analysis might see, or miss.

The generator knows every value that an index can have. So it may wrap, change sign or change width on the way, and
an instruction gets `nuw` or `nsw` only where that is true.
"""

import operator
from collections.abc import Callable
from dataclasses import dataclass, replace

from fuzz.builder import Builder, ValueType

_WRAPPING = {"add": operator.add, "sub": operator.sub, "mul": operator.mul, "shl": operator.lshift}
_UNSIGNED = {
    "and": operator.and_,
    "or": operator.or_,
    "xor": operator.xor,
    "lshr": operator.rshift,
    "udiv": operator.floordiv,
    "urem": operator.mod,
}
_COMPARISONS = {"lt": operator.lt, "le": operator.le, "gt": operator.gt, "ge": operator.ge}
_MIRRORED = {"lt": "gt", "le": "ge", "gt": "lt", "ge": "le"}


@dataclass(frozen=True)
class Index:
    value: str
    bits: int
    values: frozenset[int]
    """All that it can be, signed."""

    def __str__(self) -> str:
        return f"i{self.bits} {self.value}"

    def signed(self, number: int) -> int:
        half = 1 << (self.bits - 1)
        return (number + half) % (2 * half) - half

    def unsigned(self, number: int) -> int:
        return number % (1 << self.bits)

    def is_within(self, allowed: range) -> bool:
        return all(value in allowed for value in self.values)


Use = Callable[[Index], None]


def constant(number: int, bits: int = 64) -> Index:
    return Index(str(number), bits, frozenset({number}))


def apply(code: Builder, opcode: str, index: Index, number: int, *, flipped: bool = False) -> Index:
    """`index opcode number`, or the other way round."""
    pairs = [(number, value) if flipped else (value, number) for value in index.values]
    compute = (_WRAPPING | _UNSIGNED)[opcode]
    unsigned = [compute(index.unsigned(left), index.unsigned(right)) for left, right in pairs]
    flags = ""
    if opcode in _WRAPPING and code.random.random() < 0.6:
        flags += " nuw" * all(result == index.unsigned(result) for result in unsigned)
        flags += " nsw" * all(compute(*pair) == index.signed(compute(*pair)) for pair in pairs)
    operands = f"{number}, {index.value}" if flipped else f"{index.value}, {number}"
    name = code.value(f"{opcode}{flags} i{index.bits} {operands}", "index")
    return Index(name, index.bits, frozenset(map(index.signed, unsigned)))


def resized(code: Builder, index: Index, bits: int) -> Index:
    """The same values, which must fit."""
    if bits == index.bits:
        return index
    extensions = ("sext", "zext", "zext nneg") if min(index.values) >= 0 else ("sext",)
    cast = "trunc" if bits < index.bits else code.random.choice(extensions)
    return Index(code.value(f"{cast} {index} to i{bits}", "index"), bits, index.values)


def pick(code: Builder, allowed: range, bits: int | None = None) -> Index:
    """An index that is computed to be in the range."""
    random = code.random
    index = _disguised(code, _source(code, random.randint(max(len(allowed) // 2, 1), len(allowed))))
    if not index.is_within(allowed):
        index = _fitted(code, resized(code, index, max(index.bits, 32)), allowed)
    if random.random() < 0.12:  # Nothing but the object's size then bounds it.
        code.emit(f"store volatile {index}, ptr @opaque_index")
        index = replace(index, value=code.value(f"load volatile i{index.bits}, ptr @opaque_index", "index"))
    return resized(code, index, bits or random.choice((index.bits, 64, 64)))


def guarded(code: Builder, allowed: range, use: Use) -> None:
    """Use an index only where tests have shown it to be in the range."""
    below, above = code.random.choice(((0, 2), (2, 0), (1, 1), (3, 3)))
    _guard(code, pick(code, range(allowed.start - below, allowed.stop + above), 32), allowed, use)


def counted(code: Builder, allowed: range, use: Use) -> None:
    """Use the counter of a loop that goes up or down, and sometimes also its value after the loop."""
    random = code.random
    bits, step, is_rotated = random.choice((32, 64)), random.choice((1, 1, 1, 2, -1, -1, -2)), random.random() < 0.5
    visited = allowed[:: 1 if step > 0 else -1]
    if uses_last := len(visited) > abs(step) and random.random() < 0.25:
        visited = visited[: -abs(step)]
    trips = random.randint(1, len(visited))
    first, end = constant(visited[0], bits), constant(visited[0] + trips * visited.step, bits)
    if random.random() < 0.5:
        ends = (visited[0] + is_rotated * visited.step, visited[-1] + visited.step)
        end = pick(code, range(min(ends), max(ends) + 1), bits)
    predicates = ["slt" if step > 0 else "sgt"] + ["ne"] * (abs(step) == 1) + ["ult"] * (step > 0 <= allowed.start)
    predicate = random.choice(predicates)

    def body(counter: str) -> list[str]:
        index = Index(counter, bits, frozenset(visited))
        use(resized(code, index, random.choice((bits, 64))))
        return [apply(code, "add", index, step).value]

    def goes_on(counter: str) -> str:
        return code.value(f"icmp {predicate} i{bits} {counter}, {end.value}")

    (last,) = code.iterate([(f"i{bits}", first.value)], goes_on, body, is_rotated=is_rotated)
    if uses_last:
        use(Index(last, bits, frozenset(allowed)))


def _source(code: Builder, count: int) -> Index:
    """About this many values, from the hash."""
    random = code.random
    bits = random.choice((8, 32, 32, 64, 64) if count < 64 else (32, 64))
    type_, width, half = f"i{bits}", max(count.bit_length() - 1, 1), (count + 1) // 2
    raw, other = code.draw(ValueType(type_, bits // 8)), random.randint(1, max(count - 1, 1))
    mask = random.choice(((1 << width) - 1, (1 << width) - 1, other))
    forms: list[tuple[Callable[[], str], range | list[int]]] = [
        (lambda: code.value(f"and {type_} {raw}, {mask}"), [each & mask for each in range(mask + 1)]),
        (lambda: code.value(f"urem {type_} {raw}, {count}"), range(count)),
        (lambda: code.value(f"srem {type_} {raw}, {half}"), range(1 - half, half)),
        (lambda: code.value(f"lshr {type_} {raw}, {bits - width}"), range(1 << width)),
        (lambda: code.value(f"ashr {type_} {raw}, {bits - width}"), range(-1 << (width - 1), 1 << (width - 1))),
        (lambda: code.value(f"select i1 {code.condition()}, {type_} {other}, {type_} 0"), [0, other]),
        (lambda: code.either(str(other), "0", type_), [0, other]),
        (lambda: code.value(f"zext i1 {code.condition()} to {type_}"), [0, 1]),
        (lambda: code.value(f"sext i1 {code.condition()} to {type_}"), [-1, 0]),
    ]
    write, values = random.choices(forms, (6, 4, 2, 1, 1, 2, 1, 1, 1))[0]
    return Index(write(), bits, frozenset(values))


def _disguised(code: Builder, index: Index) -> Index:
    random = code.random
    for _ in range(random.choice((0, 0, 0, 1, 1, 2))):
        opcode = random.choice([*_WRAPPING, *_UNSIGNED, "wrap", "zext"])
        if opcode == "wrap":
            distance = index.signed(random.choice((1 << (index.bits - 1), 0)) - random.randint(1, 2))
            index = apply(code, "sub", apply(code, "add", index, distance), distance)
        elif opcode == "zext":
            narrow = Index(code.value(f"trunc {index} to i8") if index.bits > 8 else index.value, 8, frozenset())
            index = Index(code.value(f"zext {narrow} to i32"), 32, frozenset(map(narrow.unsigned, index.values)))
        else:
            index = apply(code, opcode, index, random.randint(1, 3), flipped=opcode == "sub")
    return index


def _fitted(code: Builder, index: Index, allowed: range) -> Index:
    if max(index.values) - min(index.values) >= len(allowed):
        index = _capped(code, index, len(allowed) - 1)
    if index.is_within(allowed):
        return index
    shift = code.random.randint(allowed[0] - min(index.values), allowed[-1] - max(index.values))
    return apply(code, "add", index, index.signed(shift))


def _capped(code: Builder, index: Index, most: int) -> Index:
    def limited(kind: str, index: Index, limit: int) -> str:
        return code.value(f"call i{index.bits} @llvm.{kind}.i{index.bits}({index}, i{index.bits} {limit})")

    match code.random.randrange(4):
        case 0:
            return apply(code, "urem", index, most + 1)
        case 1:
            name = limited("smax", replace(index, value=limited("smin", index, most)), 0)
            return Index(name, index.bits, frozenset(max(min(each, most), 0) for each in index.values))
        case 2:
            name = limited("umin", index, most)
        case _:
            name = code.value(f"select i1 {code.value(f'icmp ult {index}, {most}')}, {index}, i{index.bits} {most}")
    return Index(name, index.bits, frozenset(min(index.unsigned(each), most) for each in index.values))


def _guard(code: Builder, index: Index, allowed: range, use: Use) -> None:
    """Cut the values in two with a test, and go on in each arm that has one in the range."""
    random = code.random
    if not any(value in allowed for value in index.values):
        return
    if index.is_within(allowed):
        use(resized(code, index, random.choice((32, 64, 64))))
        return
    cut = allowed.stop if max(index.values) >= allowed.stop else allowed.start
    sign = "u" if cut == allowed.stop and allowed.start >= 0 and random.random() < 0.6 else "s"
    relation = random.choice(list(_COMPARISONS))
    bound = cut - (relation in ("le", "gt"))
    read = index.unsigned if sign == "u" else index.signed
    passing = frozenset(value for value in index.values if _COMPARISONS[relation](read(value), bound))
    forms = (f"{relation} {index}, {bound}", f"{_MIRRORED[relation]} i{index.bits} {bound}, {index.value}")
    code.branch(
        code.value(f"icmp {sign}{random.choice(forms)}"),
        lambda: _guard(code, replace(index, values=passing), allowed, use),
        lambda: _guard(code, replace(index, values=index.values - passing), allowed, use),
    )
