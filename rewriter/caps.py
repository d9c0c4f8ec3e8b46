"""Bound the registers of kernels, with the attribute that the target names."""

from collections.abc import Iterable

from promote_dl.ir import attributes
from promote_dl.ir.module import Module


def apply_caps(module: Module, caps: Iterable[tuple[str, str, int]]) -> Module:
    """Each is a function, an attribute and a number. That replaces the first of the attribute's list, as in "4,8"."""
    capped = {}
    for name, attribute, number in caps:
        function = module.functions[name]
        present = module.expand(function.attributes)
        _, *rest = (attributes.find(present, attribute) or "").split(",")
        others = [each for each in present if attributes.split(each)[0] != attribute]
        capped[name] = [function.replace(attributes=(*others, f'"{attribute}"="{",".join([str(number), *rest])}"'))]
    return module.replace(capped) if capped else module
