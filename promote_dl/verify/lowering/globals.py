"""Where functions and global variables are. What both versions have is at the same address in both."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, partial

from promote_dl.ir.errors import IRError
from promote_dl.ir.function import LINKAGES
from promote_dl.ir.initializers import scalars
from promote_dl.ir.module import GlobalVariable, Module
from promote_dl.ir.names import NAME, global_names, plain_name, without_comments
from promote_dl.ir.types import pointer_type
from promote_dl.verify import abi, gpu
from promote_dl.verify.abi import Flag
from promote_dl.verify.lowering.constants import UNDEFINED, Evaluator, Unsupported

LOCAL_LINKAGES = ("internal", "private")
_FUNCTION_ALIGNMENT = 4
_AFTER_NAME = re.compile(rf"@{NAME}\s*=(.*)")
_EXPRESSION = re.compile(r"\b(?:getelementptr|addrspacecast|bitcast|inttoptr)[\w\s]*\(.*\)")


def mentioned_by(module: Module, name: str) -> Iterator[str]:
    if function := module.functions.get(name):
        return map(plain_name, function.globals)
    if variable := module.variables.get(name):
        return map(plain_name, global_names(variable.text))
    return map(plain_name, module.aliases[name].globals if name in module.aliases else ())


def reachable(module: Module, roots: Iterable[str]) -> list[str]:
    """The names of the functions, variables and aliases that these can lead to."""
    names = list(roots)
    seen = set(names)
    for name in names:
        for other in mentioned_by(module, name):
            if other not in seen:
                seen.add(other)
                names.append(other)
    return names


def without_aliases(module: Module, name: str) -> str:
    for _ in module.aliases:
        if name not in module.aliases or len(module.aliases[name].globals) != 1:
            break
        name = plain_name(module.aliases[name].globals[0])
    return name


@lru_cache(maxsize=2)
def _alias_texts(module: Module) -> dict[str, str]:
    lines = module.text().split("\n")
    matches = {name: _AFTER_NAME.search(lines[each.line - 1]) for name, each in module.aliases.items()}
    return {name: without_comments(match[1]) if match else "" for name, match in matches.items()}


def alias_text(module: Module, name: str) -> str:
    """What follows the equals sign."""
    return _alias_texts(module)[name]


def alias_expression(module: Module, name: str) -> str | None:
    """If this is an alias of more than a name, such as of a place inside a variable."""
    match = _EXPRESSION.search(alias_text(module, name)) if name in module.aliases else None
    return match[0] if match else None


def linkage(module: Module, name: str) -> str:
    if name in module.aliases:
        return next((word for word in alias_text(module, name).split()[:1] if word in LINKAGES), "")
    return (module.functions.get(name) or module.variables[name]).linkage


class Globals:
    def __init__(self, modules: Sequence[Module], names: Sequence[Iterable[str]]) -> None:
        """`names` holds what is reachable in each module."""
        self._modules = modules
        self._windows = {False: iter(abi.NEAR_VARIABLES), True: iter(abi.FAR_VARIABLES)}
        self._variables: dict[object, tuple[GlobalVariable, abi.Variable]] = {}
        self._variable_addresses: list[dict[str, int]] = [{} for _ in modules]
        self._function_addresses: dict[str, int] = {}
        self._images: dict[object, bytes] = {}
        self.address_taken: list[dict[str, int]] = [{} for _ in modules]
        """For each version, the functions whose address has been asked for so far."""
        self.evaluators = [Evaluator(module, partial(self._address_of, side)) for side, module in enumerate(modules)]
        placed = []
        for side, module in enumerate(modules):
            for variable in filter(None, map(module.variables.get, names[side])):
                placed.append((side, variable, self._place(side, variable)))
        for side, variable, record in placed:
            if record.flags & Flag.INITIALISED:
                record.image[side] = image = self._image(side, variable)
                record.image_size[side] = len(image)

    @property
    def variables(self) -> list[tuple[GlobalVariable, abi.Variable]]:
        return list(self._variables.values())

    def _address_of(self, side: int, reference: str) -> int:
        module, name = self._modules[side], plain_name(reference)
        if expression := alias_expression(module, name):
            return self.evaluators[side].bits(pointer_type(0), expression)
        if name in module.aliases and len(module.aliases[name].globals) == 1:
            return self._address_of(side, module.aliases[name].globals[0])
        if name in module.functions:
            offset = self._function_addresses.setdefault(name, len(self._function_addresses) * _FUNCTION_ALIGNMENT)
            return self.address_taken[side].setdefault(name, abi.middle_of(abi.FUNCTIONS) + offset)
        if name not in self._variable_addresses[side]:
            raise Unsupported
        return self._variable_addresses[side][name]

    def _place(self, side: int, variable: GlobalVariable) -> abi.Variable:
        module = self._modules[side]
        key = _identity(module, variable)
        if key not in self._variables:
            window = next(self._windows[module.layout.pointer_bits(variable.space) >= 64], None)
            if window is None:
                raise IRError(module.name, variable.line, "there are too many global variables to run this module")
            room = abi.window_size(window) // 2
            size = module.layout.alloc_size(variable.value_type) or (room if variable.initializer is None else 0)
            record = abi.Variable(abi.middle_of(window), min(size, room), self._flags(module, variable))
            self._variables[key] = variable, record
        record = self._variables[key][1]
        self._variable_addresses[side][variable.name] = record.address
        return record

    def _flags(self, module: Module, variable: GlobalVariable) -> int:
        spaces, initializer = gpu.spaces(module), variable.initializer
        is_set_elsewhere = variable.externally_initialized and initializer in ("zeroinitializer", "null", "0")
        flags = 0 if initializer in (None, *UNDEFINED) or is_set_elsewhere else Flag.INITIALISED
        if variable.is_constant:
            return flags | Flag.READ_ONLY
        is_local = variable.linkage in LOCAL_LINKAGES
        if variable.space in spaces.shared or not (is_local or variable.space in spaces.unexposed):
            flags |= Flag.EXPOSED
        # An optimiser may split or delete a variable that only this module can see.
        twins = [(each, each.variables.get(variable.name)) for each in self._modules]
        if is_local and not all(twin and _identity(each, twin) == _identity(module, variable) for each, twin in twins):
            flags |= Flag.UNOBSERVED
        return flags

    def _image(self, side: int, variable: GlobalVariable) -> bytes:
        """Its first bytes. The rest are zero."""
        module = self._modules[side]
        if variable.initializer == "zeroinitializer":
            return b""
        key = variable.text, variable.value_type, module.layout.text
        if key in self._images and len(global_names(variable.text)) == 1:
            return self._images[key]
        image = bytearray(module.layout.alloc_size(variable.value_type) or 0)
        for offset, type_, value in scalars(module, variable):
            size = module.layout.store_size(type_) or 0
            try:
                image[offset : offset + size] = self.evaluators[side].bits(type_, value).to_bytes(size, "little")
            except Unsupported:  # Such as the address of a block, whose only use ends a run anyway.
                continue
        self._images[key] = bytes(image)
        return self._images[key]


def _identity(module: Module, variable: GlobalVariable) -> object:
    """Optimisers rename and merge the constants whose address does not matter."""
    if variable.is_constant and variable.linkage in LOCAL_LINKAGES and " unnamed_addr " in variable.text:
        return variable.value_type, variable.space, variable.initializer
    return variable.name, module.layout.alloc_size(variable.value_type)
