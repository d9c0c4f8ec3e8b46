"""Find the cubins and AMD code objects in a file, however deep they lie.

    archive > object, library or executable > fat binary, offload bundle or offload binary > cubin or code object

NVIDIA does not document what is inside a fat binary, so cuobjdump unpacks it. LLVM documents its containers, but its
tools take one at a time, and a linked library has one for each source file, end to end.
"""

import io
import os
import re
import shutil
import struct
import subprocess
import tempfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

import zstandard
from elftools.common.exceptions import ELFError
from elftools.elf.elffile import ELFFile

from promote_dl.backend import code_object, cubin_kernels
from promote_dl.backend.finished import Image, Unread
from promote_dl.ir import bitcode, foreign
from promote_dl.ir.errors import MAX_INPUT_BYTES, IRError

Found = Iterator[Image | Unread]

_MOST_DEPTH = 8
_EMBEDDING = re.compile(r"\.nv_fatbin|__nv_relfatbin|\.hip_fatbin|\.llvm\.offloading")
_NOT_PADDING = re.compile(rb"[^\0]")
_ARCHIVE_MEMBER = struct.Struct("48x10s2x")
_NUMBER, _BUNDLE_ENTRY = struct.Struct("<Q"), struct.Struct("<QQQ")
# Method, size and size once decompressed, by version.
_COMPRESSED_HEADERS = {2: struct.Struct("<6xHII8x"), 3: struct.Struct("<6xHQQ8x")}
_FAT_HEADER = struct.Struct("<6xHQ")
_OFFLOAD_HEADER, _OFFLOAD_ENTRY = struct.Struct("<4xIQQ"), struct.Struct("<24xQQ")

_BITCODE = Unread("some GPU code is still bitcode, as with -fgpu-rdc or LTO; measure the linked program")
_UNKNOWN = Unread("some GPU code is in a form that has no figures, such as SPIR-V or PTX")
_NO_CUBIN = Unread(
    "some GPU code is only PTX or LTO IR; measure the PTX that `cuobjdump -xptx all` extracts, or the linked program"
)


def images(path: str) -> list[Image | Unread]:
    try:
        with open(path, "rb") as file:
            return list(_Unpacker(path).contents(file, 0))
    except OSError as error:
        raise IRError(path, None, f"cannot read: {error.strerror}") from None
    except (ELFError, struct.error, zlib.error, zstandard.ZstdError, ArithmeticError, LookupError, TypeError) as error:
        raise IRError(path, None, f"the file is damaged or cut short ({error})") from None
    except ValueError as error:
        raise IRError(path, None, f"cannot read its GPU code: {error}") from None


