"""Read each kernel's figures from an AMD code object: its metadata, and the descriptor that the hardware reads."""

import re
import struct
from typing import Any

import msgpack
from elftools.elf.elffile import ELFFile

from promote_dl.backend.figures import Figure
from promote_dl.backend.finished import DynamicStack, FinishedKernel, Image
from promote_dl.backend.occupancy import Simd

_VERSION_4 = 2  # As the ELF header's ABI version.
_RSRC1 = struct.Struct("<48xI")
_VGPR_BLOCKS, _WGP_MODE = 0x3F, 1 << 29
_LDS_KILOBYTES = {"gfx950": 160, "gfx125": 320, "gfx6": 32, "": 64}


def image(elf: ELFFile) -> Image:
    if elf["e_ident"]["EI_ABIVERSION"] < _VERSION_4:
        raise ValueError("only HSA code objects of version 4 or later can be measured")
    sections: list[Any] = list(elf.iter_sections())
    notes = (note for each in sections if each["sh_type"] == "SHT_NOTE" for note in each.iter_notes())
    documents = [
        msgpack.unpackb(each["n_descdata"], unicode_errors="surrogateescape")
        for each in notes
        if each["n_name"] == "AMDGPU"
    ]
    if not documents:
        raise ValueError("a code object has no metadata")
    processor = str(documents[0]["amdhsa.target"]).partition("--")[2]
    tables = (each for each in sections if each["sh_type"] in ("SHT_SYMTAB", "SHT_DYNSYM"))
    symbols = {symbol.name: symbol for each in tables for symbol in each.iter_symbols()}

    def rsrc1(record: dict[str, Any]) -> int:
        symbol = symbols[record[".symbol"]]
        section = sections[symbol["st_shndx"]]
        elf.stream.seek(section["sh_offset"] + symbol["st_value"] - section["sh_addr"])
        return int(*_RSRC1.unpack(elf.stream.read(_RSRC1.size)))

    records = (record for each in documents for record in each["amdhsa.kernels"])
    kernels = [_kernel(each, rsrc1(each), processor) for each in records]
    return Image("amdgpu", processor, elf["e_type"] == "ET_REL", kernels)


def _kernel(record: dict[str, Any], rsrc1: int, processor: str) -> FinishedKernel:
    name = str(record[".name"])
    figures = {
        Figure.SCRATCH_BYTES: int(record[".private_segment_fixed_size"]),
        Figure.VGPRS: int(record[".vgpr_count"]),
        Figure.SPILLS: int(record.get(".vgpr_spill_count", 0)) + int(record.get(".sgpr_spill_count", 0)),
        Figure.OCCUPANCY: _occupancy(record, rsrc1, processor),
    }
    return FinishedKernel(name, figures, (DynamicStack(name),) * bool(record.get(".uses_dynamic_stack")))


def _occupancy(record: dict[str, Any], rsrc1: int, processor: str) -> int:
    """As LLVM counts it: for the largest work-group that the kernel allows, or for small ones if they do better."""
    lanes = int(record[".wavefront_size"])
    simd = Simd.of(processor, wave64=lanes == 64)
    # The descriptor may ask for more registers than the code uses, to hold a kernel to `amdgpu-waves-per-eu`.
    block = 16 if processor.startswith("gfx125") else 8 if lanes == 32 or simd.has_unified_registers else 4
    by_registers = simd.allowed_by(int(record[".sgpr_count"]), ((rsrc1 & _VGPR_BLOCKS) + 1) * block)

    # From gfx10 on, a compute unit has two SIMDs, and in WGP mode two units work as one.
    has_wgp = bool(re.match(r"gfx1(?!25)", processor))
    units = 2 if has_wgp and rsrc1 & _WGP_MODE else 1
    simds = 2 * units if has_wgp else 4
    lds = units * 1024 * next(size for start, size in _LDS_KILOBYTES.items() if processor.startswith(start))
    by_lds = lds // max(1, int(record[".group_segment_fixed_size"]))

    room = simd.waves * simds

    def groups_of(waves: int) -> int:
        by_barriers = 16 * units if waves > 1 else room
        return min(by_lds, by_barriers, room // waves)

    largest = -(-int(record[".max_flat_workgroup_size"]) // lanes)
    resident = largest * groups_of(largest)
    if ".reqd_workgroup_size" not in record and groups_of(1) > resident:
        resident = groups_of(1) * min(largest, room // groups_of(1))
    return max(1, min(by_registers, -(-resident // simds)))
