"""Accounts as JSON."""

from collections.abc import Sequence

from promote_dl.backend.figures import Unbounded
from promote_dl.explain.formats import JSON_VERSION, Json, dumps
from promote_dl.explain.verdicts import Slot
from promote_dl.measure import words
from promote_dl.measure.account import Account, FileAccount, Kernel, Part, Tried
from promote_dl.measure.gates import Breach


def document(accounts: Sequence[FileAccount], breaches: Sequence[Breach], is_one_file: bool) -> str:
    """One module's fields stand at the top. Those of several files, or of a binary's processors, are in `modules`."""
    modules = [_module(each) for each in accounts]
    body = modules[0] if is_one_file and len(modules) == 1 else {"modules": modules}
    return dumps({"version": JSON_VERSION, **body, "breaches": breaches})


def _module(account: FileAccount) -> Json:
    keys = ("file", "target", "processor", "back_end", "opt_level", "mode", "options", "next_step", "unread")
    return {key: getattr(account, key) for key in keys} | {"kernels": [_kernel(each) for each in account.kernels]}


def _kernel(kernel: Kernel) -> Json:
    sides = {"before": kernel.before, "after": kernel.after}
    return {
        "name": kernel.name,
        "title": kernel.title,
        **{key: side and {each.value: size for each, size in side.figures.items()} for key, side in sides.items()},
        "stack": {key: side and _stack(side) for key, side in sides.items()},
        "advice": [_tried(each) for each in kernel.advice],
    }


def _tried(tried: Tried) -> Json:
    figures = {each.value: size for each, size in tried.figures.items()}
    return {"action": tried.action, "how": tried.how, "figures": figures, "largest_block": tried.largest_block}


def _stack(account: Account) -> Json:
    return {
        "bytes": account.stack_bytes,
        "unbounded": [
            {"cause": each.cause.value if isinstance(each, Unbounded) else "dynamic-stack", "function": each.function}
            for each in account.unbounded
        ],
        "frames": [
            {"function": each.function, "bytes": each.bytes, "parts": [_part(part) for part in each.parts]}
            for each in account.frames
        ],
    }


def _part(part: Part) -> Json:
    keys = ("bytes", "function", "name", "variable", "likely_variable", "source", "objects", "reason", "touches")
    return {
        "kind": part.kind.value,
        "title": words.part_title(part),
        **{key: getattr(part, key) for key in keys},
        "cause": part.cause,
        "library": part.verdict.library if isinstance(part.verdict, Slot) else None,
        "accesses": part.accesses and float(f"{part.accesses:.3g}"),
        "decision": part.verdict and (part.verdict.decision if isinstance(part.verdict, Slot) else part.verdict.copy),
    }
