"""Bring attributes and metadata up to date with a new signature, on a function and on its calls alike."""

import re
from collections.abc import Callable, Container, Mapping
from functools import cache

from promote_dl.ir.attributes import find, memory_effects, split
from promote_dl.ir.module import Module
from promote_dl.ir.types import PointerType, pointer_type
from promote_dl.rewriter.signature import Signature

Attributes = tuple[str, ...]

FLAT = pointer_type()

_VECTOR_WIDTH = re.compile(r'"min-legal-vector-width"="(\d+)"')
_ABOUT_THE_SIGNATURE = frozenset(
    {"allocsize", "allockind", "alloc-family", "alloc-variant-zeroed", "modular-format", "vector-function-abi-variant"}
)
_OLD_MEMORY_EFFECTS = frozenset({"readnone", "writeonly", "inaccessiblememonly"})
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
    if FLAT in signature.retyped.values():
        attributes = allowing_argument_reads(module, attributes)
    return _edited(module, attributes, _for_new_pointers if signature.takes_new_pointer else _for_new_signature)


@cache
def _for_new_signature(members: Attributes) -> Attributes:
    return _without(members, _ABOUT_THE_SIGNATURE)


@cache
def _for_new_pointers(members: Attributes) -> Attributes:
    kept = _for_new_signature(members)
    return tuple(_with_wider_argument_memory(each) if _name(each) == "memory" else each for each in kept)


def allowing_argument_reads(module: Module, attributes: Attributes) -> Attributes:
    """For a function or call that now reads through an argument what it used to read in a copy."""
    return _edited(module, attributes, _with_argument_reads)


@cache
def _with_argument_reads(members: Attributes) -> Attributes:
    if "read" in memory_effects(members)["argmem"]:
        return members
    kept = _without(members, _OLD_MEMORY_EFFECTS)
    return tuple(_with_wider_argument_memory(each, "read") if _name(each) == "memory" else each for each in kept)


def with_vector_width(module: Module, attributes: Attributes, width: int) -> Attributes:
    """Raise "min-legal-vector-width" to this width. Without that attribute, every width is legal already."""

    def edit(attribute: str) -> str:
        stated = _VECTOR_WIDTH.fullmatch(attribute)
        return f'"min-legal-vector-width"="{width}"' if stated and int(stated[1]) < width else attribute

    return _edited(module, attributes, lambda members: tuple(map(edit, members))) if width else attributes


def kept_parameter_attributes(attributes: Attributes, position: int, signature: Signature) -> Attributes:
    return _kept_parameter_attributes(attributes, position, signature.changes_result)


@cache
def _kept_parameter_attributes(attributes: Attributes, position: int, changes_result: bool) -> Attributes:
    outdated = {"allocptr", "allocalign"}
    if changes_result:
        outdated.add("returned")
    if changes_result or position > 1:
        outdated.add("sret")
    return _without(attributes, outdated)


def as_plain_pointer(module: Module, attributes: Attributes, type_: PointerType) -> Attributes:
    """For an argument that now has this type, and no longer stands for the memory behind it."""
    attributes = _without(attributes, ("returned",))  # The result keeps the old type.
    if type_ is not FLAT:
        return as_private(attributes)
    kept = _without(attributes, ("byval", "byref"))
    pointee = find(attributes, "byval") or find(attributes, "byref")
    size = pointee and module.layout.alloc_size(module.parse_type(pointee))
    return (*kept, f"dereferenceable({size})") if size and find(kept, "dereferenceable") is None else kept


def as_private(attributes: Attributes) -> Attributes:
    """A slot may lie at the address 0 of the stack."""
    return _without(attributes, ("nonnull", "dereferenceable_or_null"))


def as_destination(attributes: Attributes) -> Attributes:
    """A value that is built in place may be read back, and may leave some bytes unwritten."""
    return _without(attributes, ("writeonly", "initializes"))


def kept_metadata(metadata: Mapping[str, str], signature: Signature) -> dict[str, str]:
    if not metadata:
        return {}
    outdated = _METADATA_ABOUT_THE_SIGNATURE | (_METADATA_ABOUT_THE_RESULT if signature.changes_result else frozenset())
    return {kind: node for kind, node in metadata.items() if kind not in outdated}


def _name(attribute: str) -> str:
    return split(attribute)[0]


def _without(attributes: Attributes, names: Container[str]) -> Attributes:
    return tuple(each for each in attributes if _name(each) not in names)


def _edited(module: Module, attributes: Attributes, edit: Callable[[Attributes], Attributes]) -> Attributes:
    """An attribute group such as #0 may be shared, so one that changes is spelled out here and not edited."""
    result: list[str] = []
    for attribute in attributes:
        members = module.expand((attribute,))
        edited = edit(members)
        result += (attribute,) if edited == members else edited
    return tuple(result)


def _with_wider_argument_memory(attribute: str, also: str = "") -> str:
    """What the function reached through a loaded pointer, it now reaches through an argument."""
    effects = memory_effects((attribute,))
    accesses = also + " ".join(effects.get(location, "") for location in ("argmem", "other", "errnomem"))
    wider = "".join(access for access in ("read", "write") if access in accesses) or "none"
    if wider == effects["argmem"]:
        return attribute
    items = [item.strip() for item in attribute.removeprefix("memory(").removesuffix(")").split(",")]
    others = [item for item in items if not item.startswith("argmem") and item != "none"]
    is_default = wider in others
    return f"memory({', '.join(others if is_default else [*others, f'argmem: {wider}'])})"
