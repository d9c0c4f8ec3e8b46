"""Functions, and how their headers are read."""

from dataclasses import dataclass, field, fields
from functools import lru_cache
from itertools import repeat
from operator import attrgetter
from typing import Any

from promote_dl.ir.attributes import take_convention
from promote_dl.ir.body import Block, Body
from promote_dl.ir.cfg import Cfg, control_flow
from promote_dl.ir.names import global_names, plain_name, spell
from promote_dl.ir.shapes import Pattern, Template, fill
from promote_dl.ir.types import FunctionType, Type, function_type

LINKAGES = frozenset(
    ("private", "internal", "available_externally", "linkonce", "linkonce_odr", "weak", "weak_odr", "common")
) | {"appending", "extern_weak", "external"}
_QUALIFIERS = frozenset(("dso_local", "dso_preemptable", "default", "hidden", "protected", "dllimport", "dllexport"))
_TYPE = attrgetter("type")
_ADDRESS_WORDS = ("unnamed_addr", "local_unnamed_addr", "addrspace(")


@dataclass(slots=True, unsafe_hash=True)
class Parameter:
    """Never assign to it: versions of a function share it."""

    name: str
    type: Type
    attributes: tuple[str, ...] = ()
    origin: tuple[int, ...] = ()
    """Its index in the input, followed by an offset for each time that it was cut out of a pointer."""


@dataclass(eq=False, repr=False, slots=True)
class Function:
    """A definition or a declaration, hashed by identity. Never assign to it: `replace` makes a changed copy."""

    name: str
    reference: str
    origin: str
    """The name in the input of the function that this one stands for."""
    line: int
    linkage: str
    """Empty for external."""
    qualifiers: tuple[str, ...]
    convention: str
    return_attributes: tuple[str, ...]
    return_type: Type
    parameters: tuple[Parameter, ...]
    variadic: bool
    address: tuple[str, ...]
    """unnamed_addr or local_unnamed_addr, and addrspace(N)."""
    attributes: tuple[str, ...]
    comdat: str | None
    """As "$name", also where the text leaves the name implied."""
    personality: str | None
    """With its type."""
    trailing: tuple[str, ...]
    """Each section, partition, align, gc, prefix and prologue, with its argument."""
    metadata: dict[str, str]
    body: Body | tuple[Block, ...]
    _blocks: tuple[Block, ...] | None = field(default=None, init=False)
    _cfg: Cfg | None = field(default=None, init=False)
    _globals: tuple[str, ...] | None = field(default=None, init=False)

    def __repr__(self) -> str:
        return f"<function {self.reference}>"

    @property
    def is_local(self) -> bool:
        return self.linkage in ("internal", "private")

    @property
    def is_definition(self) -> bool:
        return bool(self.body)

    @property
    def characters(self) -> int:
        """Of its body in the input. One that was not read from there has none."""
        return self.body.characters if isinstance(self.body, Body) else 0

    @property
    def blocks(self) -> tuple[Block, ...]:
        if self._blocks is None:
            self._blocks = self.body.read() if isinstance(self.body, Body) else self.body
        return self._blocks

    @property
    def cfg(self) -> Cfg:
        if self._cfg is None:
            self._cfg = control_flow(self.blocks)
        return self._cfg

    @property
    def type(self) -> FunctionType:
        return function_type(self.return_type, map(_TYPE, self.parameters), self.variadic)

    @property
    def globals(self) -> tuple[str, ...]:
        """Every @name that it mentions; its own only if it refers to itself. The body need not be parsed for this."""
        if self._globals is None:
            if isinstance(self.body, Body):
                texts = [self.body.text]
            else:
                texts = [each.text for block in self.body for each in block.instructions if "@" in each.text]
            self._globals = global_names("\n".join([*texts, self.personality or "", *self.trailing]))
        return self._globals

    def with_instructions(self, blocks: tuple[Block, ...], **changes: Any) -> "Function":
        """A changed copy whose blocks have the same edges as these."""
        copy = self.replace(blocks=blocks, **changes)
        copy._cfg = self._cfg
        return copy

    def replace(self, **changes: Any) -> "Function":
        """A copy with `blocks` or fields of its header changed. A new name brings a new reference."""
        changes["body"] = tuple(changes.pop("blocks")) if "blocks" in changes else self.blocks
        if changes.get("name", self.name) != self.name:
            changes.setdefault("reference", spell("@", changes["name"]))
        copy = Function(*_field_values(self))
        for name, value in changes.items():
            setattr(copy, name, value)
        return copy


