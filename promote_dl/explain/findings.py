"""The verdicts of a run, on the functions that were asked about."""

import re
from collections.abc import Sequence
from functools import cached_property, partial

from promote_dl.explain.advice import Advice, LibrarySlot
from promote_dl.explain.causes import Blocker, CallChain, Causes, Witness
from promote_dl.explain.figures import weighed_figures
from promote_dl.explain.history import History
from promote_dl.explain.outcomes import Outcomes, Subject
from promote_dl.explain.verdicts import Argument, Reason, Slot
from promote_dl.explain.words import type_name
from promote_dl.ir.instruction import Instruction
from promote_dl.ir.module import Function, Parameter
from promote_dl.source import fortran
from promote_dl.source.debug_info import DebugInfo
from promote_dl.source.inlining import Chain, called_library, leading_location

_DEVICE_LIBRARIES = ("__nv_", "__internal_", "__ocml", "__ockl", "__clc_")
"""How the functions of libdevice, ROCm's device libraries and libclc begin."""
_OPENMP_RUNTIME = ("__kmpc_", "_ZN4ompx")
_OUTLINERS_SLOT = re.compile(r"%(?:structArg|.*\.reloaded)")
"""LLVM's names for the slots that carry a parallel region's arguments."""


class Findings:
    def __init__(self, history: History, functions: Sequence[Function]) -> None:
        self.history = history
        self.functions = functions
        self.outcomes = Outcomes(history)
        self.causes = Causes(self.outcomes)
        self.advice = Advice(self.outcomes, self.causes)
        self.debug = DebugInfo(self.outcomes.module)
        self.file = self.outcomes.module.name
        self._roots: dict[tuple[str, int, LibrarySlot | None], Reason] = {}
        self._declarations: dict[Subject, Chain] = {}

    @cached_property
    def subjects(self) -> list[Subject]:
        """The parameters and allocas of the input."""
        return [each for function in self.functions for each in self.outcomes.subjects(function) if not each.offsets]

    def verdicts(self, subjects: Sequence[Subject]) -> tuple[tuple[Argument, ...], tuple[Slot, ...]]:
        verdicts = [self.verdict(each) for each in subjects if not each.offsets]
        return (
            tuple(each for each in verdicts if isinstance(each, Argument)),
            tuple(each for each in verdicts if isinstance(each, Slot)),
        )

    def verdict(self, subject: Subject) -> Argument | Slot:
        function, name, line, is_kept = subject.function.name, subject.name, subject.line, subject.is_kept
        variable = self.variable(subject)
        reasons = self._reasons(subject) if subject.kept_versions else ()
        if isinstance(subject.entity, Parameter):
            argument = partial(Argument, function, subject.entity.origin[0], name, variable, line)
            argument = partial(argument, copy=subject.copy, copy_bytes=subject.byval_bytes if subject.copy else 0)
            if is_kept:
                return argument("kept", reasons, ())
            if subject.is_split:
                return argument("split", (), reasons, *self._rest(subject))
            return argument(subject.direction, (), reasons)
        slot = partial(Slot, function, name, variable, line, subject.bytes, description=self.description(subject))
        frames = self.declaration(subject)
        if (library := self.owning_library(subject)) or frames:
            slot = partial(slot, source=leading_location(frames), frames=frames, library=library)
        if is_kept:
            return slot("kept", reasons, bool(subject.promoted_versions), 0)
        if subject.is_split:
            return slot("split", reasons, False, 0, *self._rest(subject))
        return slot("removed", (), False, subject.temporary_bytes)

    def subject_of(self, verdict: Argument | Slot) -> Subject:
        return self._subjects_by_name[verdict.function, verdict.name]

    @cached_property
    def _subjects_by_name(self) -> dict[tuple[str, str], Subject]:
        return {(each.function.name, each.name): each for each in self.subjects}

    def _rest(self, subject: Subject) -> tuple[int, tuple[str, ...]]:
        return subject.kept_bytes, tuple(self.kept_members(subject))

    def kept_members(self, subject: Subject) -> list[str]:
        size = subject.bytes if subject.is_slot else None
        return [] if subject.offsets else self.debug.members(subject.function, subject.name, subject.resident, size)

    def variable(self, subject: Subject) -> str | None:
        return self.debug.variable_name(subject.function, subject.name)

    def is_descriptor(self, subject: Subject) -> bool:
        """Then its `variable` is the one that it describes."""
        return isinstance(subject.entity, Instruction) and fortran.is_descriptor(subject.entity.element_type)

    def is_for_openmp(self, subject: Subject) -> bool:
        """Whether it is a slot of OpenMP's runtime on a GPU, or one that the compiler made to hand to that."""
        if not subject.is_slot or self.variable(subject):
            return False
        relation = "reaches_openmp" if _OUTLINERS_SLOT.match(subject.name) else "openmp_argument"
        is_handed = any(self.outcomes.rows(relation, each) for each in subject.kept_versions)
        return is_handed or subject.function.name.startswith(_OPENMP_RUNTIME)

    def root_cause(self, subject: Subject) -> Blocker:
        blocker, chain = self.causes.of(subject)[0]
        return chain.root if chain else blocker

    def copy_cause(self, subject: Subject) -> str:
        """Why a `byval` parameter is still copied."""
        codes = (row[1] for each in subject.kept_versions for row in self.outcomes.rows("copy_stays", each))
        return str(next(codes, None) or self.root_cause(subject).code)

    def likely_variable(self, subject: Subject) -> str | None:
        """A guess from the source's text, where debug information has lines but no variables."""
        if "dbg" not in subject.function.metadata or self.variable(subject):
            return None
        if isinstance(subject.entity, Instruction):
            return self.debug.likely_name(subject.function, subject.entity)
        return self.debug.likely_parameter(subject.function, subject.entity)

    def short_name(self, subject: Subject) -> str:
        """For a table: "stack", "%13 (stack?)" or "%13"."""
        if self.is_descriptor(subject):
            return self.description(subject)
        guess = self.likely_variable(subject)
        is_news = guess and f"%{guess}" != subject.name
        return f"{subject.name} ({guess}?)" if is_news else self.variable(subject) or subject.name

    def description(self, subject: Subject) -> str:
        variable = self.variable(subject)
        if self.is_descriptor(subject):
            return f"descriptor of {variable}" if variable else f"descriptor {subject.name}"
        if variable or not isinstance(subject.entity, Instruction):
            return variable or subject.name
        if self.is_for_openmp(subject):
            return f"OpenMP's {subject.name}"
        guess, library = self.likely_variable(subject), self.owning_library(subject)
        name = f"probably {guess}" if guess else subject.name
        return f"{name}: {type_name(subject.entity.element_type)}" + (f" in {library}" if library else "")

    def costs_nothing(self, subject: Subject) -> bool:
        """Whether it is a kernel's parameter that is never copied to the stack."""
        if subject.is_slot or subject.holds_copy or not subject.kept_versions:
            return False
        number = subject.kept_versions[0]
        return bool(self.outcomes.rows("blocked", number, "kernel", number))

    def declaration(self, subject: Subject) -> Chain:
        if "dbg" not in subject.function.metadata:
            return ()
        if subject not in self._declarations:
            if isinstance(subject.entity, Instruction):
                chain = self.debug.of_instruction(subject.function, subject.entity)
            else:
                chain = self.debug.of_variable(subject.function, subject.name)
            self._declarations[subject] = chain or self.debug.of_function(subject.function)
        return self._declarations[subject]

    def frames(self, number: int) -> Chain:
        """Of a parameter or an instruction."""
        entity, function = self.history.entities[number], self.outcomes.function(number)
        if not function or "dbg" not in function.metadata:
            return ()
        if not isinstance(entity, Instruction):
            return self.declaration(self.outcomes.subject(number))
        return self.debug.of_instruction(function, entity.origin)

    def library(self, function: Function, frames: Chain) -> str | None:
        """The function that holds a place, unless it is the user's. Device libraries have no debug information."""
        if frames:
            return None if frames[0].in_user_code else frames[0].function
        return function.name if function.name.startswith(_DEVICE_LIBRARIES) else None

    def owning_library(self, subject: Subject) -> str | None:
        """The library function that declares a slot. One that merely uses it first may have been given the user's."""
        if not isinstance(subject.entity, Instruction):
            return None
        frames = self.declaration(subject)
        library = self.library(subject.function, frames)
        if library and any(each.in_user_code for each in frames):
            return library if self.debug.is_declared(subject.function, subject.entity) else None
        return library

    def library_slot(self, subject: Subject) -> LibrarySlot | None:
        if not (library := self.owning_library(subject)):
            return None
        return LibrarySlot(library, called_library(self.declaration(subject)) or library, subject.bytes)

    def details(self, code: str, witness: Witness) -> list[str]:
        """What the reason's general wording leaves out, such as which budgets are too small, and by how much."""
        rows = self.outcomes.rows("detail", witness.object, code, witness.number)
        sentences = [f"{phrase} {value}" for *_, phrase, value in rows]
        for _, _, budget, needed, left in self.outcomes.rows("shortfall", witness.object, code):
            ((_, limit),) = self.outcomes.rows("limit", budget)
            sentences.append(
                f"it needs {needed} more, and {budget}={limit} leaves {max(left, 0)}; "
                f"it takes at least `--budget {budget}={limit + needed - left}`"
            )
        shortfalls = self.outcomes.rows("array_shortfall", witness.object, witness.number)
        if shortfalls and not self.advice.belongs_in_memory(code, witness):
            for *_, budget, needed, limit in shortfalls:
                sentences.append(f"{budget} is {limit}, and selects would take `--budget {budget}={needed}`")
        return sentences + list(weighed_figures(self.outcomes, code, witness.object))

    def _reasons(self, subject: Subject) -> tuple[Reason, ...]:
        library = self.library_slot(subject)
        return tuple([self._reason(blocker, chain, library) for blocker, chain in self.causes.of(subject)])

    def _reason(self, blocker: Blocker, chain: CallChain | None, library: LibrarySlot | None) -> Reason:
        wording, witness = self.causes.wording(blocker.code), blocker.witnesses[0]
        message, advice, cause = wording.message, None if chain else self.advice.on(blocker, library), None
        if chain:
            call = self.history.entities[chain.first.call]
            assert isinstance(call, Instruction)
            witness = witness._replace(line=call.origin.line, number=chain.first.call)
            cause = self._root(chain.root, library)
            way = "in the callee" if chain.length == 1 else f"{chain.length} calls down"
            message, advice = f"it is passed on, and blocked {way} at line {cause.line}: {cause.message}", cause.help
        elif witness.number == witness.object and (details := self.details(blocker.code, witness)):
            message += f" ({'; '.join(details)})"
        function = self.outcomes.function(witness.number)
        assert function
        lines = tuple(sorted({each.line for each in blocker.witnesses}))
        frames = self.frames(witness.number)
        return Reason(
            blocker.code,
            wording.certainty,
            message,
            advice,
            function.name,
            witness.line,
            lines,
            leading_location(frames),
            cause,
            frames,
            self.library(function, frames),
        )

    def _root(self, blocker: Blocker, library: LibrarySlot | None) -> Reason:
        key = blocker.code, blocker.witnesses[0].object, library
        if key not in self._roots:
            self._roots[key] = self._reason(blocker, None, library)
        return self._roots[key]
