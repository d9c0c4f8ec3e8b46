"""Lower one version of a module to host code that holds no pointer, and touches memory only through the runtime.

%p = getelementptr float, ptr %a, i64 %i        %p = call i64 @runtime.add_index(i64 %a, i64 %i, i64 4, ...)
%x = load float, ptr %p                         call void @runtime.load(i64 %p, i32 7)
                                                %x = load float, ptr @runtime.buffer
"""

from collections import defaultdict
from collections.abc import Container, Mapping, Sequence
from itertools import permutations

from promote_dl.ir.attributes import find
from promote_dl.ir.constants import integer
from promote_dl.ir.instruction import Instruction, Operand
from promote_dl.ir.module import Block, Function, Module, Parameter
from promote_dl.ir.names import plain_name
from promote_dl.ir.types import VOID, FunctionType, PointerType, Type, VectorType, pointer_type
from promote_dl.verify import abi, gpu
from promote_dl.verify.abi import Flag, Outcome
from promote_dl.verify.constants import Unsupported, lowered
from promote_dl.verify.emitter import Access, Emitter, Unit
from promote_dl.verify.externals import Effects, call_assembly, call_external, call_unknown, effects_of
from promote_dl.verify.globals import Globals, without_aliases
from promote_dl.verify.hints import Hint, Hints
from promote_dl.verify.instructions import LOWERINGS, access_of, value_range
from promote_dl.verify.tables import Alloca, Place, Tables

PARAMETER_BYTES = abi.BUFFER_BYTES
"""How far apart an entry's arguments lie."""


class Version:
    """One side of a comparison, lowered."""

    def __init__(self, side: int, modules: Sequence[Module], names: Container[str], globals_: Globals, tables: Tables):
        self.module = module = modules[side]
        self.modules = modules
        self.unit = Unit(module, globals_.evaluators[side], tables)
        self.kernels = gpu.kernels(module)
        self.prefix = ("before", "after")[side]
        self._address_taken = globals_.address_taken[side]
        definitions = [each for each in module.functions.values() if each.name in names and each.is_definition]
        self.symbols = {each.name: f"@{self.prefix}.{number}" for number, each in enumerate(definitions)}
        self.dispatchers: dict[tuple[FunctionType, tuple[Type, ...], Effects], str] = {}
        self.functions = {each.name: LoweredFunction(self, each) for each in definitions}
        self._entries: list[str] = []

    def text(self) -> str:
        dispatchers = [self._dispatcher(symbol, *key) for key, symbol in self.dispatchers.items()]
        bodies = [each.text for each in self.functions.values()]
        return "\n".join([*bodies, *dispatchers, *self._entries, *self.unit.declarations.values()])

    def add_entry(self, original: "LoweredFunction") -> str:
        """A function of no arguments that calls this version's namesake on the input. Returns its symbol."""
        function, symbol = original.function, f"{self.prefix}.entry.{len(self._entries)}"
        out = Emitter(self.unit, f"entry to {function.name}")
        arguments = []
        try:
            for index, parameter in enumerate(function.parameters):
                address = str(abi.middle_of(abi.ARGUMENTS) + index * PARAMETER_BYTES)
                value = out.load(
                    parameter.type, address, _parameter_access(parameter, original.hints.of[parameter.name])
                )
                arguments.append(f"{lowered(parameter.type)} {value}")
            result = _call(out, function.return_type, self.symbols[function.name], arguments)
            if function.return_type is not VOID:
                out.store(function.return_type, result, str(abi.middle_of(abi.RESULT)), Access())
        except Unsupported:
            out.stop(Outcome.UNSUPPORTED)
        self._entries.append(_definition(f"void @{symbol}()", [*out.lines, "ret void"]))
        return symbol

    def _dispatcher(self, symbol: str, type_: FunctionType, passed: Sequence[Type], effects: Effects) -> str:
        """Stands for an indirect call. A callee that is not one of the module's own is an unknown function."""
        out, result = Emitter(self.unit, type_.spelling), lowered(type_.result)
        arguments = [(each, f"%a{index}") for index, each in enumerate(passed)]
        typed = [f"{lowered(each)} {name}" for each, name in arguments]
        callees = {name: at for name, at in self._address_taken.items() if name in self.symbols}
        cases = " ".join(f"i64 {address}, label %at{address}" for address in callees.values())
        out.lines += f"switch i64 %callee, label %unknown [{cases}]", "unknown:"
        out.stop_if(VOID, out.emit("icmp eq i64 %callee, 0"), Outcome.TRAPPED)
        try:
            out.lines.append(f"ret {result} {call_unknown(out, '%callee', effects, arguments, type_.result, Access())}")
        except Unsupported:
            out.stop(Outcome.UNSUPPORTED)
            out.lines.append("unreachable")
        for name, address in callees.items():
            out.lines.append(f"at{address}:")
            if self.module.functions[name].type is type_:
                value = _call(out, type_.result, self.symbols[name], typed[: len(type_.parameters)])
                out.lines.append(f"ret {result} {value}")
            else:
                out.stop(Outcome.UNDEFINED)
                out.lines.append("unreachable")
        return _definition(f"internal {result} {symbol}({', '.join(['i64 %callee', *typed])})", out.lines)


