"""A module: the input's text, and which of its functions and metadata nodes have been replaced since."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from types import MappingProxyType

from promote_dl.ir.body import Block
from promote_dl.ir.constants import Constant
from promote_dl.ir.errors import IRError, Malformed
from promote_dl.ir.function import Function, Parameter
from promote_dl.ir.instruction import Instruction
from promote_dl.ir.layout import DataLayout
from promote_dl.ir.metadata import Metadata
from promote_dl.ir.names import canonical, global_names
from promote_dl.ir.original import BLOCK_ADDRESS, Original
from promote_dl.ir.printer import function_text, numbering
from promote_dl.ir.types import Type
from promote_dl.ir.variable import GlobalVariable

__all__ = ["Block", "Function", "GlobalVariable", "Module", "Parameter"]

# A pattern that starts with fixed text is found many times faster than one that starts with \b.
_SHARED_USE_LIST = re.compile(r"uselistorder(?<!\wuselistorder)\s(?![^\n]*%[^\n]*,\s*\{)[^\n]*?,\s*\{[\d\s,]*\}")
_ATTRIBUTES_COMMENT = "; Function Attrs:"
_NOTHING: Mapping[str, str] = MappingProxyType({})

_Edit = tuple[int, int, str]


class Module:
    def __init__(
        self,
        original: Original,
        places: Mapping[Function, Sequence[Function]] | None = None,
        added: Sequence[Function] = (),
        changed_metadata: Mapping[str, str] = _NOTHING,
        metadata: Metadata | None = None,
        added_variables: Sequence[GlobalVariable] = (),
    ) -> None:
        """`places` says what stands now in the place of an original function; `added` ones go at the end."""
        self._original = original
        self._places = places or {}
        self._added = added
        self._changed_metadata = changed_metadata
        self.name = original.file
        self.triple = original.triple
        self._added_variables = added_variables
        self.variables = original.variables | {each.name: each for each in added_variables}
        self.aliases = original.aliases
        self.block_addressed = original.block_addressed
        self.metadata = metadata or Metadata(original.metadata, original.named_metadata)
        self.functions = {new.name: new for old in original.spans for new in self._places.get(old, (old,))}
        self.functions.update((function.name, function) for function in added)

    @cached_property
    def layout(self) -> DataLayout:
        return self._original.layout

    @cached_property
    def by_reference(self) -> dict[str, Function]:
        return {function.reference: function for function in self.functions.values()}

    @cached_property
    def mentioned_outside_functions(self) -> frozenset[str]:
        """Every @name that an initializer, alias, ifunc, metadata node or piece of assembly mentions."""
        nodes = (self._original.metadata | dict(self._changed_metadata)).values()
        return self._original.mentioned_by_data.union(global_names("\n".join(text for text in nodes if "@" in text)))

    @property
    def assembly_macros(self) -> frozenset[str]:
        """The names of the macros that any assembly defines, in lower case."""
        return self._original.assembly_macros

    def expand(self, attributes: Iterable[str]) -> tuple[str, ...]:
        """With each group, "#3", replaced by its members."""
        return self._original.expand(tuple(attributes))

    def parse_type(self, text: str) -> Type:
        try:
            return self._original.types.parse(text)
        except Malformed as error:
            raise IRError(self.name, None, f"cannot read the type {text}: {error}") from None

    def constant(self, text: str, line: int | None = None) -> Constant:
        return self._original.constant(text, line)

    def instruction(self, text: str, origin: Instruction | None = None, line: int | None = None) -> Instruction:
        """A new instruction. Unless told otherwise, it takes the line of the one that it stands for."""
        line = line or (origin.line if origin else 0)
        return Instruction(self._original.decoder.decode(text, line), line, origin)

    def replace(
        self,
        functions: Mapping[str, Sequence[Function]],
        added: Sequence[Function] = (),
        metadata: Mapping[str, str] = _NOTHING,
        variables: Mapping[str, str] = _NOTHING,
    ) -> "Module":
        """With each named function replaced by any number of others, nodes ("!7": "!{}") set or added, and variables
        ("@g": "global i8 0") added.
        """

        def replaced(old: Sequence[Function]) -> list[Function]:
            return [new for function in old for new in functions.get(function.name, (function,))]

        places = {old: replaced(current) for old, current in self._places.items()}
        for name, new in functions.items():
            if (old := self._original.functions.get(name)) and old not in places:
                places[old] = list(new)
        return Module(
            self._original,
            {old: current for old, current in places.items() if current != [old]},
            [*replaced(self._added), *added],
            {**self._changed_metadata, **metadata},
            self.metadata.updated(metadata) if metadata else self.metadata,
            [*self._added_variables, *(self._original.variable(*each) for each in variables.items())],
        )

    def text(self) -> str:
        source = self._original.text
        pieces: list[str] = []
        position = 0
        for start, end, replacement in sorted(self._edits(), key=lambda edit: edit[:2]):
            pieces += source[position:start], replacement
            position = end
        text = "".join([*pieces, source[position:]])
        if self._places or self._added:
            # The order of a global's or a constant's uses is void once any function has changed.
            text = _SHARED_USE_LIST.sub("", text) if "uselistorder" in text else text
            text = self._renumber_block_addresses(text) if self.block_addressed else text
        return text

    @cached_property
    def _newline(self) -> str:
        source = self._original.text
        return "\r\n" if source[: source.find("\n") + 1].endswith("\r\n") else "\n"

    def _edits(self) -> Iterator[_Edit]:
        original, newline = self._original, self._newline
        for old, functions in self._places.items():
            yield self._function_edit(old, functions)
        if self._places or self._added:
            yield from ((start, end, "") for start, end in original.void_if_changed)
        appended = [*(each.text for each in self._added_variables), *map(self._function_text, self._added)]
        for reference, text in self._changed_metadata.items():
            if (start := original.metadata_starts.get(reference)) is None:
                appended.append(f"{reference} = {text}")
            else:
                yield start, start + len(original.metadata[reference]), text
        if appended:
            separator = "" if original.text.endswith("\n") else newline
            yield len(original.text), len(original.text), separator + newline.join(appended) + newline

    def _function_edit(self, old: Function, functions: Sequence[Function]) -> _Edit:
        source, gap = self._original.text, 2 * self._newline
        start, end = self._original.spans[old]
        above = source.rfind("\n", 0, max(start - 1, 0)) + 1
        comment_is_true = functions and functions[0].attributes == old.attributes
        if source.startswith(_ATTRIBUTES_COMMENT, above) and not comment_is_true:
            start = above
        if not functions and source.startswith(gap, end):
            end += len(gap)
        return start, end, gap.join(map(self._function_text, functions))

    def _function_text(self, function: Function) -> str:
        if span := self._original.spans.get(function):
            return self._original.text[span[0] : span[1]]
        text = function_text(function, self._has_numbered_types)
        return text if self._newline == "\n" else re.sub(r"\r?\n", self._newline, text)

    @cached_property
    def _has_numbered_types(self) -> bool:
        return any(name[1].isdigit() for name in self._original.type_definitions)

    def _renumber_block_addresses(self, text: str) -> str:
        changed = (self.functions.get(name) for name in self.block_addressed)
        numbers = {each.reference: numbering(each) for each in changed if each and each not in self._original.spans}

        def renumbered(match: re.Match[str]) -> str:
            label = numbers.get(canonical(match[1]), {}).get(match[2], match[2])
            return match[0].removesuffix(match[2]) + label

        return BLOCK_ADDRESS.sub(renumbered, text)
