"""Follow slots through LLVM's passes by name.

Each alloca and `byval` parameter is given a numbered label for a name. The inliner, SROA and the back ends name what
they make after what they make it from, so `%label.7.sroa.0.i` still tells which slot of the input it stands for.
"""

import re
from typing import NamedTuple

from promote_dl.ir import attributes
from promote_dl.ir.codegen import NewNames
from promote_dl.ir.module import Function, Module

_PREFIX = "promote_dl_label."
_LABEL = re.compile(rf"{re.escape(_PREFIX)}(\d+)\.")


class Origin(NamedTuple):
    """An alloca or a parameter of the input."""

    function: str
    name: str


class Labels:
    def __init__(self, module: Module, source: Module) -> None:
        """`module` is the input, `source`, or its rewrite."""
        self.module = module
        self._source = source
        self._origins: list[Origin] = []
        definitions = (each for each in module.functions.values() if each.is_definition)
        self.new_names = {each.name: names for each in definitions if any(names := self._label_all(each))}

    def origin(self, value: str) -> Origin | None:
        label = _LABEL.search(value)
        return self._origins[int(label[1])] if label and int(label[1]) < len(self._origins) else None

    def _label_all(self, function: Function) -> NewNames:
        parameters = [
            (index, self._label(function, self._source.functions[function.origin].parameters[each.origin[0]].name))
            for index, each in enumerate(function.parameters)
            if attributes.find(each.attributes, "byval") is not None
        ]
        allocas = (each for block in function.blocks for each in block.instructions if each.opcode == "alloca")
        return NewNames(parameters, [self._label(function, each.origin.result or "") for each in allocas])

    def _label(self, function: Function, name: str) -> str:
        self._origins.append(Origin(function.origin, name))
        return f"{_PREFIX}{len(self._origins) - 1}."
