"""Lower one version of a module: its functions, a way into each entry, and the dispatch of indirect calls."""

from collections.abc import Sequence

from promote_dl.ir.attributes import find
from promote_dl.ir.module import Function, Parameter
from promote_dl.ir.types import VOID
from promote_dl.verify import abi
from promote_dl.verify.abi import Flag, Outcome, Side
from promote_dl.verify.lowering import variadic
from promote_dl.verify.lowering.constants import Unsupported, lowered
from promote_dl.verify.lowering.emitter import Access, Emitter, returning
from promote_dl.verify.lowering.externals import call_unknown
from promote_dl.verify.lowering.function import LoweredFunction
from promote_dl.verify.lowering.globals import without_aliases
from promote_dl.verify.lowering.hints import Hint
from promote_dl.verify.lowering.instructions import value_range
from promote_dl.verify.lowering.unit import IndirectCall, Unit

PARAMETER_BYTES = abi.BUFFER_BYTES
"""How far apart an entry's arguments lie."""


def entry_symbol(side: Side, number: int) -> str:
    return f"{side.name.lower()}.{number}"


class Version:
    def __init__(self, unit: Unit, entries: Sequence[Function]) -> None:
        """The entries are the original's."""
        self.unit = unit
        self.functions = {name: LoweredFunction(unit, unit.module.functions[name]) for name in unit.symbols}
        definitions = [each.text for each in self.functions.values()]
        definitions += (self._entry(number, each) for number, each in enumerate(entries))
        definitions += (self._dispatcher(symbol, call) for call, symbol in unit.dispatchers.items())
        self.text = "\n".join([*definitions, *unit.declarations.values()])

    def _entry(self, number: int, function: Function) -> str:
        """Takes no arguments, calls the function with those of the input, and stores its result."""
        name = without_aliases(self.unit.module, function.name)
        out, hints = Emitter(self.unit, f"entry to {function.name}"), self.functions[name].hints
        try:
            arguments = []
            for index, parameter in enumerate(function.parameters):
                address = str(abi.middle_of(abi.ARGUMENTS) + index * PARAMETER_BYTES)
                access = _parameter_access(parameter, hints.of[parameter.name])
                arguments.append(f"{lowered(parameter.type)} {out.load(parameter.type, address, access)}")
            arguments += [variadic.UNKNOWN] * function.variadic
            result = out.call(function.return_type, self.unit.symbols[name], arguments)
            if function.return_type is not VOID:
                out.store(function.return_type, result, str(abi.middle_of(abi.RESULT)), Access())
            out.lines.append("ret void")
        except Unsupported:
            out.end_block(Outcome.UNSUPPORTED)
        return out.definition(f"void @{entry_symbol(self.unit.side, number)}()")

    def _dispatcher(self, symbol: str, call: IndirectCall) -> str:
        """A callee that is not one of the module's own is an unknown function."""
        unit, type_ = self.unit, call.type
        out, result = Emitter(unit, type_.spelling), lowered(type_.result)
        arguments = [(each, f"%a{index}") for index, each in enumerate(call.arguments)]
        typed = [f"{lowered(each)} {name}" for each, name in arguments]
        callees = {name: address for name, address in unit.address_taken.items() if name in unit.symbols}
        cases = " ".join(f"i64 {address}, label %at{address}" for address in callees.values())
        out.lines += f"switch i64 %callee, label %unknown [{cases}]", "unknown:"
        out.stop_if(VOID, out.emit("icmp eq i64 %callee, 0"), Outcome.TRAPPED)
        try:
            answer = call_unknown(out, "%callee", call.effects, arguments, type_.result, Access())
            out.return_(type_.result, f"{result} {answer}")
        except Unsupported:
            out.end_block(Outcome.UNSUPPORTED)
        for name, address in callees.items():
            out.lines.append(f"at{address}:")
            if unit.module.functions[name].type is type_:
                passed = typed[: len(type_.parameters)] + [variadic.UNKNOWN] * unit.module.functions[name].variadic
                value = out.call(type_.result, unit.symbols[name], passed)
                out.return_(type_.result, f"{result} {value}")
            else:
                out.end_block(Outcome.UNDEFINED)
        return out.definition(f"internal {returning(type_.result)} {symbol}({', '.join(['i64 %callee', *typed])})")


def _parameter_access(parameter: Parameter, hint: Hint) -> Access:
    """An argument keeps the promises of its attributes."""

    def has(*words: str) -> bool:
        return any(find(parameter.attributes, word) is not None for word in words)

    is_an_object = has("byval", "byref", "sret", "inalloca")
    is_alone = is_an_object or has("noalias")
    return Access(
        flags=Flag.MAY_ALIAS * (not is_alone) | Flag.UNOBSERVED * has("dead_on_return"),
        range=value_range(bounds.split(",")) if (bounds := find(parameter.attributes, "range")) else (0, 0),
        hint=hint,
        withheld=Flag.EXPOSED * is_alone | Flag.NULLABLE * (is_an_object or has("nonnull", "dereferenceable")),
    )
