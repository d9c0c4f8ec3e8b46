"""What the nodes of a parsed statement mean: types, attributes and values."""

from collections.abc import Callable, Mapping, Sequence
from operator import itemgetter

from promote_dl.ir import types
from promote_dl.ir.errors import MAX_NESTING, Malformed, TooDeep
from promote_dl.ir.layout import DataLayout
from promote_dl.ir.names import canonical, unquote, without_comments
from promote_dl.ir.parser import Node, Token, parse, tokenize
from promote_dl.ir.types import Type

_MAX_DIGITS = 20
_LONGEST_REMEMBERED = 16  # In tokens. Longer statements seldom have the same tree.
_TIGHT_AFTER = frozenset("(=|")
_TIGHT_BEFORE = frozenset("(),=|:")


class TypeTable:
    """The types of one module. A named type is parsed when it is first used."""

    def __init__(self, definitions: Mapping[str, str], layout: Callable[[], DataLayout]) -> None:
        self.definitions = definitions
        self.layout = layout
        self.with_attributes: dict[tuple[str, ...], tuple[Type, tuple[str, ...]]] = {}
        self.trees: dict[tuple[str, ...], Node] = {}
        """By start symbol and terminals."""
        self._known: dict[str, Type] = {}

    def parse(self, text: str) -> Type:
        if text not in self._known:
            statement, node = Statement.parse(text, "any_type", self)
            self._known[text] = statement.type(node.children[0])
        return self._known[text]

    def named(self, name: str, depth: int) -> Type:
        if name not in self._known:
            if name not in self.definitions:
                raise Malformed(f"the type {name} is not defined")
            try:
                statement, node = Statement.parse(without_comments(self.definitions[name]), "any_type", self)
            except Malformed as error:
                raise Malformed(f"cannot read the type {name}: {error}") from None
            (body,) = node.children
            depth += body.rule == "named_type"  # A cycle of bare names must reach the limit too.
            found = types.struct_type(None) if body.rule == "opaque" else statement.type(body, depth)
            if isinstance(found, types.StructType):
                found = types.struct_type(found.fields, found.packed, name)
            self._known[name] = found
        return self._known[name]


class Statement:
    """The words of a statement, against which the nodes of its tree are read."""

    def __init__(self, tokens: Sequence[Token], words: Sequence[str], table: TypeTable) -> None:
        self.tokens = tokens
        self.words = words
        self.table = table

    @staticmethod
    def parse(text: str, start: str, table: TypeTable) -> tuple["Statement", Node]:
        tokens = tokenize(text)
        words = [canonical(word) if word[0] in "%@" else word for _, word, _ in tokens]
        if len(tokens) > _LONGEST_REMEMBERED:
            return Statement(tokens, words, table), parse(tokens, start)
        key = start, *map(itemgetter(0), tokens)
        if key not in table.trees:
            table.trees[key] = parse(tokens, start)
        return Statement(tokens, words, table), table.trees[key]

    def text(self, node: Node) -> str:
        if node.end == node.start + 1:
            return self.words[node.start]
        return "".join(self.tokens[index][2] + self.words[index] for index in range(node.start, node.end)).lstrip()

    def number(self, index: int) -> int:
        return _count(self.words[index])

    def type(self, node: Node, depth: int = 0) -> Type:
        word, rule = self.words[node.start], node.rule
        if rule == "pointer_type":
            return types.pointer_type(self.address_space(node.children[0]) if node.children else 0)
        if rule == "simple_type" and word[0] == "i":
            return types.int_type(_count(word[1:]))
        if word in types.FLOAT_BITS and rule == "simple_type":
            return types.float_type(word)
        if depth > MAX_NESTING:
            raise TooDeep
        if rule == "named_type":
            return self.table.named(word, depth)
        members = [self.type(child, depth + 1) for child in node.children if child.rule != "ellipsis"]
        found: Type
        if rule == "vector_type":
            found = types.vector_type(
                self.number(node.children[0].start - 2), members[0], self.words[node.start + 1] == "vscale"
            )
        elif rule == "array_type":
            found = types.array_type(self.number(node.start + 1), members[0])
        elif rule == "struct_type":
            found = types.struct_type(members, packed=word == "<{")
        elif rule == "function_type":
            found = types.function_type(members[0], members[1:], variadic=node.children[-1].rule == "ellipsis")
        else:
            found = types.other_type(self._spelled(node))
        if found.depth > MAX_NESTING:
            raise TooDeep
        return found

    def address_space(self, node: Node) -> int:
        word = self.words[node.start + 2]
        if word[0] != '"':
            return _count(word)
        space = self.table.layout().named_spaces.get(unquote(word))
        if space is None:
            raise Malformed(f"the address space {word} is not defined")
        return space

    def attribute(self, node: Node) -> str:
        word = self.words[node.start]
        if node.end == node.start + 1:
            return word
        if word == "align":
            return f"align {self.number(node.start + 1 if node.end == node.start + 2 else node.start + 2)}"
        if word == "addrspace":
            return f"addrspace({self.address_space(node.children[0])})"
        if node.children and (node.children[0].start, node.children[0].end) == (node.start + 2, node.end - 1):
            return f"{word}({self.type(node.children[0])})"
        return self._spelled(node)

    def attributes(self, nodes: Sequence[Node]) -> tuple[str, ...]:
        return tuple([self.attribute(node) for node in nodes if node.rule == "attribute"])

    def type_and_attributes(self, node: Node, end: int) -> tuple[Type, tuple[str, ...]]:
        """Of a parameter or an operand, whose name or value starts at `end`."""
        key = tuple(self.words[node.start : end])
        found = self.table.with_attributes.get(key)
        if found is None:
            found = self.table.with_attributes[key] = self.type(node.children[0]), self.attributes(node.children)
        return found

    def _spelled(self, node: Node) -> str:
        """The words with the spaces that LLVM prints between the arguments of an attribute."""
        text, previous = "", "("
        for word in self.words[node.start : node.end]:
            tight = previous != "," and (previous in _TIGHT_AFTER or word in _TIGHT_BEFORE)
            text += word if tight else " " + word
            previous = word
        return text


def _count(word: str) -> int:
    if not word.isdigit() or len(word) > _MAX_DIGITS:
        raise Malformed(f"{word[:40]} is not a valid size or index")
    return int(word)
