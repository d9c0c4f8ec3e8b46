"""What the functions of one generated program share: its features, its globals and their signatures."""

from dataclasses import dataclass, field, replace
from random import Random

from fuzz.builder import DOUBLE, FLOAT, I8, I32, I64, SCALARS, UNUSUAL, ValueType
from fuzz.features import WITH_LAYOUTS, Feature, Odds, choose_features
from fuzz.layouts import Array, Layout, Record, alignment
from fuzz.memory import (
    FLAG,
    POINTEE_ALIGN,
    POINTEES,
    TABLE,
    Lifetime,
    Pointer,
    is_data,
    object_type,
    piece_type,
    pieces,
)
from fuzz.platforms import CONSTANT, GENERIC, GLOBAL, SHARED, Platform, cast_constant
from fuzz.signatures import POINTER, POINTER_AND_HASH, Guard, Parameter, Signature


@dataclass
class Program:
    random: Random
    platform: Platform
    features: set[Feature]
    types: tuple[ValueType, ...]
    functions: list[Signature] = field(default_factory=list)  # only recursion calls an earlier one
    variables: list[Pointer] = field(default_factory=list)
    definitions: list[str] = field(default_factory=list)
    layouts: list[Layout] = field(default_factory=list)  # each has an array in it
    declarations: dict[str, None] = field(default_factory=dict)
    helpers: dict[str, str] = field(default_factory=dict)

    @classmethod
    def choose(cls, random: Random, odds: Odds, platform: Platform) -> "Program":
        features = choose_features(random, odds, is_gpu=platform.is_gpu)
        types = (random.choice((I32, I64, FLOAT, DOUBLE)),)
        program = cls(random, platform, features, SCALARS * 2 + UNUSUAL if Feature.MIXED_TYPES in features else types)
        if not features.isdisjoint(WITH_LAYOUTS):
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

    def declare(self, prototype: str) -> None:
        self.declarations[f"declare {prototype}"] = None

    def helper(self, text: str) -> str:
        """The function with this definition, in which it is called @NAME."""
        if text not in self.helpers:
            name = self.helpers[text] = f"@helper{len(self.helpers)}"
            self.definitions.append(text.replace("@NAME", name))
        return self.helpers[text]

    def scalar(self) -> ValueType:
        return self.random.choice([kind for kind in self.types if kind in SCALARS])

    def variable(
        self, shape: str, align: int, *, constant: bool = False, layout: Layout | None = None, space: int = GENERIC
    ) -> Pointer:
        """On a GPU, in any space that suits it unless one is asked for."""
        if self.platform.is_gpu and space == GENERIC:
            is_shared = is_data(shape) and self.chance(0.5, Feature.SHARED_MEMORY)
            space = self.random.choice((GLOBAL, CONSTANT)) if constant else SHARED if is_shared else GLOBAL
        fields = ", ".join(self._initial(piece) for _, piece in pieces(shape))
        value = "undef" if space == SHARED else f"<{{ {fields} }}>"
        kind = "constant" if space == CONSTANT or (constant and space != SHARED) else "global"
        linkage = self.random.choice(("internal", "dso_local")) + f" addrspace({space})" * bool(space)
        name = self.define(f"{linkage} {kind} {object_type(shape)} {value}, align {align}")
        pointer = Pointer(name, shape, align, Lifetime.STATIC, writable=kind == "global", layout=layout, space=space)
        self.variables.append(pointer)
        return pointer

    def constant_address(self, shape: str, align: int) -> str:
        variable = self.variable(shape, align, constant=True)
        return cast_constant(variable.value, variable.space, GENERIC)

    def entry(self) -> Signature:
        """A kernel takes buffers, and perhaps a struct."""
        if not self.platform.is_gpu:
            return Signature("@run")
        parameters: list[Parameter] = []
        models = [each for function in self.functions for each in function.parameters if is_data(each.shape)]
        for model in self.random.sample(models, min(len(models), 2)):
            passing, space = "", GLOBAL if Feature.ADDRESS_SPACES in self.features else GENERIC
            if self.chance(0.7, Feature.KERNEL_STRUCTS):
                passing, space = ("byref", CONSTANT) if self.platform.stack_space else ("byval", GENERIC)
            contract = replace(model, name=f"%p{len(parameters)}", passing=passing, space=space, promises="")
            parameters.append(
                replace(contract, writable=passing != "byref", tame=passing == "byval", guard=Guard.ALWAYS, fills=False)
            )
        return Signature("@run", tuple(parameters), None, "dso_local", f"{self.platform.kernel_convention} ")

    def table(self) -> str:
        """As with a C++ virtual base, the offset lies just before the address that objects keep."""
        return f"getelementptr inbounds (i8, ptr @tables, i64 {self.random.choice((8, 16, 24))})"

    def _initial(self, piece: str) -> str:
        if piece == FLAG:
            return "i1 true, [7 x i8] zeroinitializer"
        if piece == TABLE:
            return f"ptr {self.table()}"
        if piece in POINTEES:
            pointee = self.variable(POINTEES[piece], POINTEE_ALIGN)
            return f"ptr {cast_constant(pointee.value, pointee.space, GENERIC)}"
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
        is_private = passing in ("noalias", "byval") or (passing == "sret" and self.platform.is_gpu)
        tame = is_private or not (escapes & self.features and self.chance(0.4))
        keeps_pointers = tame and any(cell in shape for cell in POINTEES) and self.chance(0.5)
        space = self.platform.stack_space if passing in ("byval", "sret") else GENERIC
        if guard in (Guard.ALWAYS, Guard.NOT_NULL) and not space and self.chance(0.9, Feature.ADDRESS_SPACES):
            spaces = [self.platform.stack_space] * 4 * tame
            if not (passing or keeps_pointers):
                spaces += [GLOBAL] + [CONSTANT] * (not writable)
                spaces += [SHARED] * (is_data(shape) and Feature.SHARED_MEMORY in self.features)
            space = choice(spaces or [GENERIC])
        if space:  # There, address 0 may be that of an object.
            promises = "noundef"
        return Parameter(
            f"%p{index}",
            shape,
            align,
            writable,
            tame=tame,
            guard=guard,
            fills=writable and passing != "byval" and guard is not Guard.WRITABLE_IF_FLAG and self.chance(0.25),
            keeps_pointers=keeps_pointers,
            passing=passing,
            promises=promises if self.chance(0.4) else "",
            layout=layout,
            space=space,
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
