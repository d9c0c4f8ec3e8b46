"""What a module offers to the world: where a run can enter both versions alike, and what the second has lost."""

from collections.abc import Collection, Iterator

from promote_dl.ir.attributes import find
from promote_dl.ir.errors import IRError
from promote_dl.ir.initializers import scalars
from promote_dl.ir.module import Function, GlobalVariable, Module
from promote_dl.ir.names import global_names, plain_name, spell
from promote_dl.verify import gpu
from promote_dl.verify.changes import Changes
from promote_dl.verify.lowering.constants import lowered
from promote_dl.verify.lowering.globals import LOCAL_LINKAGES, alias_expression, linkage, mentioned_by, without_aliases

_DISCARDABLE = ("linkonce", "linkonce_odr", "available_externally")
_KEPT_FOR_THE_LINKER = ("llvm.used", "llvm.compiler.used")
_ENTRIES = "a run starts at a function that any caller can call in the same way in both versions"


class Interface:
    def __init__(self, changes: Changes, as_good_as_exported: Collection[str] = ()) -> None:
        self._changes, self._before, self._after = changes, changes.before, changes.after
        self._kernels, self._kernels_after = gpu.kernels(self._before), gpu.kernels(self._after)
        handed_out = _handed_out(self._before) & _handed_out(self._after)
        self._entered_freely = self._kernels | handed_out | set(as_good_as_exported)

    def entries(self, wanted: Collection[str] | None) -> list[Function]:
        """Of the original. By default, the kernels, and the exported functions that lead to a change."""
        names = self._kernels | self._changes.leading_to_a_change if wanted is None else set(wanted)
        offered = (name for name in (*self._before.functions, *self._before.aliases) if name in names)
        entries = [each for name in offered if (each := self._entry(name))]
        if wanted and not entries:
            function = self._before.functions[next(iter(wanted))]
            raise IRError(self._before.name, function.line, f"cannot start at {function.reference}: {_ENTRIES}")
        return entries

    def is_relied_on(self, name: str) -> bool:
        """Whether the host or another module needs the original's definition of this."""
        return name in self._kernels or linkage(self._before, name) not in (*LOCAL_LINKAGES, *_DISCARDABLE)

    def unmatched(self, wanted: Collection[str] | None, is_whole_program: bool) -> Iterator[str]:
        """A whole program may drop or change any function that is no entry point."""
        before = self._before
        for name in (*before.functions, *before.aliases, *before.variables) if wanted is None else wanted:
            if not self.is_relied_on(name) or name in _KEPT_FOR_THE_LINKER:
                continue
            if function := _function(before, name):
                may_go = is_whole_program and name not in self._kernels and name != "main"
                if not may_go and not self._keeps_convention(name, function):
                    yield name
            elif (contents := _contents(before, name)) and contents != _contents(self._after, name):
                yield name

    def _entry(self, name: str) -> Function | None:
        """The original's function under this name, which may be that of an alias."""
        old, new = self._exported(self._before, name), self._exported(self._after, name)
        if not old or not new or _lowered_types(old) != _lowered_types(new):
            return None
        return old if old.name == name else old.replace(name=name, reference=spell("@", name))

    def _exported(self, module: Module, name: str) -> Function | None:
        function = _function(module, name)
        return function if function and (name in self._entered_freely or _is_visible(module, name)) else None

    def _keeps_convention(self, name: str, old: Function) -> bool:
        new = self._exported(self._after, name)
        if not new or (name in self._kernels) != (name in self._kernels_after):
            return False
        return _convention(self._before, old, name in self._kernels) == _convention(
            self._after, new, name in self._kernels
        )


def _is_visible(module: Module, name: str) -> bool:
    return linkage(module, name) not in LOCAL_LINKAGES


def _function(module: Module, name: str) -> Function | None:
    function = module.functions.get(without_aliases(module, name))
    return function if function and function.is_definition else None


def _handed_out(module: Module) -> set[str]:
    """What others can reach through exported data, such as a vtable or the list of constructors."""
    pending = [name for name in module.variables if _is_visible(module, name) and name not in _KEPT_FOR_THE_LINKER]
    found = set(pending)
    while pending:
        new = set(mentioned_by(module, pending.pop())) - found
        found |= new
        pending += (name for name in new if name not in module.functions)
    return found


def _lowered_types(function: Function) -> list[str]:
    """A pointer may have changed its address space, as when a kernel reads a parameter in place."""
    return [lowered(each) for each in (function.return_type, *function.type.parameters)]


def _convention(module: Module, function: Function, is_kernel: bool) -> object:
    """What a caller has to know. A run would not notice a change in most of it."""

    def passing(attributes: tuple[str, ...]) -> object:
        copied = find(attributes, "byval") or find(attributes, "byref")
        size = copied and module.layout.alloc_size(module.parse_type(copied))
        return size, [find(attributes, word) is None for word in ("zeroext", "signext", "inreg", "sret")]

    attributes = [function.return_attributes, *(each.attributes for each in function.parameters)]
    # LLVM's newer versions mark a kernel by its calling convention, and older ones by metadata.
    convention = "" if is_kernel else function.convention
    return convention, function.variadic, _lowered_types(function), list(map(passing, attributes))


def _contents(module: Module, name: str) -> object:
    """What others find under the name of a variable, or of an alias of one, at the start. None if they find nothing."""
    variable = module.variables.get(without_aliases(module, name))
    if not variable or variable.initializer is None or not _is_visible(module, name):
        return None
    size = module.layout.alloc_size(variable.value_type)
    return alias_expression(module, name), variable.space, size, _values(module, variable)


def _values(module: Module, variable: GlobalVariable) -> list[tuple[int, str]]:
    """Less the addresses of what is local, since an optimiser may rename that."""
    if variable.initializer in ("zeroinitializer", "undef", "poison"):
        return []
    return [
        (offset, value if all(_is_visible(module, plain_name(each)) for each in global_names(value)) else "local")
        for offset, _, value in scalars(module, variable)
    ]
