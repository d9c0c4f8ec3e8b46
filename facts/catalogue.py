"""What the functions of a module share: the numbering of entities, and facts about globals, types and attributes."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property, partial
from itertools import pairwise
from typing import NamedTuple

from promote_dl.facts.array_members import array_members
from promote_dl.facts.limits import Limits
from promote_dl.facts.metadata import tbaa_path
from promote_dl.ir.attributes import find, memory_effects, split
from promote_dl.ir.constants import integer
from promote_dl.ir.instruction import Instruction
from promote_dl.ir.module import Block, Function, GlobalVariable, Module, Parameter
from promote_dl.ir.names import plain_name
from promote_dl.ir.opcodes import Shape
from promote_dl.ir.types import (
    METADATA,
    VOID,
    FloatType,
    FunctionType,
    IntType,
    PointerType,
    Type,
    VectorType,
    int_type,
    other_type,
)

Row = tuple[int | str, ...]
Rows = defaultdict[str, list[Row]]
Entity = Instruction | Parameter | Block | GlobalVariable | str

ZERO = 0
"""The base that integers are offsets from."""
_NUMBERS = re.compile(r"[0-9]{1,9}(,[0-9]{1,9})*")
_MODES = {"none": (), "read": ("reads",), "write": ("writes",), "readwrite": ("reads", "writes")}


@dataclass(frozen=True, slots=True)
class AttributeSet:
    name: str
    """How the facts refer to it: its text."""
    alignment: int | None
    extent: int | None
    extent_or_null: int
    """The bytes that are there if the pointer is not null."""
    in_memory: str
    """The attribute, if any, that makes a pointer stand for the memory behind it."""
    processor: tuple[str, str]
    """The target's CPU and features."""


class Part(NamedTuple):
    offset: int
    size: int
    type: str


class CallForm(NamedTuple):
    """What calls of one shape have in common."""

    attributes: str
    signature: str
    pointers: list[int]
    """The positions of the arguments that hold one."""
    promises: list[tuple[int, int]]
    """Those that the call says are dereferenceable, and for how many bytes."""
    metadata: list[int]
    """Those that are metadata, which may wrap a pointer."""


