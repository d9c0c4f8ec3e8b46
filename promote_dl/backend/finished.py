"""What finished code says about its kernels."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from promote_dl.backend.figures import Figure, Unbounded


class DynamicStack(NamedTuple):
    """The metadata says that no figure bounds this kernel's stack, but not why."""

    function: str


class FinishedKernel(NamedTuple):
    name: str
    figures: Mapping[Figure, int]
    unbounded: tuple[Unbounded | DynamicStack, ...]


class Image(NamedTuple):
    """A cubin or a code object."""

    target: str
    processor: str
    is_relocatable: bool
    kernels: Sequence[FinishedKernel]
    doubt: str | None = None
    """Why some of its stacks may be unbounded without that being known."""


class Unread(NamedTuple):
    """GPU code that has no figures."""

    why: str
