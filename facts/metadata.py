"""The few things that the facts take from metadata."""

import re
from collections.abc import Iterator

from promote_dl.ir.constants import integer
from promote_dl.ir.metadata import Metadata
from promote_dl.ir.names import global_names, plain_name, quote, unquote

_STRING = re.compile(r'!\s*(".*")', re.DOTALL)


def _string(item: str) -> str | None:
    match = _STRING.fullmatch(item)
    return unquote(match[1]) if match else None


def tbaa_path(metadata: Metadata, tag: str, deepest: int) -> list[str]:
    """The quoted names from the accessed type up to its root; none unless the tag has the usual, scalar form."""
    items = metadata.node(tag).items
    if len(items) < 2:
        return []
    node = tag if _string(items[0]) is not None else items[1]
    path: list[str] = []
    while len(path) < deepest:
        items = metadata.node(node).items
        if not 1 <= len(items) <= 3 or (name := _string(items[0])) is None:
            break
        if len(items) == 1:
            # A distinct root starts a tree of its own, whatever its name.
            return [*path, f"{quote(name)} {node}" if metadata.node(node).distinct else quote(name)]
        path.append(quote(name))
        node = items[1]
    return []


def loop_properties(metadata: Metadata, loop: str) -> list[str | None]:
    """The name of each. A source location has none."""
    properties = (metadata.node(item).items for item in metadata.node(loop).items if item != loop)
    return [_string(items[0]) if items else None for items in properties]


def loop_must_progress(metadata: Metadata, loop: str) -> bool:
    return "llvm.loop.mustprogress" in loop_properties(metadata, loop)


def annotations(metadata: Metadata) -> Iterator[tuple[str, str, str]]:
    for name, entries in metadata.named.items():
        for items in (metadata.node(entry).items for entry in entries):
            for function in global_names(items[0]) if items else ():
                yield from ((name, plain_name(function), key) for key in map(_string, items[1:]) if key)


def annotation_values(metadata: Metadata) -> Iterator[tuple[str, str, int]]:
    for items in (metadata.node(entry).items for entries in metadata.named.values() for entry in entries):
        for function in global_names(items[0]) if items else ():
            for name, number in zip(items[1::2], items[2::2], strict=False):
                if (key := _string(name)) and (value := integer(number.split()[-1])) is not None:
                    yield plain_name(function), key, value


def branch_weights(metadata: Metadata, profile: str) -> list[int]:
    """None, if the `!prof` node holds something else. LLVM prints a weight of 2^31 or more as negative."""
    kind, *items = metadata.node(profile).items or ("",)
    weights = (integer(item.split()[-1]) for item in items)
    return [each % (1 << 32) for each in weights if each is not None] if _string(kind) == "branch_weights" else []


def module_flags(metadata: Metadata) -> Iterator[tuple[str, int]]:
    for items in (metadata.node(entry).items for entry in metadata.named.get("llvm.module.flags", ())):
        if len(items) == 3 and (name := _string(items[1])) and (value := integer(items[2].split()[-1])) is not None:
            yield name, value
