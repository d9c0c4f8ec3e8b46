"""What differs between two modules. Whatever is not plainly the same counts as changed, and so gets run."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, cached_property

from promote_dl.ir.attributes import find
from promote_dl.ir.body import Body
from promote_dl.ir.instruction import Instruction
from promote_dl.ir.module import Block, Function, Module
from promote_dl.ir.names import NAME, canonical, without_comments
from promote_dl.verify.lowering.globals import alias_text, mentioned_by

_WORD = re.compile(rf"[%@!#]?{NAME}|\S")
_TYPE_DEFINITION = re.compile(rf"(%{NAME})\s*=\s*type\b")
_ASSEMBLY = re.compile(r'module\s+asm\s*("[^"]*")')


class Changes:
    def __init__(self, before: Module, after: Module) -> None:
        self.before, self.after = before, after
        self._old, self._new = _Definitions(before), _Definitions(after)
        self.names = [name for name in self._new.names if self._is_changed(name)]
        """Of the functions, variables and aliases in the second version that are new or different."""
        self.functions = [each for each in map(after.functions.get, self.names) if each and each.is_definition]
        self.assembly_differs = self._old.assembly != self._new.assembly
        self._new_callees = {each.reference for each in self.functions if not self.keeps_signature(each)}

    def keeps_signature(self, function: Function) -> bool:
        original = self.before.functions.get(function.name)
        return original is not None and original.is_definition and _signature(original) == _signature(function)

    def rewritten_calls(self) -> Iterator[tuple[Function, Block, Instruction]]:
        for function in self.after.functions.values():
            for block in function.blocks if self._new_callees.intersection(function.globals) else ():
                for each in block.instructions:
                    if each.call and each.call.callee in self._new_callees:
                        yield function, block, each

    @cached_property
    def leading_to_a_change(self) -> set[str]:
        users = defaultdict(list)
        for name in self._new.names:
            for other in mentioned_by(self.after, name):
                users[other].append(name)
        pending, found = [*self.names], set(self.names)
        while pending:
            new_users = set(users[pending.pop()]) - found
            found |= new_users
            pending += new_users
        return found

    def _is_changed(self, name: str) -> bool:
        old, new = self._old, self._new
        if name not in old.names:  # A new declaration matters only to its users, and they have changed.
            return name not in self.after.functions or self.after.functions[name].is_definition
        return old.target != new.target or old.meaning(name) != new.meaning(name)


def _signature(function: Function) -> object:
    return function.type, [find(each.attributes, "byval") for each in function.parameters]


class _Definitions:
    """A module's functions, variables and aliases, in a form that can be compared with another module's."""

    def __init__(self, module: Module) -> None:
        text = module.text()
        self._module = module
        self._type_names = {canonical(name) for name in _TYPE_DEFINITION.findall(text)}
        self._resolved = cache(self._resolve)
        self.names = dict.fromkeys((*module.functions, *module.variables, *module.aliases))
        self.target = module.triple, module.layout.text
        self.assembly = _ASSEMBLY.findall(text)

    def meaning(self, name: str) -> list[object]:
        """Its words, with each type, attribute group and metadata node in place of its name or number."""
        return list(map(self._resolved, _WORD.findall(without_comments(self._text(name)))))

    def _text(self, name: str) -> str:
        module = self._module
        if name in module.variables:
            return module.variables[name].text
        if name in module.aliases:
            return alias_text(module, name)
        function = module.functions[name]
        words = [function.convention, *function.return_attributes, str(function.type), *function.attributes]
        for each in function.parameters:
            words += *each.attributes, each.name
        body = function.body.text if isinstance(function.body, Body) else ""
        return " ".join([*words, function.personality or "", *function.trailing, body])

    def _resolve(self, word: str) -> object:
        if word[0] == "%" and (name := canonical(word)) in self._type_names:
            return name, self._module.parse_type(name)
        if word[0] == "#" and word[1:].isdigit():
            return self._module.expand([word])
        return self._node(word) if word[0] == "!" and word[1:].isdigit() else word

    def _node(self, reference: str) -> object:
        """It and the nodes that it leads to, numbered afresh. Debug information does not count."""
        metadata, references, numbers = self._module.metadata, [reference], {reference: 0}
        words: list[object] = []
        for each in references:
            text = metadata.text(each)
            if text.strip().removeprefix("distinct").lstrip().startswith("!DI"):
                continue
            for other in metadata.references(each):
                if other not in numbers:
                    numbers[other] = len(numbers)
                    references.append(other)
            words += (numbers.get(word, word) for word in _WORD.findall(text))
        return words