class LoweredFunction:
    def __init__(self, version: Version, function: Function) -> None:
        self.function = function
        self.hints = Hints(function)
        self._version = version
        self._tables = tables = version.unit.tables
        self._out = out = Emitter(version.unit, function.name)
        self._sites: dict[str, list[int]] = {}
        first_alloca = len(tables.allocas)
        blocks, self._predecessors = _normal_flow(function)
        self.blocks = {block.label: number for number, block in enumerate(blocks, len(tables.blocks))}
        """The number of each block that can be reached without unwinding."""
        tables.blocks += (Place(function.name, block.line or function.line) for block in blocks)
        header = ", ".join(f"{lowered(each.type)} {self._receive(each)}" for each in function.parameters)
        self._check_noalias()
        out.lines.append(f"br label {out.name(blocks[0].label)}")
        for block in blocks:
            self._lower_block(block)
        for block in blocks:
            self._add_edges(block)
        self.allocas = range(first_alloca, len(tables.allocas))
        signature = f"internal {lowered(function.return_type)} {version.symbols[function.name]}({header})"
        self.text = _definition(signature, ["%stack = call i64 @runtime.enter_function()", *out.prologue, *out.lines])

    def _receive(self, parameter: Parameter) -> str:
        """Copies a `byval` parameter, and returns the name under which it arrives."""
        out, module, name = self._out, self._version.module, self._out.name(parameter.name)
        spelling = find(parameter.attributes, "byval")
        if not spelling or (
            self.function.name in self._version.kernels and _is_read_in_place(self.function, parameter)
        ):
            return name
        type_ = module.parse_type(spelling)
        size = module.layout.alloc_size(type_) or 0
        alignment = find(parameter.attributes, "align") or module.layout.alignment(type_)
        out.bind(parameter.name, parameter.type, self._new_slot(parameter.name, "1", size, alignment))
        out.do("copy", name, f"{name}.source", size)
        return f"{name}.source"

    def _new_slot(self, name: str, count: str, stride: int, alignment: object) -> str:
        number = integer(count)
        self._tables.allocas.append(Alloca(self.function.name, name, None if number is None else number * stride))
        return self._out.ask("new_slot", count, stride, alignment, len(self._tables.allocas) - 1)

    def _check_noalias(self) -> None:
        pointers = [each for each in self.function.parameters if isinstance(each.type, PointerType)]
        for one, other in permutations([*pointers, None], 2):
            if one and "noalias" in one.attributes:
                self._out.do("check_noalias", self._out.name(one.name), self._out.name(other.name) if other else 0)

    def _lower_block(self, block: Block) -> None:
        out = self._out
        out.lines.append(f"{out.name(block.label)[1:]}:")
        is_supported = all([self._lower_phi(each, block) for each in block.instructions if each.opcode == "phi"])  # noqa: C419
        out.do("enter_block", f"i32 {self.blocks[block.label]}")
        if not is_supported:
            out.stop(Outcome.UNSUPPORTED)
        for each in block.instructions:
            if each.opcode == "phi" or each.is_debug:
                continue
            sites = len(out.sites)
            try:
                value = self._lower(each)
            except Unsupported:
                out.stop(Outcome.UNSUPPORTED)
                value = "zeroinitializer"
            if each.result:
                out.bind(each.result, each.type, value)
                self._sites[each.result] = out.sites[sites:]
        self._lower_terminator(block.instructions[-1])

    def _lower_phi(self, phi: Instruction, block: Block) -> bool:
        out, incoming, is_supported = self._out, [], True
        for operand, label in zip(phi.operands, phi.labels, strict=True):
            if label in self._predecessors[block.label]:
                try:
                    value = out.value(operand)
                except Unsupported:
                    value, is_supported = "zeroinitializer", False
                incoming.append(f"[{value}, {out.name(label)}]")
        out.lines.append(f"{out.name(phi.result or '')} = phi {lowered(phi.type)} {', '.join(incoming)}")
        return is_supported

    def _lower(self, each: Instruction) -> str:
        out, opcode = self._out, each.opcode
        if isinstance(each.type, VectorType) and each.type.scalable:
            raise Unsupported
        if lower := LOWERINGS.get(opcode):
            return lower(out, each)
        if opcode == "load":
            access = access_of(out, each, self.hints.of.get(each.result or ""))
            return out.load(each.type, out.value(each.operands[0]), access)
        if opcode in ("call", "invoke"):
            return self._lower_call(each)
        if opcode == "alloca" and each.element_type:
            layout = out.unit.layout
            if (stride := layout.alloc_size(each.element_type)) is not None:
                count = each.operands[0] if each.operands else None
                number = "1" if not count else count.value if count.value.isdigit() else out.integer(count)
                return self._new_slot(
                    each.result or "", number, stride, each.align or layout.alignment(each.element_type)
                )
        if opcode in ("br", "switch", "ret", "unreachable"):
            return "".join(map(out.value, each.operands))
        raise Unsupported

    def _lower_call(self, each: Instruction) -> str:
        out, version, call = self._out, self._version, each.call
        assert call
        hint = self.hints.of[each.result or ""]
        if call.is_asm:
            return call_assembly(out, each, hint)
        if call.callee[0] != "@":
            key = (
                call.function_type,
                tuple(operand.type for operand in each.operands),
                effects_of(version.module, each, "", []),
            )
            symbol = version.dispatchers.setdefault(key, f"@{version.prefix}.indirect.{len(version.dispatchers)}")
            callee = out.typed(Operand(pointer_type(call.address_space or 0), call.callee))
            return _call(out, each.type, symbol, [callee, *map(out.typed, each.operands)])
        name = without_aliases(version.module, plain_name(call.callee))
        if name in version.symbols:
            if version.module.functions[name].type is not call.function_type:
                raise Unsupported
            fixed = each.operands[: len(call.function_type.parameters)]
            return _call(out, each.type, version.symbols[name], list(map(out.typed, fixed)))
        declarations = [(module, module.functions[name]) for module in version.modules if name in module.functions]
        return call_external(out, each, name, declarations, hint)

    def _lower_terminator(self, each: Instruction) -> None:
        out, labels = self._out, [f"label {self._out.name(label)}" for label in _successors(each)]
        try:
            operands = [] if each.call else list(map(out.typed, each.operands))
        except Unsupported:  # The run has been stopped already.
            operands = [f"{lowered(operand.type)} {index}" for index, operand in enumerate(each.operands)]
        if each.opcode == "ret":
            out.do("leave_function", "%stack")
            out.lines.append(f"ret {operands[0] if operands else 'void'}")
        elif each.opcode == "switch":
            cases = " ".join(map("{}, {}".format, operands[1:], labels[1:]))
            out.lines.append(f"switch {operands[0]}, {labels[0]} [{cases}]")
        elif labels:
            out.lines.append(f"br {', '.join(operands + labels)}")
        else:
            out.stop(Outcome.TRAPPED)
            out.lines.append("unreachable")

    def _add_edges(self, block: Block) -> None:
        branch, tables = block.instructions[-1], self._tables
        if branch.opcode not in ("br", "switch") or not branch.operands or self._version.prefix != "before":
            return
        condition = self.hints.condition(branch.operands[0].value)
        sites = tables.add_numbers([site for name in condition.sources for site in self._sites.get(name, ())])
        cases: defaultdict[str, list[int]] = defaultdict(list)
        for label, case in zip(branch.labels[1:], branch.operands[1:], strict=False):
            cases[label].append(integer(case.value) or 0)
        for label in dict.fromkeys(branch.labels):
            integers = cases[label] or condition.integers
            constants = tables.add_numbers(integers or condition.floats)
            tables.edges.append(
                abi.Edge(self.blocks[block.label], self.blocks[label], not integers, *constants, *sites)
            )


