"""The range of an index holds every value that it can have, and few others."""

import random

import pytest

from promote_dl.facts.index_ranges import IndexRanges
from promote_dl.ir.address import Addresses
from promote_dl.ir.constants import signed
from promote_dl.ir.reader import read_module

ANY = (-128, 127, 1)


def range_of(body):
    """Of the i8 `%i`, where `%use` indexes with it."""
    module = read_module(f"define void @f(i8 %n, i8 %m, i1 %c, ptr %p) {{\nentry:\n{body}\n}}\n", "test.ll")
    function = module.functions["f"]
    ranges = IndexRanges(module, function, Addresses(module, function))
    use = ranges.definitions["%use"]
    return tuple(ranges.at(use.operands[1], use))


USE = "%use = getelementptr i8, ptr %p, i8 %i\nret void"
GUARD = "%t = {}\nbr i1 %t, label %yes, label %no\nyes:\n{}\nno:\n{}"
LOOP = """br label %loop
loop:
%i = phi i8 [ {}, %entry ], [ %next, %loop ]
%use = getelementptr i8, ptr %p, i8 %i
%next = {}
%t = {}
br i1 %t, label %loop, label %end
end:
ret void"""
DEPTH = """%s = alloca [9 x i8]
%d = and i8 %n, 3
%j = {}
store i8 %d, ptr %s
%a = getelementptr inbounds i8, ptr %s, i8 %j
{}
%i = load i8, ptr %s
"""


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (f"%i = and i8 %n, 12\n{USE}", (0, 12, 4)),
        (f"%i = select i1 %c, i8 2, i8 8\n{USE}", (2, 8, 6)),
        (f"%i = zext i1 %c to i8\n{USE}", (0, 1, 1)),
        (f"%i = sext i1 %c to i8\n{USE}", (-1, 0, 1)),
        (f"%k = and i8 %n, 3\n%i = freeze i8 %k\n{USE}", ANY),
        (f"%i = call i8 @llvm.umin.i8(i8 %n, i8 5)\n{USE}", (0, 5, 1)),
        (f"%i = call i8 @llvm.smin.i8(i8 %n, i8 5)\n{USE}", (-128, 5, 1)),
        (f"%i = mul i8 %n, 12\n{USE}", (-128, 124, 4)),
        (f"%i = mul nsw i8 %n, 12\n{USE}", (-120, 120, 12)),
        ("%i = add i8 %n, 0\n" + GUARD.format("icmp ult i8 %n, 3", USE, "ret void"), (0, 2, 1)),
        ("%i = add i8 %n, 0\n" + GUARD.format("icmp ult i8 %n, 3", "ret void", USE), ANY),
        ("%i = add i8 %n, 0\n" + GUARD.format("icmp sgt i8 3, %i", "ret void", USE), (3, 127, 1)),
        (LOOP.format(0, "add i8 %i, 2", "icmp ne i8 %next, 8"), (0, 6, 2)),
        (LOOP.format(0, "add i8 %i, 2", "icmp ne i8 %next, 7"), ANY),
        (LOOP.format(1, "add nsw i8 %i, 1", "icmp ne i8 %next, %n"), (1, 127, 1)),
        (LOOP.format(1, "add i8 %i, 1", "icmp ne i8 %next, %n"), ANY),
        (LOOP.format(5, "add nsw i8 %i, -1", "icmp sgt i8 %i, 0"), (0, 5, 1)),
        (DEPTH.format("add nsw i8 %d, 1", "store i8 9, ptr %a") + USE, (0, 3, 1)),
        (DEPTH.format("add nsw i8 %d, 0", "store i8 9, ptr %a") + USE, ANY),
        (DEPTH.format("add nsw i8 %d, 1", "store i8 9, ptr %p") + USE, ANY),
    ],
)
def test_range(body, expected):
    assert range_of(body) == expected


OPERATIONS = {
    "add": lambda a, b: a + b,
    "sub": lambda a, b: a - b,
    "mul": lambda a, b: a * b,
    "and": lambda a, b: a & b,
    "or": lambda a, b: a | b,
    "shl": lambda a, b: a << b,
    "lshr": lambda a, b: a % 256 >> b,
    "ashr": lambda a, b: a >> b,
    "udiv": lambda a, b: a % 256 // (b % 256),
    "urem": lambda a, b: a % 256 % (b % 256),
    "srem": lambda a, b: a - b * int(a / b),
}


@pytest.mark.parametrize("seed", range(4))
def test_a_range_holds_every_value_of_a_random_expression(seed):
    generator = random.Random(seed)
    for _ in range(60):
        lines, values = [], {"%n": range(-128, 128)}
        for name in ("%a", "%b", "%e", "%i"):
            opcode, left = generator.choice(list(OPERATIONS)), list(values)[-1]
            number = generator.randrange(8) if "sh" in opcode else generator.choice([-100, -8, -3, 1, 3, 6, 7, 64])
            right = generator.choice([number, *values]) if opcode in ("add", "sub", "mul", "and") else number
            lines.append(f"{name} = {opcode} i8 {left}, {right}")
            pairs = zip(values[left], values.get(right, [number] * 256), strict=True)
            values[name] = [signed(OPERATIONS[opcode](a, b), 8) for a, b in pairs]
        low, high, stride = range_of("\n".join([*lines, USE]))
        assert set(values["%i"]) <= set(range(low, high + 1, stride or 1)), lines
