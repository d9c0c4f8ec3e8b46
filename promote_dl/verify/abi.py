"""The runtime's numbers and structs, as its C source declares them."""

import ctypes
from ctypes import POINTER, c_char_p, c_uint64, c_void_p
from enum import IntEnum, IntFlag
from typing import Any

NEAR_WINDOWS, WINDOWS = 1 << 12, 1 << 16
FUNCTIONS = 1
ARGUMENTS, RESULT, CALLS, ANSWERS = range(NEAR_WINDOWS, NEAR_WINDOWS + 4)
NEAR_VARIABLES, FAR_VARIABLES = range(FUNCTIONS + 1, 1024), range(ANSWERS + 1, 32768)
BUFFER_BYTES = 1 << 16
CALL_BYTES, ARGUMENT_BYTES = 1 << 16, 128
VARIABLE_ARGUMENTS = 1


def window_size(window: int) -> int:
    return 1 << (20 if window < NEAR_WINDOWS else 40)


def middle_of(window: int) -> int:
    return window * window_size(window) + window_size(window) // 2


def window_of(address: int) -> int:
    return address >> (40 if address >> 32 else 20)


class Kind(IntEnum):
    INTEGER, FLOAT, POINTER = range(3)


class Flag(IntFlag):
    NULLABLE, MAY_ALIAS, EXPOSED, READ_ONLY, UNOBSERVED, SCOPED, INITIALISED = (1 << bit for bit in range(7))


class Outcome(IntEnum):
    FINISHED, TRAPPED, LEFT_OBJECT, TOO_LONG, TOO_LARGE, UNSUPPORTED, THREW, UNDEFINED = range(8)


class Side(IntEnum):
    BEFORE, AFTER, PROBE = range(3)


class Storage(IntEnum):
    VACANT, INPUT, VARIABLE, SLOT, HEAP, RECORD = range(6)


IN_BOUNDS, UNSIGNED = 1, 2
IN_FULL, IN_PART = 1, 2
READS, WRITES, CAPTURES = 1, 2, 4
INEXACT, NO_NAN, NO_INFINITY, EITHER_ZERO = 1, 2, 4, 8

TagsMayAlias = ctypes.CFUNCTYPE(ctypes.c_bool, c_uint64, c_uint64)


def _words(names: str) -> list[tuple[str, Any]]:
    return [(name, c_uint64) for name in names.split()]


class Site(ctypes.Structure):
    _fields_ = _words(
        "size lane_size alignment kind flags space tag range_start range_size first_constant constants key"
    )


class Edge(ctypes.Structure):
    _fields_ = _words("source target compares_floats first_constant constants first_site sites")


class Variable(ctypes.Structure):
    _fields_ = (*_words("address size flags"), ("image", c_char_p * 2), ("image_size", c_uint64 * 2))


class Checkpoint(ctypes.Structure):
    _fields_ = _words("size lane_size kind follows_other_operand is_gone role")


class Program(ctypes.Structure):
    _fields_ = (
        ("sites", POINTER(Site)),
        ("edges", POINTER(Edge)),
        ("numbers", POINTER(c_uint64)),
        ("variables", POINTER(Variable)),
        ("checkpoints", POINTER(Checkpoint)),
        *_words("site_count edge_count variable_count checkpoint_count block_count slot_count"),
        *_words("original_blocks may_round_otherwise are_all_paired"),
        ("tags_may_alias", TagsMayAlias),
    )


class Object(ctypes.Structure):
    _fields_ = (*_words("start size storage flags origin"), ("cells", c_void_p), *_words("identity"))


class Difference(ctypes.Structure):
    _fields_ = _words("outcome block is_misaligned is_at_checkpoint checkpoint address epoch size before after")


class Accesses(ctypes.Structure):
    _fields_ = _words("loads stores")


class Entries(ctypes.Structure):
    _fields_ = _words("before after probe")


class Search(ctypes.Structure):
    _fields_ = (
        ("entries", Entries),
        *_words("random most_inputs most_work work inputs inputs_at_last_discovery is_over differs"),
        ("outcomes", c_uint64 * len(Outcome)),
        ("difference", Difference),
        ("accesses", POINTER(Accesses)),
        ("covered", POINTER(ctypes.c_uint8)),
    )
