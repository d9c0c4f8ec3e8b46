"""What the functions of one generated program share: its features, its globals and their signatures."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from random import Random

from fuzz.builder import DOUBLE, FLOAT, I8, I32, I64, SCALARS, UNUSUAL, ValueType
from fuzz.layouts import Array, Layout, Record, alignment
from fuzz.memory import FLAG, POINTEE_ALIGN, POINTEES, TABLE, Lifetime, Pointer, object_type, piece_type, pieces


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
    OVERRUNS = auto()  # an index leaves its array, but not its object
    POINTER_LOOPS = auto()
    RECORDS = auto()  # arrays of records, and matrices
    SUBSCRIPTS = auto()
    VARIABLE_LENGTHS = auto()


Odds = Mapping[Feature, float]

_WITH_LAYOUTS = {
    Feature.CHOICES: 0.35,
    Feature.COMPUTED_ARGUMENTS: 0.25,
    Feature.CYCLIC_CHOICES: 0.2,
    Feature.GUARD_PAGE: 0.25,
    Feature.HELPERS: 0.3,
    Feature.LARGE_STRUCTS: 0.25,
    Feature.OVERRUNS: 0.3,
    Feature.POINTER_LOOPS: 0.25,
    Feature.RECORDS: 0.4,
    Feature.SUBSCRIPTS: 0.7,
    Feature.VARIABLE_LENGTHS: 0.2,
}
CALL_ODDS: Odds = {feature: 0.22 for feature in Feature if feature not in _WITH_LAYOUTS} | {
    Feature.ALIASING: 0.6,
    Feature.CAPTURES: 0.35,
    Feature.GLOBALS: 0.4,
    Feature.GUARDS: 0.35,
    Feature.MIXED_TYPES: 0.4,
    Feature.SPILLS: 0.12,
}
ARRAY_ODDS: Odds = (
    {feature: odds / 3 for feature, odds in CALL_ODDS.items()}
    | _WITH_LAYOUTS
    | {
        Feature.ALIASING: 0.4,
        Feature.GLOBALS: 0.3,
        Feature.MIXED_TYPES: 0.25,
    }
)


class Guard(Enum):
    """When a parameter may be used."""

    ALWAYS = auto()
    NOT_NULL = auto()
    VALID_IF_FLAG = auto()  # otherwise it points nowhere, or to too few bytes
    WRITABLE_IF_FLAG = auto()  # otherwise it points to a constant


@dataclass(frozen=True)
class Parameter:
    """The contract between a function and its callers for one pointer."""

    name: str
    shape: str
    align: int
    writable: bool
    tame: bool
    guard: Guard
    fills: bool  # written whole before anything else, so it may arrive uninitialised
    keeps_pointers: bool  # its cells may be given the caller's pointers, so it must be in the caller's frame
    passing: str  # "", "noalias", "byval" or "sret"
    promises: str  # attributes that are true, and that the function could do without
    layout: Layout | None

    @property
    def has_flag(self) -> bool:
        return self.guard in (Guard.VALID_IF_FLAG, Guard.WRITABLE_IF_FLAG)

    @property
    def spelling(self) -> str:
        if self.passing in ("byval", "sret"):
            return f"ptr {self.passing}({object_type(self.shape)}) align {self.align}"
        return " ".join(filter(None, ("ptr", self.passing, self.promises)))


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


@dataclass
class Program:
    random: Random
    features: set[Feature]
    types: tuple[ValueType, ...]
    functions: list[Signature] = field(default_factory=list)  # only recursion calls an earlier one
    variables: list[Pointer] = field(default_factory=list)
    definitions: list[str] = field(default_factory=list)
    layouts: list[Layout] = field(default_factory=list)  # each has an array in it
    helpers: dict[str, str] = field(default_factory=dict)

    @classmethod
    def choose(cls, random: Random, odds: Odds) -> "Program":
        features = {feature for feature, chance in odds.items() if random.random() < chance}
        if Feature.EXCEPTIONS in features:
            features.discard(Feature.LONGJMP)  # Unwinding past a setjmp would leave its buffer current.
        if Feature.LONGJMP in features:
            features.discard(Feature.NOALIAS)  # -O2 need not keep a store through such a pointer for a longjmp.
        types = (random.choice((I32, I64, FLOAT, DOUBLE)),)
        program = cls(random, features, SCALARS * 2 + UNUSUAL if Feature.MIXED_TYPES in features else types)
        if not features.isdisjoint(_WITH_LAYOUTS):
            program.layouts = [program._layout() for _ in range(2)]
        for index in range(random.randint(1, 2 if program.layouts else 3)):
            program.functions.append(program._signature(f"@f{index}"))
        return program

    def chance(self, odds: float, feature: Feature | None = None) -> bool:
        return (feature is None or feature in self.features) and self.random.random() < odds

    def define(self, definition: str) -> str:
        name = f"@g{len(self.definitions)}"
        self.definitions.append(f"{name} = {definition}")
        return name

    def helper(self, text: str) -> str:
        """The function with this definition, in which it is called @NAME."""
        if text not in self.helpers:
            name = self.helpers[text] = f"@helper{len(self.helpers)}"
            self.definitions.append(text.replace("@NAME", name))
        return self.helpers[text]

    def scalar(self) -> ValueType:
        return self.random.choice([kind for kind in self.types if kind in SCALARS])

    def variable(self, shape: str, align: int, *, constant: bool = False, layout: Layout | None = None) -> Pointer:
        fields = ", ".join(self._initial(piece) for _, piece in pieces(shape))
        kind = f"{self.random.choice(('internal', 'dso_local'))} {'constant' if constant else 'global'}"
        name = self.define(f"{kind} {object_type(shape)} <{{ {fields} }}>, align {align}")
        self.variables.append(Pointer(name, shape, align, Lifetime.STATIC, writable=not constant, layout=layout))
        return self.variables[-1]

    def table(self) -> str:
        """As with a C++ virtual base, the offset lies just before the address that objects keep."""
        return f"getelementptr inbounds (i8, ptr @tables, i64 {self.random.choice((8, 16, 24))})"

    def _initial(self, piece: str) -> str:
        if piece == FLAG:
            return "i1 true, [7 x i8] zeroinitializer"
        if piece == TABLE:
            return f"ptr {self.table()}"
        if piece in POINTEES:
            return f"ptr {self.variable(POINTEES[piece], POINTEE_ALIGN).value}"
        return f"{piece_type(piece)} {self.random.getrandbits(8 * len(piece) - 1)}"

    def _layout(self) -> Layout:
        random = self.random
        scalar, count = self.scalar(), random.choice((2, 2, 3, 3, 3, 4, 4, 5, 8))
        pair = Record((scalar, random.choice([kind for kind in SCALARS if kind.size == scalar.size])))
        if self.chance(0.6, Feature.LARGE_STRUCTS):
            element = pair if self.chance(0.3, Feature.RECORDS) else scalar
            members: list[Layout] = [self.scalar(), random.choice((self.scalar(), pair, Array(scalar, 3)))]
            members.insert(random.choice((0, 1, 2, 2, 2)), Array(element, random.choice((24, 32, 40))))
            return Record(tuple(members))
        if self.chance(0.8, Feature.RECORDS):
            row, few = Array(scalar, random.randint(2, 3)), random.randint(2, 3)
            mixed = Record((self.scalar(), self.scalar()))
            return random.choice((Array(pair, few), Array(mixed, few), Array(row, few), Record((scalar, row, scalar))))
        return Array(scalar, count)

    def _signature(self, name: str) -> Signature:
        choice = self.random.choice
        parameters: list[Parameter] = []
        for index in range(choice((1, 2, 2, 3))):
            parameters.append(self._parameter(index, parameters))
        result = choice((None, I64, I64, I64, I32, I8, DOUBLE, choice(UNUSUAL)))
        if self.chance(0.6, Feature.RETURNED_POINTERS):
            result = choice((POINTER, POINTER_AND_HASH))
        linkages = ("dso_local", "linkonce_odr", "weak", "private", "hidden")
        return Signature(
            name,
            tuple(parameters),
            None if parameters[0].passing == "sret" else result,
            linkage=choice(linkages) if self.chance(0.7, Feature.LINKAGES) else "internal",
            convention="fastcc " if self.chance(0.2) else "",
            exposes=self.chance(0.5),
        )

    def _parameter(self, index: int, siblings: list[Parameter]) -> Parameter:
        choice = self.random.choice
        # A contract that is already in use lets pointers be forwarded and passed twice.
        others = siblings + [parameter for function in self.functions for parameter in function.parameters]
        if others and self.chance(0.5):
            model = choice(others)
            shape, align, layout = model.shape, model.align, model.layout
        elif self.layouts and self.chance(0.85):
            layout = choice((*self.layouts, *self.layouts, self.scalar()))
            shape, align = "d" * layout.size, alignment(layout)
        else:
            (shape, align), layout = self._shape(), None
        guard = choice(list(Guard)) if self.chance(0.8, Feature.GUARDS) else Guard.ALWAYS
        passing = "noalias" if self.chance(0.5, Feature.NOALIAS) else ""
        if guard is Guard.ALWAYS and self.chance(0.5, Feature.BY_VALUE):
            passing = choice(("byval", "sret")) if index == 0 else "byval"
        writable = passing == "sret" or guard is Guard.WRITABLE_IF_FLAG or self.chance(0.7)
        escapes = {Feature.CAPTURES, Feature.MERGES, Feature.POINTER_CELLS, Feature.RETURNED_POINTERS}
        promises = {
            Guard.NOT_NULL: f"dereferenceable_or_null({len(shape)})",
            Guard.VALID_IF_FLAG: "noundef",
        }.get(guard, f"noundef nonnull align {align} dereferenceable({len(shape)})")
        tame = passing in ("noalias", "byval") or not (escapes & self.features and self.chance(0.4))
        return Parameter(
            f"%p{index}",
            shape,
            align,
            writable,
            tame=tame,
            guard=guard,
            fills=writable and passing != "byval" and guard is not Guard.WRITABLE_IF_FLAG and self.chance(0.25),
            keeps_pointers=tame and any(cell in shape for cell in POINTEES) and self.chance(0.5),
            passing=passing,
            promises=promises if self.chance(0.4) else "",
            layout=layout,
        )

    def _shape(self) -> tuple[str, int]:
        choice = self.random.choice
        cells = []
        if self.chance(0.6, Feature.POINTER_CELLS):
            cells += self.random.choices(list(POINTEES), (4, 1), k=choice((1, 1, 2)))
        if self.chance(0.5, Feature.FLAGS):
            cells.append(FLAG)
        if self.chance(0.6, Feature.TABLES):
            cells.append(TABLE + "d" * 16)
        if cells:
            cells.append("d" * choice((0, 8)))
            self.random.shuffle(cells)
            return "".join(cells), 8
        if Feature.MIXED_TYPES in self.features:
            return "d" * choice((1, 2, 4, 8, 8, 12, 16, 24)), choice((1, 2, 4, 8, 16))
        return "d" * max(self.types[0].size, choice((4, 8, 8, 16, 24))), choice((self.types[0].size, 8))
