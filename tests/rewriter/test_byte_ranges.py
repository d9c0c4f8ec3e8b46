"""Random stores and loads against a model of memory. LLVM folds the rewritten code, so either byte order can run."""

import random
import re

import llvmlite.binding as llvm
import pytest

SIZE = 16
LANES = {
    "i8": 8,
    "i16": 16,
    "half": 16,
    "i32": 32,
    "float": 32,
    "i64": 64,
    "double": 64,
    "ptr": 64,
    "ptr addrspace(3)": 32,
}


def random_type(chance, size, padded=True):
    """The lanes (0 for a scalar), lane type and lane bits of a type with this store size."""
    choices = [(0, f"i{8 * size}", 8 * size)]
    choices += [(0, lane, bits) for lane, bits in LANES.items() if bits == 8 * size] * 3
    choices += [(8 * size // bits, lane, bits) for lane, bits in LANES.items() if 8 * size % bits == 0]
    if padded:
        choices += [(0, f"i{8 * size - 7}", 8 * size - 7), *[(4, "i1", 1)] * (size == 1)]
    return chance.choice(choices)


def spelled(count, lane, _bits):
    return f"<{count} x {lane}>" if count else lane


def as_integers(count, _lane, bits):
    return spelled(count, f"i{bits}", bits)


class Case:
    """A function that stores its arguments, moves some bytes, and returns one load as an integer."""

    def __init__(self, chance, order):
        self.chance, self.order = chance, order
        self.cuts = sorted({0, SIZE, *chance.sample([1, 2, 3, 4, 4, 6, 8, 8, 8, 12, 12, 14], chance.randrange(6))})
        self.slices = "; ".join(
            f"{spelled(*random_type(chance, stop - start, padded=False))} @{start}"
            for start, stop in zip(self.cuts, self.cuts[1:], strict=False)
        )
        self.memory, self.lines, self.arguments = [None] * SIZE, [], []
        self.store(0, SIZE)
        for number in range(chance.randrange(5)):
            # Behind a branch the values meet in phis, where nothing is known of how they were made.
            is_guarded = chance.random() < 0.5
            self.lines += [f"br i1 %yes, label %then{number}, label %join{number}", f"then{number}:"] * is_guarded
            chance.choice([self.store, self.store, self.fill, self.move])(*self.range())
            self.lines += [f"br label %join{number}", f"join{number}:"] * is_guarded
        self.load(*self.range())

    def range(self):
        return sorted(self.chance.sample(self.cuts, 2))

    def at(self, offset):
        name = f"%p{len(self.lines)}"
        self.lines.append(f"{name} = getelementptr i8, ptr %x, i64 {offset}")
        return name

    def argument(self, type_, constant):
        self.arguments.append((type_, constant))
        return f"%a{len(self.arguments) - 1}"

    def store(self, start, stop):
        count, lane, bits = type_ = random_type(self.chance, stop - start)
        may_be_poison = bits % 8 == 0
        lanes = [
            None if may_be_poison and self.chance.random() < 0.1 else self.chance.getrandbits(bits)
            for _ in range(count or 1)
        ]
        texts = ["poison" if number is None else str(number) for number in lanes]
        constant = f"<{', '.join(f'i{bits} {text}' for text in texts)}>" if count else texts[0]
        if bits == 1:
            lanes, bits = [int("".join(texts if self.order == "big" else texts[::-1]), 2)], 8
        width = (bits + 7) // 8
        self.memory[start:stop] = [
            byte
            for number in lanes
            for byte in ([None] * width if number is None else number.to_bytes(width, self.order))
        ]
        value, cast = self.argument(as_integers(*type_), constant), "inttoptr" if "ptr" in lane else "bitcast"
        self.lines.append(f"{value}.v = {cast} {as_integers(*type_)} {value} to {spelled(*type_)}")
        self.lines.append(f"store {spelled(*type_)} {value}.v, ptr {self.at(start)}")

    def fill(self, start, stop):
        byte = self.chance.choice([0, 0xA5])
        value = self.chance.choice([byte, self.argument("i8", byte)])
        self.memory[start:stop] = [byte] * (stop - start)
        self.lines.append(
            f"call void @llvm.memset.p0.i64(ptr {self.at(start)}, i8 {value}, i64 {stop - start}, i1 false)"
        )

    def move(self, start, stop):
        size = stop - start
        source = self.chance.choice([cut for cut in self.cuts if cut + size in self.cuts])
        moved = self.memory[source : source + size]
        self.memory[start:stop] = moved
        pointers = f"ptr {self.at(start)}, ptr {self.at(source)}"
        self.lines.append(f"call void @llvm.memmove.p0.p0.i64({pointers}, i64 {size}, i1 false)")

    def load(self, start, stop):
        """Of a vector only one lane is returned: poison in the others must not reach it."""
        count, lane, bits = type_ = random_type(self.chance, stop - start, padded=False)
        self.lines.append(f"%loaded = load {spelled(*type_)}, ptr {self.at(start)}")
        self.lines.append(
            f"%bits = {'ptrtoint' if 'ptr' in lane else 'bitcast'} {spelled(*type_)} %loaded to {as_integers(*type_)}"
        )
        index = self.chance.randrange(count or 1)
        self.lines += [f"%lane = extractelement {as_integers(*type_)} %bits, i32 {index}"] * bool(count)
        self.lines.append(f"ret i{bits} {'%lane' if count else '%bits'}")
        self.bits = bits
        read = self.memory[start + index * bits // 8 :][: bits // 8]
        self.expected = None if None in read else int.from_bytes(read, self.order, signed=True)

    def text(self, name):
        parameters = "".join(f", {type_} %a{index}" for index, (type_, _) in enumerate(self.arguments))
        arguments = "".join(f", {type_} {constant}" for type_, constant in self.arguments)
        body = "\n".join(self.lines)
        return f"""
define internal i{self.bits} @{name}(i1 %yes{parameters}) alwaysinline {{
%x = alloca [{SIZE} x i8]
{body}
}}
define i{self.bits} @run.{name}() {{
%r = call i{self.bits} @{name}(i1 true{arguments})
ret i{self.bits} %r
}}
"""


def folded(text):
    llvm.initialize_native_target()
    machine = llvm.Target.from_default_triple().create_target_machine()
    passes = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=2))
    module = llvm.parse_assembly(text)
    passes.getModulePassManager().run(module, passes)
    return dict(re.findall(r"@run\.(\w+)\(\).*\{\s+(?:.+:\s+)?ret i\d+ (\S+)", str(module)))


@pytest.mark.parametrize("order", ["little", "big"])
def test_any_range_reads_back_as_any_type(rewrite, order):
    chance = random.Random(order)
    cases = {f"case{number}": Case(chance, order) for number in range(400)}
    cases = {name: case for name, case in cases.items() if case.expected is not None}
    text = f"""target datalayout = "{"E" if order == "big" else "e"}-p3:32:32"
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
declare void @llvm.memmove.p0.p0.i64(ptr, ptr, i64, i1)
{"".join(case.text(name) for name, case in cases.items())}"""
    result = rewrite(text, slots={name: {"%x": case.slices} for name, case in cases.items()})
    assert "alloca" not in result.text
    results = folded(result.text)
    for name, case in cases.items():
        assert results.get(name) == str(case.expected), "\n".join([case.slices, case.text(name), *result.body(name)])
