"""Facts from a function's header."""

from collections.abc import Iterable, Iterator
from functools import cache

from promote_dl.facts.catalogue import Catalogue, Rows
from promote_dl.ir.instruction import Operand
from promote_dl.ir.module import Function, Parameter
from promote_dl.ir.types import FunctionType, PointerType


def signature(
    catalogue: Catalogue, convention: str, type_: FunctionType, arguments: Iterable[Operand | Parameter]
) -> str:
    text = _plain_signature(convention, type_)
    for position, argument in enumerate(arguments):
        if argument.attributes and (in_memory := catalogue.attributes(argument.attributes).in_memory):
            text += f", {position}: {in_memory}"
    return text


@cache
def _plain_signature(convention: str, type_: FunctionType) -> str:
    return f"{convention or 'ccc'} {type_}"


def lower_header(catalogue: Catalogue, function: Function, rows: Rows) -> dict[str, int]:
    """Returns the numbers of the pointer parameters, by name."""
    name, type_ = function.name, function.type
    rows["function"].append((name, catalogue.attributes(function.attributes).name))
    rows["linkage"].append((name, function.linkage or "external"))
    rows["convention"].append((name, function.convention or "ccc"))
    rows["signature"].append((name, signature(catalogue, function.convention, type_, function.parameters)))
    for trait in _traits(catalogue, function):
        rows["trait"].append((name, trait))
    if function.is_definition:
        _lower_definition(catalogue, function, type_, rows)
    numbers = {}
    for position, parameter in enumerate(function.parameters):
        if isinstance(parameter.type, PointerType):
            number = numbers[parameter.name] = catalogue.number([parameter], function)
            attributes = catalogue.attributes(parameter.attributes)
            rows["parameter"].append((number, name, position))
            rows["attributes"].append((number, attributes.name))
            rows["space"].append((number, catalogue.space(parameter.type)))
            if attributes.extent is not None:
                rows["extent"].append((number, attributes.extent))
            if attributes.alignment:
                rows["alignment"].append((number, attributes.alignment))
    return numbers


def _traits(catalogue: Catalogue, function: Function) -> Iterator[str]:
    if function.variadic:
        yield "variadic"
    if function.name.startswith("llvm."):
        yield "intrinsic"
    if "dso_local" in function.qualifiers:
        yield "dso_local"
    if function.trailing and any(part.startswith(("prefix", "prologue")) for part in function.trailing):
        yield "prefix-data"
    if function.name in catalogue.module.block_addressed:
        yield "block-address"


def _lower_definition(catalogue: Catalogue, function: Function, type_: FunctionType, rows: Rows) -> None:
    name = function.name
    rows["has_body"].append((name,))
    rows["features"].append((name, *catalogue.attributes(function.attributes).processor))
    rows["signature_part"] += [
        (name, side, position, part) for side, position, part in catalogue.signature_parts(type_)
    ]
