"""Apply a plan of elisions to a module."""

import re
from collections.abc import Collection, Container, Iterable, Mapping
from dataclasses import replace

from promote_dl.ir.attributes import split
from promote_dl.ir.constant_bytes import written_bytes
from promote_dl.ir.instruction import Instruction, Operand
from promote_dl.ir.module import Function, Module, Parameter
from promote_dl.ir.names import plain_name, spell
from promote_dl.ir.types import PointerType, pointer_type
from promote_dl.rewriter.attributes import allowing_argument_reads
from promote_dl.rewriter.body import Body
from promote_dl.rewriter.builder import Builder
from promote_dl.rewriter.debug_scopes import Subprograms
from promote_dl.rewriter.edges import without_unreachable_code
from promote_dl.rewriter.elision_plan import ConstantData, ElisionPlan, Elisions
from promote_dl.rewriter.relocate import FLAT, Move, as_plain_pointer, relocate
from promote_dl.rewriter.sink import sink_stores
from promote_dl.rewriter.versions import clone_name, unused_name

_POINTER_IN_NAME = re.compile(r"\.p\d+")
# A value that is built in place may be read back, and may leave some bytes unwritten.
_FALSE_OF_A_DESTINATION = ("writeonly", "initializes")


def apply_elisions(module: Module, plan: ElisionPlan, busy: Container[str]) -> Module:
    """The functions that are `busy` have a plan of promotions, which is about their instructions as they stand."""
    assert not any(name in busy for name in (*plan.functions, *plan.droppable))
    return _Application(module, plan).run() if plan.functions else module


