"""How many warps or waves can be resident at once."""

import re
from typing import NamedTuple

WARP_THREADS = 32
_LARGEST_BLOCK = 1024
# Each quarter of an SM hands out its registers 8 a lane at a time.
_QUARTER_REGISTERS, _REGISTER_GRANULE = 512, 8


class Multiprocessor(NamedTuple):
    """An SM of NVIDIA's. The figures are from CUDA's table of compute capabilities, and from cuda_occupancy.h."""

    warps: int
    blocks: int
    shared_kilobytes: int
    reserved_bytes: int = 1024
    """Of shared memory, for each block."""
    shared_granule: int = 128

    @classmethod
    def of(cls, processor: str) -> "Multiprocessor":
        """An unknown one is taken to be like the last known one before it."""
        number = int(re.sub(r"\D", "", processor) or 0)
        return _MULTIPROCESSORS[max((each for each in _MULTIPROCESSORS if each <= number), default=50)]

    def allowed_by(self, registers: int) -> int:
        """In warps."""
        return min(self.warps, 4 * (_QUARTER_REGISTERS // _rounded_up(max(1, registers), _REGISTER_GRANULE)))

    def resident(self, registers: int, shared_bytes: int, threads: int | None) -> int:
        """In warps, for blocks of this many threads, or of the size that does best."""
        shared = _rounded_up(shared_bytes + self.reserved_bytes, self.shared_granule)
        blocks = min(self.blocks, self.shared_kilobytes * 1024 // max(1, shared))
        sizes = [-(-threads // WARP_THREADS)] if threads else range(1, _LARGEST_BLOCK // WARP_THREADS + 1)
        return max(warps * min(blocks, self.allowed_by(registers) // warps) for warps in sizes)

    def largest_block(self, registers: int, threads: int | None) -> int:
        """A block needs all of its threads' registers on one SM."""
        return min(threads or _LARGEST_BLOCK, _LARGEST_BLOCK, self.allowed_by(registers) * WARP_THREADS)


_MULTIPROCESSORS = {
    50: Multiprocessor(64, 32, 64, 0, 256),
    52: Multiprocessor(64, 32, 96, 0, 256),
    53: Multiprocessor(64, 32, 64, 0, 256),
    61: Multiprocessor(64, 32, 96, 0, 256),
    62: Multiprocessor(64, 32, 64, 0, 256),
    70: Multiprocessor(64, 32, 96, 0, 256),
    75: Multiprocessor(32, 16, 64, 0, 256),
    80: Multiprocessor(64, 32, 164),
    86: Multiprocessor(48, 16, 100),
    87: Multiprocessor(48, 16, 164),
    88: Multiprocessor(48, 16, 100),
    89: Multiprocessor(48, 24, 100),
    90: Multiprocessor(64, 32, 228),
    101: Multiprocessor(48, 24, 228),
    103: Multiprocessor(64, 32, 228),
    110: Multiprocessor(48, 24, 228),
    120: Multiprocessor(48, 24, 100),
}


def most_registers_for(warps: int) -> int:
    """With which an SM still holds this many."""
    return min(255, _QUARTER_REGISTERS // -(-warps // 4) // _REGISTER_GRANULE * _REGISTER_GRANULE)


# From LLVM's getOccupancyWithNumSGPRs: (most SGPRs, waves), by AMDGPUSubtarget::Generation.
_VOLCANIC_ISLANDS, _GFX10 = 7, 9
_WAVES_BEFORE_VOLCANIC_ISLANDS = ((48, 10), (56, 9), (64, 8), (72, 7), (80, 6))
_WAVES_BEFORE_GFX10 = ((80, 10), (88, 9), (100, 8))


class Simd(NamedTuple):
    """A SIMD of AMD's, as the first operands of LLVM's `occupancy(...)` describe it."""

    waves: int
    granule: int
    vgprs: int
    generation: int

    @classmethod
    def of(cls, processor: str, wave64: bool) -> "Simd":
        simd = next(simd for pattern, simd in _SIMDS.items() if re.match(pattern, processor))
        is_halved = wave64 and simd.generation >= _GFX10
        return simd._replace(granule=simd.granule // 2, vgprs=simd.vgprs // 2) if is_halved else simd

    @property
    def has_unified_registers(self) -> bool:
        """Its VGPRs and AGPRs come out of one file."""
        return self.generation < _GFX10 and self.vgprs > 256

    def extra_sgprs(self, vcc: bool, flat_scratch: bool, xnack: bool) -> int:
        """Those that these special registers take, as LLVM's getNumExtraSGPRs counts them."""
        if self.generation < _VOLCANIC_ISLANDS and flat_scratch:
            return 4
        if _VOLCANIC_ISLANDS <= self.generation < _GFX10 and (flat_scratch or xnack):
            return 6 if flat_scratch else 4
        return 2 * vcc

    def allowed_by(self, sgprs: int, vgprs: int) -> int:
        """In waves."""
        limits = [self.waves, max(1, self.vgprs // _rounded_up(max(1, vgprs), self.granule))]
        if self.generation < _GFX10:
            steps = _WAVES_BEFORE_VOLCANIC_ISLANDS if self.generation < _VOLCANIC_ISLANDS else _WAVES_BEFORE_GFX10
            limits.append(next((waves for limit, waves in steps if sgprs <= limit), steps[-1][1] - 1))
        return min(limits)


_SIMDS = {
    r"gfx(90a|9[45]\d|9-4-)": Simd(8, 8, 512, 8),
    r"gfx9": Simd(10, 4, 256, 8),
    r"gfx8": Simd(10, 4, 256, 7),
    r"gfx(101|10-1-)": Simd(20, 8, 1024, 9),
    r"gfx(110[01]|1151|120|12-)": Simd(16, 24, 1536, 10),
    r"gfx1": Simd(16, 16, 1024, 10),
    r"": Simd(10, 4, 256, 6),
}


def _rounded_up(amount: int, granule: int) -> int:
    return -(-amount // granule) * granule
