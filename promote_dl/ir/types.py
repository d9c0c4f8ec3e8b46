"""LLVM's types. Equal types are the same object, so make them with the functions at the end of this file."""

from collections.abc import Iterable
from functools import cache

FLOAT_BITS = {"half": 16, "bfloat": 16, "float": 32, "double": 64, "x86_fp80": 80, "fp128": 128, "ppc_fp128": 128}


class Type:
    __slots__ = ("depth", "holds_pointer", "spelling")

    def __init__(self, spelling: str, members: tuple["Type", ...] = ()) -> None:
        self.spelling = spelling
        self.holds_pointer: bool = any(member.holds_pointer for member in members)
        self.depth: int = max((member.depth + 1 for member in members), default=0)

    def __repr__(self) -> str:
        return self.spelling


class IntType(Type):
    __slots__ = ("bits",)

    def __init__(self, bits: int) -> None:
        super().__init__(f"i{bits}")
        self.bits = bits


class FloatType(Type):
    __slots__ = ("bits", "name")

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.name = name
        self.bits = FLOAT_BITS[name]


class PointerType(Type):
    __slots__ = ("space",)

    def __init__(self, space: int) -> None:
        super().__init__(f"ptr addrspace({space})" if space else "ptr")
        self.space = space
        self.holds_pointer = True


class VectorType(Type):
    __slots__ = ("count", "element", "scalable")

    def __init__(self, count: int, element: Type, scalable: bool) -> None:
        super().__init__(f"<{'vscale x ' if scalable else ''}{count} x {element}>", (element,))
        self.count = count
        self.element = element
        self.scalable = scalable


class ArrayType(Type):
    __slots__ = ("count", "element")

    def __init__(self, count: int, element: Type) -> None:
        super().__init__(f"[{count} x {element}]", (element,))
        self.count = count
        self.element = element


class StructType(Type):
    """`name` is as spelled, with its %, or None for a literal struct. `fields` is None for an opaque one."""

    __slots__ = ("fields", "name", "packed")

    def __init__(self, fields: tuple[Type, ...] | None, packed: bool, name: str | None) -> None:
        braces = f"{{ {', '.join(map(str, fields))} }}" if fields else "{}"
        super().__init__(name or (f"<{braces}>" if packed else braces), fields or ())
        self.fields = fields
        self.packed = packed
        self.name = name


class FunctionType(Type):
    __slots__ = ("involves_pointer", "parameters", "result", "variadic")

    def __init__(self, result: Type, parameters: tuple[Type, ...], variadic: bool) -> None:
        super().__init__(f"{result} ({', '.join([*map(str, parameters), *['...'] * variadic])})")
        self.result = result
        self.parameters = parameters
        self.variadic = variadic
        # Metadata can wrap a pointer.
        self.involves_pointer = any(each.holds_pointer or each is METADATA for each in (result, *parameters))


class OtherType(Type):
    """A type with no layout that is known here: void, label, token, metadata, target(...) and the like."""

    __slots__ = ()


int_type = cache(IntType)
float_type = cache(FloatType)
array_type = cache(ArrayType)
other_type = cache(OtherType)
_pointer_type = cache(PointerType)
_vector_type = cache(VectorType)
_struct_type = cache(StructType)
_function_type = cache(FunctionType)


def pointer_type(space: int = 0) -> PointerType:
    return _pointer_type(space)


def vector_type(count: int, element: Type, scalable: bool = False) -> VectorType:
    return _vector_type(count, element, scalable)


def struct_type(fields: Iterable[Type] | None, packed: bool = False, name: str | None = None) -> StructType:
    return _struct_type(None if fields is None else tuple(fields), packed, name)


def function_type(result: Type, parameters: Iterable[Type], variadic: bool = False) -> FunctionType:
    return _function_type(result, tuple(parameters), variadic)


def member_type(aggregate: Type, index: int) -> Type | None:
    """The type of a field or an element, if there is one at this index. Arrays and vectors take any index."""
    if isinstance(aggregate, ArrayType | VectorType):
        return aggregate.element
    if isinstance(aggregate, StructType) and aggregate.fields and 0 <= index < len(aggregate.fields):
        return aggregate.fields[index]
    return None


VOID: Type = other_type("void")
TOKEN: Type = other_type("token")
METADATA: Type = other_type("metadata")
UNKNOWN: Type = other_type("<unknown>")
"""What an unknown instruction yields."""
