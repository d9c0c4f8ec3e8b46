"""Generate AMDGPU kernels that pass long arrays on the stack through flat pointers.

A callee mostly accesses its pointers or passes them on, so they may become private. Now and then a use needs a flat
pointer, or a call passes other memory.
"""

from collections.abc import Callable
from functools import partial
from random import Random

from fuzz.builder import I32, Builder
from fuzz.platforms import AMDGPU

_WORDS = 64
_FLAT_GLOBAL = "addrspacecast (ptr addrspace(1) @other to ptr)"
_PREAMBLE = f"""@other = addrspace(1) global [{2 * _WORDS} x i32] zeroinitializer, align 16
@checksum = addrspace(1) global i64 0
declare i64 @llvm.fshl.i64(i64, i64, i64)
declare void @llvm.memmove.p0.p0.i64(ptr, ptr, i64, i1)
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)"""
_ATTRIBUTES = f'noinline "target-cpu"="{AMDGPU.processor}"'


def generate_private_pointers(seed: int) -> str:
    """The same seed always gives the same text."""
    random = Random(seed)
    hazard_odds = random.choice((0.0, 0.03, 0.15))
    callees: list[str] = []
    parts = [f"; seed {seed}: private pointers", AMDGPU.header, _PREAMBLE]
    for number in range(random.randint(1, 4)):
        body = _Function(random, hazard_odds, callees, ["%a", "%b"])
        body.steps()
        name, linkage = f"@callee{number}", random.choice(("internal", "internal", "", "linkonce_odr"))
        if random.random() < 0.2:
            body.recurse(name)
        body.code.terminate(f"ret i64 {body.code.hash}")
        parameters = f"ptr {random.choice(('', 'nonnull align 4'))} %a, ptr %b, i32 %depth, i64 %seed"
        parts.append(f"define {linkage} i64 {name}({parameters}) {_ATTRIBUTES} {{\n{body.code.text()}\n}}")
        callees.append(name)
    kernel = _Function(random, hazard_odds, callees, [])
    kernel.run()
    parts.append(f"define amdgpu_kernel void @run(i64 %seed) {_ATTRIBUTES} {{\n{kernel.code.text()}\n}}")
    return "\n\n".join(parts) + "\n"