class _Unpacker:
    def __init__(self, file: str) -> None:
        self._file = file

    def contents(self, stream: BinaryIO, depth: int) -> Found:
        if depth > _MOST_DEPTH:
            raise ValueError(f"containers are nested more than {_MOST_DEPTH} deep")
        start = stream.read(len(foreign.BUNDLE))
        stream.seek(0)
        if start.startswith(foreign.ELF):
            yield from self._elf(ELFFile(stream), stream, depth)
        elif start.startswith(foreign.ARCHIVE):
            for member in _members(stream):
                if member.startswith((foreign.ELF, *foreign.WRAPPERS, *bitcode.MAGIC)):
                    yield from self._inside(member, depth)
        elif start.startswith(foreign.WRAPPERS):
            yield from self._end_to_end(stream.read(), depth)
        else:
            yield _BITCODE if start.startswith(bitcode.MAGIC) else _UNKNOWN

    def _inside(self, data: bytes, depth: int) -> Found:
        return self.contents(io.BytesIO(data), depth + 1)

    def _elf(self, elf: ELFFile, stream: BinaryIO, depth: int) -> Found:
        if elf["e_machine"] == "EM_CUDA":
            stream.seek(0)
            yield cubin_kernels.image(stream.read())
        elif elf["e_machine"] == "EM_AMDGPU":
            yield code_object.image(elf)
        else:
            sections = list(elf.iter_sections())
            # The linker keeps the relocatable code beside what nvlink made of it.
            is_linked = elf["e_type"] != "ET_REL" and any(each.name == ".nv_fatbin" for each in sections)
            for each in sections:
                if _EMBEDDING.fullmatch(each.name) and not (is_linked and each.name == "__nv_relfatbin"):
                    yield from self._end_to_end(each.data(), depth)
                elif each.name.startswith(foreign.BUNDLE.decode()) and "__host-" not in each.name:
                    yield from self._inside(each.data(), depth)

    def _end_to_end(self, data: bytes, depth: int) -> Found:
        end = 0
        while found := _NOT_PADDING.search(data, end):
            start = found.start()
            if data.startswith(foreign.FAT_BINARY, start):
                end = start + max(_FAT_HEADER.size, sum(_FAT_HEADER.unpack_from(data, start)))
                pieces = self._cubins(_cut(data, start, end - start))
                yield from [_NO_CUBIN] * (not pieces)
            elif data.startswith(foreign.BUNDLE, start):
                end, pieces = _unbundled(data, start)
            elif data.startswith(foreign.COMPRESSED_BUNDLE, start):
                end, pieces = _decompressed(data, start)
            elif data.startswith(foreign.OFFLOAD_BINARY, start):
                end, pieces = _unwrapped(data, start)
            else:
                raise ValueError("it is in a container of an unknown kind")
            for piece in pieces:
                yield from self._inside(piece, depth)

    def _cubins(self, fat_binary: bytes) -> list[bytes]:
        if not (program := shutil.which("cuobjdump")):
            message = "its CUDA code is in a fat binary, and cuobjdump is not on PATH"
            raise IRError(self._file, None, f"{message} (pip install nvidia-cuda-cuobjdump has one)")
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "code.fatbin").write_bytes(fat_binary)
            command = [os.path.abspath(program), "--extract-elf", "all", "code.fatbin"]
            done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace", check=False)
            if done.returncode:
                raise ValueError(f"cuobjdump failed: {' '.join(done.stderr.split())}")
            return [each.read_bytes() for each in sorted(Path(folder).glob("*.cubin"))]


def _members(archive: BinaryIO) -> Iterator[bytes]:
    archive.seek(len(foreign.ARCHIVE))
    while header := archive.read(_ARCHIVE_MEMBER.size):
        size = abs(int(*_ARCHIVE_MEMBER.unpack(header)))
        yield _cut(archive.read(size), 0, size)
        archive.read(size % 2)


def _unbundled(data: bytes, start: int) -> tuple[int, list[bytes]]:
    """Where the bundle ends, and its entries for devices."""
    position = start + len(foreign.BUNDLE)
    (count,) = _NUMBER.unpack_from(data, position)
    position += _NUMBER.size
    end, entries = position, []
    for _ in range(count):
        offset, size, id_size = _BUNDLE_ENTRY.unpack_from(data, position)
        position += _BUNDLE_ENTRY.size + id_size
        if size and not data.startswith(b"host-", position - id_size):
            entries.append(_cut(data, start + offset, size))
        end = max(end, position, start + offset + size)
    return end, entries


def _decompressed(data: bytes, start: int) -> tuple[int, list[bytes]]:
    (version,) = struct.unpack_from("<4xH", data, start)
    if not (header := _COMPRESSED_HEADERS.get(version)):
        raise ValueError(f"a compressed offload bundle has version {version}, not 2 or 3")
    is_zstd, size, full_size = header.unpack_from(data, start)
    if full_size > 4 * MAX_INPUT_BYTES:
        raise ValueError(f"an offload bundle is larger than the limit of {4 * MAX_INPUT_BYTES >> 30} GiB")
    packed = _cut(data, start + header.size, size - header.size)
    if is_zstd:
        bundle = zstandard.ZstdDecompressor().stream_reader(packed).read(full_size)
    else:
        bundle = zlib.decompressobj().decompress(packed, max(1, full_size))
    return start + size, [_cut(bundle, 0, full_size)]


def _unwrapped(data: bytes, start: int) -> tuple[int, list[bytes]]:
    version, size, entry = _OFFLOAD_HEADER.unpack_from(data, start)
    if version != 1:
        raise ValueError(f"an offload binary has version {version}, not 1")
    wrapper = _cut(data, start, size)
    return start + size, [_cut(wrapper, *_OFFLOAD_ENTRY.unpack_from(wrapper, entry))]


def _cut(data: bytes, start: int, size: int) -> bytes:
    if not 0 <= size <= len(data) - start:
        raise IndexError("a part of it lies past its end")
    return data[start : start + size]
