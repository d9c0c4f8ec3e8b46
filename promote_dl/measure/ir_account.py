"""Account for the stack of each kernel in one build of IR, down to the slots and verdicts of the input."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, cached_property
from itertools import pairwise

from promote_dl.backend import ptx
from promote_dl.backend.call_graph import CallGraph, deepest_chain
from promote_dl.backend.compiler import Compiler
from promote_dl.backend.figures import Build, Growth, KernelFigures, Level, Unbounded
from promote_dl.backend.layouts import Layout, layouts
from promote_dl.explain.findings import Findings
from promote_dl.explain.history import History
from promote_dl.explain.outcomes import Subject
from promote_dl.explain.verdicts import Slot
from promote_dl.ir.instruction import Instruction
from promote_dl.ir.module import Function, Module
from promote_dl.ir.names import cloned_from
from promote_dl.ir.reader import read_module
from promote_dl.measure import frames, lowered
from promote_dl.measure.accesses import Accesses
from promote_dl.measure.account import Account, Frame, Kind, Part
from promote_dl.measure.labels import Labels, Origin
from promote_dl.source.debug_info import DebugInfo
from promote_dl.source.inlining import leading_location
from promote_dl.source.locations import SourceLocation

_INDEXED_VECTOR = Part(
    Kind.TEMPORARY,
    0,
    "",
    purpose="an indexed vector",
    cause="a lane of a vector is chosen at run time, which the back end does in memory",
    remedy="index the vector with constants, or choose the lane with selects",
)
_DYNAMIC_ALLOCA = Part(
    Kind.RESERVED,
    0,
    "",
    purpose="an alloca of run-time size",
    cause="the frame grows at run time, and the back end sets these bytes aside for that",
    remedy="give the array a constant size",
)


class FrameTracer:
    def __init__(
        self,
        compiler: Compiler,
        build: Build,
        labels: Labels,
        findings: Findings,
        relations_of: Callable[[Module], History],
    ) -> None:
        assert build.compiled
        self._compiler, self._labels, self._findings = compiler, labels, findings
        self._assembly = build.compiled.assembly
        self._layouts = layouts(build.compiled.remarks)
        self._optimised = read_module(build.compiled.optimised, f"{compiler.file}, once optimised")
        self._lowered = read_module(build.compiled.lowered, f"{compiler.file}, once lowered")
        self._relations_of = relations_of
        self._ir_names = {ptx.symbol_of(name): name for name in self._optimised.functions}
        self._subjects = cache(self._subjects_of)
        self._described = cache(self._describe)

    def account(self, kernel: KernelFigures) -> Account:
        chain = tuple(self._frame(kernel.name, level) for level in kernel.chain)
        further = tuple(self._frame(kernel.name, level) for level in self._into_regions(kernel))
        if (known := sum(each.bytes for each in further)) > kernel.stack_bytes:
            return Account(kernel.figures, known, self._unbounded(kernel.name), further)
        return Account(kernel.figures, kernel.stack_bytes, self._unbounded(kernel.name), chain)

    def _into_regions(self, kernel: KernelFigures) -> list[Level]:
        """The deepest chain, if OpenMP's parallel regions count as called. The back end cannot see those calls."""
        if not kernel.chain or not self._compiler.is_gpu or not any(self._regions.values()):
            return []
        callees = {symbol: (*called, *self._regions.get(symbol, ())) for symbol, called in self._graph.callees.items()}
        chain = deepest_chain(callees, kernel.name, self._declared)
        if all(callee in self._graph.callees[caller] for caller, callee in pairwise(chain)):
            return []
        levels = {level.function: level for level in kernel.chain}
        return [levels.get(symbol) or Level(symbol, self._declared(symbol)) for symbol in chain]

    def _declared(self, symbol: str) -> int:
        if self._compiler.target == "nvptx":
            return self._ptx.functions[symbol].depot_bytes
        return self._layouts[symbol].stack_size if symbol in self._layouts else 0

    @cached_property
    def _ptx(self) -> ptx.Ptx:
        return ptx.Ptx(self._assembly)

    @cached_property
    def _regions(self) -> dict[str, list[str]]:
        functions = self._lowered.functions
        if not any(name.startswith(lowered.OPENMP_RUNTIME) for name in functions):
            return {}
        defined = (each for each in functions.values() if each.is_definition)
        return {each.name: list(lowered.parallel_regions(self._lowered, each)) for each in defined}

    def _unbounded(self, kernel: str) -> tuple[Unbounded, ...]:
        if self._compiler.is_gpu:
            found = self._graph.unbounded(kernel) if kernel in self._graph.callees else ()
            return tuple(replace(each, function=self._ir_name(each.function)) for each in found)
        is_dynamic = any(each.type == "VariableSized" for each in self._layouts[kernel].objects)
        return (Unbounded(Growth.DYNAMIC_ALLOCA, kernel),) * is_dynamic

    @cached_property
    def _accesses(self) -> Accesses:
        return Accesses(self._relations_of(self._optimised))

    @cached_property
    def _graph(self) -> CallGraph:
        return self._ptx.graph if self._compiler.target == "nvptx" else lowered.call_graph(self._lowered)

    def _ir_name(self, symbol: str) -> str:
        return symbol if symbol in self._optimised.functions else self._ir_names.get(symbol, symbol)

    def _frame(self, kernel: str, level: Level) -> Frame:
        name, is_cpu = self._ir_name(level.function), not self._compiler.is_gpu
        function = self._lowered.functions.get(level.function)
        slots: list[Part] = []
        amounts = list(frames.outside_llvm(level))
        if level.declared:
            layout = self._layouts.get(level.function, Layout(0, ()))
            objects = frames.own_objects(layout, is_cpu)
            # AMDGPU adds room to realign the frame, and in an old code object an allowance for dynamic allocas.
            size = layout.stack_size if self._compiler.target == "amdgpu" and objects else level.declared
            amounts.append((Kind.RESERVED, level.declared - size))
            unshared, sharable = self._slots(kernel, level.function)
            # AMDGPU keeps a word in every frame, to free a register when it needs one for an address.
            has_spare_word, vectors = self._compiler.target == "amdgpu", self._vectors(level.function)
            slots, others = frames.match_slots(objects, unshared, sharable, has_spare_word, vectors)
            amounts += [*others, *frames.gaps(objects, size, is_cpu)]
        rewritten = self._labels.module.functions.get(name)
        owner = rewritten.origin if rewritten else cloned_from(name)
        room = sum(size for kind, size in amounts if kind is Kind.STACK_ARGUMENTS)
        if room and function and self._compiler.target != "amdgpu":  # There, arguments lie in the callee's frame.
            copies = list(self._copies(kernel, owner, lowered.widest_copies(self._lowered, function)))
            if (copied := sum(each.bytes for each in copies)) <= room:
                slots += copies
                amounts.append((Kind.STACK_ARGUMENTS, -copied))
        reserve = self._reserve(level.function, owner) if function else Part(Kind.RESERVED, 0, owner)
        rest = (
            replace(reserve, bytes=size) if kind is Kind.RESERVED else Part(kind, size, owner) for kind, size in amounts
        )
        return frames.frame(name, [*slots, *rest])

    def _vectors(self, symbol: str) -> list[Part]:
        if not (function := self._lowered.functions.get(symbol)):
            return []
        owner = cloned_from(self._ir_name(symbol))
        return [
            replace(_INDEXED_VECTOR, bytes=size, function=owner, source=self._place(function, access))
            for access, size in lowered.indexed_vectors(self._lowered, function)
        ]

    def _reserve(self, symbol: str, owner: str) -> Part:
        """What the back end sets aside is put down to an alloca of run-time size, if the function has one."""
        for alloca, size in lowered.allocas(self._lowered, self._lowered.functions[symbol]):
            if size is None and (origin := self._labels.origin(alloca)):
                return replace(_DYNAMIC_ALLOCA, function=owner, source=self._described(origin).source)
        return Part(Kind.RESERVED, 0, owner)

    def _temporary(self, function: Function, alloca: str, owner: str) -> Part:
        """One that LLVM made, with the first line that uses it."""
        users = (each for block in function.blocks for each in block.instructions if alloca in each.uses)
        places = (self._place(function, each) for each in users)
        return Part(Kind.TEMPORARY, 0, owner, source=next(filter(None, places), None))

    def _place(self, function: Function, instruction: Instruction) -> SourceLocation | None:
        return leading_location(self._debug.of_instruction(function, instruction))

    @cached_property
    def _debug(self) -> DebugInfo:
        return DebugInfo(self._lowered)

    def _slots(self, kernel: str, symbol: str) -> tuple[list[Part], list[Part]]:
        """The static allocas of a function: those without lifetime markers, and those with."""
        found: tuple[list[Part], list[Part]] = [], []
        function, name = self._lowered.functions.get(symbol), self._ir_name(symbol)
        if not function or name not in self._optimised.functions:
            return found
        counted = set()
        for alloca, size in lowered.allocas(self._lowered, function):
            if size:
                origin = self._labels.origin(alloca)
                part = self._described(origin) if origin else self._temporary(function, alloca, cloned_from(name))
                root = self._accesses.root_of(name, alloca) if origin else alloca
                if origin and root and root not in counted:
                    counted.add(root)
                    part = replace(part, accesses=self._accesses.of(kernel, name, root))
                found[self._accesses.has_lifetime(name, root or alloca)].append(replace(part, bytes=size))
        return found

    def _copies(self, kernel: str, caller: str, copies: list[lowered.Copy]) -> Iterator[Part]:
        for callee, parameter, size in copies:
            if callee and (origin := self._labels.origin(parameter)):
                accesses = self._accesses.of(kernel, self._ir_name(callee), parameter)
                yield replace(self._described(origin), bytes=size, accesses=accesses)
            else:
                yield Part(Kind.PARAMETER_COPY, size, caller)

    def _describe(self, origin: Origin) -> Part:
        if not (subject := self._subjects(origin.function).get(origin.name)):
            return Part(Kind.TEMPORARY, 0, origin.function)
        verdict = self._findings.verdict(subject)
        if isinstance(verdict, Slot):
            kind, reasons = Kind.SLOT, verdict.reasons
        else:
            # That a kernel's signature is fixed does not say why its parameter is copied.
            stated = (verdict.reasons or verdict.remaining) if subject.holds_copy else ()
            kind, reasons = Kind.PARAMETER_COPY, tuple(each for each in stated if each.code != "kernel")
        return Part(
            kind,
            0,
            origin.function,
            origin.name,
            verdict.variable,
            leading_location(self._findings.declaration(subject)),
            verdict=verdict,
            likely_variable=self._findings.likely_variable(subject),
            reason=(reasons[0].cause or reasons[0]) if reasons else None,
            is_for_openmp=self._findings.is_for_openmp(subject),
        )

    def _subjects_of(self, function: str) -> dict[str, Subject]:
        outcomes = self._findings.outcomes
        return {each.name: each for each in outcomes.subjects(outcomes.module.functions[function]) if not each.offsets}
