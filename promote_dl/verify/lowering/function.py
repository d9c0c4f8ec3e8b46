"""Lower a function to host code that holds no pointer, and touches memory only through the runtime.

Before:
    %p = getelementptr float, ptr %a, i64 %i
    %x = load float, ptr %p
After:
    %p = call i64 @runtime.add_index(i64 %a, i64 %i, i64 4, ...)
    call void @runtime.load(i64 %p, i32 7)
    %x = load float, ptr @runtime.buffer
"""

from collections import defaultdict

from promote_dl.ir.attributes import find
from promote_dl.ir.constants import integer
from promote_dl.ir.instruction import Instruction, Operand
from promote_dl.ir.module import Block, Function, Parameter
from promote_dl.ir.names import plain_name
from promote_dl.ir.types import VOID, Type, VectorType, int_type, pointer_type
from promote_dl.verify import abi, gpu
from promote_dl.verify.abi import Outcome, Side
from promote_dl.verify.lowering import variadic
from promote_dl.verify.lowering.constants import Unsupported, lowered
from promote_dl.verify.lowering.emitter import Emitter, returning
from promote_dl.verify.lowering.externals import call_assembly, call_external, effects_of
from promote_dl.verify.lowering.flow import normal_flow, successors
from promote_dl.verify.lowering.globals import without_aliases
from promote_dl.verify.lowering.hints import Hints
from promote_dl.verify.lowering.instructions import LOWERINGS, access_of
from promote_dl.verify.lowering.latitude import Latitude, check_argument, check_parameters
from promote_dl.verify.lowering.tables import Place
from promote_dl.verify.lowering.unit import IndirectCall, Unit
from promote_dl.verify.skeletons import repeats_a_callee, slot_identities