class _Application:
    def __init__(self, module: Module, plan: ElisionPlan) -> None:
        self._module = module
        self._plan = plan
        self._subprograms = Subprograms(module)
        self._taken = {*module.functions, *module.variables, *module.aliases}
        self._clones: dict[tuple[Function, frozenset[int]], str] = {}
        self._pending: list[tuple[Function, frozenset[int]]] = []
        self._intrinsics: list[Function] = []
        self._variables: dict[str, str] = {}

    def run(self) -> Module:
        functions = self._module.functions
        versions = {name: [self._edit(functions[name], each)] for name, each in self._plan.functions.items()}
        for function, indexes in self._pending:  # Grows as it is read.
            versions.setdefault(function.name, [function]).append(self._clone(function, indexes))
        versions = self._still_used(versions)
        return self._module.replace(versions, self._intrinsics, self._subprograms.nodes, self._variables)

    def _edit(self, function: Function, plan: Elisions) -> Function:
        function = without_unreachable_code(self._module, function)
        if plan.sinkings:
            function = sink_stores(self._module, function, plan.sinkings)
        slots = {each.result: each for each in function.blocks[0].instructions if each.opcode == "alloca"}
        moves: dict[str, Move] = {}
        removed: set[Instruction] = set()
        for slot, new in plan.stand_ins.items():
            after = new.copy[-1] if new.is_source else slots.get(new.base.value)
            moves[str(slot.result)] = Move(new.base, new.offset, after, new.alignment, new.is_flat)
            removed.update(new.copy)
        for slot, data in plan.constants.items():
            moves[str(slot.result)] = Move(self._add_constant(function, slot, data))
            removed.update(write for write, _ in data.writes)
        builder = Builder(Body(self._module, function))
        relocate(builder, moves, removed, plan, self)
        destinations = {each.base.value for each in plan.stand_ins.values() if not each.is_source}
        parameters = [_edited(each, each.name in destinations) for each in function.parameters]
        for index, attribute in plan.marks.items():
            parameters[index] = replace(parameters[index], attributes=(*parameters[index].attributes, f'"{attribute}"'))
        attributes = function.attributes
        if any(each.name in destinations for each in parameters):
            attributes = allowing_argument_reads(self._module, attributes)
        return function.with_instructions(builder.body.finish(), parameters=tuple(parameters), attributes=attributes)

    def _add_constant(self, function: Function, slot: Instruction, data: ConstantData) -> Operand:
        contents = bytearray(data.size)
        for write, offset in data.writes:
            written = written_bytes(self._module, write)
            assert written
            pattern, count = written
            contents[offset : offset + len(pattern) * count] = pattern * count
        name = unused_name(f"__const.{function.name}.{plain_name(str(slot.result))}", self._taken)
        self._taken.add(name)
        reference, space = spell("@", name), f"addrspace({data.space}) " * bool(data.space)
        assert slot.element_type
        alignment = slot.align or max(self._module.layout.alignment(slot.element_type), 16)
        text = "".join(f"\\{byte:02X}" for byte in contents)
        self._variables[reference] = (
            f'private unnamed_addr {space}constant [{data.size} x i8] c"{text}", align {alignment}'
        )
        return Operand(pointer_type(data.space), reference)

    def _clone(self, original: Function, indexes: frozenset[int]) -> Function:
        function = without_unreachable_code(self._module, original)
        parameters, moves = list(function.parameters), {}
        for index in indexes:
            old = parameters[index]
            parameters[index] = replace(old, type=FLAT, attributes=as_plain_pointer(self._module, old.attributes))
            moves[old.name] = Move(Operand(FLAT, old.name))
        builder = Builder(Body(self._module, function))
        relocate(builder, moves, (), Elisions(), self)
        clone = function.with_instructions(
            builder.body.finish(),
            name=self._clones[original, indexes],
            linkage="internal",
            qualifiers=(),
            comdat=None,
            parameters=tuple(parameters),
            attributes=allowing_argument_reads(self._module, function.attributes),
        )
        clone = self._subprograms.with_own_scopes(clone)
        self._subprograms.mark_nocall(clone)
        return clone

    def clone_for(self, callee: str, flat: Collection[int], originals: Collection[int]) -> tuple[str, Collection[int]]:
        if not (function := self._module.by_reference.get(callee)):
            return callee, ()
        indexes = frozenset(index for index in flat if (function.name, index) in self._plan.needs_clone).union(
            originals
        )
        if not indexes:
            return callee, ()
        if (key := (function, indexes)) not in self._clones:
            self._clones[key] = clone_name(function, self._taken)
            self._taken.add(self._clones[key])
            self._pending.append(key)
        return spell("@", self._clones[key]), indexes

    def intrinsic_for(self, callee: str, arguments: list[Operand]) -> str:
        spaces = (each.type.space for each in arguments if isinstance(each.type, PointerType))
        reference = _POINTER_IN_NAME.sub(lambda _: f".p{next(spaces)}", callee)
        sibling = self._module.by_reference.get(callee)  # A module that declares none is for an LLVM that needs none.
        if sibling and (name := plain_name(reference)) not in self._taken:
            self._taken.add(name)
            parameters = (replace(old, type=new.type) for old, new in zip(sibling.parameters, arguments, strict=True))
            self._intrinsics.append(sibling.replace(name=name, parameters=tuple(parameters)))
        return reference

    def _still_used(self, versions: Mapping[str, list[Function]]) -> dict[str, list[Function]]:
        """Less the originals that have lost all of their calls, and the clones that only those called."""
        may_go = {*self._clones.values(), *self._plan.droppable}
        everything = [each for name, old in self._module.functions.items() for each in versions.get(name, [old])]
        unused = {each.reference: each for each in everything if each.name in may_go}

        def now_used(references: Iterable[str]) -> list[Function]:
            return [unused.pop(each) for each in unused.keys() & references]

        if unused:
            used = [each for each in everything if each.name not in may_go]
            used += now_used(self._module.mentioned_outside_functions)
            for function in used:  # Grows as it is read.
                used += now_used(function.globals)
        return {name: [each for each in found if each.reference not in unused] for name, found in versions.items()}


def _edited(parameter: Parameter, is_destination: bool) -> Parameter:
    if not is_destination:
        return parameter
    kept = tuple(each for each in parameter.attributes if split(each)[0] not in _FALSE_OF_A_DESTINATION)
    return replace(parameter, attributes=kept)
