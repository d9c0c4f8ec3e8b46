"""The account of a kernel's stack: parts that add up to the back end's figure."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum

from promote_dl.backend.figures import Figure, Unbounded
from promote_dl.backend.finished import DynamicStack
from promote_dl.explain.verdicts import Argument, Reason, Slot
from promote_dl.source.locations import SourceLocation


class Kind(Enum):
    """Each value is the kind's name in JSON."""

    SLOT = "slot"
    PARAMETER_COPY = "parameter-copy"
    STACK_ARGUMENTS = "stack-arguments"
    SPILLS = "spills"
    TEMPORARY = "temporary"
    RESERVED = "reserved"
    OVERLAP = "overlap"
    REMOVED = "removed"
    PADDING = "padding"
    UNATTRIBUTED = "unattributed"

    @property
    def label(self) -> str:
        return _WORDS[self][0]

    @property
    def meaning(self) -> str:
        return _WORDS[self][1]


_WORDS = {
    Kind.SLOT: ("slot", "a local variable that stays in memory"),
    Kind.PARAMETER_COPY: ("parameter copy", "a copy of a struct that is passed by value"),
    Kind.STACK_ARGUMENTS: ("stack arguments", "arguments that do not travel in registers"),
    Kind.SPILLS: ("spills", "registers saved to memory, for lack of room or around calls"),
    Kind.TEMPORARY: ("temporary", "made by LLVM, with no variable of its own"),
    Kind.RESERVED: ("reserved", "what the calling convention or the back end sets aside"),
    Kind.OVERLAP: ("overlap", "slots that are never live together share their bytes"),
    Kind.REMOVED: ("removed by ptxas", "bytes of the slots that ptxas did without"),
    Kind.PADDING: ("padding", "for alignment"),
    Kind.UNATTRIBUTED: ("unattributed", "the back end does not say what these bytes hold"),
}


@dataclass(frozen=True)
class Touch:
    """The instructions of one source line, in PTX, that load or store a part."""

    chain: tuple[SourceLocation, ...]
    """The line itself, and then each call that it was inlined at."""
    loads: int
    stores: int


@dataclass(frozen=True)
class Part:
    kind: Kind
    bytes: int
    """Negative for OVERLAP and REMOVED."""
    function: str
    """The symbol of the function that declares it in the input. Inlining may have moved it to another's frame."""
    name: str | None = None
    """In the IR, as `%table`. In PTX, its offset in the function's depot, as `depot+16`."""
    variable: str | None = None
    """In the source."""
    source: SourceLocation | None = None
    """Where it is declared."""
    accesses: float | None = None
    """An estimate of its loads and stores for each run of the kernel, callees included. None if there is none."""
    verdict: Slot | Argument | None = None
    """What the rewrite does with it. Both sides of a comparison have the same."""
    reason: Reason | None = None
    """The root cause that keeps it in memory after the rewrite."""
    touches: tuple[Touch, ...] = ()
    """For PTX that has line information."""
    likely_variable: str | None = None
    """A guess from the source's text, where debug information has lines but no variables."""
    objects: int = 1
    """How many frame objects it sums: LLVM may cut a slot into pieces, or inline its function more than once."""
    purpose: str | None = None
    """For a part that is no variable: what it is there for, as in "an indexed vector"."""
    cause: str | None = None
    """Why it is there, if that is known and no reason of the rules' says it."""
    remedy: str | None = None
    """It takes the place of any other advice on the part."""
    is_for_openmp: bool = False
    """It is a slot that OpenMP's runtime needs, and no variable of the user's."""


@dataclass(frozen=True)
class Frame:
    function: str
    parts: tuple[Part, ...]
    """The largest first, and then the kinds that hold no data."""

    @property
    def bytes(self) -> int:
        return sum(part.bytes for part in self.parts)


@dataclass(frozen=True)
class Account:
    """One kernel in one build. On a CPU, any function, without its callees."""

    figures: Mapping[Figure, int]
    stack_bytes: int
    """The back end's figure, and the sum of the parts. If the stack is unbounded, it is only the part that is known."""
    unbounded: tuple[Unbounded | DynamicStack, ...]
    frames: tuple[Frame, ...]
    """The kernel's own, and then each callee's on the deepest chain. Empty if this build lacks the function."""

    @property
    def parts(self) -> tuple[Part, ...]:
        return tuple(part for frame in self.frames for part in frame.parts)

    @property
    def uses_stack(self) -> bool:
        return bool(self.stack_bytes or self.unbounded)


@dataclass(frozen=True)
class Tried:
    """Advice that was compiled, and left a kernel less stack."""

    action: str
    """What to write in the source, or on the command line."""
    how: str
    """Where it goes, and what it demands."""
    stack_bytes: int
    figures: Mapping[Figure, int]
    largest_block: int | None = None
    """The most threads that can then be launched, if that is fewer than now."""


@dataclass(frozen=True)
class Kernel:
    name: str
    title: str
    """Demangled, with as many template arguments as tell it from the file's other kernels."""
    before: Account | None
    """None for PTX and binaries, which are not rewritten."""
    after: Account
    advice: tuple[Tried, ...] = ()
    """The least stack first."""


@dataclass(frozen=True)
class FileAccount:
    file: str
    target: str
    processor: str
    back_end: str
    opt_level: int | None
    """None for PTX and binaries."""
    mode: str
    """Either "whole-program" or "relocatable"."""
    method: str
    """How the figures were obtained, in words."""
    kernels: tuple[Kernel, ...]
    """In the order of the file."""
    is_gpu: bool = True
    next_step: str | None = None
    """For PTX and binaries: the clang command that makes IR, from which the causes can be told."""
    options: tuple[str, ...] = ()
    """Those that decided the rewrite, as on a command line."""
    is_binary: bool = False
    """Then it is for one of the file's processors, and its stacks have no parts to tell apart."""
    unread: tuple[str, ...] = ()
    """What could not be read of a binary, each as a sentence. No gate passes then."""
