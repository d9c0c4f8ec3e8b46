"""Facts from a function's header."""

from collections.abc import Iterable

from promote_dl.facts.catalogue import Catalogue, Rows
from promote_dl.ir.attributes import find
from promote_dl.ir.instruction import Operand
from promote_dl.ir.module import Function, Parameter
from promote_dl.ir.types import VOID, FunctionType, PointerType, Type, other_type


def signature(
    catalogue: Catalogue, convention: str, type_: FunctionType, arguments: Iterable[Operand | Parameter]
) -> str:
    text = f"{convention or 'ccc'} {type_}"
    for position, argument in enumerate(arguments):
        if argument.attributes and (in_memory := catalogue.attributes(argument.attributes).in_memory):
            text += f", {position}: {in_memory}"
    return text


def lower_header(catalogue: Catalogue, function: Function, rows: Rows) -> dict[str, int]:
    """Returns the numbers of the pointer parameters, by name."""
    name = function.name
    rows["function"].append((name, catalogue.attributes(function.attributes).name))
    rows["linkage"].append((name, function.linkage or "external"))
    rows["convention"].append((name, function.convention or "ccc"))
    rows["signature"].append((name, signature(catalogue, function.convention, function.type, function.parameters)))
    traits = {
        "variadic": function.variadic,
        "intrinsic": name.startswith("llvm."),
        "dso_local": "dso_local" in function.qualifiers,
        "prefix-data": any(part.startswith(("prefix", "prologue")) for part in function.trailing),
        "block-address": name in catalogue.module.block_addressed,
    }
    rows["trait"] += [(name, trait) for trait, holds in traits.items() if holds]
    if function.is_definition:
        _lower_definition(catalogue, function, rows)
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


def _lower_definition(catalogue: Catalogue, function: Function, rows: Rows) -> None:
    name, attributes = function.name, catalogue.module.expand(function.attributes)
    rows["has_body"].append((name,))
    rows["features"].append((name, find(attributes, "target-cpu") or "", find(attributes, "target-features") or ""))
    arguments = [part for parameter in function.parameters for part in _part_types(catalogue, parameter.type)]
    results = [] if function.return_type is VOID else _part_types(catalogue, function.return_type)
    rows["signature_part"] += [(name, "arguments", position, part) for position, part in enumerate(arguments)]
    rows["signature_part"] += [(name, "results", position, part) for position, part in enumerate(results)]


def _part_types(catalogue: Catalogue, type_: Type) -> list[str]:
    parts = catalogue.parts(type_)
    return [catalogue.type(other_type(str(type_)))] if isinstance(parts, str) else [part.type for part in parts]
