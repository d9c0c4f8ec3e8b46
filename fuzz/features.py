"""What a generated program may have in it, and how often."""

from collections.abc import Mapping
from enum import Enum, auto
from random import Random


class Feature(Enum):
    """Each program has only a few: with all at once, something would block every promotion."""

    ALIASING = auto()
    BULK_MEMORY = auto()
    BY_VALUE = auto()
    CAPTURES = auto()
    EXCEPTIONS = auto()
    EXIT = auto()
    EXTERNALS = auto()
    FLAGS = auto()
    GLOBALS = auto()
    GUARDS = auto()
    HEAP = auto()
    LINKAGES = auto()
    LONGJMP = auto()
    MERGES = auto()
    MIXED_TYPES = auto()
    NOALIAS = auto()
    ORDERING = auto()
    POINTER_CELLS = auto()
    RECURSION = auto()
    RETURNED_POINTERS = auto()
    SPILLS = auto()
    TABLES = auto()
    VARIABLE_INDEXES = auto()

    CHOICES = auto()  # pointers that are one of several objects
    COMPUTED_ARGUMENTS = auto()  # an indexed or a chosen pointer is passed on
    CYCLIC_CHOICES = auto()
    GUARD_PAGE = auto()  # objects with nothing mapped after them
    HELPERS = auto()  # small callees that index or choose
    LARGE_STRUCTS = auto()  # a header beside a large array
    NEIGHBOURS = auto()  # a call gets an element and the place beside it
    OVERRUNS = auto()  # an index leaves its array, but not its object
    POINTER_LOOPS = auto()
    RECORDS = auto()  # arrays of records, and matrices
    SUBSCRIPTS = auto()
    VARIABLE_LENGTHS = auto()

    ADDRESS_SPACES = auto()  # as in OpenCL, a parameter's type says what it points into
    ATOMICS = auto()
    BARRIERS = auto()
    KERNEL_STRUCTS = auto()
    LONG_COPIES = auto()
    SHARED_MEMORY = auto()
    VALUE_CHOICES = auto()  # a lane of a vector, or one of the arguments of a tail call


Odds = Mapping[Feature, float]

WITH_LAYOUTS = {
    Feature.CHOICES: 0.35,
    Feature.COMPUTED_ARGUMENTS: 0.25,
    Feature.CYCLIC_CHOICES: 0.2,
    Feature.GUARD_PAGE: 0.25,
    Feature.HELPERS: 0.3,
    Feature.LARGE_STRUCTS: 0.25,
    Feature.NEIGHBOURS: 0.2,
    Feature.OVERRUNS: 0.3,
    Feature.POINTER_LOOPS: 0.25,
    Feature.RECORDS: 0.4,
    Feature.SUBSCRIPTS: 0.7,
    Feature.VARIABLE_LENGTHS: 0.2,
}
_GPU_ONLY = {
    Feature.ADDRESS_SPACES: 0.5,
    Feature.ATOMICS: 0.3,
    Feature.BARRIERS: 0.5,
    Feature.KERNEL_STRUCTS: 0.5,
    Feature.LONG_COPIES: 0.3,
    Feature.SHARED_MEMORY: 0.5,
    Feature.VALUE_CHOICES: 0.3,
}
_CPU_ONLY = {
    Feature.EXCEPTIONS,
    Feature.EXIT,
    Feature.EXTERNALS,
    Feature.GUARD_PAGE,
    Feature.HEAP,
    Feature.LONGJMP,
    Feature.ORDERING,
}
CALL_ODDS: Odds = {feature: 0.22 for feature in Feature if feature not in WITH_LAYOUTS | _GPU_ONLY} | {
    Feature.ALIASING: 0.6,
    Feature.CAPTURES: 0.35,
    Feature.GLOBALS: 0.4,
    Feature.GUARDS: 0.35,
    Feature.MIXED_TYPES: 0.4,
    Feature.SPILLS: 0.12,
}
ARRAY_ODDS: Odds = (
    {feature: odds / 3 for feature, odds in CALL_ODDS.items()}
    | WITH_LAYOUTS
    | {
        Feature.ALIASING: 0.4,
        Feature.GLOBALS: 0.3,
        Feature.MIXED_TYPES: 0.25,
    }
)


def choose_features(random: Random, odds: Odds, *, is_gpu: bool) -> set[Feature]:
    if is_gpu:
        odds = {feature: chance for feature, chance in odds.items() if feature not in _CPU_ONLY} | _GPU_ONLY
    features = {feature for feature, chance in odds.items() if random.random() < chance}
    if Feature.EXCEPTIONS in features:
        features.discard(Feature.LONGJMP)  # Unwinding past a setjmp would leave its buffer current.
    if Feature.LONGJMP in features:
        features.discard(Feature.NOALIAS)  # -O2 need not keep a store through such a pointer for a longjmp.
    return features
