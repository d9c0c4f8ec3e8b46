"""Bring attributes and metadata up to date with a new signature, on a function and on its calls alike."""

import re
from collections.abc import Callable, Mapping

from promote_dl.ir.attributes import memory_effects, split
from promote_dl.ir.module import Module
from promote_dl.rewriter.signature import Signature

Attributes = tuple[str, ...]

_VECTOR_WIDTH = re.compile(r'"min-legal-vector-width"="(\d+)"')
_ABOUT_THE_SIGNATURE = frozenset(
    {"allocsize", "allockind", "alloc-family", "alloc-variant-zeroed", "modular-format", "vector-function-abi-variant"}
)
_METADATA_ABOUT_THE_SIGNATURE = frozenset({"type", "kcfi_type", "callback", "func_sanitize", "callees", "callee_type"})
_METADATA_ABOUT_THE_RESULT = frozenset(
    {
        "align",
        "alloc_token",
        "dereferenceable",
        "dereferenceable_or_null",
        "fpmath",
        "heapallocsite",
        "noalias.addrspace",
        "nofpclass",
        "nofree",
        "nonnull",
        "noundef",
        "range",
    }
)


def function_attributes(module: Module, attributes: Attributes, signature: Signature) -> Attributes:
    def edit(attribute: str) -> str | None:
        if _name(attribute) in _ABOUT_THE_SIGNATURE:
            return None
        if signature.takes_new_pointer and _name(attribute) == "memory":
            return _with_wider_argument_memory(attribute)
        return attribute

    return _edited(module, attributes, edit)


def with_vector_width(module: Module, attributes: Attributes, width: int) -> Attributes:
    """Without the attribute every width is legal already."""

    def edit(attribute: str) -> str:
        stated = _VECTOR_WIDTH.fullmatch(attribute)
        return f'"min-legal-vector-width"="{width}"' if stated and int(stated[1]) < width else attribute

    return _edited(module, attributes, edit) if width else attributes


def kept_parameter_attributes(attributes: Attributes, position: int, signature: Signature) -> Attributes:
    outdated = {"allocptr", "allocalign"}
    if signature.changes_result:
        outdated.add("returned")
    if signature.changes_result or position > 1:
        outdated.add("sret")
    return tuple(attribute for attribute in attributes if _name(attribute) not in outdated)


def kept_metadata(metadata: Mapping[str, str], signature: Signature) -> dict[str, str]:
    outdated = _METADATA_ABOUT_THE_SIGNATURE | (_METADATA_ABOUT_THE_RESULT if signature.changes_result else frozenset())
    return {kind: node for kind, node in metadata.items() if kind not in outdated}


def _name(attribute: str) -> str:
    return split(attribute)[0]


def _edited(module: Module, attributes: Attributes, edit: Callable[[str], str | None]) -> Attributes:
    """Other functions share a group, so one that changes is written out in its place."""
    result: list[str] = []
    for attribute in attributes:
        members = tuple(module.expand((attribute,)))
        edited = tuple(filter(None, map(edit, members)))
        result += (attribute,) if edited == members else edited
    return tuple(result)


def _with_wider_argument_memory(attribute: str) -> str:
    """What the function reached through a loaded pointer, it now reaches through an argument."""
    effects = memory_effects((attribute,))
    accesses = " ".join(effects.get(location, "") for location in ("argmem", "other", "errnomem"))
    wider = "".join(access for access in ("read", "write") if access in accesses) or "none"
    if wider == effects["argmem"]:
        return attribute
    items = [item.strip() for item in attribute.removeprefix("memory(").removesuffix(")").split(",")]
    others = [item for item in items if not item.startswith("argmem")]
    is_default = wider in others
    return f"memory({', '.join(others if is_default else [*others, f'argmem: {wider}'])})"