class Catalogue:
    def __init__(self, module: Module, limits: Limits) -> None:
        self.module = module
        self.limits = limits
        self.rows: Rows = defaultdict(list)
        self.entities: list[Entity] = ["0"]
        """By number. A constant other than a global variable is its text."""
        self.owners: list[Function | None] = [None]
        self._constants: dict[tuple[str, int], int] = {}
        # Each of these states its facts when it is first asked.
        self.attributes = cache(self._attributes)
        self.type = cache(self._type)
        self.space = cache(self._space)
        self.parts = cache(self._parts)
        self.access_type = cache(self._access_type)
        self.signature_parts = cache(self._signature_parts)
        self.call_form = cache(self._call_form)
        self.array_members = cache(partial(array_members, module.layout))
        for size in range(1, limits.integer_bytes + 1):
            self.rows["integer_type"].append((size, self.type(int_type(8 * size))))

    @cached_property
    def comdat_locals(self) -> set[str]:
        """The references of the internal and private symbols that are in a comdat."""
        variables = (each for each in self.module.variables.values() if "comdat" in each.text and each.has_comdat)
        functions = (each for each in self.module.functions.values() if each.comdat)
        members: list[GlobalVariable | Function] = [*variables, *functions]
        return {each.reference for each in members if each.linkage in ("internal", "private")}

    def number(self, entities: list[Entity], owner: Function | None) -> int:
        """Give the entities consecutive numbers, and return the first."""
        first = len(self.entities)
        self.entities += entities
        self.owners += [owner] * len(entities)
        return first

    def constant(self, value: str, space: int) -> int:
        """The number of a constant pointer that is no cast or getelementptr."""
        variable = self.module.variables.get(plain_name(value)) if value[0] == "@" else None
        key = value, variable.space if variable else space
        if key not in self._constants:
            number = self._constants[key] = self.number([variable or value], None)
            self.rows["space"].append((number, key[1]))
            if variable:
                self._describe_variable(number, variable)
            else:
                self.rows["unknown_pointer"].append((number,))
            if key == ("null", 0):
                self.rows["null_pointer"].append((number,))
        return self._constants[key]

    def _describe_variable(self, number: int, variable: GlobalVariable) -> None:
        self.rows["global_variable"].append((number, variable.linkage or "external"))
        if variable.is_constant and not variable.externally_initialized:
            self.rows["constant_variable"].append((number,))
        if size := self.module.layout.store_size(variable.value_type):
            self.rows["extent"].append((number, size))
        if variable.align:
            self.rows["alignment"].append((number, variable.align))

    def _attributes(self, written: tuple[str, ...]) -> AttributeSet:
        attributes = self.module.expand(written)
        text = " ".join(attributes)
        names = {"nocapture" if each == "captures(none)" else split(each)[0] for each in attributes}
        allowed = [(text, where, mode) for where, how in memory_effects(attributes).items() for mode in _MODES[how]]
        self.rows["has_attribute"] += [(text, name) for name in names]
        for name, value in (split(each) for each in attributes if each[0] == '"'):
            self.rows["string_attribute"].append((text, name, value))
            if _NUMBERS.fullmatch(value):
                self.rows["attribute_number"] += [(text, name, *each) for each in enumerate(map(int, value.split(",")))]
        self.rows["allows"] += allowed
        extent = integer(find(attributes, "dereferenceable") or "0") or None
        if pointee := find(attributes, "byval") or find(attributes, "byref"):
            extent = self.module.layout.alloc_size(self.module.parse_type(pointee))
        promised = [extent, integer(find(attributes, "dereferenceable_or_null") or "0")]
        if result := find(attributes, "sret"):
            promised.append(self.module.layout.alloc_size(self.module.parse_type(result)))
        in_memory = [name for name in ("byval", "byref", "inalloca", "preallocated", "swifterror") if name in names]
        features = find(attributes, "target-features") or ""
        self.rows["lists_feature"] += [(features, name) for name in features.split(",") if name]
        return AttributeSet(
            text,
            int(find(attributes, "align") or 0) or None,
            extent,
            max(size or 0 for size in promised),
            " ".join(in_memory) + (f"({extent})" if pointee else ""),
            (find(attributes, "target-cpu") or "", features),
        )

    def _type(self, type_: Type) -> str:
        """The name of a scalar or vector type."""
        name = str(type_)
        bits = self.module.layout.bits(type_)
        kinds = {IntType: "integer", FloatType: "float", PointerType: "pointer", VectorType: "vector"}
        self.rows["type_kind"].append((name, kinds.get(type(type_), "other") if bits else "other", bits or 0))
        if isinstance(type_, VectorType) and bits:
            self.rows["vector"].append((name, type_.count, self.type(type_.element)))
        elif isinstance(type_, PointerType):
            self.rows["pointer_type"].append((type_.space, name))
            if self.module.layout.non_integral(type_.space):
                self.rows["non_integral"].append((type_.space,))
        return name

    def _space(self, pointer: PointerType) -> int:
        self.type(pointer)
        return pointer.space

    def _parts(self, type_: Type) -> tuple[Part, ...] | str:
        """The scalars and vectors in a type, or why they cannot be listed."""
        layout = self.module.layout
        if layout.store_size(type_) is None:
            return "unsupported-type"
        parts: list[Part] = []
        for offset, leaf, _ in layout.leaves(type_):
            if len(parts) >= self.limits.aggregate_parts:
                return "too-large"
            parts.append(Part(offset, layout.store_size(leaf) or 0, self.type(leaf)))
        return tuple(parts)

    def _signature_parts(self, type_: FunctionType) -> list[tuple[str, int, str]]:
        """The side, position and type of each scalar or vector that a function takes or gives."""
        sides = {"arguments": type_.parameters, "results": () if type_.result is VOID else (type_.result,)}
        return [
            (side, position, part)
            for side, types in sides.items()
            for position, part in enumerate(part for each in types for part in self._part_types(each))
        ]

    def _part_types(self, type_: Type) -> list[str]:
        parts = self.parts(type_)
        return [self.type(other_type(str(type_)))] if isinstance(parts, str) else [part.type for part in parts]

    def _call_form(self, shape: Shape) -> CallForm:
        call = shape.call
        assert call
        fixed = [self.attributes(attributes) for _, _, attributes in shape.operands[: len(call.type.parameters)]]
        pointers = [position for position, (type_, _, _) in enumerate(shape.operands) if type_.holds_pointer]
        promises = [(position, each.extent_or_null) for position, each in enumerate(fixed) if each.extent_or_null]
        form = signature(call.convention, call.type, fixed)
        metadata = [position for position, (type_, _, _) in enumerate(shape.operands) if type_ is METADATA]
        return CallForm(self.attributes(call.attributes).name, form, pointers, promises, metadata)

    def _access_type(self, tag: str) -> str | None:
        """The TBAA type that a tag accesses. It is named by its path from the root, as LLVM merges equal nodes."""
        path = tbaa_path(self.module.metadata, tag, self.limits.tbaa_depth)
        nodes = [" in ".join(path[depth:]) for depth in range(len(path))]
        self.rows["type_parent"] += pairwise(nodes)
        return nodes[0] if nodes else None


def signature(convention: str, type_: FunctionType, arguments: Iterable[AttributeSet]) -> str:
    text = _plain_signature(convention, type_)
    for position, attributes in enumerate(arguments):
        if attributes.in_memory:
            text += f", {position}: {attributes.in_memory}"
    return text


@cache
def _plain_signature(convention: str, type_: FunctionType) -> str:
    return f"{convention or 'ccc'} {type_}"
