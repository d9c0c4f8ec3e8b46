"""Facts from a function's header."""

from promote_dl.facts.catalogue import Catalogue, Rows, signature
from promote_dl.ir.module import Function
from promote_dl.ir.names import cloned_from, global_names, plain_name
from promote_dl.ir.types import PointerType

_BOUND_LOCALLY = frozenset(("dso_local", "hidden", "protected"))


def lower_header(catalogue: Catalogue, function: Function, rows: Rows) -> dict[str, int]:
    """Returns the numbers of the pointer parameters, by name."""
    name, type_, attributes = function.name, function.type, catalogue.attributes(function.attributes)
    numbers, of_parameters = {}, []
    for position, parameter in enumerate(function.parameters):
        of_parameters.append(own := catalogue.attributes(parameter.attributes))
        if isinstance(parameter.type, PointerType):
            number = numbers[parameter.name] = catalogue.number([parameter], function)
            rows["parameter"].append((number, name, position))
            rows["attributes"].append((number, own.name))
            rows["space"].append((number, catalogue.space(parameter.type)))
            if own.extent is not None:
                rows["extent"].append((number, own.extent))
            if own.extent_or_null > (own.extent or 0):
                rows["forms_address"].append((number, own.extent_or_null))
            if own.alignment:
                rows["alignment"].append((number, own.alignment))
    rows["function"].append((name, attributes.name))
    rows["linkage"].append((name, function.linkage or "external"))
    rows["convention"].append((name, function.convention or "ccc"))
    rows["signature"].append((name, signature(function.convention, type_, of_parameters)))
    _lower_traits(catalogue, function, rows)
    if function.is_definition:
        rows["has_body"].append((name,))
        if (original := cloned_from(name)) != name:
            rows["clone_of"].append((name, original))
        if function.personality:
            rows["personality_routine"] += [(name, plain_name(each)) for each in global_names(function.personality)]
        rows["features"].append((name, *attributes.processor))
        for side, position, part in catalogue.signature_parts(type_):
            rows["signature_part"].append((name, side, position, part))
    return numbers


def _lower_traits(catalogue: Catalogue, function: Function, rows: Rows) -> None:
    name, traits = function.name, rows["trait"]
    if function.variadic:
        traits.append((name, "variadic"))
    if name.startswith("llvm."):
        traits.append((name, "intrinsic"))
    if "dllexport" in function.qualifiers:
        traits.append((name, "dllexport"))
    if not _BOUND_LOCALLY.isdisjoint(function.qualifiers) or not catalogue.module.layout.has_symbol_preemption:
        traits.append((name, "dso_local"))
    for clause in function.trailing:
        if clause.startswith(("prefix", "prologue")):
            traits.append((name, "prefix-data"))
        elif clause.startswith("section"):
            traits.append((name, "section"))
    if name in catalogue.module.block_addressed:
        traits.append((name, "block-address"))
    if function.comdat and (symbols := catalogue.comdat_locals) and not symbols.isdisjoint(function.globals):
        traits.append((name, "uses-comdat-local"))