class _Function:
    """Each of its arrays has room for `_WORDS` words."""

    def __init__(self, random: Random, hazard_odds: float, callees: list[str], arrays: list[str]) -> None:
        self.random, self.hazard_odds, self.callees, self.arrays = random, hazard_odds, callees, arrays
        self.code = Builder(random, "%seed")

    def run(self) -> None:
        slots = [self._slot(), self._slot()]
        self.arrays += [self.code.value(f"getelementptr inbounds i32, ptr {slots[0]}, i64 {self._index()}")]
        self.arrays += [self.code.either(*slots), *slots]
        for name in reversed(self.callees):
            self._call(name)
        for array in slots * 4:
            self._read(array)
        self.code.emit(f"store i64 {self.code.hash}, ptr addrspace(1) @checksum")
        self.code.terminate("ret void")

    def steps(self) -> None:
        if self.random.random() < 0.3:
            self.arrays.append(self._slot())
        steps: list[Callable[[str], None]] = [self._read, self._write, self._write, self._walk, self._move]
        steps += [self._read_as_private, *[lambda _: self._call(self.random.choice(self.callees))] * len(self.callees)]
        hazards = [self._compare, self._test_null, self._choose, self._reload, self._read_volatile]
        for _ in range(self.random.randint(2, 5)):
            step = self.random.choice(hazards if self._is_hazardous() else steps)
            play = partial(step, self.random.choice(self.arrays))
            self.random.choice((play, play, partial(self.code.branch, self.code.condition(), play)))()

    def recurse(self, name: str) -> None:
        self.code.branch(self.code.value("icmp ne i32 %depth, 0"), partial(self._call, name, depth=0))

    def _call(self, name: str, depth: int = 1) -> None:
        first, second = (_FLAT_GLOBAL if self._is_hazardous() else self.random.choice(self.arrays) for _ in range(2))
        call = f"call i64 {name}(ptr {first}, ptr {second}, i32 {depth}, i64 {self.code.hash})"
        self.code.absorb(self.code.value(call))

    # Uses that a private pointer can have

    def _read(self, array: str) -> None:
        self.code.absorb(self.code.value(f"load i32, ptr {self._word(array)}"), I32)

    def _write(self, array: str) -> None:
        self.code.emit(f"store i32 {self.code.draw(I32)}, ptr {self._word(array)}")

    def _walk(self, array: str) -> None:
        def trip(pointer: str, count: str) -> list[str]:
            self.code.absorb(self.code.value(f"load i32, ptr {pointer}"), I32)
            following = self.code.value(f"getelementptr inbounds nuw i8, ptr {pointer}, i64 12")
            return [following, self.code.value(f"add i32 {count}, 1")]

        self.code.iterate([("ptr", array), ("i32", "0")], lambda _, n: self.code.value(f"icmp ult i32 {n}, 5"), trip)

    def _move(self, array: str) -> None:
        source = self.random.choice((*self.arrays, _FLAT_GLOBAL))
        length = self.random.choice(("40", self._index()))
        self.code.emit(f"call void @llvm.memmove.p0.p0.i64(ptr nonnull {array}, ptr {source}, i64 {length}, i1 false)")

    def _read_as_private(self, array: str) -> None:
        """As LLVM does where it sees every caller, so only if every array is a slot."""
        if not self.hazard_odds:
            private = self.code.value(f"addrspacecast ptr {self._word(array)} to ptr addrspace(5)")
            self.code.absorb(self.code.value(f"load i32, ptr addrspace(5) {private}"), I32)

    # Uses that need a flat one

    def _compare(self, array: str) -> None:
        self.code.absorb_bit(self.code.value(f"icmp eq ptr {array}, {self.random.choice(self.arrays)}"))

    def _test_null(self, array: str) -> None:
        self.code.absorb_bit(self.code.value(f"icmp eq ptr {array}, null"))

    def _choose(self, array: str) -> None:
        self._write(self.code.either(array, _FLAT_GLOBAL))

    def _reload(self, array: str) -> None:
        cell = self.code.alloca("ptr", 8, AMDGPU.stack_space)
        self.code.emit(f"store volatile ptr {array}, ptr addrspace(5) {cell}")
        self._write(self.code.value(f"load ptr, ptr addrspace(5) {cell}"))

    def _read_volatile(self, array: str) -> None:
        self.code.absorb(self.code.value(f"load volatile i32, ptr {array}"), I32)

    # Pointers

    def _slot(self) -> str:
        slot = self.code.alloca(f"[{2 * _WORDS} x i32]", 16, AMDGPU.stack_space)
        flat = self.code.value(f"addrspacecast ptr addrspace(5) {slot} to ptr")
        self.code.emit(
            f"call void @llvm.memset.p0.i64(ptr {flat}, i8 {self.random.getrandbits(7)}, i64 {8 * _WORDS}, i1 0)"
        )
        self._write(flat)
        return flat

    def _word(self, array: str) -> str:
        """Sometimes by way of an address before the array."""
        if self.random.random() < 0.7:
            return self.code.value(f"getelementptr inbounds i32, ptr {array}, i64 {self._index()}")
        before = self.code.value(f"getelementptr i32, ptr {array}, i64 -4096")
        index = self.code.value(f"add i64 {self._index()}, 4096")
        return self.code.value(f"getelementptr i32, ptr {before}, i64 {index}")

    def _index(self) -> str:
        return self.code.value(f"and i64 {self.code.hash}, {_WORDS - 1}")

    def _is_hazardous(self) -> bool:
        return self.random.random() < self.hazard_odds
