"""Give LLVM a module in which only some of the functions matter."""

import re
from collections.abc import Callable, Collection, Iterable

from promote_dl.ir.module import Block, Function, Module
from promote_dl.ir.names import plain_name

_GROUP = re.compile(r"^(attributes #\d+ = \{ )(.*)( \})$", re.MULTILINE)
_FROZEN_COMMENT = re.compile(r"^; Function Attrs:.* optnone.*\n", re.MULTILINE)
_FROZEN = '"promote-dl-frozen"'
_FROZEN_NUMBER = re.compile(rf'{_FROZEN}="(\d+)"')
_EXCLUDED_BY_OPTNONE = ("alwaysinline", "minsize", "optdebug", "optsize")


def mentioned_from(module: Module, roots: Iterable[str]) -> list[Function]:
    """These functions, and the definitions that they name, at any depth. A root may have been optimised away."""
    found = dict.fromkeys(module.functions[name] for name in roots if name in module.functions)
    pending = list(found)
    while pending:
        for reference in pending.pop().globals:
            if (function := module.by_reference.get(reference)) and function.is_definition and function not in found:
                found[function] = None
                pending.append(function)
    return list(found)


def count_allocas(module: Module, kernel: str) -> int:
    """In all of the code that it can run."""
    blocks = (block for function in mentioned_from(module, [kernel]) for block in function.blocks)
    return sum(each.opcode == "alloca" for block in blocks for each in block.instructions)


def with_only(module: Module, kernels: Iterable[str]) -> Module:
    """The functions that these kernels cannot run lose their code, which spares the code generator."""
    outside = [*map(plain_name, module.mentioned_outside_functions), *module.block_addressed]
    needed = set(mentioned_from(module, [*kernels, *outside]))
    empty = (Block("%empty", (module.instruction("unreachable"),)),)
    unneeded = (each for each in module.functions.values() if each.is_definition and each not in needed)
    return module.replace({each.name: [each.replace(blocks=empty)] for each in unneeded})


def cleaned_up(module: Module, names: Collection[str], optimise: Callable[[str], str]) -> str:
    """The text after the optimiser has run on the named functions. The others are `optnone` meanwhile.

    The headers are edited in the text, since printing a function anew would lose the order of its values' uses.
    """
    saved: list[tuple[str, ...]] = []
    frozen = {each.reference: each for each in module.functions.values() if each.name not in names}

    def freeze(header: re.Match[str]) -> str:
        function = frozen.get(header[2])
        if not function or not function.attributes:
            return header[0]
        saved.append(module.expand(function.attributes))
        kept = [each for each in saved[-1] if each not in _EXCLUDED_BY_OPTNONE]
        before, written, after = header[0].rpartition(" " + " ".join(function.attributes))
        words = " ".join([*kept, "noinline", "optnone", f'{_FROZEN}="{len(saved) - 1}"'])
        return f"{before} {words}{after}" if written else header[0]

    def thaw(group: re.Match[str]) -> str:
        number = _FROZEN_NUMBER.search(group[2])
        return group[1] + " ".join(saved[int(number[1])]) + group[3] if number else group[0]

    text = re.sub(r'^(define [^@\n]*)(@"[^"]*"|@[-\w$.]+)\(.*', freeze, module.text(), flags=re.MULTILINE)
    return _GROUP.sub(thaw, _FROZEN_COMMENT.sub("", optimise(text)))
