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
_UNFLAGGED_ARITHMETIC = re.compile(rb'\n  %(?:[-\w$.]+|"[^"]*") = f(?:add|sub|mul) (?![a-z ]*\b(?:contract|fast) )')
_USE_LIST_OF_ASSEMBLY = re.compile(rb"\n *uselistorder ptr asm .*")


class NewNames(NamedTuple):
    """For the values of one function."""

    parameters: Sequence[tuple[int, str]]
    """Each with its index."""
    allocas: Sequence[str]
    """One for each, in order."""


class Options(NamedTuple):
    processor: str
    features: str = ""
    level: int = 3
    """Of the code generator."""
    passes: int = 0
    """Above 0, the passes of `opt` at this level run first."""
    llvm_options: Sequence[str] = ()


class Compiled(NamedTuple):
    assembly: str
    remarks: str
    """What the back end printed. For the bundled one, the size and the layout of each frame."""
    optimised: str = ""
    """The IR that the back end was given."""
    lowered: str = ""
    """The IR as the back end's own passes left it, which make and remove allocas too."""


def compile_module(text: str, name: str, options: Options, new_names: Mapping[str, NewNames] | None = None) -> Compiled:
    """With `new_names`, by function, the IR comes back too."""
    (assembly, *stages), remarks = _in_child("compile", text, name, options, new_names)
    return Compiled(assembly, remarks, *stages)


def optimise_module(text: str, name: str, options: Options, new_names: Mapping[str, NewNames] | None = None) -> str:
    """Only the passes. The result keeps the order of uses, on which the code depends."""
    options = options._replace(llvm_options=[*options.llvm_options, "-preserve-ll-uselistorder"])
    (optimised,), _ = _in_child("optimise", text, name, options, new_names)
    return readable(optimised.encode()).decode()


def readable(text: bytes) -> bytes:
    """LLVM writes the order of an inline assembly's uses, which its parser refuses and no code depends on."""
    return _USE_LIST_OF_ASSEMBLY.sub(b"", text) if b"uselistorder ptr asm " in text else text


def contracted(text: bytes) -> bytes:
    """With the flag `contract` on each addition and multiplication."""
    return _UNFLAGGED_ARITHMETIC.sub(rb"\g<0>contract ", text)


def _in_child(
    job: str, text: str, name: str, options: Options, new_names: Mapping[str, NewNames] | None
) -> tuple[list[str], str]:
    # -P keeps the working directory off the child's import path.
    request = json.dumps([options, new_names]).encode()
    child = children.run([sys.executable, "-P", __file__, job], request + b"\n" + adapted(text))
    errors = child.stderr.decode("utf-8", "surrogateescape")
    if "is not a recognized processor" in errors:  # LLVM only warns, then compiles for another.
        raise IRError(name, None, f"LLVM knows no processor '{options.processor}' for this module's target")
    if child.returncode:
        complaint = _complaint(child.returncode, _REMARK.sub("", errors))
        raise IRError(name, None, f"the back end cannot compile this module for {options.processor}: {complaint}")
    stages = 2 if job == "compile" and new_names is not None else 0  # A comment in the assembly may hold a NUL.
    return child.stdout.decode("utf-8", "surrogateescape").rsplit("\0", stages), errors


def _complaint(status: int, errors: str) -> str:
    if error := re.search(r"(?:LLVM ERROR|error): (.+)", errors):
        return error[1]
    if status < 0:
        return f"it crashed ({signal.strsignal(-status)})"
    return errors.strip().partition("\n")[0]


def _serve(job: str) -> None:
    import llvmlite.binding as llvm

    fields, new_names = json.loads(sys.stdin.buffer.readline())
    options = Options(*fields)
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    for option in ("--pass-remarks-analysis=stack-frame-layout|prologepilog", *options.llvm_options):
        llvm.set_option("promote-dl", option)
    try:
        module = llvm.parse_assembly(sys.stdin.buffer.read().decode())
        module.verify()
        target = llvm.Target.from_triple(module.triple)
        machine = target.create_target_machine(options.processor, options.features, options.level, codemodel="default")
        machine.set_asm_verbosity(True)
        module.data_layout = str(machine.target_data)
        if new_names:
            _rename(module, new_names)
        if options.passes:
            tuning = llvm.create_pipeline_tuning_options(options.passes)
            tuning.loop_vectorization = tuning.slp_vectorization = options.passes > 1
            builder = llvm.create_pass_builder(machine, tuning)
            builder.getModulePassManager().run(module, builder)
        if job == "optimise":
            results = [str(module)]
        elif new_names is None:
            results = [machine.emit_assembly(module)]
        else:
            optimised = str(module)
            results = [machine.emit_assembly(module), optimised, str(module)]
        sys.stdout.buffer.write("\0".join(results).encode())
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
    _serve(sys.argv[1])
