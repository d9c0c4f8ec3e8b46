"""An account in words, the same in every format."""

import shlex
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from promote_dl.backend.compiler import Compiler
from promote_dl.backend.figures import Build, Figure, Growth, Unbounded
from promote_dl.backend.finished import DynamicStack
from promote_dl.explain.verdicts import Argument, Slot
from promote_dl.explain.words import counted, ticked
from promote_dl.measure.account import Account, FileAccount, Kernel, Kind, Part, Tried
from promote_dl.source.demangle import short_name
from promote_dl.source.locations import Frame, SourceLocation

_GROWTH = {
    Growth.RECURSION: "{} is recursive",
    Growth.INDIRECT_CALL: "{} calls through a pointer",
    Growth.DYNAMIC_ALLOCA: "{} allocates stack at run time",
    Growth.EXTERNAL_CALL: "{} has no body in this module",
}
_MOST_CAUSES = 3
_ADVICE = {
    Kind.SPILLS: "keep fewer values live at once, above all across calls",
    Kind.STACK_ARGUMENTS: "pass fewer or smaller values, or let the callee be inlined",
}
_PARAMETER_ADVICE = "pass the struct by const reference, or do not write it or index it at run time"


def method(compiler: Compiler, build: Build, recorded: str = "") -> str:
    """How the figures were obtained, as in "LLVM 22 and ptxas 13.0, whole program". A kept module has `recorded` it."""
    steps = [f"as built by {recorded}" if recorded else build.back_end]
    if compiler.settings.opt_level:
        steps.insert(0, f"-O{compiler.settings.opt_level}")
    if compiler.lacking and "ptxas" not in recorded:
        return f"{', '.join(steps)}; ptxas is not on PATH"
    return ", ".join(steps + [linking(build, compiler.settings.relocatable)] * (compiler.target == "nvptx"))


def linking(build: Build, asked_for_relocatable: bool) -> str:
    cause = ": it has unresolved symbols" if build.is_relocatable and not asked_for_relocatable else ""
    return build.mode.replace("-", " ") + cause


def clang_command(source: str, processor: str, is_relocatable: bool) -> str:
    """One that makes IR of the source."""
    language = "cuda" if processor.startswith("sm_") else "hip"
    options = ["-x", language, f"--offload-arch={processor}", "--offload-device-only", *["-fgpu-rdc"] * is_relocatable]
    return shlex.join(["clang++", *options, "-O3", "-g", "-S", "-emit-llvm", source, "-o", f"{Path(source).stem}.ll"])


def part_title(part: Part) -> str:
    if part.kind is Kind.PARAMETER_COPY and part.name:
        guess = f" ({part.likely_variable}?)" if part.likely_variable else ""
        title = f"copy of {part.variable or f'parameter {part.name}{guess}'}"
    elif isinstance(part.verdict, Slot):
        title = part.verdict.description or part.verdict.name
    else:
        title = part.name or _label(part)
    return f"{title} ({part.objects} objects)" if part.objects > 1 else title


def short_title(part: Part) -> str:
    """For a narrow table. A question mark follows a guess."""
    if part.variable and isinstance(part.verdict, Slot):
        return part.verdict.description or part.variable
    if not (name := part.variable or (part.likely_variable and f"{part.likely_variable}?")):
        return part_title(part)
    return f"copy of {name}" if part.kind is Kind.PARAMETER_COPY else name


def part_in_context(part: Part) -> str:
    """For a sentence."""
    if part.name:
        return ticked(part_title(part)) + ("" if part.verdict else f" of {ticked(short_name(part.function))}")
    return f"{_label(part)} in {ticked(short_name(part.function))}"


def touched_lines(part: Part) -> list[tuple[SourceLocation, int, int]]:
    """The user's lines that load and store it, the busiest first, with their counts of each."""
    loads, stores = Counter[SourceLocation](), Counter[SourceLocation]()
    for touch in part.touches:
        own = (each for each in touch.chain if isinstance(each, Frame) and each.in_user_code)
        leading = next(own, touch.chain[-1])
        line = SourceLocation(leading.file, leading.line, 0)
        loads[line] += touch.loads
        stores[line] += touch.stores
    return [(line, loads[line], stores[line]) for line, _ in (loads + stores).most_common()]