def _successors(terminator: Instruction) -> Sequence[str]:
    """Nothing unwinds, and other terminators end the run."""
    return {"br": terminator.labels, "switch": terminator.labels, "invoke": terminator.labels[:1]}.get(
        terminator.opcode, ()
    )


def _normal_flow(function: Function) -> tuple[list[Block], Mapping[str, set[str]]]:
    """The blocks that a run can enter, and the predecessors of each among them."""
    by_label = {block.label: block for block in function.blocks}
    blocks = [function.blocks[0]]
    predecessors: dict[str, set[str]] = {blocks[0].label: set()}
    for block in blocks:
        for label in _successors(block.instructions[-1]):
            if label not in predecessors:
                blocks.append(by_label[label])
            predecessors.setdefault(label, set()).add(block.label)
    return [block for block in function.blocks if block.label in predecessors], predecessors


def _is_read_in_place(kernel: Function, parameter: Parameter) -> bool:
    """A back end copies a kernel's `byval` parameter to private memory only if it does more than read it."""
    derived = {parameter.name}
    for index in kernel.cfg.order:
        for each in kernel.blocks[index].instructions:
            if each.opcode == "load" or each.is_debug or derived.isdisjoint(each.uses):
                continue
            if each.opcode in ("getelementptr", "addrspacecast", "bitcast") and each.result:
                derived.add(each.result)
            elif not (each.call and each.call.callee.startswith("@llvm.mem") and each.operands[0].value not in derived):
                return gpu.is_grid_constant(parameter)
    return True


def _parameter_access(parameter: Parameter, hint: Hint) -> Access:
    def has(*words: str) -> bool:
        return any(find(parameter.attributes, word) is not None for word in words)

    is_alone = has("noalias", "byval", "byref", "sret", "inalloca")
    flags = Flag.MAY_ALIAS * (not is_alone) | Flag.UNOBSERVED * has("dead_on_return")
    hint.is_nullable &= not (has("nonnull", "dereferenceable", "byval", "byref", "sret"))
    bounds = find(parameter.attributes, "range")
    limits = value_range(bounds.split(",")) if bounds else (0, 0)
    return Access(flags=flags, range=limits, hint=hint, withheld=Flag.EXPOSED * is_alone)


def _call(out: Emitter, result: Type, symbol: str, arguments: Sequence[str]) -> str:
    text = f"call {lowered(result)} {symbol}({', '.join(arguments)})"
    if result is not VOID:
        return out.emit(text)
    out.lines.append(text)
    return ""


def _definition(signature: str, lines: Sequence[str]) -> str:
    return "\n".join([f"define {signature} nounwind {{", *lines, "}"])