_field_values = attrgetter(*[each.name for each in fields(Function) if each.init])


class HeaderShape:
    """What headers that differ only in their names have in common."""

    def __init__(self, pattern: Pattern) -> None:
        nodes = pattern.tree.children
        rules = [node.rule for node in nodes]
        name = rules.index("name")
        self._name = pattern.holes[nodes[name].start]
        leading = _leading(pattern.attributes(nodes[:name]))
        self._convention, self._linkage, self._qualifiers, self._return_attributes = leading
        self._return_type = pattern.type(nodes[name - 1])
        self._address, self._alignment, self._attributes = _trailing(pattern.attributes(nodes[name:]))
        self._variadic, self._has_comdat = "ellipsis" in rules, "comdat" in rules
        self._parameters: list[tuple[int | None, Type, tuple[str, ...], tuple[int]]] = []
        self._comdat: int | None = None
        self._personality: Template | None = None
        self._clauses: list[Template] = []
        for node in nodes[name:]:
            if node.rule == "parameter":
                is_named = node.children[-1].rule == "result"
                hole, origin = pattern.holes[node.end - 1] if is_named else None, (len(self._parameters),)
                self._parameters.append((hole, *pattern.type_and_attributes(node, node.end - is_named), origin))
            elif node.rule == "comdat" and node.end - node.start > 1:
                self._comdat = pattern.holes.get(node.end - 2)
            elif node.rule == "clause" and pattern.words[node.start] == "personality":
                self._personality = pattern.template(node.children[0])
            elif node.rule == "clause":
                self._clauses.append(pattern.template(node))
        self._attachments = pattern.attachments()

    def parameters(self, parts: list[str]) -> tuple[tuple[Parameter, ...], int]:
        """The parameters, with the unnamed ones numbered, and the first number that they leave free."""
        parameters, number = [], 0
        for hole, type_, attributes, origin in self._parameters:
            name = parts[hole] if hole else f"%{number}"
            if name[1:].isdigit() and len(name) < 20:
                number = int(name[1:]) + 1
            parameters.append(Parameter(name, type_, attributes, origin))
        return tuple(parameters), number

    def function(self, parts: list[str], parameters: tuple[Parameter, ...], body: Body | None, line: int) -> Function:
        reference = parts[self._name]
        name = plain_name(reference)
        return Function(
            name,
            reference,
            name,
            line,
            self._linkage,
            self._qualifiers,
            self._convention,
            self._return_attributes,
            self._return_type,
            parameters,
            self._variadic,
            self._address,
            self._attributes,
            (parts[self._comdat] if self._comdat else "$" + reference[1:]) if self._has_comdat else None,
            None if self._personality is None else fill(self._personality, parts),
            self._alignment + tuple(map(fill, self._clauses, repeat(parts))),
            {kind: fill(node, parts) for kind, node in self._attachments.items()} if self._attachments else {},
            body or (),
        )


@lru_cache(maxsize=1 << 10)
def _leading(words: tuple[str, ...]) -> tuple[str, str, tuple[str, ...], tuple[str, ...]]:
    """The convention, linkage, qualifiers and return attributes among the words before the return type."""
    convention, others = take_convention(words)
    return (
        convention,
        next((word for word in others if word in LINKAGES and word != "external"), ""),
        tuple(word for word in others if word in _QUALIFIERS),
        tuple(word for word in others if word not in LINKAGES and word not in _QUALIFIERS),
    )


@lru_cache(maxsize=1 << 10)
def _trailing(words: tuple[str, ...]) -> tuple[tuple[str, ...], tuple[str, ...], tuple[str, ...]]:
    """What is about the address, the alignment, and the attributes among the words after the parameters."""
    address = tuple(word for word in words if word.startswith(_ADDRESS_WORDS))
    alignment = tuple(word for word in words if word.startswith("align "))
    return address, alignment, tuple(word for word in words if word not in address + alignment)