def loads_and_stores(loads: int, stores: int) -> str:
    return ", ".join(counted(count, word) for count, word in ((loads, "load"), (stores, "store")) if count)


def heat(part: Part) -> str:
    """Its accesses for each run of the kernel. The estimate is rough, so it has two digits."""
    if part.accesses is None:
        return ""
    if 0 < part.accesses < 1:
        return "<1"
    rounded = float(f"{part.accesses:.2g}")
    return f"{rounded:,.0f}" if rounded < 1e6 else f"{rounded:.0e}".replace("e+0", "e").replace("e+", "e")


def cause_code(part: Part) -> str:
    """For a table: the reason's code, or what the rewrite does about the part."""
    if part.reason:
        return part.reason.code
    if isinstance(part.verdict, Slot) and part.verdict.temporary_bytes:
        return "copy-in"
    return "removed" if _is_freed(part) else ""


def cause(part: Part) -> str:
    if part.reason:
        return part.reason.message
    if isinstance(part.verdict, Slot) and part.verdict.temporary_bytes:
        return "the rewrite keeps it in registers, but for a temporary copy for the calls that need its address"
    return "the rewrite does without it" if _is_freed(part) else part.cause or part.kind.meaning


def advice(part: Part) -> str | None:
    if part.remedy:
        return part.remedy
    if part.reason:
        return part.reason.help
    if part.kind is Kind.PARAMETER_COPY and not _is_freed(part):
        return _PARAMETER_ADVICE
    return _ADVICE.get(part.kind)


def effect(tried: Tried, now: Account) -> str:
    """As in "`__launch_bounds__(256)`: stack 832 → 0, occupancy 4 → 1"."""
    was, occupancy = now.figures[Figure.OCCUPANCY], tried.figures[Figure.OCCUPANCY]
    changes = [
        f"stack {now.stack_bytes:,} → {tried.stack_bytes:,}",
        f"occupancy {was} → {occupancy}" if was != occupancy else f"occupancy stays {was}",
        *([f"blocks of at most {tried.largest_block} threads"] if tried.largest_block else []),
    ]
    return f"{ticked(tried.action)}: {', '.join(changes)}"


def unbounded_sentence(unbounded: Unbounded | DynamicStack) -> str:
    if isinstance(unbounded, DynamicStack):
        return "the binary says that it grows at run time, as with recursion"
    return _GROWTH[unbounded.cause].format(ticked(short_name(unbounded.function)))


def why_unbounded(causes: Iterable[Unbounded | DynamicStack]) -> str:
    sentences = list(dict.fromkeys(map(unbounded_sentence, causes)))
    more = len(sentences) - _MOST_CAUSES
    return "; ".join(sentences[:_MOST_CAUSES]) + (f"; and {more} more" if more > 0 else "")


def unbounded_note(account: Account) -> str:
    known = f", beyond the {account.stack_bytes:,} bytes that are known" if account.stack_bytes else ""
    return f"the stack is unbounded{known}: {why_unbounded(account.unbounded)}"


def noun(account: FileAccount) -> str:
    return "kernel" if account.is_gpu else "function"


def stack_text(account: Account) -> str:
    if not account.frames:
        return "none"
    if account.unbounded:
        return f"{account.stack_bytes:,} + unbounded" if account.stack_bytes else "unbounded"
    return f"{account.stack_bytes:,}"


def worst_first(kernel: Kernel) -> tuple[bool, int, int]:
    """A key to sort by."""
    return not kernel.after.unbounded, -kernel.after.stack_bytes, -(kernel.before or kernel.after).stack_bytes


def _label(part: Part) -> str:
    return f"{part.kind.label} for {part.purpose}" if part.purpose else part.kind.label


def _is_freed(part: Part) -> bool:
    if isinstance(part.verdict, Argument):
        return part.verdict.copy == "removed"
    return part.verdict is not None and part.verdict.decision == "removed"
