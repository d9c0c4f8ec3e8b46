"""The contract between a generated function and its callers."""

from dataclasses import dataclass
from enum import Enum, auto

from fuzz.builder import I64, ValueType
from fuzz.layouts import Layout
from fuzz.memory import object_type
from fuzz.platforms import GENERIC, cast_constant, pointer_type


class Guard(Enum):
    """When a parameter may be used."""

    ALWAYS = auto()
    NOT_NULL = auto()
    VALID_IF_FLAG = auto()  # otherwise it points nowhere, or to too few bytes
    WRITABLE_IF_FLAG = auto()  # otherwise it points to a constant


@dataclass(frozen=True)
class Parameter:
    """For one pointer."""

    name: str
    shape: str
    align: int
    writable: bool
    tame: bool
    guard: Guard
    fills: bool  # written whole before anything else, so it may arrive uninitialised
    keeps_pointers: bool  # its cells may be given the caller's pointers, so it must be in the caller's frame
    passing: str  # "", "noalias", "byval", "byref" or "sret"
    promises: str  # attributes that are true, and that the function could do without
    layout: Layout | None
    space: int

    @property
    def has_flag(self) -> bool:
        return self.guard in (Guard.VALID_IF_FLAG, Guard.WRITABLE_IF_FLAG)

    @property
    def spelling(self) -> str:
        if self.passing in ("byval", "byref", "sret"):
            return f"{self.type} {self.passing}({object_type(self.shape)}) align {self.align}"
        return " ".join(filter(None, (self.type, self.passing, self.promises)))

    @property
    def type(self) -> str:
        return pointer_type(self.space)

    @property
    def null(self) -> str:
        return cast_constant("null", GENERIC, self.space)


POINTER = ValueType("ptr", 8)
POINTER_AND_HASH = ValueType("{ ptr, i64 }", 16, (POINTER, I64))


@dataclass(frozen=True)
class Signature:
    name: str
    parameters: tuple[Parameter, ...] = ()
    result: ValueType | None = None
    linkage: str = ""
    convention: str = ""
    exposes: bool = True  # pointers to its own objects may be captured
