"""Which members of a source variable hold some of its bytes, by the debug information of its type."""

from collections.abc import Iterator, Sequence

from promote_dl.ir.metadata import Metadata, Node
from promote_dl.ir.names import unquote

_DEEPEST_TYPE = 32
_POINTERS = ("DW_TAG_pointer_type", "DW_TAG_reference_type", "DW_TAG_rvalue_reference_type")
_RECORDS = ("DW_TAG_structure_type", "DW_TAG_class_type")


def members_in(metadata: Metadata, variable: Node, runs: Sequence[tuple[int, int]], size: int | None) -> list[str]:
    """As "hits.count". A size is that of the variable's slot; without one, the variable points to the bytes."""
    type_ = _unqualified(metadata, variable.fields.get("type", ""))
    if size is None and type_.fields.get("tag") in _POINTERS:
        type_ = _unqualified(metadata, type_.fields.get("baseType", ""))
    elif size is None or _number(type_, "size") != 8 * size:
        return []
    return list(_members(metadata, type_, [(8 * start, 8 * stop) for start, stop in runs], 0))


def _members(metadata: Metadata, record: Node, runs: Sequence[tuple[int, int]], depth: int) -> Iterator[str]:
    """A member that lies only partly in the runs is named by its own members. The runs count bits."""
    if record.fields.get("tag") not in _RECORDS or depth == _DEEPEST_TYPE:
        return
    for member in map(metadata.node, metadata.node(record.fields.get("elements", "")).items):
        if member.fields.get("tag") not in ("DW_TAG_member", "DW_TAG_inheritance"):
            continue
        type_, start = _unqualified(metadata, member.fields.get("baseType", "")), _number(member, "offset")
        size = _number(member, "size") or _number(type_, "size") * (member.fields["tag"] == "DW_TAG_inheritance")
        inside = [(max(low - start, 0), min(high - start, size)) for low, high in runs if low - size < start < high]
        if not inside or not size:
            continue
        name = unquote(member.fields.get("name", ""))
        parts = [] if name and inside == [(0, size)] else list(_members(metadata, type_, inside, depth + 1))
        yield from (f"{name}.{part}" if name else part for part in parts) if parts else filter(None, [name])


def _unqualified(metadata: Metadata, reference: str) -> Node:
    """Past typedefs, `const` and the like."""
    node = metadata.node(reference)
    for _ in range(_DEEPEST_TYPE):
        if "size" in node.fields or "baseType" not in node.fields or node.fields.get("tag") in _POINTERS:
            break
        node = metadata.node(node.fields["baseType"])
    return node


def _number(node: Node, field: str) -> int:
    text = node.fields.get(field, "")
    return int(text) if text.isdecimal() else 0
