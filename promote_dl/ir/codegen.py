"""Compile IR to assembly with LLVM's back ends, as llc does. A back end may abort, so it runs in a child process."""

import json
import re
import signal
import sys
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from promote_dl.ir import children
from promote_dl.ir.errors import IRError
from promote_dl.ir.versions import adapted

_REMARK = re.compile(r"^(?:remark: |Function: |Offset: |    .* @ ).*\n", re.MULTILINE)


class NewNames(NamedTuple):
    """For the values of one function."""

    parameters: Sequence[tuple[int, str]]
    """Each with its index."""
    allocas: Sequence[str]
    """One for each, in order."""


class Compiled(NamedTuple):
    assembly: str
    remarks: str
    """On the size and the layout of each frame."""
    optimised: str = ""
    """The IR that the back end was given."""
    lowered: str = ""
    """The IR as the back end's own passes left it, which make and remove allocas too."""


def compile_module(
    text: str,
    name: str,
    processor: str,
    features: str = "",
    opt_level: int = 0,
    new_names: Mapping[str, NewNames] | None = None,
) -> Compiled:
    """Above level 0, the passes of `opt -O<level>` run first. With `new_names`, by function, the IR comes back too."""
    # -P keeps the working directory off the child's import path.
    command = [sys.executable, "-P", __file__, processor, features, str(opt_level)]
    child = children.run(command, json.dumps(new_names).encode() + b"\n" + adapted(text))
    errors = child.stderr.decode("utf-8", "surrogateescape")
    if "is not a recognized processor" in errors:  # LLVM only warns, then compiles for another.
        raise IRError(name, None, f"LLVM knows no processor '{processor}' for this module's target")
    if child.returncode:
        complaint = _complaint(child.returncode, _REMARK.sub("", errors))
        raise IRError(name, None, f"the back end cannot compile this module for {processor}: {complaint}")
    assembly, *stages = child.stdout.decode("utf-8", "surrogateescape").split("\0")
    return Compiled(assembly, errors, *stages)


def _complaint(status: int, errors: str) -> str:
    if error := re.search(r"(?:LLVM ERROR|error): (.+)", errors):
        return error[1]
    if status < 0:
        return f"it crashed ({signal.strsignal(-status)})"
    return errors.strip().partition("\n")[0]


def _compile_standard_input(processor: str, features: str, opt_level: int) -> None:
    import llvmlite.binding as llvm

    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    llvm.set_option("promote-dl", "--pass-remarks-analysis=stack-frame-layout|prologepilog")
    new_names = json.loads(sys.stdin.buffer.readline())
    try:
        module = llvm.parse_assembly(sys.stdin.buffer.read().decode())
        module.verify()
        machine = llvm.Target.from_triple(module.triple).create_target_machine(processor, features, codemodel="default")
        machine.set_asm_verbosity(True)
        module.data_layout = str(machine.target_data)
        if new_names:
            _rename(module, new_names)
        if opt_level:
            options = llvm.create_pipeline_tuning_options(opt_level)
            options.loop_vectorization = options.slp_vectorization = opt_level > 1
            builder = llvm.create_pass_builder(machine, options)
            builder.getModulePassManager().run(module, builder)
        stages = [] if new_names is None else [str(module)]
        assembly = machine.emit_assembly(module)
        stages += [] if new_names is None else [str(module)]
        sys.stdout.buffer.write("\0".join([assembly, *stages]).encode())
    except RuntimeError as error:
        sys.exit(str(error))
    except UnicodeDecodeError:
        sys.exit("it has a name that is not UTF-8, which llvmlite cannot pass on")


def _rename(module: Any, new_names: Mapping[str, NewNames]) -> None:
    """Done here and not in the text, since an edit would lose the order of uses, on which the code depends."""
    for symbol, (parameters, alloca_names) in new_names.items():
        try:
            function = module.get_function(symbol)
        except (NameError, UnicodeError):  # It has only a number, or a name that llvmlite cannot spell.
            continue
        arguments = list(function.arguments)
        for index, name in parameters:
            arguments[index].name = name
        allocas = (each for block in function.blocks for each in block.instructions if each.opcode == "alloca")
        for name, alloca in zip(alloca_names, allocas, strict=False):
            alloca.name = name


if __name__ == "__main__":
    _compile_standard_input(sys.argv[1], sys.argv[2], int(sys.argv[3]))
