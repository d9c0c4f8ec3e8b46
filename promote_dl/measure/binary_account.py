"""The figures of each kernel in finished code, for each processor. A binary does not say what its stacks hold."""

import os
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence

from promote_dl.backend.figures import STACK_FIGURES
from promote_dl.backend.finished import FinishedKernel, Image, Unread
from promote_dl.ir import foreign
from promote_dl.ir.errors import IRError
from promote_dl.measure import frames, words
from promote_dl.measure.account import Account, FileAccount, Kernel, Kind, Part
from promote_dl.source.titles import titles


def is_binary(path: str) -> bool:
    """Only a regular file is looked at, since the reader of IR must find a pipe unread."""
    if path == "-" or not os.path.isfile(path) or not os.access(path, os.R_OK):
        return False
    with open(path, "rb") as file:
        return file.read(len(foreign.BUNDLE)).startswith((foreign.ELF, foreign.ARCHIVE, *foreign.WRAPPERS))


def accounts(file: str, processor: str | None) -> list[FileAccount]:
    """With `processor`, only for that one. "gfx90a" takes "gfx90a:xnack+" too."""
    from promote_dl.backend import containers  # Its libraries take a while to import.

    found = containers.images(file)
    unread = [each.why for each in dict.fromkeys(each for each in found if isinstance(each, Unread))]
    by_processor = defaultdict(list)
    for each in found:
        if isinstance(each, Image):
            by_processor[each.processor].append(each)
    if not by_processor:
        raise IRError(file, None, "; ".join(unread) or "it holds no CUDA or AMD GPU code; for a CPU, measure the IR")
    names = sorted(by_processor, key=_natural_order)
    if not (wanted := [each for each in names if processor in (None, each, each.partition(":")[0])]):
        raise IRError(file, None, f"it has code for {', '.join(names)}, and none for {processor}")
    return [_account(file, by_processor[each], unread) for each in wanted]


def _natural_order(processor: str) -> tuple[str, int, str]:
    """sm_90 comes before sm_100, and gfx90a before gfx1030."""
    return processor[:2], len(re.split(r"[:-]", processor)[0].removesuffix("a" * processor.startswith("sm"))), processor


def _account(file: str, images: Sequence[Image], unread: Sequence[str]) -> FileAccount:
    target, processor = images[0].target, images[0].processor
    copies = defaultdict(list)
    for image in images:
        for kernel in image.kernels:
            copies[kernel.name].append(kernel)
    named, is_relocatable = titles(copies), any(each.is_relocatable for each in images)
    kernels = tuple(Kernel(name, named[name], None, _worst_of(each)) for name, each in copies.items())
    doubts = dict.fromkeys(each.doubt for each in images if each.doubt)
    return FileAccount(
        file,
        target,
        processor,
        "",
        None,
        "relocatable" if is_relocatable else "whole-program",
        "from the binary's metadata" + ", before linking" * is_relocatable,
        kernels,
        next_step=words.clang_command(f"SOURCE.{'cu' if target == 'nvptx' else 'hip'}", processor, is_relocatable),
        is_binary=True,
        unread=(*unread, *(f"for {processor}, a stack may be unbounded without showing it: {why}" for why in doubts)),
    )


def _worst_of(copies: Sequence[FinishedKernel]) -> Account:
    """Several source files can each have a kernel of one name, and any of them may be the one that runs."""
    name = copies[0].name

    def worst(amounts: Iterable[int], more_is_better: bool) -> int:
        return min(amounts) if more_is_better else max(amounts)

    figures = {key: worst((each.figures[key] for each in copies), key.more_is_better) for key in copies[0].figures}
    stack = next(figures[key] for key in STACK_FIGURES if key in figures)
    unbounded = tuple(dict.fromkeys(cause for each in copies for cause in each.unbounded))
    return Account(figures, stack, unbounded, (frames.frame(name, [Part(Kind.UNATTRIBUTED, stack, name)]),))
