"""Account for the stack of each kernel in PTX. nvcc gives no IR, so this tells where memory is used, but not why."""

import os
from pathlib import Path

from promote_dl.backend import nvptx, register_caps
from promote_dl.backend.figures import Level
from promote_dl.backend.ptx import Ptx, is_ptx
from promote_dl.backend.ptxas import Ptxas
from promote_dl.backend.settings import Settings
from promote_dl.ir.errors import MAX_INPUT_BYTES, IRError
from promote_dl.measure import frames, spills, words
from promote_dl.measure.account import Account, FileAccount, Frame, Kernel, Part
from promote_dl.measure.ptx_slots import Depots
from promote_dl.source.titles import titles

_TELLING_CHARACTERS = 1 << 16


def read_if_ptx(path: str) -> Ptx | None:
    """Only a regular file is looked at, since the reader of IR must find a pipe unread. It reports any fault too."""
    if path == "-" or not os.path.isfile(path) or not os.access(path, os.R_OK):
        return None
    with open(path, encoding="utf-8-sig", errors="surrogateescape") as file:
        start = file.read(_TELLING_CHARACTERS)
        return Ptx(start + file.read()) if is_ptx(start) and os.path.getsize(path) <= MAX_INPUT_BYTES else None


def account(ptx: Ptx, file: str, settings: Settings) -> FileAccount:
    if not (processor := settings.processor or ptx.processor):
        raise IRError(file, None, "this PTX has no .target; name a processor with --cpu")
    build = nvptx.build(ptx, file, processor, Ptxas.on_path(), settings.relocatable)
    depots, named = Depots(ptx), titles(each.name for each in build.kernels)

    def frame(level: Level) -> Frame:
        added = [Part(kind, size, level.function) for kind, size in frames.outside_llvm(level)]
        return frames.frame(level.function, [*(depots.slots(level.function) if level.declared else ()), *added])

    kernels = []
    for each in build.kernels:
        after = Account(each.figures, each.stack_bytes, ptx.graph.unbounded(each.name), tuple(map(frame, each.chain)))
        if spills.spilled_bytes(after):
            after = spills.explained(after, register_caps.on_nvptx(each, build, ptx, ptx, ()))
        kernels.append(Kernel(each.name, named[each.name], None, after))
    method = "as the PTX declares it; ptxas is not on PATH"
    if build.back_end:
        method = f"{build.back_end}, {words.linking(build, settings.relocatable)}"
    next_step = words.clang_command(depots.main_source or f"{Path(file).stem}.cu", processor, build.is_relocatable)
    heading = file, "nvptx", processor, build.back_end, None, build.mode, method
    return FileAccount(*heading, tuple(kernels), next_step=next_step)
