"""Links to kernels and parts, such as `#kernel=trace&part=pending`.

A link holds names from the source, so that it still works in the report of a later build. Paths, mangled names and the
numbers of IR values all change too easily. page.js opens the row that has every name of a link.
"""

import hashlib
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import PurePath
from typing import NamedTuple
from urllib.parse import urlencode

from promote_dl.explain.verdicts import Slot
from promote_dl.measure.account import FileAccount, Kernel, Part
from promote_dl.source.escapes import printable
from promote_dl.source.locations import SourceLocation
from promote_dl.source.titles import name_and_parameters

_LONGEST_NAME = 80
_NAMED_VALUE = re.compile(r"%(\D.*?)(?:\.i\d*)*", re.DOTALL)  # LLVM's inliner adds the `.i`.

Names = Mapping[str, str]
"""A row's own name, and then what may tell it from others of that name."""


class Link(NamedTuple):
    fragment: str
    """As few names as single out the row on this page."""
    names: str
    """All of them, for a link from a page that needed more."""


def kernel_names(file: FileAccount, kernel: Kernel, source: SourceLocation | None) -> Names:
    name, parameters = name_and_parameters(kernel.name)
    return {
        "kernel": name,
        "parameters": parameters,
        "processor": file.processor,
        "source": PurePath(source.file).name if source else "",
        "input": PurePath(file.file).name,
        "folder": PurePath(file.file).parent.name,
    }


def part_names(part: Part, function: str) -> Names:
    """`function` declares it, and is empty for the kernel itself. A slot with no name goes by its size."""
    named = _NAMED_VALUE.fullmatch(part.name or "")
    size = part.verdict.bytes if isinstance(part.verdict, Slot) else part.bytes
    unnamed = f"{part.kind.label} of {size} bytes" if part.name else part.kind.label
    variable = part.verdict.description if part.variable and isinstance(part.verdict, Slot) else part.variable
    name = variable or part.likely_variable or (named[1] if named else unnamed)
    return {"part": f"{function}::{name}" if function else name}


def links(rows: Sequence[Names]) -> list[Link]:
    """Rows that agree in all names are counted, as `2/3`. So a link to one fits none of them once there are four."""
    found: dict[int, Link] = {}

    def tell_apart(group: Sequence[int], keys: Sequence[str], needed: Sequence[str]) -> None:
        if keys and (len(group) > 1 or not needed):
            alike = defaultdict(list)
            for index in group:
                alike[rows[index][keys[0]]].append(index)
            for each in alike.values():
                tell_apart(each, keys[1:], [*needed, keys[0]] if len(alike) > 1 or not needed else needed)
            return
        for position, index in enumerate(group, 1):
            count = {f"nth-{needed[0]}": f"{position}/{len(group)}"} if len(group) > 1 else {}
            few = {key: rows[index][key] for key in needed}
            found[index] = Link(_query({**few, **count}), _query({**rows[index], **count}))

    tell_apart(range(len(rows)), [*rows[0]] if rows else [], [])
    return [found[index] for index in range(len(rows))]


def _query(names: Names) -> str:
    return urlencode({key: _shortened(printable(name)) for key, name in names.items()}, safe=":,/")


def _shortened(name: str) -> str:
    if len(name) <= _LONGEST_NAME:
        return name
    return f"{name[: _LONGEST_NAME // 2]}...{hashlib.sha256(name.encode()).hexdigest()[:8]}"
