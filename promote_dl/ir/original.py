"""A module as it was read: what it shares with all the modules that are made from it."""

import re
from functools import cached_property

from promote_dl.ir.assembly import inline_assembly, macros_defined, symbols_named
from promote_dl.ir.constants import Constant, parse_constant
from promote_dl.ir.decoder import Decoder
from promote_dl.ir.errors import IRError, Malformed
from promote_dl.ir.function import Function
from promote_dl.ir.layout import DataLayout
from promote_dl.ir.names import NAME, global_names, plain_name, spell, unquote, without_comments
from promote_dl.ir.shapes import ShapeCache
from promote_dl.ir.syntax import Statement, TypeTable
from promote_dl.ir.variable import Alias, GlobalVariable, VariableShape

BLOCK_ADDRESS = re.compile(rf"blockaddress\s*\(\s*(@{NAME})\s*,\s*(%{NAME})")


class Original:
    """The reader fills it in. Positions are offsets into the text."""

    def __init__(self, text: str, file: str) -> None:
        self.text = text
        self.file = file
        self.triple = ""
        self.layout_string: tuple[str, int] | None = None
        """With its line."""
        self.type_definitions: dict[str, str] = {}
        self.functions: dict[str, Function] = {}
        self.spans: dict[Function, tuple[int, int]] = {}
        self.variables: dict[str, GlobalVariable] = {}
        self.aliases: dict[str, Alias] = {}
        self.groups: dict[str, tuple[str, int]] = {}
        """The text and the line of each attribute group."""
        self.metadata: dict[str, str] = {}
        self.metadata_starts: dict[str, int] = {}
        self.named_metadata: dict[str, str] = {}
        self.assembly: list[str] = []
        self.void_if_changed: list[tuple[int, int]] = []
        """Use-list orders and the entries of an LTO summary, which describe the functions as they were."""
        self.types = TypeTable(self.type_definitions, lambda: self.layout)
        self.variable_shapes = ShapeCache("variable", VariableShape, self.types)
        self.decoder = Decoder(file, self.types)
        self._expanded: dict[tuple[str, ...], tuple[str, ...]] = {}
        self._constants: dict[str, Constant] = {}

    @cached_property
    def layout(self) -> DataLayout:
        if self.layout_string is None and self.triple:
            from promote_dl.ir.llvm import target_layout

            return DataLayout(target_layout(self.triple))
        text, line = self.layout_string or ("", None)
        try:
            return DataLayout(text)
        except Malformed as error:
            raise IRError(self.file, line, str(error)) from None

    @cached_property
    def mentioned_by_data(self) -> frozenset[str]:
        """The @names in initializers, aliases, ifuncs and assembly."""
        names = {name for alias in self.aliases.values() for name in alias.globals}
        for variable in self.variables.values():
            names.update(global_names(variable.text[1:] if variable.text[1] != '"' else variable.text.split('"', 2)[2]))
        for name in symbols_named(self._all_assembly):
            if name in self.functions or name in self.variables or name in self.aliases:
                names.add(spell("@", name))
        return frozenset(names)

    @cached_property
    def assembly_macros(self) -> frozenset[str]:
        return macros_defined(self._all_assembly)

    @cached_property
    def _all_assembly(self) -> str:
        """Of the module and of its functions."""
        lines = (unquote(without_comments(line).strip()) for line in self.assembly)
        return "\n".join([*lines, *inline_assembly(self.text)])

    @cached_property
    def block_addressed(self) -> frozenset[str]:
        """The names of the functions that a blockaddress points into."""
        found = BLOCK_ADDRESS.findall(without_comments(self.text)) if "blockaddress" in self.text else ()
        return frozenset(plain_name(function) for function, _ in found)

    def expand(self, attributes: tuple[str, ...]) -> tuple[str, ...]:
        expanded = self._expanded.get(attributes)
        if expanded is None:
            if len(attributes) == 1:
                expanded = self._group(attributes[0]) if attributes[0][0] == "#" else attributes
            else:
                expanded = tuple(member for attribute in attributes for member in self.expand((attribute,)))
            self._expanded[attributes] = expanded
        return expanded

    def _group(self, name: str) -> tuple[str, ...]:
        text, line = self.groups.get(name, ("", None))
        members = without_comments(text).strip().removeprefix("{").removesuffix("}").strip()
        if not members:
            return ()
        try:
            statement, tree = Statement.parse(members, "attribute_group", self.types)
            attributes = statement.attributes(tree.children)
        except Malformed as error:
            raise IRError(self.file, line, f"cannot read the attribute group {name}: {error}") from None
        # Outside a group, alignstack=8 is spelled alignstack(8).
        return tuple(re.sub(r"^(\w+)=(\d+)$", r"\1(\2)", attribute) for attribute in attributes)

    def variable(self, reference: str, definition: str) -> GlobalVariable:
        """One that the text does not have."""
        return GlobalVariable(reference, f"{reference} = {definition}", self.file, 0, self.variable_shapes)

    def constant(self, text: str, line: int | None) -> Constant:
        if text not in self._constants:
            try:
                self._constants[text] = parse_constant(text, self.types)
            except Malformed as error:
                raise IRError(self.file, line, f"cannot read a constant: {error}") from None
        return self._constants[text]