class LoweredFunction:
    def __init__(self, unit: Unit, function: Function) -> None:
        self.function = function
        self.hints = Hints(function)
        self._unit = unit
        self._out = out = Emitter(unit, function.name)
        self._latitude = Latitude(out, function) if unit.side is Side.PROBE else None
        self._is_pinned = unit.side is not Side.AFTER and unit.checkpoints.are_all_paired
        """Whether a probe goes on from a checkpoint with the value that both versions had there."""
        self._slot_identities = slot_identities(function)
        self._sites: dict[str, list[int]] = {}
        blocks, self._predecessors = normal_flow(function)
        self.blocks = {block.label: number for number, block in enumerate(blocks, len(unit.tables.blocks))}
        """The number of each block that can be reached without unwinding."""
        unit.tables.blocks += (Place(function.name, block.line or function.line) for block in blocks)
        first_alloca = len(unit.tables.allocas)
        self._stack = out.ask("enter_function", int(function in unit.checkpoints.paired))
        parameters = [f"{lowered(each.type)} {self._receive(each)}" for each in function.parameters]
        parameters += [variadic.PARAMETER] * function.variadic
        if unit.side is Side.PROBE:
            check_parameters(out, function)
        out.lines.append(f"br label {out.name(blocks[0].label)}")
        for block in blocks:
            self._lower_block(block)
        for block in blocks if unit.side is Side.BEFORE else ():
            self._add_edges(block)
        self.allocas = range(first_alloca, len(unit.tables.allocas))
        symbol = unit.symbols[function.name]
        self.text = out.definition(f"internal {returning(function.return_type)} {symbol}({', '.join(parameters)})")

    def _receive(self, parameter: Parameter) -> str:
        """Copies a `byval` parameter, and returns the name under which it arrives."""
        out, layout, name = self._out, self._unit.layout, self._out.name(parameter.name)
        spelling, is_kernel = find(parameter.attributes, "byval"), self.function.name in self._unit.kernels
        if not spelling or (is_kernel and gpu.is_read_in_place(self.function, parameter)):
            return name
        type_ = self._unit.module.parse_type(spelling)
        size, alignment = layout.alloc_size(type_) or 0, find(parameter.attributes, "align") or layout.alignment(type_)
        out.bind(parameter.name, parameter.type, out.new_slot(parameter.name, "1", size, alignment, 0))
        out.do("copy", name, f"{name}.source", size)
        return f"{name}.source"

    def _lower_block(self, block: Block) -> None:
        out = self._out
        out.lines.append(f"{out.name(block.label)[1:]}:")
        are_supported = [self._lower_phi(each, block) for each in block.instructions if each.opcode == "phi"]
        out.do("enter_block", f"i32 {self.blocks[block.label]}", f"i32 {_cost(block)}")
        if not all(are_supported):
            out.stop(Outcome.UNSUPPORTED)
        if is_unordered := self._unit.side is Side.BEFORE and repeats_a_callee(block):
            out.do("enter_unordered_block")
        for each in block.instructions:
            if each.is_debug:
                continue
            lowered_each, sites = self._after_checkpoints_of_operands(each), len(out.sites)
            try:
                value = self._lower(lowered_each)
            except Unsupported:
                out.stop(Outcome.UNSUPPORTED)
                value = "zeroinitializer"
            if each.result:
                out.bind(each.result, each.type, self._after_checkpoint_of_result(each, value))
                self._sites[each.result] = out.sites[sites:]
        if is_unordered:
            out.do("leave_unordered_block")
        self._lower_terminator(lowered_each)

    def _after_checkpoints_of_operands(self, each: Instruction) -> Instruction:
        out, checkpoints, new_names = self._out, self._unit.checkpoints, {}
        for number in checkpoints.at.get(each, ()):
            if (index := checkpoints.all[number].operand) is None:
                continue
            operand = each.operands[index]
            is_pinned = self._is_pinned and not (checkpoints.all[number].is_an_arrival and self._stays_open(each))
            try:
                if each.opcode == "store":
                    out.to_buffer(operand.type, out.value(operand))
                    out.do("pass_store", f"i32 {number}", out.value(each.operands[1]), int(each in checkpoints.indexed))
                    continue
                if checkpoints.all[number].is_of_two_pointers:
                    out.do("pass_compared_pointers", f"i32 {number}", *map(out.value, each.operands))
                    continue
                value = self._pass_checkpoint(number, operand.type, out.value(operand), is_pinned)
            except Unsupported:  # The instruction will stop the run.
                continue
            if is_pinned and operand.value[0] == "%":
                new_names[operand.value] = f"%verify.checkpoint.{number}"
                out.bind(new_names[operand.value], operand.type, value)
        return each.substituted(new_names) if new_names else each

    def _after_checkpoint_of_result(self, each: Instruction, value: str) -> str:
        checkpoints = self._unit.checkpoints
        for number in checkpoints.at.get(each, ()):
            if checkpoints.all[number].operand is None:
                value = self._pass_checkpoint(number, each.type, value, self._is_pinned and not self._stays_open(each))
        return value

    def _stays_open(self, each: Instruction) -> bool:
        """The rewrite may assume that no index overflows, so a probe varies one even where both versions agree."""
        return self._latitude is not None and self._latitude.is_in_an_address(each)

    def _pass_checkpoint(self, number: int, type_: Type, value: str, is_pinned: bool) -> str:
        """Returns the value to go on with."""
        self._out.to_buffer(type_, value)
        self._out.do("pass_checkpoint", f"i32 {number}")
        return self._out.from_buffer(type_) if is_pinned else value

    def _lower_phi(self, phi: Instruction, block: Block) -> bool:
        out, incoming, is_supported = self._out, [], True
        for operand, label in zip(phi.operands, phi.labels, strict=True):
            if label in self._predecessors[block.label]:
                try:
                    value = out.value(operand)
                except Unsupported:
                    value, is_supported = "zeroinitializer", False
                incoming.append(f"[{value}, {out.name(label)}]")
        out.lines.append(f"{self._incoming(phi)} = phi {lowered(phi.type)} {', '.join(incoming)}")
        return is_supported

    def _incoming(self, phi: Instruction) -> str:
        """The phi's value, before it passes a checkpoint."""
        return self._out.name(phi.result or "") + ".in"

    def _lower(self, each: Instruction) -> str:
        out, opcode = self._out, each.opcode
        if opcode == "phi":
            return self._incoming(each)
        if isinstance(each.type, VectorType) and each.type.scalable:
            raise Unsupported
        if lower := LOWERINGS.get(opcode):
            return self._loosened(each, lower(out, each))
        if opcode == "load":
            access = access_of(out, each, self.hints.of.get(each.result or ""))
            return out.load(each.type, out.value(each.operands[0]), access)
        if opcode in ("call", "invoke"):
            return self._lower_call(each)
        if opcode == "alloca":
            return self._lower_alloca(each)
        if opcode not in ("br", "switch", "ret", "unreachable"):
            raise Unsupported
        return out.value(each.operands[0]) if each.operands else ""

    def _loosened(self, each: Instruction, value: str) -> str:
        return self._latitude.loosened(each, value) if self._latitude else value

    def _lower_alloca(self, each: Instruction) -> str:
        layout, type_ = self._unit.layout, each.element_type
        if not type_ or (stride := layout.alloc_size(type_)) is None:
            raise Unsupported
        count = each.operands[0] if each.operands else Operand(int_type(64), "1")
        number = count.value if count.value.isdigit() else self._out.integer(count)
        alignment = each.align or layout.alignment(type_)
        return self._out.new_slot(each.result or "", number, stride, alignment, self._slot_identities[each])

    def _lower_call(self, each: Instruction) -> str:
        out, unit, call = self._out, self._unit, each.call
        assert call
        if call.is_asm:
            return call_assembly(out, each, self.hints)
        for operand in each.operands if unit.side is Side.PROBE else ():
            check_argument(out, operand)
        if call.callee[0] != "@":
            types = tuple(operand.type for operand in each.operands)
            key = IndirectCall(call.function_type, types, effects_of(unit.module, each, "", []))
            symbol = unit.dispatchers.setdefault(key, f"@indirect.{len(unit.dispatchers)}")
            callee = Operand(pointer_type(call.address_space or 0), call.callee)
            return out.call(each.type, symbol, list(map(out.typed, (callee, *each.operands))))
        name = without_aliases(unit.module, plain_name(call.callee))
        if name not in unit.symbols:
            return self._loosened(each, call_external(out, each, name, self.hints.of[each.result or ""]))
        if unit.module.functions[name].type is not call.function_type:
            raise Unsupported
        count = len(call.function_type.parameters)
        fixed = list(map(out.typed, each.operands[:count]))
        if not unit.module.functions[name].variadic:
            return out.call(each.type, unit.symbols[name], fixed)
        stack = out.ask("stack_save")
        result = out.call(each.type, unit.symbols[name], [*fixed, variadic.pack(out, each.operands[count:])])
        out.do("stack_restore", stack)
        return result

    def _lower_terminator(self, each: Instruction) -> None:
        out, labels = self._out, [f"label {self._out.name(label)}" for label in successors(each)]
        try:
            operands = [] if each.call else list(map(out.typed, each.operands))
        except Unsupported:  # The run has been stopped already.
            operands = [f"{lowered(each.operands[0].type)} zeroinitializer", *map(out.typed, each.operands[1:])]
        if each.opcode == "ret":
            out.do("leave_function", self._stack)
            out.return_(*((each.operands[0].type, operands[0]) if operands else (VOID, "void")))
        elif each.opcode == "switch":
            cases = " ".join(map("{}, {}".format, operands[1:], labels[1:]))
            out.lines.append(f"switch {operands[0]}, {labels[0]} [{cases}]")
        elif labels:
            out.lines.append(f"br {', '.join(operands + labels)}")
        else:
            out.end_block(Outcome.TRAPPED)

    def _add_edges(self, block: Block) -> None:
        branch, tables = block.instructions[-1], self._unit.tables
        if branch.opcode not in ("br", "switch") or not branch.operands:
            return
        condition = self.hints.condition(branch.operands[0].value)
        sites = tables.add_numbers([site for name in condition.sources for site in self._sites.get(name, ())])
        cases: defaultdict[str, list[int]] = defaultdict(list)
        for label, case in zip(branch.labels[1:], branch.operands[1:], strict=False):
            cases[label].append(integer(case.value) or 0)
        for label in dict.fromkeys(branch.labels):
            integers = cases[label] or condition.integers
            constants = tables.add_numbers(integers or condition.floats)
            ends = self.blocks[block.label], self.blocks[label]
            tables.edges.append(abi.Edge(*ends, not integers, *constants, *sites))


def _cost(block: Block) -> int:
    """In the runtime's units of work, beside what that charges for entering a block and for each access."""
    return sum(not each.is_debug for each in block.instructions) // 8
