"""Generate kernels whose arrays are indexed by loops of constant length, or almost so.

An array is filled with data or with computed constants, and then read by counters or at run-time indexes. Now and then
a loop ends early, a store depends on the data, or the table is read half built.
"""

from collections.abc import Callable
from random import Random

from fuzz.builder import I32, Builder
from fuzz.platforms import Platform, pointer_type
from promote_dl.ir.versions import BUNDLED_VERSION


def generate_loops(seed: int, platform: Platform) -> str:
    """It names the bundled LLVM as its producer, since only then may that optimise it again."""
    random = Random(seed)
    code = Builder(random, "%seed")
    for _ in range(random.randint(1, 2)):
        _Array(code, platform).play()
    code.emit(f"store i64 {code.hash}, ptr addrspace(1) %out")
    code.terminate("ret void")
    head = f"{platform.kernel_convention} void @run(ptr addrspace(1) %out, i64 %seed)"
    return f"""; seed {seed}: loops
{platform.header}
define {head} "target-cpu"="{platform.processor}" {{
{code.text()}
}}
!llvm.ident = !{{!0}}
!0 = !{{!"clang version {BUNDLED_VERSION}.1.0"}}
"""


class _Array:
    def __init__(self, code: Builder, platform: Platform) -> None:
        self._code, self._random = code, code.random
        self._length = code.random.randint(17, 28)
        self._hazard_odds = code.random.choice((0.0, 0.0, 0.3))
        slot = code.alloca(f"[{self._length} x i32]", 4, platform.stack_space)
        self._pointer = pointer_type(platform.stack_space)
        self._slot = f"{self._pointer} {slot}"

    def play(self) -> None:
        is_table = self._random.random() < 0.5
        self._store("0", self._code.literal(I32))
        self._count(1, self._length, self._compute if is_table else self._draw)
        for _ in range(self._random.randint(1, 2)):
            if self._is_hazardous():
                self._draw(self._any_index())
            if is_table or self._is_hazardous():
                self._code.loop(lambda: self._read(self._any_index()))
            else:
                start, end = self._random.choice(((0, self._length), (self._length - 1, -1)))
                self._read(self._count(start, end, self._read, may_end_early=self._is_hazardous()))

    def _count(self, start: int, end: int, body: Callable[[str], object], may_end_early: bool = False) -> str:
        """Gives the last index that the body had."""
        code = self._code

        def trip(counter: str, _: str) -> list[str]:
            body(counter)
            return [code.value(f"add nsw i32 {counter}, {1 if end > start else -1}"), counter]

        def goes_on(counter: str, _: str) -> str:
            more = code.value(f"icmp ne i32 {counter}, {end}")
            return code.value(f"and i1 {more}, {code.condition()}") if may_end_early else more

        state = [("i32", str(start))] * 2
        return code.iterate(state, goes_on, trip, is_rotated=self._random.random() < 0.7)[1]

    def _compute(self, index: str) -> None:
        """From the element before it, in some by an inner loop that is as long as the index."""
        code = self._code
        value = self._load(code.value(f"add nsw i32 {index}, -1"))

        def mix(counter: str, value: str) -> list[str]:
            product = code.value(f"mul i32 {value}, {code.literal(I32)}")
            return [code.value(f"add nsw i32 {counter}, 1"), code.value(f"xor i32 {product}, {counter}")]

        def goes_on(counter: str, _: str) -> str:
            return code.value(f"icmp slt i32 {counter}, {index}")

        if self._random.random() < 0.4:
            value = code.iterate([("i32", "0"), ("i32", value)], goes_on, mix, is_rotated=True)[1]
        self._store(index, mix(index, value)[1])
        if self._is_hazardous():
            self._read(code.value(f"urem i32 {code.draw(I32)}, {index}"))
        if self._is_hazardous():
            code.branch(code.condition(), lambda: self._store(index, code.literal(I32)))

    def _draw(self, index: str) -> None:
        self._store(index, self._code.draw(I32))

    def _read(self, index: str) -> None:
        self._code.absorb(self._load(index), I32)

    def _load(self, index: str) -> str:
        return self._code.value(f"load i32, {self._at(index)}")

    def _store(self, index: str, value: str) -> None:
        self._code.emit(f"store i32 {value}, {self._at(index)}")

    def _at(self, index: str) -> str:
        return f"{self._pointer} {self._code.value(f'getelementptr inbounds i32, {self._slot}, i32 {index}')}"

    def _any_index(self) -> str:
        return self._code.value(f"urem i32 {self._code.draw(I32)}, {self._length}")

    def _is_hazardous(self) -> bool:
        return self._random.random() < self._hazard_odds
