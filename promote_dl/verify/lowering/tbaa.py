"""Whether two accesses may overlap, by their `!tbaa` tags. An input that makes others overlap is undefined."""

from promote_dl.ir.constants import integer
from promote_dl.ir.metadata import Metadata

Tag = tuple[tuple[str, int], ...]
"""Each type that holds the accessed bytes, with their offset in it: from the outermost struct to the root."""

_DEEPEST = 64


def read_tag(metadata: Metadata, reference: str) -> Tag:
    items = metadata.node(reference).items
    if len(items) < 3:
        return ()
    node, offset = items[0], _number(items[2])
    path: list[tuple[str, int]] = []
    while len(path) < _DEEPEST:
        path.append((node, offset))
        members = metadata.node(node).items[1:]
        starts = [*map(_number, members[1::2]), 0]
        holding = [(start, member) for member, start in zip(members[::2], starts, strict=False) if start <= offset]
        if not holding:
            break
        start, node = holding[-1]
        offset -= start
    return tuple(path)


def may_alias(one: Tag, other: Tag) -> bool:
    """They may if one's path passes through where the other's starts, or if their roots are unrelated."""
    return not one or not other or one[-1][0] != other[-1][0] or one[0] in other or other[0] in one


def _number(item: str) -> int:
    return integer(item.split()[-1]) or 0
